/* A site: a quarter under construction, and where there is still room in it. All in metres. */
#pragma once

#include "generator/quarter/front.h"
#include "shared/base/random.h"
#include "shared/town/style.h"
#include "shared/town/symmetry.h"

/* What takes up ground. */
typedef enum {
    ODD_COVER_SOLIDS, /* each piece's owner is the index of its solid */
    ODD_COVER_AREAS,  /* likewise, for areas other than water */
    ODD_COVER_WATER,  /* likewise, bridged or not */
    ODD_COVER_PAVING, /* likewise, for the streets with their sidewalks */
    ODD_COVER_STOPS,  /* what stops a walker besides solids: open water, and doors */
    ODD_COVER_WAYS,   /* what walkers need: edges, nodes and the thresholds of gates */
    ODD_COVER_LOTS,   /* the gardens and yards round new buildings */
    ODD_N_COVERS,
} OddCover;

/* Sets of covers. */
enum {
    ODD_SOLIDS = 1 << ODD_COVER_SOLIDS,
    ODD_AREAS = 1 << ODD_COVER_AREAS,
    ODD_WATER = 1 << ODD_COVER_WATER,
    ODD_PAVING = 1 << ODD_COVER_PAVING,
    ODD_STOPS = 1 << ODD_COVER_STOPS,
    ODD_WAYS = 1 << ODD_COVER_WAYS,
    ODD_LOTS = 1 << ODD_COVER_LOTS,
    ODD_ANYTHING = ODD_SOLIDS | ODD_AREAS | ODD_WATER | ODD_PAVING | ODD_STOPS | ODD_WAYS,
};

typedef struct {
    OddQuarter *quarter; /* borrowed */
    const OddStyle *style;
    OddVec size;
    double scale; /* at least 1: stretches the style's plan, so that a vast quarter stays small */
    guint64 seed; /* the quarter's own */
    OddReflection reflection;
    OddRandom random; /* the running stage's */
    OddGrid *covers[ODD_N_COVERS];
    OddPolygon *scratch; /* for any one call to use */
    GArray *kept_ids;    /* OddId, ascending */
    guint passed_ids;    /* how many of them are not above `last_id` */
    OddId last_id;
    /* OddBox, borrowed: streets, paths and solids are made only here. NULL for anywhere. */
    const GArray *zone;
} OddSite;

/* Everything that the quarter holds now stays, and is built around. */
OddSite *odd_site_new(OddQuarter *quarter, const OddStyle *style, guint64 seed, double scale);
void odd_site_free(OddSite *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSite, odd_site_free)

/* The lowest id that is not in use. */
OddId odd_site_take_id(OddSite *site);

/* Each gives the object an id, and takes over its references. */
void odd_site_add_street(OddSite *site, OddStreet street);
void odd_site_add_solid(OddSite *site, OddSolid solid);
void odd_site_add_area(OddSite *site, OddArea area);

/* A solid whose place on the site is taken to be all of `hull`, which is quicker than its pieces.
 */
void odd_site_add_solid_within(OddSite *site, OddSolid solid, const OddConvex *hull);

/* Takes stock anew, once objects have been removed or have been added past the site. */
void odd_site_survey(OddSite *site);

/* Finds what stops walkers anew, once streets, water or doors have changed. */
void odd_site_survey_stops(OddSite *site);

/* Whether a door is still for the generator to place. */
static inline bool odd_door_is_unplaced(const OddGate *gate)
{
    return gate->is_door && !gate->pinned && gate->at.x == 0 && gate->at.y == 0;
}

/* Whether an area is large enough for ways and a landmark. */
bool odd_area_is_roomy(const OddArea *area);

/* How deep the row of lots is that lies between the outermost street and the border. */
double odd_site_belt(const OddSite *site);

static inline bool odd_site_covers(const OddSite *site, OddCover cover, OddVec at)
{
    return odd_grid_blocks(site->covers[cover], at, at, 0);
}

/* Whether a street that ends here ends at the rim. */
static inline bool odd_site_is_at_rim(const OddSite *site, OddVec at)
{
    return odd_gap_to_rim(site->size, at) < 1;
}

/* Whether the box lies in the quarter and overlaps nothing in the set `covers`. */
bool odd_site_has_room(const OddSite *site, const OddBox *box, guint covers);

/* Adds the solid if it has room, with `margin` to spare all round. */
bool odd_site_try_solid(OddSite *site, OddSolid solid, guint covers, double margin);

/* Whether a walker can go straight from `a` to `b`. */
bool odd_site_is_walkable(const OddSite *site, OddVec a, OddVec b);

/* As odd_find_detour(), round the solids, water and doors. */
GArray *odd_site_find_detour(const OddSite *site, OddBounds bounds, const GArray *starts,
                             const GArray *goals);

/* Keeps solids off a walker's way from `a` to `b`, which may be one place. */
void odd_site_reserve(OddSite *site, OddVec a, OddVec b);

/* Does odd_spans_remove_piece() for everything in the set `covers`. */
void odd_site_remove_taken(const OddSite *site, GArray *spans, const OddFront *front, OddRange back,
                           guint covers, double margin);

/* Whether a segment, or a point given twice, touches a zone such as a site's. */
bool odd_zone_meets(const GArray *zone, OddVec a, OddVec b);

/* Removes the stretches where the strip `back` is not in the site's zone. */
void odd_site_keep_zone(const OddSite *site, GArray *spans, const OddFront *front, OddRange back);

/* A tidy number in the range. */
double odd_site_draw(OddSite *site, OddRange range);

/* One of a list of OddStyleSolid, by weight. */
const OddStyleSolid *odd_site_choose(OddSite *site, const GArray *list);

/* Gives `solid` the model's look and a height in its range. */
OddSolid odd_site_dress(OddSite *site, OddSolid solid, OddSolidKind kind,
                        const OddStyleSolid *model);
