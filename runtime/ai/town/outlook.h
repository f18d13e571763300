/* What a leader knows when it plans: a snapshot of the part of the town that is near it. It leads
 * to nothing that a match changes, and its size does not grow with the town's. Times are seconds
 * from the snapshot, and a "district" is an index among the near quarters. */
#pragma once

#include "runtime/ai/town/odds.h"
#include "runtime/ai/town/ways.h"
#include "runtime/town/match.h"

enum {
    ODD_MAX_DISTRICTS = 12,
    ODD_MAX_NEAR_BOXES = 48,
    ODD_FAR = -1, /* the district of a quarter that is not near */
};

/* The sites between which a plan moves. */
enum {
    ODD_SITE_LEADER,
    ODD_SITE_RIVAL,
    ODD_SITE_FLAGS, /* by district */
    ODD_SITE_BOXES = ODD_SITE_FLAGS + ODD_MAX_DISTRICTS,
    ODD_MAX_SITES = ODD_SITE_BOXES + ODD_MAX_NEAR_BOXES,
};

/* A plan knows two parties: the leader's team, and all of its enemies together. */
typedef enum {
    ODD_NOBODYS = -1,
    ODD_OURS,
    ODD_THEIRS,
    ODD_N_PARTIES,
} OddParty;

/* Who holds a near quarter. */
typedef struct {
    gint8 owner; /* an OddParty */
    guint8 guards[ODD_N_PARTIES];
    float since, next_guard;
} OddTenure;

typedef struct {
    guint index; /* in the match's boxes */
    OddItemKind kind;
    int gun;        /* a box that is away is expected to bring its last gun again */
    double appears; /* 0 if it is there */
} OddNearBox;

typedef struct {
    const OddWorld *world;
    const OddTownRules *rules;
    const OddPlannerWeights *weights;
    OddTick tick;
    OddSide rival;        /* the one enemy leader that it reckons with: the nearest */
    double time_left;     /* INFINITY with no limit */
    double captured;      /* for how long the leader has held the action at a flag */
    double rival_appears; /* at its site: 0 if it is alive, INFINITY if that is unknown or far */
    double absence[ODD_N_PARTIES]; /* of a leader who is killed */
    OddFightKit kits[ODD_N_PARTIES];
    OddFightKit new_kit; /* of a leader who has just appeared */
    OddProwess prowess[ODD_N_PARTIES];
    int owned[ODD_N_PARTIES]; /* in the whole town */
    double rival_far_since;   /* of its oldest quarter that is not near, or INFINITY */

    guint n_districts; /* nearest first, from the leader's own */
    guint quarters[ODD_MAX_DISTRICTS];
    OddTenure tenures[ODD_MAX_DISTRICTS];
    guint n_boxes;
    OddNearBox boxes[ODD_MAX_NEAR_BOXES];
    OddPlace places[ODD_MAX_SITES];
} OddLeaderOutlook;

/* The side's leader must be alive. However far it is, a quarter that the side does not own is among
 * the districts. */
void odd_leader_outlook_take(OddLeaderOutlook *outlook, const OddTownMatch *match, OddSide side,
                             const OddPlannerWeights *weights);

/* The quarter's district, or ODD_FAR. */
int odd_leader_outlook_district(const OddLeaderOutlook *outlook, guint quarter);

/* Adds the guards that are due by then. */
void odd_tenure_advance(OddTenure *tenure, const OddTownRules *rules, double seconds);
