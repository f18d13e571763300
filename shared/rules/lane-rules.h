/* The rules of the lane game: lane-rules.json, with the units and the upgrades. Times are seconds
 * and lengths are pixels. */
#pragma once

#include "shared/lanes/layout.h"
#include "shared/rules/level.h"
#include "shared/rules/upgrades.h"

enum {
    ODD_MAX_ABREAST = 5,
    ODD_MAX_UNITS = 40, /* of one side on one lane */
};

typedef enum {
    ODD_VICTORY_DESTROY,
    ODD_VICTORY_REACH, /* units pass the base by, and the first at the lane's end wins */
} OddVictory;

typedef struct {
    gint32 hit_points;
    double damage, attack_time, range; /* of a base or a tower */
    gint32 repair;                     /* the price of all its hit points; a base has no repair */
    gint32 rebuild;                    /* the price once it has fallen */
} OddBuildingRules;

/* How an AI of one level plays. */
typedef struct {
    double interval; /* between decisions */
    double mistakes; /* the share of decisions that are made at random */
    double horizon;  /* how far it forecasts */
    gint32 nodes;    /* minimax's budget for a decision */
    double income;   /* a factor */
} OddLaneSkill;

/* A plain value. */
typedef struct {
    double pace; /* divides every time but the limit, and multiplies every speed */
    OddVictory victory;
    double time_limit;
    gint32 money;  /* at the start */
    gint32 income; /* that arrives each time, before upgrades */
    double income_time;
    gint32 abreast;       /* files of units on a lane */
    double lane_width;    /* that they share */
    gint32 most_units;    /* a factory waits while it has so many */
    double repair_growth; /* a factor on a building's prices each time that it is mended */
    OddBuildingRules buildings[ODD_N_BUILDING_KINDS];
    OddLaneSkill levels[ODD_N_LEVELS];
    OddUnits units;
    OddUpgrades upgrades;
} OddLaneRules;

/* Stops at the first mistake, and gives its file, place and cause. `warnings`, which may be NULL,
 * gains strings to g_free(). */
bool odd_lane_rules_read(const OddRuleSet *set, OddLaneRules *rules, GPtrArray *warnings,
                         GError **error);

/* The embedded ones. */
OddLaneRules odd_lane_rules_default(void);
