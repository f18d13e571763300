/* How one match went: when each side first did what matters, when they met, and where each lost.
 * A *place* is the interned name of a quarter or a lane. */
#pragma once

#include "shared/base/json-reader.h"
#include "shared/base/side.h"
#include "shared/base/tick.h"

typedef enum {
    /* In a town, a leader first… */
    ODD_FIRST_GUN,   /* takes a gun box */
    ODD_FIRST_FLAG,  /* captures a flag */
    ODD_SECOND_FLAG, /* and another */
    ODD_FIRST_KILL,  /* kills the other leader */
    /* On a lane map, a side first… */
    ODD_FIRST_UNIT,     /* destroys a unit */
    ODD_FIRST_BUILDING, /* fells a tower or a factory */
    ODD_FIRST_BASE,     /* hits the other base */
    ODD_N_MILESTONES,
} OddMilestone;

/* As JSON spells them. */
extern const char *const odd_milestone_names[];

/* A leader's deaths in a quarter, or the buildings lost on a lane. */
typedef struct {
    const char *place;
    guint64 of[ODD_N_SIDES];
} OddLosses;

/* All zeros is one that has not begun. A tick of 0 is never. */
typedef struct {
    bool is_of_lanes;
    OddTick firsts[ODD_N_MILESTONES][ODD_N_SIDES];
    OddTick meeting;
    const char *meeting_place;
    GArray *losses; /* OddLosses, in the order of their first; or NULL */
} OddStory;

void odd_story_clear(OddStory *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddStory, odd_story_clear)

static inline bool odd_story_tells(const OddStory *story, OddMilestone milestone)
{
    return story->is_of_lanes == (milestone >= ODD_FIRST_UNIT);
}

/* Only the first call of these two counts. Here `place` need not be interned. */
void odd_story_reach(OddStory *story, OddMilestone milestone, OddSide side, OddTick tick);
void odd_story_meet(OddStory *story, const char *place, OddTick tick);
void odd_story_lose(OddStory *story, const char *place, OddSide side, guint64 count);

/* As one JSON object. The second is for a custom field that is an OddStory. */
void odd_story_write(const OddStory *story, GString *out);
void odd_story_read(OddJsonReader *reader, void *slot);
