#include "generator/osm/frame.h"

enum {
    LONGEST_LEAP = 2 /* in nodes; a longer gap is where the way left the extract */
};

OddMapFrame odd_map_frame(OddGeoBox box, double margin)
{
    return (OddMapFrame){box, odd_projection_new(box),
                         odd_bounds_around(odd_vec(0, 0), odd_geo_box_size(box), margin)};
}

OddVec odd_map_frame_point(const OddMapFrame *frame, OddOsmLocation at)
{
    OddGeoBox spot = odd_geo_box_at(at);
    return odd_project(&frame->projection,
                       (OddGeoPoint){spot.north, odd_longitude_near(spot.west, frame->box)});
}

GPtrArray *odd_lines_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

/* Empties it. */
static void end_line(GArray *line, GPtrArray *lines)
{
    if (line->len >= 2)
        g_ptr_array_add(lines, g_array_copy(line));
    g_array_set_size(line, 0);
}

void odd_way_add_stretches(const OddMapFrame *frame, const OddOsmElement *way, guint leap,
                           GPtrArray *lines)
{
    g_autoptr(GArray) line = odd_line_new();
    for (guint i = 0, missing = 0; i < way->n_parts; i++) {
        missing = odd_osm_is_known(way->parts[i].at) ? 0 : missing + 1;
        if (missing == 0)
            odd_line_add_distinct(line, odd_map_frame_point(frame, way->parts[i].at));
        else if (missing > leap)
            end_line(line, lines);
    }
    end_line(line, lines);
}

void odd_line_add_framed(const OddMapFrame *frame, const GArray *line, GPtrArray *lines)
{
    OddBox box = odd_bounds_box(frame->bounds);
    const OddVec *points = (const void *)line->data;
    g_autoptr(GArray) within = odd_line_new();
    for (guint i = 1; i < line->len; i++) {
        double enter = 0;
        double leave = 1;
        bool meets = odd_box_clip(&box, points[i - 1], odd_vec_sub(points[i], points[i - 1]),
                                  &enter, &leave);
        if (meets) {
            odd_line_add_distinct(within, odd_vec_lerp(points[i - 1], points[i], enter));
            odd_line_add_distinct(within, leave < 1 ? odd_vec_lerp(points[i - 1], points[i], leave)
                                                    : points[i]);
        }
        if (!meets || leave < 1)
            end_line(within, lines);
    }
    end_line(within, lines);
}

GPtrArray *odd_way_lines(const OddMapFrame *frame, const OddOsmElement *way)
{
    g_autoptr(GPtrArray) stretches = odd_lines_new();
    if (way->osm.type == ODD_OSM_WAY)
        odd_way_add_stretches(frame, way, LONGEST_LEAP, stretches);
    GPtrArray *lines = odd_lines_new();
    for (guint i = 0; i < stretches->len; i++)
        odd_line_add_framed(frame, stretches->pdata[i], lines);
    return lines;
}

double odd_line_length(const GArray *line)
{
    double length = 0;
    for (guint i = 1; i < line->len; i++)
        length +=
            odd_vec_distance(g_array_index(line, OddVec, i - 1), g_array_index(line, OddVec, i));
    return length;
}
