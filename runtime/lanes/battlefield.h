/* A sound layout under its rules, in the whole numbers that a battle runs on.
 *
 * A fight is a matter of one lane, and distances count along it. Whatever stands on a lane has a
 * *place*, its distance from its own side's end, so both sides run on the same arithmetic. */
#pragma once

#include "runtime/core/intent.h"
#include "shared/base/limits.h"
#include "shared/rules/lane-rules.h"

/* A length along a lane. */
typedef gint32 OddSpan;

enum {
    ODD_SPAN_PER_PIXEL = 600,
    ODD_MAX_POSTS = 1 + ODD_MAX_TOWERS,
    ODD_NO_POST = -1,
};

/* A unit's or a building's, with upgrades and pace worked in. */
typedef struct {
    gint32 hit_points, damage;
    OddTick attack_ticks, spawn_ticks;
    OddSpan range;
    OddSpan speed; /* in a tick */
    OddSpan size;
} OddStats;

/* Where a factory or a tower stands. Its place is that of the lane's nearest point. */
typedef struct {
    OddBuildingKind kind;
    OddSpan place;
    OddVec at;
} OddPost;

/* One side's buildings on a lane. */
typedef struct {
    guint n_posts;
    OddPost posts[ODD_MAX_POSTS]; /* by place */
    int factory;                  /* its post, or ODD_NO_POST */
    guint unit;                   /* the type that it makes at first */
} OddHalf;

typedef struct {
    OddSpan length;
    OddHalf halves[ODD_N_SIDES];
} OddCourse;

/* It never changes, so threads may share it. */
typedef struct {
    OddLayout *layout;
    OddLaneRules rules;
    OddStats buildings[ODD_N_BUILDING_KINDS];
    OddTick income_ticks, time_limit;
    OddVec bases[ODD_N_SIDES];
    guint n_lanes;
    OddCourse courses[ODD_MAX_LANES]; /* in the layout's order */
} OddBattlefield;

/* Copies both. The layout must be sound under these rules. */
OddBattlefield *odd_battlefield_new(const OddLayout *layout, const OddLaneRules *rules);
void odd_battlefield_free(OddBattlefield *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddBattlefield, odd_battlefield_free)

/* One of the rules' times at their pace; at least 1. */
OddTick odd_battlefield_ticks(const OddBattlefield *field, double seconds);

/* Of a unit of that type from a factory with those levels. */
OddStats odd_battlefield_stats(const OddBattlefield *field, guint type,
                               const guint8 levels[ODD_N_STATS]);

/* Where on the map a side's unit is, and which way it faces. It rounds corners. */
typedef struct {
    OddVec at, facing;
} OddStance;
OddStance odd_battlefield_stance(const OddBattlefield *field, guint lane, OddSide side,
                                 double place, guint file);
