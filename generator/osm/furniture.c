/* Trees, props, walls and the names of places. */
#include "generator/osm/mapping.h"

#define ROW_SPACING 9.0 /* of the trees in a row */
#define GATEWAY 2.4     /* the gap in a barrier at a gate */
#define LARGEST_PROP 14.0

static const struct {
    const char *key, *values;
    OddLook look;
    double width, depth, height;
} props[] = {
    {"highway", "street_lamp", ODD_LOOK_LAMP, 0.3, 0.3, 5},
    {"amenity", "bench", ODD_LOOK_BENCH, 1.8, 0.6, 0.9},
    {"amenity", "waste_basket", ODD_LOOK_BIN, 0.5, 0.5, 1},
    {"emergency", "fire_hydrant", ODD_LOOK_HYDRANT, 0.35, 0.35, 0.8},
    {"man_made", "planter", ODD_LOOK_PLANTER, 1.4, 1.4, 0.8},
    {"man_made", "water_well", ODD_LOOK_WELL, 1.8, 1.8, 2.6},
    {"natural", "shrub", ODD_LOOK_BUSH, 1.4, 1.4, 1.3},
};

static const struct {
    const char *values;
    OddSolidKind kind;
    int look; /* or -1 */
    double thickness, height;
} barriers[] = {
    {"city_wall", ODD_SOLID_WALL, ODD_LOOK_TOWN_WALL, 1.6, 6},
    {"wall", ODD_SOLID_WALL, -1, 0.4, 2},
    {"retaining_wall", ODD_SOLID_WALL, -1, 0.4, 1},
    {"hedge", ODD_SOLID_WALL, ODD_LOOK_HEDGE, 0.8, 1.5},
    {"fence", ODD_SOLID_FENCE, -1, 0.15, 1.3},
};

static const char *look_name(int look)
{
    return look < 0 ? NULL : g_intern_static_string(odd_look_names[look]);
}

static double height_or(const OddOsmElement *element, double most, double likely)
{
    double height = odd_tag_length(element, "height", 0.3, most);
    return isnan(height) ? likely : height;
}

static void add_prop(OddMapping *mapping, const OddOsmElement *element, OddLook look, OddBox box,
                     double height, int prominence)
{
    if (!odd_bounds_hold((OddBounds){{0, 0}, mapping->place->size}, box.centre))
        return;
    double direction = odd_tag_number(element, "direction");
    OddPlaceProp prop = {
        odd_source_of(element),
        {.kind = ODD_SOLID_PROP,
         .height = odd_cm(height),
         .at = odd_point_cm(box.centre),
         .size = odd_point_cm(odd_vec_scale(box.half, 2)),
         .look = look_name(look),
         .azimuth = direction >= 0 && direction < 360 ? (OddCentidegrees)direction * 100 : 0},
        prominence};
    g_array_append_val(mapping->place->props, prop);
}

void odd_add_tree(OddMapping *mapping, const OddOsmElement *element, OddVec at, guint64 key)
{
    OddLook look = odd_tag_is(element, "leaf_type", "needleleaved") ? ODD_LOOK_PINE : ODD_LOOK_TREE;
    double height = fmax(height_or(element, 40, 6 + 4 * odd_chance_of(key, 6)), 3);
    add_prop(mapping, element, look, odd_box(at, odd_vec(0.5, 0.5), 0), height, 0);
}

static void add_label(OddMapping *mapping, const OddOsmElement *node, OddVec at)
{
    OddPlaceLabel label = {odd_source_of(node), at,
                           odd_tag_is(node, "place", "city town village hamlet")};
    if (label.source.name &&
        (label.is_settlement ||
         odd_tag_is(node, "place", "suburb quarter neighbourhood city_block square locality")))
        g_array_append_val(mapping->place->labels, label);
}

/* A church that is only a point has no plan to stand on. */
static void add_monument(OddMapping *mapping, const OddOsmElement *element,
                         const OddMonument *monument, OddVec at, double width)
{
    if (monument->width > 0 && width <= LARGEST_PROP)
        add_prop(mapping, element, monument->look, odd_box(at, odd_vec(width, width), 0),
                 height_or(element, 4 * monument->height, monument->height),
                 odd_monument_prominence(monument, element));
}

static void read_node(OddMapping *mapping, const OddOsmElement *node)
{
    OddVec at = odd_map_frame_point(&mapping->frame, node->at);
    if (odd_tag(node, "place"))
        add_label(mapping, node, at);
    if (!odd_bounds_hold(mapping->frame.bounds, at) || odd_tag_level(node) != ODD_LEVEL_GROUND)
        return;
    if (odd_tag_is(node, "natural", "tree")) {
        odd_add_tree(mapping, node, at, node->osm.id);
        return;
    }
    const OddMonument *monument = odd_monument_of(node);
    if (monument)
        add_monument(mapping, node, monument, at, monument->width);
    if (monument || odd_tag_is(node, "fire_hydrant:type", "underground wall") ||
        odd_tag_is(node, "support", "wall_mounted suspended wall"))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(props); i++)
        if (odd_tag_is(node, props[i].key, props[i].values))
            add_prop(mapping, node, props[i].look,
                     odd_box(at, odd_vec(props[i].width, props[i].depth), 0), props[i].height, 0);
}

static void plant_row(OddMapping *mapping, const OddOsmElement *way, const GArray *line)
{
    const OddVec *points = (const void *)line->data;
    double along = 0;
    for (guint i = 1; i < line->len; i++) {
        double length = odd_vec_distance(points[i - 1], points[i]);
        while (along <= length) {
            odd_add_tree(mapping, way, odd_vec_lerp(points[i - 1], points[i], along / length),
                         mapping->place->props->len);
            along += ROW_SPACING;
        }
        along -= length;
    }
}

static void add_barrier(OddMapping *mapping, OddPlaceBarrier barrier, GArray *points)
{
    if (points->len >= 2) {
        barrier.points = g_array_copy(points);
        g_array_append_val(mapping->place->barriers, barrier);
    }
    g_array_set_size(points, 0);
}

static OddVec towards(OddVec from, OddVec to)
{
    return odd_vec_lerp(from, to, fmin(GATEWAY / 2 / odd_vec_distance(from, to), 1));
}

static gint64 key_of(OddVec at)
{
    return llround(at.x * 100) * G_MAXINT32 + llround(at.y * 100);
}

/* `gates` is a set of the keys of points. */
static void split_at_gates(OddMapping *mapping, OddPlaceBarrier barrier, OddRing line,
                           GHashTable *gates)
{
    g_autoptr(GArray) points = odd_line_new();
    for (guint i = 0; i < line.count; i++) {
        gint64 at = key_of(line.points[i]);
        if (!g_hash_table_contains(gates, &at)) {
            odd_line_add_distinct(points, line.points[i]);
            continue;
        }
        if (i > 0)
            odd_line_add_distinct(points, towards(line.points[i], line.points[i - 1]));
        add_barrier(mapping, barrier, points);
        if (i + 1 < line.count)
            odd_line_add(points, towards(line.points[i], line.points[i + 1]));
    }
    add_barrier(mapping, barrier, points);
}

static void read_barrier(OddMapping *mapping, const OddOsmElement *way, const GPtrArray *lines,
                         GHashTable *gates)
{
    for (size_t i = 0; i < G_N_ELEMENTS(barriers); i++) {
        if (!odd_tag_is(way, "barrier", barriers[i].values))
            continue;
        OddPlaceBarrier barrier = {odd_source_of(way),
                                   NULL,
                                   barriers[i].thickness,
                                   {.kind = barriers[i].kind,
                                    .look = look_name(barriers[i].look),
                                    .colour = odd_tag_colour(way, "material"),
                                    .height = odd_cm(height_or(way, 30, barriers[i].height))}};
        for (guint k = 0; k < lines->len; k++)
            split_at_gates(mapping, barrier, odd_line_ring(lines->pdata[k]), gates);
    }
}

static void read_way(OddMapping *mapping, const OddOsmFeature *feature, GHashTable *gates)
{
    const OddOsmElement *way = &feature->element;
    if (odd_tag_holds(way, "building") || odd_tag_holds(way, "building:part") ||
        odd_tag_level(way) != ODD_LEVEL_GROUND)
        return;
    bool is_row = odd_tag_is(way, "natural", "tree_row");
    const OddMonument *monument = odd_way_is_closed(way) && !odd_tag_is(way, "natural", "water")
                                      ? odd_monument_of(way)
                                      : NULL;
    if (!is_row && !monument && !odd_tag(way, "barrier"))
        return;
    g_autoptr(GPtrArray) lines = odd_way_lines(&mapping->frame, way);
    for (guint i = 0; is_row && i < lines->len; i++)
        plant_row(mapping, way, lines->pdata[i]);
    if (monument && lines->len == 1) {
        OddRing ring = odd_line_ring(lines->pdata[0]);
        OddBounds bounds = odd_bounds_of(ring.points, (int)ring.count);
        add_monument(mapping, way, monument, odd_vec_lerp(bounds.min, bounds.max, 0.5),
                     fmax(sqrt(fabs(odd_ring_area(ring))), 1));
    }
    read_barrier(mapping, way, lines, gates);
}

void odd_map_furniture(OddMapping *mapping)
{
    g_autoptr(GHashTable) gates = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    /* The nodes come first. */
    ODD_EACH (const OddOsmFeature, feature, mapping->features) {
        const OddOsmElement *element = &feature->element;
        if (element->osm.type == ODD_OSM_WAY)
            read_way(mapping, feature, gates);
        if (element->osm.type != ODD_OSM_NODE || !odd_osm_is_known(element->at))
            continue;
        read_node(mapping, element);
        if (odd_tag_is(
                element, "barrier",
                "gate entrance kissing_gate stile swing_gate lift_gate sliding_gate wicket_gate")) {
            gint64 at = key_of(odd_map_frame_point(&mapping->frame, element->at));
            g_hash_table_add(gates, g_memdup2(&at, sizeof at));
        }
    }
}
