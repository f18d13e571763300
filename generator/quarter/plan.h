/* A plan: the street graph of a quarter while it grows, and the rules that every pattern grows it
 * by. No street runs over what is kept, or crowds another. All in metres. */
#pragma once

#include "generator/quarter/line.h"
#include "generator/quarter/site.h"
#include "generator/quarter/street-graph.h"

/* A segment's tag. A street of an earlier rank is the wider. */
typedef enum {
    ODD_RANK_KEPT, /* it is in the quarter already */
    ODD_RANK_MAIN,
    ODD_RANK_MARKET,
    ODD_RANK_SIDE,
    ODD_RANK_ALLEY,
    ODD_RANK_CLOSE, /* this and the next may end without meeting another */
    ODD_RANK_PIER,
    ODD_N_RANKS,
} OddRank;

/* Between a quay and its water. */
#define ODD_VERGE 1.6

typedef struct {
    OddSite *site;
    OddStreetGraph *graph;
    OddStreet models[ODD_N_RANKS]; /* the widths and surface of each rank */
    OddGrid *barred;   /* kept solids and areas, and still water; the owner of any water is 1 */
    OddGrid *channels; /* rivers and canals, as boxes whose axes run with the stream */
    GArray *boundary;  /* a closed line: the outermost street, within which the others grow */
    OddVec hub;        /* the middle of the market place */
    OddVec seaward;    /* a unit direction, or zero inland */
    GArray *cells;     /* OddConvex: those of a gridiron, beginning with those of a second grid */
    guint n_second_cells;
    GArray *market;  /* a closed line, into which no street branches; it may be empty */
    GArray *entries; /* guint: the vertex at which each gate's street ends */
    bool has_kept;   /* things are in the way, so that a street may fit only in parts */
} OddPlan;

/* Seeds the graph with the quarter's streets. */
OddPlan *odd_plan_new(OddSite *site);
void odd_plan_free(OddPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPlan, odd_plan_free)

static inline double odd_plan_reach(const OddPlan *plan, OddRank rank)
{
    return odd_street_reach(&plan->models[rank]);
}

/* From one street's middle to the next, for a block `share` of the way through the style's range.
 */
static inline double odd_plan_block(const OddPlan *plan, double share)
{
    OddRange range = plan->site->style->block;
    return (range.low + odd_span_length(range) * share) * plan->site->scale;
}

/* Puts a street that the quarter has into the graph, and returns the vertex at its end. */
guint odd_plan_keep(OddPlan *plan, const OddStreet *street);

/* How a street is laid. */
typedef enum {
    ODD_LAY_INSIDE = 1,   /* only within the boundary, and not in the market */
    ODD_LAY_BRIDGING = 2, /* over any water, at any angle */
    ODD_LAY_DRY = 4,      /* over no river or canal */
    ODD_LAY_STRAIGHT = 8, /* it does not bend to meet a junction that is near */
} OddLayFlags;

/* Whether a street could run here, as far as the rim, the kept things and the water go. */
bool odd_plan_is_open(const OddPlan *plan, OddVec a, OddVec b, OddRank rank, OddLayFlags flags);

/* Lays the parts of a line that are open and that no street runs along. */
void odd_plan_lay(OddPlan *plan, OddRing line, bool closed, OddRank rank, OddLayFlags flags);
void odd_plan_lay_between(OddPlan *plan, OddVec a, OddVec b, OddRank rank, OddLayFlags flags);

void odd_plan_lay_market(OddPlan *plan, OddRing corners, OddLayFlags flags);

/* How streets branch off others. */
typedef struct {
    OddRank rank;
    double room;   /* the least to the next street on either hand */
    double step;   /* between bends */
    double wander; /* the most that it turns at a bend, in degrees */
    double curl;   /* likewise, but the same way all along */
    double skew;   /* how far from square it may leave, in degrees */
    double chance; /* that a place which is tried gets one, if there is room */
} OddGrowth;

/* Grows one street from a vertex until it meets another; or, for a close, until it nears one. */
bool odd_plan_grow(OddPlan *plan, guint from, OddVec heading, const OddGrowth *growth);

/* Ends a close with a turning circle, where the style has them and there is room. */
void odd_plan_finish_close(OddPlan *plan, guint vertex);

/* Grows such streets off both sides of every street, new ones too, wherever there is room. */
void odd_plan_branch_out(OddPlan *plan, const OddGrowth *growth);
