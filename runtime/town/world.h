/* A sound town made ready for play: all that never changes in a match, in metres and by index.
 * Any number of matches and threads may share one. */
#pragma once

#include "runtime/town/haunts.h"
#include "shared/town/body.h"
#include "shared/town/route.h"

/* One quarter. */
typedef struct {
    OddVec size;
    OddFooting *footing;
    const OddObstacles *obstacles;
    OddObstacles *cover; /* the solids that stop shots and sight */
    const OddPathGraph *graph;
    guint n_gates;
    const OddGateFrame *gates;
    bool has_inner_door; /* two of its doors are linked to each other */
    OddHaunts *haunts;
    OddVec flag;
    OddVec spawn; /* the flag's place, if it has no spawn */
} OddGround;

typedef struct {
    OddTown *town;
    OddRouter *router;
    const OddAtlas *atlas;
    OddSeams *seams;
    /* Of the town's file. Replays must play out, so a town of version 1 keeps the AI's old ways. */
    int version;
    guint n_quarters;
    OddGround *grounds;
    OddWaypoint *flag_nodes; /* by quarter */
    /* Red and green start as many gates as can be from the earlier sides. */
    guint starts[ODD_MAX_SEATS];
} OddWorld;

/* Refuses an unsound town, blaming the file `name`. Keeps a snapshot of the town. Shots and sight
 * pass over solids that are lower than `cover_height`. */
OddWorld *odd_world_new(const OddTown *town, double cover_height, const char *name, GError **error);
void odd_world_free(OddWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWorld, odd_world_free)

/* The nearest node that a walker reaches straight from here, or failing that the nearest. */
OddWaypoint odd_world_nearest_node(const OddWorld *world, OddPlace place);

/* The nodes, as guint, of the haunt that a place is in. */
const GArray *odd_world_haunt_at(const OddWorld *world, OddPlace place);

static inline bool odd_ground_contains(const OddGround *ground, OddVec point)
{
    return point.x >= 0 && point.y >= 0 && point.x <= ground->size.x && point.y <= ground->size.y;
}

/* Whether a walker can go straight between two points of a quarter. */
bool odd_ground_is_clear(const OddGround *ground, OddVec from, OddVec to);

/* What lies beyond a gate. In a sound town something does. */
static inline const OddPassage *odd_world_passage(const OddWorld *world, guint quarter, guint gate)
{
    return odd_atlas_passage(world->atlas, quarter, gate);
}

static inline void odd_world_move(const OddWorld *world, OddBody *body, OddVec step)
{
    odd_body_move(body, world->grounds[body->place.quarter].footing, step);
}

/* From the quarter that a body last left, which is `from`, to its own. */
static inline OddTransform odd_world_crossing(const OddWorld *world, const OddBody *body,
                                              guint from)
{
    return odd_body_crossing(body, world->atlas, world->seams, from);
}
