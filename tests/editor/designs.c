#include "tests/editor/designs.h"

#include "editor/document/town/commands.h"
#include "generator/quarter/line.h"
#include "generator/town/generate.h"

OddTownDraft *test_design_draft(guint64 seed, const char *style, bool is_empty)
{
    OddTownOptions options = odd_town_options_default();
    if (is_empty)
        odd_town_options_make_empty(&options);
    options.quarters = 2;
    options.style = odd_style_builtin(style);
    options.quarter_size[0] = 200;
    options.quarter_size[1] = 160;
    return test_draft(odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = 1}, NULL));
}

OddId test_place(OddTownDraft *draft, OddList list, OddAnyObject object)
{
    assert_done(odd_command_add(draft, list, &object.object, &error));
    odd_object_type(list)->clear(&object);
    return odd_selection_ref(draft->selection, 0).id;
}

OddFootprint test_plan(OddRing outline, OddRing hole)
{
    g_autoptr(OddPolygon) polygon = odd_polygon_new();
    OddRing rings[] = {outline, hole};
    for (int i = 0; i < 2 && rings[i].count; i++) {
        g_array_append_vals(polygon->points, rings[i].points, rings[i].count);
        odd_polygon_close_ring(polygon, i == 1);
    }
    OddFootprint footprint;
    g_assert_true(odd_footprint_trace(&footprint, polygon, 0));
    return footprint;
}

OddId test_place_solid(OddTownDraft *draft, OddSolidKind kind, OddFootprint plan)
{
    return test_place(draft, ODD_LIST_SOLIDS,
                      (OddAnyObject){.solid = {.kind = kind, .height = 900, .footprint = plan}});
}

OddId test_place_box(OddTownDraft *draft, OddSolidKind kind, OddVec at, OddVec size)
{
    return test_place_solid(draft, kind, (OddFootprint){odd_point_cm(at), odd_point_cm(size)});
}

OddId test_place_area(OddTownDraft *draft, OddAreaKind kind, OddRing outline)
{
    return test_place(
        draft, ODD_LIST_AREAS,
        (OddAnyObject){.area = {.kind = kind, .footprint = test_plan(outline, (OddRing){0})}});
}

OddId test_place_street(OddTownDraft *draft, OddRing line, OddCm width)
{
    OddAnyObject street = {.street = {.width = width, .sidewalk = width / 5}};
    odd_street_follow(&street.street, line);
    return test_place(draft, ODD_LIST_STREETS, street);
}

OddRing test_circle(OddVec points[24], OddVec centre, double radius)
{
    for (int i = 0; i < 24; i++)
        points[i] = odd_vec_step(centre, odd_direction(15 * i), radius);
    return (OddRing){points, 24};
}

guint test_count_houses(const OddQuarter *quarter, OddBounds within)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        count += solid->kind == ODD_SOLID_BUILDING && !solid->pinned &&
                 odd_bounds_hold(within, odd_point_metres(solid->at));
    return count;
}
