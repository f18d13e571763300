/* One frame's look at a match: what the parts of the screen draw from. */
#pragma once

#include "runtime/play/kit/screen.h"
#include "runtime/play/town/poses.h"
#include "shared/rules/content.h"

typedef struct {
    const OddScreenContext *context;
    const OddTownMatch *match;
    const OddPoses *poses;
    double fraction; /* as in OddFrame */
    OddSide subject; /* the leader whom the camera follows; ODD_NO_SIDE in free flight */
    OddPlace place;  /* of the subject, or of the free camera */
    OddVec facing;
    bool mirrored;
    OddCamera camera;
    bool in_head;  /* the camera is the subject's eye */
    bool thoughts; /* the AI overlay is on */
} OddMoment;

/* Seconds of the match, as far as it is shown, since an event of that tick. */
static inline double odd_moment_since(const OddMoment *moment, OddTick tick)
{
    return ((double)moment->match->tick - tick + moment->fraction) * ODD_TICK_SECONDS;
}

static inline OddPose odd_moment_pose(const OddMoment *moment, const OddPerson *person)
{
    return odd_poses_get(moment->poses, moment->match, odd_town_match_id(moment->match, person),
                         moment->fraction);
}

static inline OddGunContent odd_moment_gun(const OddMoment *moment, int gun)
{
    return odd_content_gun(moment->context->content, moment->match->rules->guns[gun].name);
}

static inline const char *odd_quarter_name(const OddTownMatch *match, guint quarter)
{
    return odd_town_quarter(match->world->town, quarter)->name;
}

static inline bool odd_mark_is_in(const OddMark *mark, const OddTownMatch *match, guint quarter)
{
    return mark->quarter == odd_town_quarter(match->world->town, quarter)->id &&
           odd_ground_contains(&match->world->grounds[quarter], mark->at);
}

/* From 0 to 1. */
static inline double odd_capture_share(const OddTownMatch *match, const OddPerson *leader)
{
    double needed = MAX(odd_ticks(match->rules->capture_time), 1);
    return leader->alive ? MIN(leader->capture_ticks / needed, 1) : 0;
}
