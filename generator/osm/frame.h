/* The piece of the globe that is being mapped, and ways as lines in its metres. */
#pragma once

#include "generator/osm/geo-box.h"
#include "generator/quarter/line.h"

typedef struct {
    OddGeoBox box;
    OddProjection projection;
    OddBounds bounds; /* the box and a margin; lines and ground are cut off there */
} OddMapFrame;

OddMapFrame odd_map_frame(OddGeoBox box, double margin);

/* The location must be known. */
OddVec odd_map_frame_point(const OddMapFrame *frame, OddOsmLocation at);

/* An array that owns the lines in it. */
GPtrArray *odd_lines_new(void);

/* Adds the stretches of a way whose nodes are known, uncut. A stretch leaps over up to `leap`
 * missing nodes in a row. */
void odd_way_add_stretches(const OddMapFrame *frame, const OddOsmElement *way, guint leap,
                           GPtrArray *lines);

/* Adds what lies in the frame of an open line. */
void odd_line_add_framed(const OddMapFrame *frame, const GArray *line, GPtrArray *lines);

/* The two in one, for a street or a fence, which is no worse for a lost bend. */
GPtrArray *odd_way_lines(const OddMapFrame *frame, const OddOsmElement *way);

static inline OddVec odd_line_first(const GArray *line)
{
    return g_array_index(line, OddVec, 0);
}

static inline OddVec odd_line_last(const GArray *line)
{
    return g_array_index(line, OddVec, line->len - 1);
}

double odd_line_length(const GArray *line);
