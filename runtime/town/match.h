/* A match of the town game: a pure function of the world, the rules, the setup and the intents,
 * in fixed ticks. Pictures and sounds read its state and its events, and never write. */
#pragma once

#include "runtime/core/setup.h"
#include "runtime/core/state.h"
#include "runtime/town/event.h"
#include "runtime/town/person.h"
#include "shared/base/outcome.h"
#include "shared/base/random.h"

enum {
    ODD_MAX_PEOPLE_IN_QUARTER = ODD_MAX_SEATS + ODD_MAX_GUARDS + ODD_MAX_WALKERS
};

/* A gun box or a heal box. */
typedef struct {
    OddId id; /* of its item */
    OddItemKind kind;
    OddPlace place;
    bool any_gun; /* the map names none, so each return brings a random one */
    int gun;      /* that it holds now */
    bool present;
    OddTick returns; /* when it is not present */
} OddSupply;

/* What changes in a quarter. */
typedef struct {
    OddSide owner;
    OddTick since;      /* the owner's capture */
    OddTick next_guard; /* when one is due */
    int guards[ODD_MAX_SEATS];
    guint first_box, n_boxes;
} OddHolding;

typedef struct {
    int quarters; /* owned now */
    int captures, deaths, guards_killed, leaders_killed, shots, hits;
} OddTownScore;

typedef struct {
    const OddWorld *world;
    const OddTownRules *rules;
    const OddSetup *setup;
    OddVec view_edge; /* the cosine and sine of half the view angle */
    guint n_seats, n_quarters, n_people, n_residents, n_boxes;

    OddTick tick; /* how many have been played */
    OddOutcome outcome;
    OddRandom random;
    OddTownScore scores[ODD_MAX_SEATS];
    /* The leaders; then each quarter's residents, who are its guards' posts and its walkers. */
    OddPerson *people;
    OddHolding *holdings; /* by quarter */
    OddSupply *boxes;

    GArray *events;  /* OddTownEvent, of the last tick */
    GArray *tracers; /* OddTracer, likewise */
    OddNavigator navigator;
} OddTownMatch;

/* Its context is the match. */
extern const OddStateType odd_town_match_state;

/* An empty one, to be begun or to take another's state. All three must outlive it. */
OddTownMatch *odd_town_match_new(const OddWorld *world, const OddTownRules *rules,
                                 const OddSetup *setup);
void odd_town_match_free(OddTownMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTownMatch, odd_town_match_free)

/* Puts everybody in place. Refuses a setup that does not suit the town, such as a start where
 * nobody can stand. */
bool odd_town_match_begin(OddTownMatch *match, GError **error);

/* Plays one tick, unless the match is over. There is an intent for each seat. */
void odd_town_match_step(OddTownMatch *match, const OddIntent *intents);

static inline bool odd_town_match_are_allies(const OddTownMatch *match, OddSide a, OddSide b)
{
    return odd_are_allies(&match->setup->teams, a, b);
}

static inline bool odd_town_match_are_enemies(const OddTownMatch *match, OddSide a, OddSide b)
{
    return odd_are_enemies(&match->setup->teams, a, b);
}

/* Whether the quarter belongs to the side's team. */
static inline bool odd_town_match_holds(const OddTownMatch *match, OddSide side, guint quarter)
{
    return odd_town_match_are_allies(match, side, match->holdings[quarter].owner);
}

/* How well the person fights when nobody steers it; NULL for a leader who then stands still. */
static inline const OddSkill *odd_town_match_skill(const OddTownMatch *match,
                                                   const OddPerson *person)
{
    if (person->role != ODD_LEADER)
        return &match->rules->guard_skill;
    OddLevel level = match->setup->seats[person->side].skill;
    return level == ODD_NO_LEVEL ? NULL : &match->rules->levels[level].skill;
}

static inline OddPerson *odd_town_match_residents(const OddTownMatch *match, guint quarter)
{
    return match->people + match->n_seats + quarter * match->n_residents;
}

/* Where the living among them may begin. Most quarters have no guards. */
static inline guint odd_town_match_first_resident(const OddTownMatch *match, guint quarter)
{
    const int *guards = match->holdings[quarter].guards;
    return guards[ODD_BLUE] || guards[ODD_YELLOW] || guards[ODD_RED] || guards[ODD_GREEN]
               ? 0
               : match->rules->max_guards;
}

static inline OddPersonId odd_town_match_id(const OddTownMatch *match, const OddPerson *person)
{
    return (OddPersonId)(person - match->people);
}

/* Lists the living in a quarter, by id, and returns how many there are. */
guint odd_town_match_people_in(const OddTownMatch *match, guint quarter,
                               OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER]);

/* Likewise, the enemies of `side` alone. */
guint odd_town_match_enemies_in(const OddTownMatch *match, guint quarter, OddSide side,
                                OddPerson *enemies[ODD_MAX_PEOPLE_IN_QUARTER]);

/* Whether holding the action would capture a flag now. */
bool odd_town_match_can_act(const OddTownMatch *match, const OddPerson *leader);

/* How far the person notices enemies, within the rules' view angle. */
double odd_town_match_view_range(const OddTownMatch *match, const OddPerson *person);

/* The seconds for which the side's leader stays dead: this time, or if it is alive the next. */
double odd_town_match_absence(const OddTownMatch *match, OddSide side);
