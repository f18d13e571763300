/* A path-graph in the making. It starts from the quarter's own nodes and edges, never adds or
 * removes an edge between two pinned nodes, and gains only what a walker can use. In metres. */
#pragma once

#include "generator/quarter/site.h"
#include "generator/quarter/street-graph.h"

typedef struct {
    OddVec at; /* on whole centimetres */
    OddId id;  /* 0 until it is in the quarter */
    bool pinned;
    bool needed; /* by a pin, a gate or an item */
    bool dropped;
    guint parent;     /* towards the node that stands for its connected part */
    guint first_edge; /* of a list through `next` */
} OddJoint;

typedef struct {
    guint ends[2];
    guint next[2]; /* the next edge at each end */
    bool removed;
} OddStrand;

typedef struct {
    OddSite *site;
    GArray *joints;  /* OddJoint; the first are the quarter's nodes, in order */
    GArray *strands; /* OddStrand; the first are the quarter's edges, in order */
    OddGrid *places; /* of the joints */
} OddNetwork;

/* A point on a strand. */
typedef struct {
    guint strand;
    OddVec at;
    double distance;
} OddSpot;

/* The quarter's edges must all name nodes that it has. */
OddNetwork *odd_network_new(OddSite *site);
void odd_network_free(OddNetwork *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddNetwork, odd_network_free)

/* Valid until a joint is added. */
static inline OddJoint *odd_joint(const OddNetwork *network, guint index)
{
    return &g_array_index(network->joints, OddJoint, index);
}

static inline OddVec odd_strand_end(const OddNetwork *network, const OddStrand *strand, guint end)
{
    return odd_joint(network, strand->ends[end])->at;
}

/* Whether the strand will be an edge of the quarter. */
static inline bool odd_strand_is_live(const OddNetwork *network, const OddStrand *strand)
{
    return !strand->removed && !odd_joint(network, strand->ends[0])->dropped;
}

/* The joint at or very near this place, made if need be; ODD_NONE if a walker cannot stand there.
 */
guint odd_network_place(OddNetwork *network, OddVec at);

/* Equal for two joints that are connected. */
guint odd_network_part(OddNetwork *network, guint joint);

/* Connects two joints that see each other; two pinned ones, by way of a third. */
void odd_network_connect(OddNetwork *network, guint a, guint b);

/* Connects the joints along a way that odd_find_detour() gave. */
void odd_network_follow(OddNetwork *network, const GArray *points);

/* Connects the joints at two places round what is between them, straying at most `margin`. */
void odd_network_go_round(OddNetwork *network, OddVec from, OddVec to, double margin);

/* Connects each joint on the segment to the next, round small obstacles. */
void odd_network_run(OddNetwork *network, OddVec from, OddVec to);

/* Improves `spot` to the nearest that `from` sees, on no strand of the part `shunned`. */
bool odd_network_find_spot(OddNetwork *network, OddVec from, guint shunned, OddSpot *spot);

/* A joint at the spot, or the end of its strand if `from` sees that and it is close. */
guint odd_network_tap(OddNetwork *network, const OddSpot *spot, OddVec from);

/* Keeps solids off the network from now on. */
void odd_network_reserve(const OddNetwork *network);

/* Splits long new strands at random places. */
void odd_network_subdivide(OddNetwork *network);

/* Brings the quarter's nodes and edges up to date. The network must not change afterwards. */
void odd_network_write(OddNetwork *network);
