/* A quarter's objects as the public library gives them. */
#include "library/town.h"
#include "shared/town/fields.h"
#include "shared/town/gate.h"
#include "shared/town/junction.h"
#include "shared/town/known-properties.h"
#include "shared/town/palette.h"
#include "shared/town/shape.h"

/* Where an object stands in the model: each is an index. */
typedef struct {
    const OddtownTown *town;
    guint quarter, index;
} Source;

static OddtownPoint metres(OddPoint point)
{
    return odd_public_point(odd_point_metres(point));
}

/* The rings and then their points, in one block to g_free(). It takes the polygon. */
static const OddtownRing *take_rings(OddPolygon *polygon, size_t *count)
{
    *count = odd_polygon_count_rings(polygon);
    OddtownRing *rings =
        g_malloc(*count * sizeof(OddtownRing) + polygon->points->len * sizeof(OddtownPoint));
    for (guint r = 0, next = 0; r < *count; r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        OddtownPoint *points = (OddtownPoint *)(rings + *count) + next;
        for (guint i = 0; i < ring.count; i++)
            points[i] = odd_public_point(ring.points[i]);
        rings[r] = (OddtownRing){points, ring.count};
        next += ring.count;
    }
    odd_polygon_free(polygon);
    return rings;
}

/* Sets the members `name` and `has_name`. */
#define OWN_COLOUR(name, own)                                                                      \
    .has_##name = (own) != 0, .name = {(own) >> 16 & 255, (own) >> 8 & 255, (own)&255}

static const char *osm_of(const OddAnyObject *object)
{
    return odd_extras_text(&object->object.extras, ODD_OSM_KEY);
}

static void describe_gate(const OddAnyObject *object, Source source, void *out)
{
    const OddGate *gate = &object->gate;
    const OddTown *model = source.town->model;
    OddtownGate *described = out;
    *described = (OddtownGate){
        .id = gate->id,
        .properties = gate->extras.properties,
        .at = odd_public_point(odd_gate_middle(odd_town_quarter(model, source.quarter), gate)),
        .azimuth = odd_gate_azimuth(gate),
        .width = odd_metres(gate->width),
        .node = gate->node,
        .is_door = gate->is_door,
        .has_arch = !gate->is_bare,
        .height = gate->is_door ? odd_metres(gate->height) : 0,
    };
    const OddPassage *passage = odd_atlas_passage(source.town->atlas, source.quarter, source.index);
    if (!passage)
        return;
    const OddQuarter *beyond = odd_town_quarter(model, passage->quarter);
    described->link = passage->link;
    described->to_quarter = beyond->id;
    described->to_gate = odd_quarter_object(beyond, ODD_LIST_GATES, passage->gate)->id;
    described->to_origin = odd_public_point(passage->transform.origin);
    described->to_x = odd_public_point(passage->transform.x_axis);
    described->to_y = odd_public_point(passage->transform.y_axis);
}

static void describe_street(const OddAnyObject *object, Source source, void *out)
{
    const OddStreet *street = &object->street;
    guint count = odd_street_count_points(street);
    OddtownPoint *points = g_new(OddtownPoint, count);
    for (guint i = 0; i < count; i++)
        points[i] = odd_public_point(odd_street_point(street, i));
    const OddTown *town = source.town->model;
    const OddStyle *style = odd_town_quarter_style(town, odd_town_quarter(town, source.quarter));
    *(OddtownStreet *)out = (OddtownStreet){
        .id = street->id,
        .properties = street->extras.properties,
        .from = metres(street->from),
        .to = metres(street->to),
        .width = odd_metres(street->width),
        .sidewalk = odd_metres(street->sidewalk),
        .points = points,
        .n_points = count,
        .name = street->name,
        .surface = odd_surface_names[odd_street_surface(style, street) - 1],
        .osm = osm_of(object),
    };
}

static void clear_street(void *street)
{
    g_free((void *)((OddtownStreet *)street)->points);
}

static void describe_solid(const OddAnyObject *object, Source source, void *out)
{
    const OddSolid *solid = &object->solid;
    OddtownSolid *described = out;
    *described = (OddtownSolid){
        .id = solid->id,
        .properties = solid->extras.properties,
        .kind = odd_solid_kind_names[solid->kind],
        .look = solid->look,
        .at = metres(solid->at),
        .size = metres(solid->size),
        .azimuth = solid->azimuth / 100.0,
        .height = odd_metres(solid->height),
        OWN_COLOUR(colour, solid->colour),
        .name = odd_object_name(ODD_LIST_SOLIDS, &object->object),
        .osm = osm_of(object),
        .storeys = solid->storeys,
        .roof = solid->roof ? odd_roof_shape_names[solid->roof - 1] : NULL,
        OWN_COLOUR(roof_colour, solid->roof_colour),
    };
    described->rings = take_rings(odd_footprint_polygon(&solid->footprint), &described->n_rings);
    OddPolygon *whole = odd_footprint_local_whole(&solid->footprint);
    if (whole) {
        OddBox box = odd_solid_box(solid);
        ODD_EACH (OddVec, point, whole->points)
            *point = odd_box_to_map(&box, *point);
        described->whole_rings = take_rings(whole, &described->n_whole_rings);
    }
}

static void clear_solid(void *solid)
{
    g_free((void *)((OddtownSolid *)solid)->rings);
    g_free((void *)((OddtownSolid *)solid)->whole_rings);
}

static void describe_area(const OddAnyObject *object, Source source, void *out)
{
    const OddArea *area = &object->area;
    OddtownArea *described = out;
    *described = (OddtownArea){
        .id = area->id,
        .properties = area->extras.properties,
        .kind = odd_area_kind_names[area->kind],
        .at = metres(area->at),
        .size = metres(area->size),
        .azimuth = area->azimuth / 100.0,
        OWN_COLOUR(colour, area->colour),
        .name = odd_object_name(ODD_LIST_AREAS, &object->object),
        .surface = odd_area_surface(area) ? odd_surface_names[area->surface - 1] : NULL,
        .osm = osm_of(object),
    };
    described->rings = take_rings(odd_footprint_polygon(&area->footprint), &described->n_rings);
    if (area->kind == ODD_AREA_WATER)
        described->open_rings = take_rings(
            odd_area_open_water(odd_town_quarter(source.town->model, source.quarter), area),
            &described->n_open_rings);
}

static void clear_area(void *area)
{
    g_free((void *)((OddtownArea *)area)->rings);
    g_free((void *)((OddtownArea *)area)->open_rings);
}

static void describe_item(const OddAnyObject *object, Source source, void *out)
{
    const OddItem *item = &object->item;
    *(OddtownItem *)out = (OddtownItem){
        .id = item->id,
        .properties = item->extras.properties,
        .kind = odd_item_kind_names[item->kind],
        .gun = item->gun,
        .at = metres(item->at),
    };
}

static void describe_node(const OddAnyObject *object, Source source, void *out)
{
    const OddNode *node = &object->node;
    *(OddtownNode *)out = (OddtownNode){node->id, node->extras.properties, metres(node->at)};
}

static void describe_edge(const OddAnyObject *object, Source source, void *out)
{
    const OddEdge *edge = &object->edge;
    *(OddtownEdge *)out = (OddtownEdge){{edge->a, edge->b}, edge->extras.properties};
}

static const struct {
    guint size;
    void (*describe)(const OddAnyObject *object, Source source, void *out);
    GDestroyNotify clear; /* or NULL */
} lists[ODD_N_LISTS] = {
    [ODD_LIST_GATES] = {sizeof(OddtownGate), describe_gate},
    [ODD_LIST_STREETS] = {sizeof(OddtownStreet), describe_street, clear_street},
    [ODD_LIST_SOLIDS] = {sizeof(OddtownSolid), describe_solid, clear_solid},
    [ODD_LIST_AREAS] = {sizeof(OddtownArea), describe_area, clear_area},
    [ODD_LIST_ITEMS] = {sizeof(OddtownItem), describe_item},
    [ODD_LIST_NODES] = {sizeof(OddtownNode), describe_node},
    [ODD_LIST_EDGES] = {sizeof(OddtownEdge), describe_edge},
};

static GArray *describe_list(const OddtownTown *town, guint index, OddList list)
{
    const OddQuarter *quarter = odd_town_quarter(town->model, index);
    GArray *described = g_array_new(false, false, lists[list].size);
    g_array_set_clear_func(described, lists[list].clear);
    g_array_set_size(described, quarter->lists[list]->len);
    for (guint i = 0; i < described->len; i++)
        lists[list].describe((const OddAnyObject *)odd_quarter_object(quarter, list, i),
                             (Source){town, index, i}, described->data + i * lists[list].size);
    return described;
}

static const void *object_at(const OddtownTown *town, OddId quarter, OddList list, size_t index)
{
    int found = odd_atlas_find_quarter(town->atlas, quarter);
    if (found < 0)
        return NULL;
    GArray **described = &town->quarters[found].lists[list];
    if (g_once_init_enter(described))
        g_once_init_leave(described, describe_list(town, found, list));
    return odd_public_element(*described, index);
}

const OddtownGate *oddtown_town_gate(const OddtownTown *town, int32_t quarter, size_t index)
{
    return object_at(town, quarter, ODD_LIST_GATES, index);
}

const OddtownStreet *oddtown_town_street(const OddtownTown *town, int32_t quarter, size_t index)
{
    return object_at(town, quarter, ODD_LIST_STREETS, index);
}

const OddtownSolid *oddtown_town_solid(const OddtownTown *town, int32_t quarter, size_t index)
{
    return object_at(town, quarter, ODD_LIST_SOLIDS, index);
}

const OddtownArea *oddtown_town_area(const OddtownTown *town, int32_t quarter, size_t index)
{
    return object_at(town, quarter, ODD_LIST_AREAS, index);
}

const OddtownItem *oddtown_town_item(const OddtownTown *town, int32_t quarter, size_t index)
{
    return object_at(town, quarter, ODD_LIST_ITEMS, index);
}

const OddtownNode *oddtown_town_node(const OddtownTown *town, int32_t quarter, size_t index)
{
    return object_at(town, quarter, ODD_LIST_NODES, index);
}

const OddtownEdge *oddtown_town_edge(const OddtownTown *town, int32_t quarter, size_t index)
{
    return object_at(town, quarter, ODD_LIST_EDGES, index);
}
