/* What the planner expects of a fight: how long it takes, what it uses up, and how likely it is to
 * be the leader's last. */
#pragma once

#include "runtime/town/person.h"

/* What somebody brings to a fight. These are expectations, so they need not be whole. */
typedef struct {
    double health;
    float bullets[ODD_MAX_GUNS]; /* 0 for a gun that is not held, INFINITY if unlimited */
} OddFightKit;

OddFightKit odd_fight_kit_of(const OddTownRules *rules, const OddPerson *person);

/* What a leader appears with. */
OddFightKit odd_fight_kit_new(const OddTownRules *rules);

/* How well somebody of a given skill does with each gun, at the usual distance of a fight. */
typedef struct {
    const OddTownRules *rules;
    double reaction;
    double damage[ODD_MAX_GUNS];   /* of a shot, misses included */
    double approach[ODD_MAX_GUNS]; /* the seconds that it takes to come into range */
    double guard_harm;             /* that one guard does to it in a second */
    /* Worked out once, since a search asks for them most: the shots that kill a guard and an unhurt
     * leader, and the share of a guard that one bullet kills. */
    double guard_shots[ODD_MAX_GUNS], leader_shots[ODD_MAX_GUNS], guard_share[ODD_MAX_GUNS];
} OddProwess;

OddProwess odd_prowess(const OddTownRules *rules, const OddSkill *skill);

typedef struct {
    double seconds;
    double risk; /* of being killed, from 0 to 1 */
} OddOdds;

/* Hunts down a quarter's guards. `kit` becomes what a survivor has left. */
OddOdds odd_odds_against_guards(const OddProwess *prowess, OddFightKit *kit, int guards);

/* Fights the other leader, likewise. */
OddOdds odd_odds_against_leader(const OddProwess *prowess, OddFightKit *kit,
                                const OddProwess *rival, const OddFightKit *rival_kit);

/* How many guards the kit's bullets would kill. */
double odd_firepower(const OddProwess *prowess, const OddFightKit *kit);
