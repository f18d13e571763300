#include "generator/quarter/props.h"

#include "generator/quarter/grounds.h"

#define KERB_DISTANCE 0.1
#define JUNCTION_ROOM 4.0 /* kept clear of props, from the road of a crossing street */
#define PROP_ROOM 0.3
#define SCATTER_ROOM 1.3 /* round a prop in the open: a walker passes on every side */
#define WALK_SPACING 16.0
#define PLAZA_SPACING 5.5
#define PLAZA_MIDDLE 0.5 /* the share of a plaza's sides that is furnished like a yard */

static OddVec draw_size(OddSite *site, const OddStyleSolid *model)
{
    double width = odd_site_draw(site, model->width);
    bool is_round = model->width.low == model->depth.low && model->width.high == model->depth.high;
    return odd_vec(width, is_round ? width : odd_site_draw(site, model->depth));
}

/* Props at even steps along a span, facing the line. */
static void line_up(OddSite *site, const OddFront *front, OddRange span, double spacing,
                    const GArray *models, guint covers)
{
    guint count = (guint)(odd_span_length(span) / (spacing * site->scale) + 0.5);
    for (guint i = 0; i < count; i++) {
        const OddStyleSolid *model = odd_site_choose(site, models);
        OddVec size = draw_size(site, model);
        double start = odd_tidy(span.low + odd_span_length(span) * (i + 0.5) / count - size.x / 2);
        OddSolid solid =
            odd_front_solid(front, (OddRange){start, start + size.x}, (OddRange){0, size.y});
        OddBox box = odd_solid_box(&solid);
        OddBox spaced = odd_box_grow(&box, PROP_ROOM);
        if (odd_site_has_room(site, &spaced, ODD_SOLIDS))
            odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_PROP, model), covers, 0);
    }
}

void odd_furnish_street(OddSite *site, const OddStreet *street)
{
    double spacing = odd_site_draw(site, site->style->prop_spacing);
    for (guint side = 0; side < 2; side++) {
        OddFront kerb =
            odd_street_front(street, side, odd_metres(street->width) / 2 + KERB_DISTANCE);
        g_autoptr(GArray) spans = odd_spans_new(kerb.length);
        odd_site_remove_taken(site, spans, &kerb, (OddRange){0, 1}, ODD_ROADS, JUNCTION_ROOM);
        ODD_EACH (const OddRange, span, spans)
            line_up(site, &kerb, *span, spacing, site->style->street_props,
                    ODD_ROADS | ODD_WAYS | ODD_AREAS);
    }
}

static bool is_kept_clear(const OddSite *site, OddVec at)
{
    const OddGrid *areas = site->covers[ODD_COVER_AREAS];
    OddGridSearch search = odd_grid_search(areas, odd_bounds_around(at, at, 0));
    for (guint i; odd_grid_next_unordered(&search, &i);)
        if (g_array_index(site->quarter->areas, OddArea, i).kind == ODD_AREA_CLEAR &&
            odd_box_distance(&odd_grid_piece(areas, i)->box, at) == 0)
            return true;
    return false;
}

/* Tries one prop at a random place in each cell of the ground, which spreads them evenly. */
static void scatter(OddSite *site, const OddBox *ground, double spacing, const GArray *models,
                    guint covers)
{
    guint columns = (guint)(2 * ground->half.x / (spacing * site->scale) + 0.5);
    guint rows = (guint)(2 * ground->half.y / (spacing * site->scale) + 0.5);
    for (guint row = 0; row < rows; row++) {
        for (guint column = 0; column < columns; column++) {
            double x = (column + odd_random_real(&site->random, 0, 1)) / columns;
            double y = (row + odd_random_real(&site->random, 0, 1)) / rows;
            OddVec at = odd_box_to_map(
                ground, odd_vec((2 * x - 1) * ground->half.x, (2 * y - 1) * ground->half.y));
            /* Most places are on a street, and this is the quickest way to tell. */
            if (odd_grid_blocks(site->covers[ODD_COVER_PAVING], at, at, SCATTER_ROOM))
                continue;
            const OddStyleSolid *model = odd_site_choose(site, models);
            OddSolid solid = {.at = odd_point_cm(odd_vec(odd_tidy(at.x), odd_tidy(at.y))),
                              .size = odd_point_cm(draw_size(site, model))};
            if (solid.size.x != solid.size.y && odd_random_chance(&site->random, 0.5))
                solid.azimuth = 9000;
            if (!is_kept_clear(site, at))
                odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_PROP, model), covers,
                                   SCATTER_ROOM);
        }
    }
}

static const GArray *yard_props(const OddStyle *style)
{
    return style->yard_props ? style->yard_props : style->park_props;
}

static void furnish_grounds(OddSite *site, const OddArea *area, const OddWalks *walks)
{
    const OddStyle *style = site->style;
    guint covers = ODD_SOLIDS | ODD_PAVING | ODD_WAYS;
    for (guint i = 0; i < walks->n_points; i++) {
        /* Against the loop's direction, so that the props stand outside it and face the middle. */
        OddFront front = odd_front(walks->loop[(i + 1) % walks->n_points], walks->loop[i]);
        front.from = odd_front_point(&front, 0, ODD_WALK_WIDTH / 2);
        line_up(site, &front, (OddRange){0, front.length},
                area->kind == ODD_AREA_PLAZA ? WALK_SPACING / 2 : WALK_SPACING,
                style->walk_props ? style->walk_props : style->street_props, covers);
    }
    OddBox ground = odd_area_box(area);
    if (area->kind == ODD_AREA_PARK) {
        scatter(site, &ground, style->park_spacing, style->park_props, covers);
    } else {
        ground.half = odd_vec_scale(ground.half, PLAZA_MIDDLE);
        scatter(site, &ground, PLAZA_SPACING, yard_props(style), covers);
    }
}

void odd_furnish(OddSite *site)
{
    const OddStyle *style = site->style;
    ODD_EACH (const OddStreet, street, site->quarter->streets)
        odd_furnish_street(site, street);
    OddWalks walks;
    ODD_EACH (const OddArea, area, site->quarter->areas)
        if (odd_area_walks(area, &walks))
            furnish_grounds(site, area, &walks);
    OddVec half = odd_vec_scale(site->size, 0.5);
    scatter(site, &(OddBox){half, half, {1, 0}}, style->yard_spacing, yard_props(style),
            ODD_ANYTHING);
}
