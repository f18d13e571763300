#include "shared/lanes/lane-map.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/base/words.h"
#include "shared/tmx/edit.h"

/* NULL if the property is absent or empty. */
static const char *text_of(const OddTmxObject *object, const char *name)
{
    const char *text = odd_tmx_property_text(object->properties, name);
    return text && *text ? text : NULL;
}

/* Tiled can also point at the lane, with a property of the type "object". */
static const char *lane_of(const OddTmx *map, const OddTmxObject *object)
{
    const OddTmxProperty *property = odd_tmx_property(object->properties, "lane");
    gint64 id;
    if (property && property->type == ODD_TMX_OBJECT_ID &&
        g_ascii_string_to_signed(property->value, 10, 0, G_MAXINT32, &id, NULL)) {
        const OddTmxObject *lane = odd_tmx_object(map, (OddId)id);
        if (lane || id == 0)
            return lane ? lane->name : NULL;
    }
    return text_of(object, "lane");
}

static OddSide side_of(const OddTmxObject *object)
{
    int side = odd_word_index(odd_side_names, text_of(object, "side"));
    return side < 0 ? ODD_NO_SIDE : side;
}

/* The game's own spelling of the object's type, or NULL. */
static const char *game_type_of(const OddTmxObject *object)
{
    int kind = odd_word_index(odd_building_kind_names, object->type);
    if (kind >= 0)
        return odd_building_kind_names[kind];
    return odd_same_word(object->type, ODD_LANE_TYPE) ? ODD_LANE_TYPE : NULL;
}

/* Maps for other games have scenery of classes such as Tower, with nothing else of this game's. */
bool odd_object_is_in_layout(const OddTmxObject *object)
{
    const char *type = game_type_of(object);
    if (!type || g_str_equal(type, object->type))
        return type != NULL;
    if (g_str_equal(type, ODD_LANE_TYPE))
        return object->shape == ODD_TMX_POLYLINE && *object->name;
    return side_of(object) != ODD_NO_SIDE || odd_tmx_property(object->properties, "lane") ||
           odd_tmx_property(object->properties, "unit");
}

void odd_layout_add_object(OddLayout *layout, const OddTmx *map, const OddTmxObject *object)
{
    if (!odd_object_is_in_layout(object))
        return;
    int kind = odd_word_index(odd_building_kind_names, object->type);
    if (kind >= 0) {
        OddBuilding building = {
            .id = object->id,
            .kind = kind,
            .side = side_of(object),
            .at = object->centre,
            .lane = kind == ODD_BASE ? NULL : (char *)lane_of(map, object),
            .unit = kind == ODD_FACTORY ? (char *)text_of(object, "unit") : NULL,
        };
        odd_layout_add_building(layout, &building);
    } else {
        bool is_line = object->shape == ODD_TMX_POLYLINE && object->n_points > 0;
        odd_layout_add_lane(layout, object->id, object->name,
                            is_line ? object->points : &object->centre,
                            is_line ? object->n_points : 1);
    }
}

/* A building that names a lane in another letter case gets the lane's own spelling. */
static void match_lane_names(OddLayout *layout)
{
    g_autoptr(GHashTable) exact = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = layout->lanes->len; i-- > 0;) {
        char *name = odd_layout_lane(layout, i)->name;
        g_hash_table_add(exact, name);
        g_hash_table_insert(folded, g_utf8_casefold(name, -1), name);
    }
    ODD_EACH (OddBuilding, building, layout->buildings) {
        if (!building->lane || g_hash_table_contains(exact, building->lane))
            continue;
        g_autofree char *key = g_utf8_casefold(building->lane, -1);
        const char *name = g_hash_table_lookup(folded, key);
        if (name) {
            g_free(building->lane);
            building->lane = g_strdup(name);
        }
    }
}

OddLayout *odd_lane_map_layout(const OddTmx *map)
{
    OddTmxRect area = odd_tmx_area(map);
    OddVec tile = {map->tile_width, map->tile_height};
    OddVec min = {area.x * tile.x, area.y * tile.y};
    OddVec size = {area.width * tile.x, area.height * tile.y};
    OddLayout *layout = odd_layout_new((OddBounds){min, odd_vec_add(min, size)}, tile);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (guint j = 0; j < layer->objects->len; j++)
            odd_layout_add_object(layout, map, odd_tmx_object_at(layer, j));
    }
    match_lane_names(layout);
    return layout;
}

bool odd_lane_map_seed(const OddTmx *map, guint64 *seed)
{
    const char *text = odd_tmx_property_text(map->properties, ODD_SEED_PROPERTY);
    if (text)
        *seed = odd_parse_seed(text);
    return text;
}

bool odd_layer_is_pinned(const OddTmxLayer *layer)
{
    for (const OddTmxLayer *around = layer; around; around = around->parent)
        if (odd_tmx_property_is_true(around->properties, ODD_PINNED_PROPERTY))
            return true;
    return false;
}

bool odd_layer_is_replaceable(const OddTmxLayer *layer)
{
    return odd_tmx_property_is_true(layer->properties, ODD_GENERATED_PROPERTY) &&
           !odd_layer_is_pinned(layer);
}

void odd_lane_map_pin(OddTmx *map, OddTmxOwner owner, bool pinned)
{
    if (odd_tmx_property_is_true(odd_tmx_properties(map, owner), ODD_PINNED_PROPERTY) == pinned)
        return;
    if (!pinned)
        odd_tmx_remove_property(map, owner, ODD_PINNED_PROPERTY);
    /* A template or a class may have pinned it. */
    if (odd_tmx_property_is_true(odd_tmx_properties(map, owner), ODD_PINNED_PROPERTY) != pinned)
        odd_tmx_set_property(map, owner, ODD_PINNED_PROPERTY, ODD_TMX_BOOL,
                             pinned ? "true" : "false");
}

OddId odd_lane_map_add_layer(OddTmx *map, const char *name, GError **error)
{
    OddId layer = odd_tmx_add_layer(map, ODD_TMX_OBJECT_LAYER, name, 0, 0, error);
    if (layer)
        odd_tmx_set_property(map, ODD_TMX_OF_LAYER(layer), ODD_GENERATED_PROPERTY, ODD_TMX_BOOL,
                             "true");
    return layer;
}

static void shape_as_lane(OddTmxObject *object, const OddLane *lane)
{
    OddPolyline line = odd_lane_line(lane);
    object->name = lane->name;
    object->shape = ODD_TMX_POLYLINE;
    object->points = line.points;
    object->n_points = line.count;
}

OddId odd_lane_map_add_lane(OddTmx *map, OddId layer, const OddLane *lane)
{
    OddTmxObject object = {.type = ODD_LANE_TYPE, .at = odd_lane_line(lane).points[0]};
    shape_as_lane(&object, lane);
    return odd_tmx_add_object(map, layer, &object);
}

void odd_lane_map_change_lane(OddTmx *map, const OddLane *lane)
{
    OddTmxObject object = *odd_tmx_object(map, lane->id);
    shape_as_lane(&object, lane);
    odd_tmx_change_object(map, &object);
}

/* `old` is what the object says now, and either may be NULL. */
static void update_text(OddTmx *map, OddId object, const char *name, const char *old,
                        const char *text)
{
    if (g_strcmp0(old, text) == 0)
        return;
    if (text)
        odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(object), name, ODD_TMX_STRING, text);
    else
        odd_tmx_remove_property(map, ODD_TMX_OF_OBJECT(object), name);
}

static void update_properties(OddTmx *map, OddId id, const OddBuilding *building)
{
    update_text(map, id, "lane", lane_of(map, odd_tmx_object(map, id)), building->lane);
    if (building->side != side_of(odd_tmx_object(map, id)))
        update_text(map, id, "side", text_of(odd_tmx_object(map, id), "side"),
                    building->side == ODD_NO_SIDE ? NULL : odd_side_names[building->side]);
    update_text(map, id, "unit", text_of(odd_tmx_object(map, id), "unit"), building->unit);
}

OddId odd_lane_map_add_building(OddTmx *map, OddId layer, const OddBuilding *building)
{
    OddVec size = {odd_building_sizes[building->kind], odd_building_sizes[building->kind]};
    OddTmxObject object = {
        .type = odd_building_kind_names[building->kind],
        .shape = ODD_TMX_RECTANGLE,
        .at = odd_vec_step(building->at, size, -0.5),
        .size = size,
    };
    OddId id = odd_tmx_add_object(map, layer, &object);
    update_properties(map, id, building);
    return id;
}

void odd_lane_map_change_building(OddTmx *map, const OddBuilding *building)
{
    OddTmxObject object = *odd_tmx_object(map, building->id);
    OddVec shift = odd_vec_sub(building->at, object.centre);
    g_autofree OddVec *points = g_new(OddVec, object.n_points);
    for (guint i = 0; i < object.n_points; i++)
        points[i] = odd_vec_add(object.points[i], shift);
    object.points = points;
    object.at = odd_vec_add(object.at, shift);
    if (!odd_same_word(object.type, odd_building_kind_names[building->kind]))
        object.type = odd_building_kind_names[building->kind];
    odd_tmx_change_object(map, &object);
    update_properties(map, building->id, building);
}

/* The ids of the lanes and buildings whose type has a capital. */
static GArray *find_capitalised(const OddTmx *map)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(OddId));
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (guint j = 0; j < layer->objects->len; j++) {
            const OddTmxObject *object = odd_tmx_object_at(layer, j);
            if (odd_object_is_in_layout(object) && !g_str_equal(object->type, game_type_of(object)))
                g_array_append_val(ids, object->id);
        }
    }
    return ids;
}

void odd_lane_map_lower_types(OddTmx *map)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    g_autoptr(GArray) ids = find_capitalised(map);
    ODD_EACH (const OddId, id, ids) {
        OddTmxObject object = *odd_tmx_object(map, *id);
        object.type = game_type_of(&object);
        odd_tmx_change_object(map, &object);
        /* The old class may have given it these. */
        ODD_EACH (const OddBuilding, building, layout->buildings)
            if (building->id == *id)
                update_properties(map, *id, building);
    }
}

bool odd_lane_map_demote_capitalised(OddTmx *map)
{
    g_autoptr(GArray) ids = find_capitalised(map);
    ODD_EACH (const OddId, id, ids) {
        OddTmxObject object = *odd_tmx_object(map, *id);
        g_autofree char *type = g_strconcat(object.type, " (scenery)", NULL);
        object.type = type;
        odd_tmx_change_object(map, &object);
    }
    return ids->len > 0;
}

static void check_files(GArray *problems, const OddTmx *map)
{
    ODD_EACH (const OddTmxMissing, file, map->missing)
        odd_lane_problems_add(
            problems, (OddLaneProblem){ODD_LANE_PROBLEM_MISSING_FILE},
            file->kind == ODD_TMX_TILESET_FILE    ? N_("The tileset “%s” is missing (%s).")
            : file->kind == ODD_TMX_TEMPLATE_FILE ? N_("The template “%s” is missing (%s).")
                                                  : N_("The image “%s” is missing (%s)."),
            file->path, file->cause);
}

static void check_numbers(GArray *problems, const OddTmx *map)
{
    if (map->fault)
        odd_lane_problems_add(problems, (OddLaneProblem){ODD_LANE_PROBLEM_BAD_NUMBER},
                              N_("The map's size cannot be read (%s)."), map->fault);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (guint j = 0; j < layer->objects->len; j++) {
            const OddTmxObject *object = odd_tmx_object_at(layer, j);
            if (object->fault && odd_object_is_in_layout(object))
                odd_lane_problems_add(
                    problems,
                    (OddLaneProblem){
                        ODD_LANE_PROBLEM_BAD_NUMBER, {object->id}, true, object->centre},
                    N_("The place of object %d cannot be read (%s)."), object->id, object->fault);
        }
    }
}

static void blame_project(GArray *problems, const OddTmx *map, OddLaneProblemKind kind)
{
    odd_lane_problems_add(problems, (OddLaneProblem){kind},
                          N_("The class defaults of the Tiled project cannot be read (%s)."),
                          map->project_fault);
}

GArray *odd_lane_map_check(const OddTmx *map, const char *const *units)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    GArray *problems = odd_layout_check(layout, units);
    /* It may be the cause of those. A map that does without it gets only a warning. */
    if (map->project_fault && problems->len > 0)
        blame_project(problems, map, ODD_LANE_PROBLEM_MISSING_FILE);
    check_files(problems, map);
    check_numbers(problems, map);
    return problems;
}

GArray *odd_lane_map_advise(const OddTmx *map)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    GArray *advice = odd_layout_advise(layout);
    g_autoptr(GArray) problems = map->project_fault ? odd_layout_check(layout, NULL) : NULL;
    if (problems && problems->len == 0)
        blame_project(advice, map, ODD_LANE_PROBLEM_BAD_PROJECT);
    return advice;
}

void odd_lane_map_warn(const OddTmx *map, GPtrArray *warnings)
{
    g_autoptr(GArray) advice = odd_lane_map_advise(map);
    ODD_EACH (const OddLaneProblem, problem, advice) {
        g_autofree char *text = odd_lane_problem_describe(problem);
        g_ptr_array_add(warnings, g_strdup_printf("%s: %s", map->name, text));
    }
}

bool odd_lane_map_require_sound(const OddTmx *map, const char *const *units, GPtrArray *warnings,
                                GError **error)
{
    g_autoptr(GArray) problems = odd_lane_map_check(map, units);
    if (!odd_lane_problems_require_none(problems, map->name, error))
        return false;
    if (warnings)
        odd_lane_map_warn(map, warnings);
    return true;
}
