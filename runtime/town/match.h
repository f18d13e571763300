/* A match of the town game: a pure function of the world, the rules, the setup and the commands,
 * in fixed ticks. Pictures and sounds read its state and its events, and never write. */
#pragma once

#include "runtime/town/event.h"
#include "runtime/town/person.h"
#include "shared/base/outcome.h"
#include "shared/base/random.h"

enum {
    ODD_MAX_PEOPLE_IN_QUARTER = ODD_N_SIDES + ODD_MAX_GUARDS + ODD_MAX_WALKERS
};

typedef enum {
    ODD_TOWN_HUMAN,
    ODD_TOWN_IDLE,
    ODD_TOWN_RANDOM,
    ODD_TOWN_GREEDY,
    ODD_TOWN_PLANNER,
} OddTownPlayerKind;

typedef struct {
    OddTownPlayerKind kind;
    OddLevel level; /* a planner's; the baselines fight as ODD_LEVEL_NORMAL does */
} OddTownPlayer;

typedef struct {
    guint64 seed;
    OddTownPlayer players[ODD_N_SIDES];
    bool has_start; /* blue first appears at `start`, not at its spawn */
    OddPlace start;
    double start_azimuth;
    GString *trace; /* gains a JSON line for each decision of a leader's AI; may be NULL */
    bool peaceful;  /* yellow never appears, nor does any guard, and the match has no end */
} OddTownSetup;

/* A gun box or a heal box. */
typedef struct {
    OddItemKind kind;
    OddPlace place;
    int gun;      /* that it holds now */
    bool any_gun; /* the map names none, so each return brings a random one */
    bool present;
    OddTick returns; /* when it is not present */
} OddSupply;

/* What changes in a quarter. */
typedef struct {
    OddSide owner;
    OddTick since;      /* the owner's capture */
    OddTick next_guard; /* when one is due */
    int guards[ODD_N_SIDES];
    guint first_box, n_boxes;
} OddHolding;

typedef struct {
    int quarters; /* owned now */
    int captures, deaths, guards_killed, leaders_killed, shots, hits;
} OddTownScore;

typedef struct OddStrategist OddStrategist;

typedef struct {
    const OddWorld *world;
    const OddTownRules *rules;
    OddTownSetup setup;
    OddTick tick; /* how many have been played */
    OddOutcome outcome;
    OddTownScore scores[ODD_N_SIDES];

    /* The two leaders; then each quarter's residents, who are its guards' posts and its walkers. */
    guint n_people, n_residents;
    OddPerson *people;
    OddHolding *holdings; /* by quarter */
    guint n_boxes;
    OddSupply *boxes;

    GArray *events;  /* OddTownEvent, of the last tick */
    GArray *tracers; /* OddTracer, likewise */

    OddStrategist *strategists[ODD_N_SIDES]; /* NULL for a human or idle leader */
    OddObstacles **cover;                    /* each quarter's solids that stop shots and sight */
    OddVec view_edge;                        /* the cosine and sine of half the view angle */
    OddRandom random;
    OddNavigator navigator;
} OddTownMatch;

/* The world and the rules must outlive it. Refuses a start where nobody can stand. */
OddTownMatch *odd_town_match_new(const OddWorld *world, const OddTownRules *rules,
                                 const OddTownSetup *setup, GError **error);
void odd_town_match_free(OddTownMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTownMatch, odd_town_match_free)

/* Plays one tick, unless the match is over. Only a human side's command counts. */
void odd_town_match_step(OddTownMatch *match, const OddCommand commands[ODD_N_SIDES]);

/* Of the whole state. It holds on every machine. */
guint64 odd_town_match_hash(const OddTownMatch *match);

static inline OddPerson *odd_town_match_residents(const OddTownMatch *match, guint quarter)
{
    return match->people + ODD_N_SIDES + quarter * match->n_residents;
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
