#include "editor/document/lanes/layout-edit.h"

#include "shared/tmx/edit.h"

#include <string.h>

OddLayoutEdit odd_layout_edit_begin(OddLaneDraft *draft, const char *label)
{
    OddLayout *layout = odd_lane_map_layout(draft->map);
    draft->label = label;
    return (OddLayoutEdit){draft, layout, odd_layout_copy(layout), odd_mirror_of(layout)};
}

void odd_layout_edit_clear(OddLayoutEdit *edit)
{
    odd_layout_free(edit->before);
    odd_layout_free(edit->after);
}

OddLane *odd_layout_lane_of(const OddLayout *layout, OddId id)
{
    ODD_EACH (OddLane, lane, layout->lanes)
        if (lane->id == id)
            return lane;
    return NULL;
}

OddBuilding *odd_layout_building_of(const OddLayout *layout, OddId id)
{
    ODD_EACH (OddBuilding, building, layout->buildings)
        if (building->id == id)
            return building;
    return NULL;
}

OddVec *odd_lane_end(const OddLane *lane, OddSide side)
{
    return &g_array_index(lane->points, OddVec, side == ODD_BLUE ? 0 : lane->points->len - 1);
}

const OddBuilding *odd_lane_base_at(const OddLayout *layout, const OddLane *lane, int point)
{
    if (lane->points->len < 2 || (point != 0 && point != (int)lane->points->len - 1))
        return NULL;
    OddSide side = point ? ODD_YELLOW : ODD_BLUE;
    const OddBuilding *base = odd_layout_find_base(layout, side);
    return base && odd_layout_end_reaches(layout, *odd_lane_end(lane, side), base->at) ? base
                                                                                       : NULL;
}

void odd_lane_reverse(OddLane *lane)
{
    for (OddVec *a = odd_lane_end(lane, ODD_BLUE), *b = odd_lane_end(lane, ODD_YELLOW); a < b;
         a++, b--) {
        OddVec first = *a;
        *a = *b;
        *b = first;
    }
}

void odd_layout_set_text(char **field, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*field);
    *field = copy;
}

void odd_object_set_pinned(OddTmx *map, OddId object, bool pinned)
{
    if (odd_object_is_in_layout(odd_tmx_object(map, object)))
        odd_lane_map_pin(map, ODD_TMX_OF_OBJECT(object), pinned);
}

/* A mirror flips its tile, and then all that is left is a turn. */
static void turn_object(OddTmxObject *object, const OddTransform *transform)
{
    OddVec east = transform->x_axis;
    if (odd_transform_mirrors(transform)) {
        object->rotation = 0 - object->rotation;
        if (object->gid)
            object->gid ^= east.x < 0 ? ODD_TMX_FLIP_HORIZONTAL : ODD_TMX_FLIP_VERTICAL;
    } else if (east.y != 0 && odd_vec_length(object->size) > 0) {
        object->rotation = fmod(object->rotation + (east.y > 0 ? 90 : 270), 360);
    }
}

void odd_object_transform(OddTmx *map, OddId id, const OddTransform *transform)
{
    OddTmxObject object = *odd_tmx_object(map, id);
    g_autofree OddVec *points = g_new(OddVec, object.n_points);
    for (guint i = 0; i < object.n_points; i++)
        points[i] = odd_transform_point(transform, object.points[i]);
    object.points = points;
    OddTransform frame = odd_tmx_object_frame(&object), inverse = odd_transform_invert(&frame);
    OddVec arm = odd_transform_point(&inverse, object.centre);
    if (!object.n_points)
        turn_object(&object, transform);
    frame = odd_tmx_object_frame(&object);
    object.at = odd_vec_sub(odd_transform_point(transform, object.centre),
                            odd_transform_direction(&frame, arm));
    odd_tmx_change_object(map, &object);
}

static bool same_lane(const OddLane *a, const OddLane *b)
{
    return g_str_equal(a->name, b->name) && a->points->len == b->points->len &&
           memcmp(a->points->data, b->points->data, a->points->len * sizeof(OddVec)) == 0;
}

static bool same_building(const OddBuilding *a, const OddBuilding *b)
{
    return a->side == b->side && odd_vec_distance(a->at, b->at) == 0 &&
           g_strcmp0(a->lane, b->lane) == 0 && g_strcmp0(a->unit, b->unit) == 0;
}

static bool takes_objects(const OddTmxLayer *layer)
{
    return layer && layer->kind == ODD_TMX_OBJECT_LAYER && !layer->look.locked;
}

/* The current layer; else that of the last such object, which is 0 for none; else a new one. */
static OddId layer_for(OddLaneDraft *draft, OddId like, const char *name, GError **error)
{
    if (takes_objects(odd_tmx_layer(draft->map, draft->selection->layer)))
        return draft->selection->layer;
    if (like && takes_objects(odd_tmx_object(draft->map, like)->layer))
        return odd_tmx_object(draft->map, like)->layer->id;
    const OddTmxLayer *named = odd_tmx_layer_named(draft->map, name);
    return takes_objects(named) ? named->id : odd_lane_map_add_layer(draft->map, name, error);
}

static bool write_lanes(OddLayoutEdit *edit, GError **error)
{
    OddTmx *map = edit->draft->map;
    OddId last = 0;
    for (guint i = 0; i < edit->after->lanes->len; i++) {
        OddLane *lane = &g_array_index(edit->after->lanes, OddLane, i);
        bool changed = !lane->id || !same_lane(lane, odd_layout_lane(edit->before, i));
        if (!lane->id) {
            OddId layer = layer_for(edit->draft, last, ODD_LANES_LAYER, error);
            if (!layer)
                return false;
            lane->id = odd_lane_map_add_lane(map, layer, lane);
        } else if (changed) {
            odd_lane_map_change_lane(map, lane);
        }
        if (changed)
            odd_object_set_pinned(map, lane->id, true);
        last = lane->id;
    }
    return true;
}

static OddBuilding *building_at(const OddLayout *layout, guint index)
{
    return &g_array_index(layout->buildings, OddBuilding, index);
}

static bool write_buildings(OddLayoutEdit *edit, GError **error)
{
    OddTmx *map = edit->draft->map;
    OddId last = 0;
    for (guint i = 0; i < edit->after->buildings->len; i++) {
        OddBuilding *building = building_at(edit->after, i);
        bool changed = !building->id || !same_building(building, building_at(edit->before, i));
        if (!building->id) {
            OddId layer = layer_for(edit->draft, last, ODD_BUILDINGS_LAYER, error);
            if (!layer)
                return false;
            building->id = odd_lane_map_add_building(map, layer, building);
        } else if (changed) {
            odd_lane_map_change_building(map, building);
        }
        if (changed)
            odd_object_set_pinned(map, building->id, true);
        last = building->id;
    }
    return true;
}

static void follow_base(OddLayoutEdit *edit, const OddLane *old, OddLane *lane, OddSide side)
{
    int point = side == ODD_BLUE ? 0 : (int)old->points->len - 1;
    const OddBuilding *base = odd_lane_base_at(edit->before, old, point);
    OddVec *end = odd_lane_end(lane, side);
    if (!base || odd_vec_distance(*end, *odd_lane_end(old, side)) > 0)
        return;
    OddVec by = odd_vec_sub(odd_layout_building_of(edit->after, base->id)->at, base->at);
    if (odd_vec_length(by) == 0)
        return;
    *end = odd_vec_add(*end, by);
    odd_lane_map_change_lane(edit->draft->map, lane);
}

static void follow_name(OddLayoutEdit *edit, const char *old, const char *name)
{
    ODD_EACH (OddBuilding, building, edit->after->buildings) {
        if (g_strcmp0(building->lane, old) != 0)
            continue;
        odd_layout_set_text(&building->lane, name);
        odd_lane_map_change_building(edit->draft->map, building);
    }
}

static void select_addition(OddLayoutEdit *edit)
{
    guint lanes = edit->before->lanes->len, buildings = edit->before->buildings->len;
    OddId added = edit->after->lanes->len > lanes ? odd_layout_lane(edit->after, lanes)->id
                  : edit->after->buildings->len > buildings
                      ? building_at(edit->after, buildings)->id
                      : 0;
    if (!added)
        return;
    odd_selection_clear(edit->draft->selection);
    odd_selection_set(edit->draft->selection, odd_lane_ref(added), true);
}

bool odd_layout_edit_finish(OddLayoutEdit *edit, GError **error)
{
    if (!write_lanes(edit, error) || !write_buildings(edit, error))
        return false;
    for (guint i = 0; i < edit->before->lanes->len; i++) {
        const OddLane *old = odd_layout_lane(edit->before, i);
        OddLane *lane = &g_array_index(edit->after->lanes, OddLane, i);
        follow_base(edit, old, lane, ODD_BLUE);
        follow_base(edit, old, lane, ODD_YELLOW);
        if (!g_str_equal(old->name, lane->name) &&
            odd_layout_find_lane(edit->before, old->name) == (int)i)
            follow_name(edit, old->name, lane->name);
    }
    select_addition(edit);
    return true;
}
