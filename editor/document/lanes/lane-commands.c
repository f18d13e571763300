#include "editor/document/lanes/lane-commands.h"

#include "editor/document/lanes/layout-edit.h"
#include "editor/document/lanes/plan.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/tmx/edit.h"

bool odd_lane_command_add_lane(OddLaneDraft *draft, OddPolyline drawn, GError **error)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _("Draw Lane"));
    if (edit.before->lanes->len >= ODD_MAX_LANES)
        return odd_fail(error, ODD_ERROR_LIMIT, _("A map has at most %d lanes."), ODD_MAX_LANES);
    g_autofree char *name = odd_plan_lane_name(edit.before);
    g_autoptr(GArray) points = odd_plan_lane(edit.before, drawn, draft->symmetric);
    OddLane lane = {0, name, points};
    if (odd_polyline_length(odd_lane_line(&lane)) < 1)
        return odd_fail(error, ODD_ERROR_USAGE, _("A lane needs two waypoints."));
    odd_layout_add_lane(edit.after, 0, name, odd_lane_line(&lane).points, points->len);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (!odd_layout_find_base(edit.before, side))
            odd_layout_add_building(edit.after,
                                    &(OddBuilding){0, ODD_BASE, side, *odd_lane_end(&lane, side)});
    return odd_layout_edit_finish(&edit, error);
}

static bool place(OddLayoutEdit *edit, const OddBuilding *building, GError **error)
{
    guint count = odd_plan_count_like(edit->before, building);
    if (building->kind == ODD_FACTORY && count)
        return odd_fail(error, ODD_ERROR_USAGE,
                        building->side == ODD_BLUE ? _("Blue has its factory on “%s” already.")
                                                   : _("Yellow has its factory on “%s” already."),
                        building->lane);
    if (building->kind == ODD_TOWER && count >= ODD_MAX_TOWERS)
        return odd_fail(error, ODD_ERROR_LIMIT, _("A side has at most %d towers on a lane."),
                        ODD_MAX_TOWERS);
    if (building->kind == ODD_BASE && count)
        ((OddBuilding *)odd_layout_find_base(edit->after, building->side))->at = building->at;
    else
        odd_layout_add_building(edit->after, building);
    return true;
}

bool odd_lane_command_place(OddLaneDraft *draft, const OddBuilding *building, GError **error)
{
    static const char *const labels[] = {N_("Place Base"), N_("Place Factory"), N_("Place Tower")};
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _(labels[building->kind]));
    if (building->kind != ODD_BASE && !building->lane)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("Draw a lane first: each factory and tower belongs to one."));
    if (!place(&edit, building, error))
        return false;
    if (draft->symmetric) {
        OddBuilding twin = odd_plan_twin(edit.before, building);
        if (odd_vec_distance(twin.at, building->at) < 1)
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("On the axis there is no room for the other side’s."));
        /* The other side may have all that it can. */
        place(&edit, &twin, NULL);
    }
    return odd_layout_edit_finish(&edit, error);
}

/* The piece that is the mirror image of this one, or -1. */
static int twin_piece(const OddLayout *layout, const OddLane *lane, guint piece)
{
    int start = odd_mirror_waypoint(layout, lane, (int)piece + 1);
    return start >= 0 && odd_mirror_waypoint(layout, lane, (int)piece) == start + 1 ? start : -1;
}

void odd_lane_command_insert(OddLaneDraft *draft, OddId lane, guint piece, OddVec at)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _("Insert Waypoint"));
    OddLane *own = odd_layout_lane_of(edit.after, lane);
    OddVec image = odd_mirror_point(edit.mirror, at);
    int twin = draft->symmetric && odd_vec_distance(at, image) >= 1
                   ? twin_piece(edit.before, own, piece)
                   : -1;
    OddVec start = g_array_index(own->points, OddVec, piece);
    bool twin_first = twin == (int)piece
                          ? odd_vec_distance(start, image) < odd_vec_distance(start, at)
                          : twin >= 0 && twin < (int)piece;
    g_array_insert_val(own->points, piece + 1, at);
    if (twin >= 0)
        g_array_insert_val(own->points, twin + (twin_first ? 1 : 2), image);
    odd_layout_edit_finish(&edit, NULL);
    odd_selection_clear(draft->selection);
    odd_selection_set(draft->selection, odd_waypoint_ref(lane, (int)piece + 1 + twin_first), true);
}

static bool selects(const OddLayoutEdit *edit, OddId object, int point)
{
    return odd_selection_has(edit->draft->selection, odd_waypoint_ref(object, point));
}

/* One of two places that are each other's image. */
typedef struct {
    OddVec at;
    bool selected;
} Half;

static OddVec way_of(const OddTransform *transform, OddVec at)
{
    return odd_vec_add(odd_vec_sub(odd_transform_direction(transform, at), at), transform->origin);
}

/* How far `own` goes. Its twin, if there is none, is not selected. */
static OddVec shift_of(const OddLayoutEdit *edit, Half own, Half twin,
                       const OddTransform *transform, OddSide lead)
{
    OddVec by = way_of(transform, own.at);
    if (!twin.selected)
        return own.selected ? by : odd_vec(0, 0);
    OddVec image = odd_mirror_direction(edit->mirror, way_of(transform, twin.at));
    if (odd_vec_distance(own.at, twin.at) == 0)
        return odd_vec_lerp(by, image, 0.5);
    return own.selected && odd_mirror_side(edit->mirror, own.at) == lead ? by : image;
}

static Half waypoint_half(const OddLayoutEdit *edit, const OddLane *lane, int point)
{
    if (point < 0)
        return (Half){0};
    return (Half){
        g_array_index(lane->points, OddVec, point),
        selects(edit, lane->id, point) || (selects(edit, lane->id, ODD_WHOLE_OBJECT) &&
                                           !odd_lane_base_at(edit->before, lane, point)),
    };
}

static Half building_half(const OddLayoutEdit *edit, const OddBuilding *building)
{
    return building ? (Half){building->at, selects(edit, building->id, ODD_WHOLE_OBJECT)}
                    : (Half){0};
}

static void move_lane(OddLayoutEdit *edit, guint index, const OddTransform *transform, OddSide lead)
{
    const OddLane *old = odd_layout_lane(edit->before, index);
    for (int i = 0; i < (int)old->points->len; i++) {
        int twin = edit->draft->symmetric ? odd_mirror_waypoint(edit->before, old, i) : -1;
        OddVec *point = &g_array_index(odd_layout_lane(edit->after, index)->points, OddVec, i);
        *point = odd_vec_add(*point, shift_of(edit, waypoint_half(edit, old, i),
                                              waypoint_half(edit, old, twin), transform, lead));
    }
}

void odd_lane_command_transform(OddLaneDraft *draft, const OddTransform *transform, OddSide lead)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _("Move"));
    for (guint i = 0; i < edit.before->lanes->len; i++)
        move_lane(&edit, i, transform, lead);
    ODD_EACH (OddBuilding, building, edit.after->buildings) {
        const OddBuilding *twin = draft->symmetric ? odd_mirror_twin(edit.before, building) : NULL;
        building->at =
            odd_vec_add(building->at, shift_of(&edit, building_half(&edit, building),
                                               building_half(&edit, twin), transform, lead));
    }
    odd_layout_edit_finish(&edit, NULL);
    ODD_EACH (const OddRef, ref, draft->selection->refs)
        if (!odd_object_is_in_layout(odd_tmx_object(draft->map, ref->id)))
            odd_object_transform(draft->map, ref->id, transform);
}

void odd_lane_command_move(OddLaneDraft *draft, OddVec by, OddSide lead)
{
    odd_lane_command_transform(draft, &(OddTransform){{1, 0}, {0, 1}, by}, lead);
}

void odd_lane_command_reverse(OddLaneDraft *draft)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _("Reverse Lane"));
    ODD_EACH (OddLane, lane, edit.after->lanes)
        if (selects(&edit, lane->id, ODD_WHOLE_OBJECT))
            odd_lane_reverse(lane);
    odd_layout_edit_finish(&edit, NULL);
}

static bool delete_waypoints(OddLayoutEdit *edit, guint index, GError **error)
{
    const OddLane *old = odd_layout_lane(edit->before, index);
    GArray *points = odd_layout_lane(edit->after, index)->points;
    for (int i = (int)points->len - 1; i >= 0; i--) {
        int twin = edit->draft->symmetric ? odd_mirror_waypoint(edit->before, old, i) : -1;
        if (selects(edit, old->id, i) || (twin >= 0 && selects(edit, old->id, twin)))
            g_array_remove_index(points, i);
    }
    return points->len >= MIN(2, old->points->len) ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("A lane needs two waypoints. To delete all of it, select its line."));
}

static bool goes_too(const OddLayoutEdit *edit, const OddBuilding *building)
{
    const OddBuilding *twin =
        edit->draft->symmetric ? odd_mirror_twin(edit->before, building) : NULL;
    int lane = odd_layout_find_lane(edit->before, building->lane);
    return building_half(edit, twin).selected ||
           (lane >= 0 && selects(edit, odd_layout_lane(edit->before, lane)->id, ODD_WHOLE_OBJECT));
}

bool odd_lane_command_delete(OddLaneDraft *draft, GError **error)
{
    g_auto(OddLayoutEdit) edit = odd_layout_edit_begin(draft, _("Delete"));
    for (guint i = 0; i < edit.before->lanes->len; i++)
        if (!selects(&edit, odd_layout_lane(edit.before, i)->id, ODD_WHOLE_OBJECT) &&
            !delete_waypoints(&edit, i, error))
            return false;
    odd_layout_edit_finish(&edit, NULL);
    ODD_EACH (const OddBuilding, building, edit.before->buildings)
        if (!selects(&edit, building->id, ODD_WHOLE_OBJECT) && goes_too(&edit, building))
            odd_tmx_remove_object(draft->map, building->id);
    ODD_EACH (const OddRef, ref, draft->selection->refs)
        if (ref->part == ODD_WHOLE_OBJECT)
            odd_tmx_remove_object(draft->map, ref->id);
    odd_selection_clear(draft->selection);
    return true;
}
