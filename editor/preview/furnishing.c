#include "editor/preview/furnishing.h"

#include "editor/document/town/town-document.h"
#include "editor/preview/ray-pick.h"
#include "shared/base/clip.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

#define FLAG_AZIMUTH 35
#define BOX_PHASE 0.1
#define SPAWN_RADIUS 0.8
#define OUTLINE_WIDTH 0.1
#define OUTLINE_LIFT 0.05
#define KERB_LIFT 0.2 /* clears a sidewalk */
#define DOOR_DEPTH 0.3

static OddSide starting_owner(const OddTown *town, const OddQuarter *quarter)
{
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        if (town->starts.quarters[side] == quarter->id)
            return side;
    }
    return ODD_NO_SIDE;
}

static void add_spawn(OddSceneContents *contents, OddVec at, OddSide owner)
{
    OddScenePatch disc = {
        .n_corners = ODD_PATCH_MAX_CORNERS, .colour = odd_side_colour(owner), .opacity = 0.6};
    for (guint i = 0; i < disc.n_corners; i++)
        disc.corners[i] = odd_vec_step(at, odd_direction(360.0 * i / disc.n_corners), SPAWN_RADIUS);
    g_array_append_val(contents->patches, disc);
}

static void add_item(OddSceneContents *contents, const OddItem *item, OddSide owner,
                     const OddContent *content)
{
    OddFigure figure = {.at = odd_point_metres(item->at), .side = ODD_NO_SIDE, .phase = BOX_PHASE};
    switch (item->kind) {
    case ODD_ITEM_SPAWN:
        add_spawn(contents, figure.at, owner);
        return;
    case ODD_ITEM_FLAG:
        figure.kind = ODD_FIGURE_FLAG;
        figure.azimuth = FLAG_AZIMUTH;
        figure.side = owner;
        figure.raised = 1;
        break;
    case ODD_ITEM_HEAL_BOX:
        figure.kind = ODD_FIGURE_HEAL_BOX;
        break;
    case ODD_ITEM_GUN_BOX:
        figure.kind = ODD_FIGURE_GUN_BOX;
        figure.gun_name = item->gun;
        if (item->gun)
            figure.gun = odd_content_gun(content, item->gun).model;
        break;
    }
    g_array_append_val(contents->figures, figure);
}

static void add_ring(GArray *lines, OddRing ring, double top)
{
    double foot = top > KERB_LIFT ? OUTLINE_LIFT : KERB_LIFT;
    for (guint i = 0; i < ring.count; i++) {
        OddVec from = ring.points[i], to = odd_ring_point(ring, i + 1);
        OddSceneLine edges[] = {{from, to, foot, foot, OUTLINE_WIDTH, ODD_SELECTION_COLOUR},
                                {from, to, top, top, OUTLINE_WIDTH, ODD_SELECTION_COLOUR},
                                {from, from, foot, top, OUTLINE_WIDTH, ODD_SELECTION_COLOUR}};
        g_array_append_vals(lines, edges, top > foot ? G_N_ELEMENTS(edges) : 1);
    }
}

/* Its rings may overlap. */
static OddPolygon *plan_of(const OddQuarter *quarter, OddList list, const OddObject *object)
{
    const OddAnyObject *any = (const OddAnyObject *)object;
    const OddFootprint *footprint = odd_object_footprint(list, object);
    if (footprint)
        return odd_footprint_polygon(footprint);
    OddPolygon *plan = odd_polygon_new();
    if (list == ODD_LIST_STREETS) {
        odd_street_add_rings(NULL, &any->street, odd_street_reach(&any->street), plan);
        return plan;
    }
    OddBox box;
    if (list == ODD_LIST_GATES) {
        OddGateFrame frame = odd_gate_frame(quarter, &any->gate);
        box = odd_gate_frame_threshold(&frame, DOOR_DEPTH);
    } else {
        box =
            odd_box(odd_point_metres(any->item.at), odd_vec(2 * SPAWN_RADIUS, 2 * SPAWN_RADIUS), 0);
    }
    OddConvex convex = odd_convex_box(box);
    odd_polygon_add_convex(plan, &convex);
    return plan;
}

static void add_outline(GArray *lines, const OddQuarter *quarter, OddList list,
                        const OddObject *object)
{
    g_autoptr(OddPolygon) plan = plan_of(quarter, list, object);
    g_autoptr(OddPolygon) whole = odd_polygon_unite(plan);
    g_autoptr(OddPolygon) round = odd_polygon_offset(whole, OUTLINE_LIFT);
    for (guint i = 0; i < odd_polygon_count_rings(round); i++)
        add_ring(lines, odd_polygon_ring(round, i), odd_object_top(list, object) + OUTLINE_LIFT);
}

void odd_furnish_quarter(guint index, OddSceneContents *contents, void *data)
{
    const OddFurnishing *furnishing = data;
    OddDocument *document = furnishing->document;
    const OddTown *town = odd_town_document_town(document);
    const OddQuarter *quarter = odd_town_quarter(town, index);
    OddSide owner = starting_owner(town, quarter);
    contents->sign_colour = odd_side_colour(owner);
    ODD_EACH (const OddItem, item, quarter->items)
        if (!furnishing->hides_items)
            add_item(contents, item, owner, &odd_document_rulebook(document)->rules.content);

    const OddSelection *selection = odd_document_selection(document);
    if (selection->quarter != quarter->id)
        return;
    ODD_EACH (const OddRef, ref, selection->refs) {
        const OddObject *object = ref->list < ODD_LIST_NODES ? odd_ref_find(*ref, quarter) : NULL;
        if (object)
            add_outline(contents->lines, quarter, ref->list, object);
    }
}
