/* A planar graph of streets' centre lines, in metres. Its faces are the blocks. */
#pragma once

#include "shared/base/array.h"
#include "shared/base/grid.h"
#include "shared/town/shape.h"

/* No vertex, segment, joint or strand. */
#define ODD_NONE G_MAXUINT

enum {
    ODD_MAX_DEGREE = 8
};

typedef struct {
    OddVec at;
    guint degree;
    guint segments[ODD_MAX_DEGREE];
} OddStreetVertex;

typedef struct {
    guint ends[2];
    int tag; /* the caller's; both halves keep it when the segment is split */
    bool removed;
} OddSegment;

typedef struct {
    GArray *vertices, *segments;
    OddGrid *grid; /* indexed as `segments` is */
} OddStreetGraph;

/* A point on a segment. */
typedef struct {
    guint segment;
    OddVec at;
    double distance;
} OddHit;

OddStreetGraph *odd_street_graph_new(OddVec size);
void odd_street_graph_free(OddStreetGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddStreetGraph, odd_street_graph_free)

/* Each is valid until another is added. */
static inline OddStreetVertex *odd_street_vertex(const OddStreetGraph *graph, guint index)
{
    return &g_array_index(graph->vertices, OddStreetVertex, index);
}

static inline OddSegment *odd_segment(const OddStreetGraph *graph, guint index)
{
    return &g_array_index(graph->segments, OddSegment, index);
}

static inline OddVec odd_segment_end(const OddStreetGraph *graph, guint segment, guint end)
{
    return odd_street_vertex(graph, odd_segment(graph, segment)->ends[end])->at;
}

/* The vertex at the other end. */
static inline guint odd_segment_beyond(const OddStreetGraph *graph, guint segment, guint vertex)
{
    const guint *ends = odd_segment(graph, segment)->ends;
    return ends[ends[0] == vertex];
}

/* The unit direction in which a segment leaves one of its vertices. */
OddVec odd_segment_heading(const OddStreetGraph *graph, guint segment, guint vertex);

guint odd_street_graph_add_vertex(OddStreetGraph *graph, OddVec at);

/* Does nothing if they are one, or are joined already. */
void odd_street_graph_join(OddStreetGraph *graph, guint a, guint b, int tag);
void odd_street_graph_remove(OddStreetGraph *graph, guint segment);

/* The first segment that a ray with a unit direction meets, other than at its very start. */
bool odd_street_graph_cast(const OddStreetGraph *graph, OddVec from, OddVec direction, double range,
                           OddHit *hit);

/* The nearest point within `range`. */
bool odd_street_graph_nearest(const OddStreetGraph *graph, OddVec at, double range, OddHit *hit);

/* The end of the segment, if one is within `snap` of the hit; or else a new vertex that splits it.
 */
guint odd_street_graph_tap(OddStreetGraph *graph, const OddHit *hit, double snap);

/* A vertex on the graph if that passes within `snap`; or else a new one. */
guint odd_street_graph_place(OddStreetGraph *graph, OddVec at, double snap);

/* Fills `stops` (guint) with `from`, a vertex wherever the line from it to `to` meets the graph,
 * and `to`. It joins none of them. */
void odd_street_graph_cross(OddStreetGraph *graph, guint from, guint to, double snap,
                            GArray *stops);

/* Adds a line with all its crossings, and returns the vertex at its end. */
guint odd_street_graph_add_line(OddStreetGraph *graph, guint from, OddVec to, double snap, int tag);

/* Likewise for the centre line of a street. */
guint odd_street_graph_add_street(OddStreetGraph *graph, const OddStreet *street, double snap,
                                  int tag);
