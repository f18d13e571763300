#include "generator/osm/sketch.h"

#include "generator/osm/extract.h"
#include "generator/osm/mapping.h"
#include "generator/osm/scan.h"
#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"

#define MARGIN 0.25      /* of the bounds' longer side, that is drawn round them */
#define SPECK_MARGIN 0.1 /* likewise, of the shorter */

enum {
    MOST_NODES = 400000, /* that are drawn as lines */
    MOST_DOTS = 120000,
};

/* Every `stride`th node within `view`, which may be empty for everywhere. */
typedef struct {
    OddGeoBox view, extent;
    GArray *locations;
    guint64 stride, count;
} Sample;

static bool take_sample(const OddOsmElement *node, void *data)
{
    Sample *sample = data;
    if (!odd_osm_is_known(node->at) ||
        (!odd_geo_box_is_empty(sample->view) &&
         !odd_geo_boxes_meet(sample->view, odd_geo_box_at(node->at))) ||
        sample->count++ % sample->stride != 0)
        return true;
    sample->extent = odd_geo_box_unite(sample->extent, odd_geo_box_at(node->at));
    g_array_append_vals(sample->locations, &node->at, 1);
    if (sample->locations->len == MOST_DOTS) {
        OddOsmLocation *kept = (void *)sample->locations->data;
        for (gsize i = 0; i < MOST_DOTS / 2; i++)
            kept[i] = kept[2 * i];
        g_array_set_size(sample->locations, MOST_DOTS / 2);
        sample->stride *= 2;
    }
    return true;
}

static OddMapFrame frame_sketch(OddSketch *sketch)
{
    OddVec size = odd_geo_box_size(sketch->bounds);
    OddMapFrame frame = odd_map_frame(sketch->bounds, MARGIN * MAX(size.x, size.y));
    sketch->projection = frame.projection;
    return frame;
}

static bool add_dots(OddSketch *sketch, const char *const *paths, GCancellable *cancellable,
                     GError **error)
{
    g_autoptr(GArray) locations = g_array_new(false, false, sizeof(OddOsmLocation));
    Sample sample = {sketch->bounds, ODD_NO_GEO_BOX, locations, 1};
    for (; *paths; paths++)
        if (!odd_osm_scan(
                *paths, &(OddOsmScan){1U << ODD_OSM_NODE, take_sample, NULL, &sample, cancellable},
                error))
            return false;
    if (odd_geo_box_is_empty(sketch->bounds))
        sketch->bounds = sample.extent;
    OddMapFrame frame = frame_sketch(sketch);
    ODD_EACH (const OddOsmLocation, at, locations)
        odd_line_add(sketch->dots, odd_map_frame_point(&frame, *at));
    return true;
}

static void add_line(OddSketch *sketch, const OddMapFrame *frame, const OddOsmElement *way,
                     OddSketchKind kind)
{
    g_autoptr(GPtrArray) lines = odd_way_lines(frame, way);
    for (guint i = 0; i < lines->len; i++)
        odd_polygon_add_ring(sketch->lines[kind], odd_line_ring(lines->pdata[i]));
}

static void add_shape(OddSketch *sketch, const OddMapFrame *frame, const OddOsmFeature *feature,
                      OddSketchKind kind)
{
    OddShapeState state;
    g_autoptr(OddPolygon) ground = odd_feature_ground(frame, feature, NULL, &state);
    for (guint r = 0; ground && r < odd_polygon_count_rings(ground); r++) {
        OddRing ring = odd_polygon_ring(ground, r);
        g_array_append_vals(sketch->lines[kind]->points, &ring.points[ring.count - 1], 1);
        odd_polygon_add_ring(sketch->lines[kind], ring);
    }
    if (state != ODD_SHAPE_BROKEN || kind != ODD_SKETCH_WATER)
        return;
    add_line(sketch, frame, &feature->element, ODD_SKETCH_SHORE);
    for (guint i = 0; feature->members && i < feature->element.n_parts; i++)
        if (feature->members[i])
            add_line(sketch, frame, feature->members[i], ODD_SKETCH_SHORE);
}

static void add_features(OddSketch *sketch, const GArray *features)
{
    static const OddSketchKind streets[] = {[ODD_WAY_PATH] = ODD_SKETCH_PATH,
                                            [ODD_WAY_SERVICE] = ODD_SKETCH_PATH,
                                            [ODD_WAY_STREET] = ODD_SKETCH_STREET,
                                            [ODD_WAY_MAIN] = ODD_SKETCH_MAIN_STREET};
    OddMapFrame frame = frame_sketch(sketch);
    ODD_EACH (const OddOsmFeature, feature, features) {
        const OddOsmElement *element = &feature->element;
        OddWayRank rank;
        OddPlaceArea area;
        if (odd_is_building(element))
            add_shape(sketch, &frame, feature, ODD_SKETCH_BUILDING);
        else if (odd_way_rank(element, &rank))
            add_line(sketch, &frame, element, streets[rank]);
        else if (odd_tag_is(element, "natural", "coastline") || odd_waterway_width(element) > 0)
            add_line(sketch, &frame, element, ODD_SKETCH_SHORE);
        else if (odd_area_class(feature, &area) && area.kind != ODD_AREA_PLAZA)
            add_shape(sketch, &frame, feature,
                      area.kind == ODD_AREA_WATER ? ODD_SKETCH_WATER : ODD_SKETCH_GREEN);
    }
}

/* Empty unless every file has some. */
static bool read_all_bounds(const char *const *paths, OddGeoBox *all, GError **error)
{
    bool lacks_any = false;
    bool is_several = paths[1];
    *all = ODD_NO_GEO_BOX;
    for (; *paths; paths++) {
        OddGeoBox own;
        if (!odd_osm_read_bounds(*paths, &own, error))
            return false;
        lacks_any |= odd_geo_box_is_empty(own);
        *all = odd_geo_box_unite(*all, own);
    }
    /* Places that lie far apart would be specks in the corners. */
    OddVec size = odd_geo_box_size(*all);
    if (is_several && !odd_geo_box_check(*all, NULL))
        *all = odd_geo_box_grow(*all, SPECK_MARGIN * MIN(size.x, size.y));
    *all = lacks_any ? ODD_NO_GEO_BOX : *all;
    return true;
}

OddSketch *odd_sketch_load(const char *const *paths, const OddGeoBox *view,
                           GCancellable *cancellable, GError **error)
{
    g_autoptr(OddSketch) sketch = g_new0(OddSketch, 1);
    sketch->dots = odd_line_new();
    for (OddSketchKind kind = 0; kind < ODD_N_SKETCH_KINDS; kind++)
        sketch->lines[kind] = odd_polygon_new();
    if (view)
        sketch->bounds = *view;
    else if (!read_all_bounds(paths, &sketch->bounds, error))
        return NULL;

    GError *problem = NULL;
    g_autoptr(OddOsmData) data =
        odd_osm_data_read(&(OddOsmRequest){paths, view, MOST_NODES, cancellable}, &problem);
    if (problem) {
        g_propagate_error(error, problem);
        return NULL;
    }
    if (!data)
        return add_dots(sketch, paths, cancellable, error) ? g_steal_pointer(&sketch) : NULL;
    if (odd_geo_box_is_empty(sketch->bounds))
        sketch->bounds = odd_features_extent(odd_osm_data_features(data));
    if (odd_geo_box_is_empty(sketch->bounds)) {
        (void)odd_fail(error, ODD_ERROR_INVALID, _("%s: the area has no buildings and no streets"),
                       odd_input_title(paths[0]));
        return NULL;
    }
    add_features(sketch, odd_osm_data_features(data));
    return g_steal_pointer(&sketch);
}

void odd_sketch_free(OddSketch *sketch)
{
    for (OddSketchKind kind = 0; kind < ODD_N_SKETCH_KINDS; kind++)
        odd_polygon_free(sketch->lines[kind]);
    g_array_unref(sketch->dots);
    g_free(sketch);
}
