#include "generator/town/untangle.h"

enum {
    N_ROUNDS = 48,
    N_TRIES = 3, /* for a vertex, in a round */
};

#define VERTEX_ROOM 0.85 /* the distance that a vertex wants from another */
#define LINK_ROOM 0.33   /* and from a link that is not its own */
#define LONGEST_MOVE 1.6

/* Against the 1 of a crossing. */
#define ON_VERTEX_COST 40.0
#define ON_LINK_COST 6.0
#define STRETCH_COST 0.25

typedef struct {
    const OddAdjacency *adjacency;
    OddVec *places;
} Drawing;

/* From 0, with all the room it wants, to 1. */
static double crowding(OddVec a, OddVec b, double room)
{
    OddVec gap = odd_vec_sub(a, b);
    if (odd_vec_dot(gap, gap) >= room * room)
        return 0;
    double lack = 1 - odd_vec_length(gap) / room;
    return lack * lack;
}

static double on_link(OddVec point, OddVec a, OddVec b)
{
    if (!odd_bounds_meet(odd_bounds_around(a, b, LINK_ROOM), (OddBounds){point, point}))
        return 0;
    return ON_LINK_COST * crowding(point, odd_segment_nearest(a, b, point), LINK_ROOM);
}

/* Whether `c` and `d` lie on different sides of the line through `a` and `b`. */
static bool parts(OddVec a, OddVec b, OddVec c, OddVec d)
{
    OddVec line = odd_vec_sub(b, a);
    return odd_vec_cross(line, odd_vec_sub(c, a)) * odd_vec_cross(line, odd_vec_sub(d, a)) < 0;
}

static double link_faults(Drawing drawing, guint from, guint to)
{
    const OddAdjacency *adjacency = drawing.adjacency;
    OddVec a = drawing.places[from];
    OddVec b = drawing.places[to];
    double faults = 0;
    for (guint vertex = 0; vertex < adjacency->n_vertices; vertex++) {
        if (vertex != from && vertex != to)
            faults += on_link(drawing.places[vertex], a, b);
    }
    for (guint end = 0; end < adjacency->n_ends; end += 2) {
        OddVec c = drawing.places[adjacency->vertices[end]];
        OddVec d = drawing.places[adjacency->vertices[end + 1]];
        faults += parts(a, b, c, d) && parts(c, d, a, b);
    }
    return faults;
}

/* All the faults that moving this vertex could change. */
static double vertex_faults(Drawing drawing, guint vertex)
{
    const OddAdjacency *adjacency = drawing.adjacency;
    OddVec at = drawing.places[vertex];
    double faults = 0;
    for (guint other = 0; other < adjacency->n_vertices; other++) {
        if (other != vertex)
            faults += ON_VERTEX_COST * crowding(at, drawing.places[other], VERTEX_ROOM);
    }
    for (guint end = 0; end < adjacency->n_ends; end += 2) {
        guint a = adjacency->vertices[end];
        guint b = adjacency->vertices[end + 1];
        if (a == vertex || b == vertex)
            faults += link_faults(drawing, a, b);
        else
            faults += on_link(at, drawing.places[a], drawing.places[b]);
    }
    return faults;
}

static double stretch(Drawing drawing, guint vertex)
{
    double sum = 0;
    for (guint i = 0; i < odd_adjacency_degree(drawing.adjacency, vertex); i++) {
        guint neighbour = odd_adjacency_neighbour(drawing.adjacency, vertex, i);
        double excess = odd_vec_distance(drawing.places[vertex], drawing.places[neighbour]) - 1;
        sum += excess * excess;
    }
    return STRETCH_COST * sum;
}

/* Tries a few places within `reach`, unless the vertex is well where it is. Returns its faults. */
static double improve(Drawing drawing, guint vertex, double reach, OddRandom *random)
{
    double faults = vertex_faults(drawing, vertex);
    double cost = faults + stretch(drawing, vertex);
    for (int i = 0; i < N_TRIES && faults > 0; i++) {
        OddVec before = drawing.places[vertex];
        drawing.places[vertex].x += odd_random_real(random, -reach, reach);
        drawing.places[vertex].y += odd_random_real(random, -reach, reach);
        double new_stretch = stretch(drawing, vertex);
        double new_faults = new_stretch < cost ? vertex_faults(drawing, vertex) : cost;
        if (new_faults + new_stretch < cost) {
            faults = new_faults;
            cost = new_faults + new_stretch;
        } else {
            drawing.places[vertex] = before;
        }
    }
    return faults;
}

double odd_untangle(const OddAdjacency *adjacency, OddRandom *random, OddVec *places)
{
    Drawing drawing = {adjacency, places};
    double faults = 1;
    for (int round = N_ROUNDS; round > 0 && faults > 0; round--) {
        double heat = (double)round / N_ROUNDS;
        faults = 0;
        for (guint vertex = 0; vertex < adjacency->n_vertices; vertex++)
            faults += improve(drawing, vertex, LONGEST_MOVE * heat * heat, random);
    }
    return faults / 4; /* a crossing is a fault of four vertices */
}
