/* The numbers of the town game, from guns.xml and town-rules.xml. Immutable once read. Lengths are
 * metres, times seconds and angles degrees. */
#pragma once

#include "shared/rules/player.h"

enum {
    ODD_MAX_GUNS = 16,
    ODD_MAX_PELLETS = 32,
    ODD_MAX_GUARDS = 32,  /* in a quarter */
    ODD_MAX_WALKERS = 64, /* in a quarter */
    ODD_MAX_SPEED = 20,   /* metres a second: a tick's step stays shorter than a body's radius */
    ODD_MAX_PLAN_DEPTH = 16,
    ODD_MAX_TOWN_PERSONAS = 32,
};

/* Who starts with a gun. Each class takes in the later ones: leaders hold what guards hold. */
typedef enum {
    ODD_FOR_EVERYBODY,
    ODD_FOR_GUARDS,
    ODD_FOR_PLAYERS,
    ODD_FOR_BOXES,
} OddAvailability;

typedef struct {
    const char *name; /* interned; what a gun box's `gun` says */
    OddAvailability availability;
    int damage;      /* of each pellet */
    double range;    /* from the edge of the holder's body */
    double interval; /* between shots */
    int bullets;     /* that come with it; 0 for unlimited */
    int pellets;     /* in a shot, at least 1 */
    double spread;   /* the pellets fan out evenly this far to each side */
} OddGunType;

/* How well somebody fights. */
typedef struct {
    double reaction;  /* from first seeing an enemy to the first shot */
    double aim;       /* a shot strays at most this far to either side */
    double turn_rate; /* a second */
} OddSkill;

typedef struct {
    OddSkill skill;
    int depth;       /* operations in a plan */
    int budget;      /* states searched for a plan */
    double interval; /* between plans */
} OddTownLevel;

/* What the planner values, where a quarter of its own is worth 1. */
typedef struct {
    const char *name;     /* of the persona; interned */
    double rival_quarter; /* each that the other leader loses */
    double victory;
    double kill, death; /* of a leader, besides the quarters that are lost */
    double guard;       /* each of the other side's that is killed */
    double health;      /* when full */
    double firepower;   /* with bullets to spare */
    double edge;        /* being sure to beat a leader who has just appeared */
    double prospect;    /* the time after a plan's end */
    double commitment;  /* going on with the operation in hand */
} OddPlannerWeights;

/* How the planner looks ahead. */
typedef struct {
    double latency;   /* from its question to the answer's taking effect */
    double patience;  /* what comes this much later counts for a little under half */
    double foresight; /* this far ahead, a guess at the other leader's place is right by half */
    double comeback;  /* this long after its return, it has upset half of all plans */

    /* What it expects of a fight. */
    double fight_distance;
    double hunt_time; /* to find each guard */
    double exposure;  /* guards shooting back, on average, while it shoots at one */
    double luck;      /* time added to both sides of a duel, which evens the odds */
} OddPlannerRules;

typedef struct {
    guint n_guns;
    OddGunType guns[ODD_MAX_GUNS]; /* at least one is for everybody, and unlimited */

    double time_limit; /* 0 for none */
    double capture_time, capture_reach;
    double guard_interval;
    int guard_health, max_guards;
    double return_time, protection; /* of a killed leader */
    double penalty, most_penalty; /* added to the return time: for each earlier death, and in all */
    int walkers;                  /* in a quarter */
    double walker_return_time;
    int health;
    double walk_speed, run_speed;
    int least_heal, most_heal;
    double box_return_time;
    int magazines;       /* one carries at most so many times a gun's bullets */
    double cover_height; /* shots and sight pass over lower solids */
    double view_angle;   /* the cone's whole width, below 180 */
    double view_range;   /* an enemy is noticed this far off, or as far as one's guns reach */

    OddSkill guard_skill;
    OddTownLevel levels[ODD_N_LEVELS];
    OddPlannerRules planner;
    OddPlannerWeights weights; /* those of the default persona, unless one below has its name */
    guint n_personas;
    OddPlannerWeights personas[ODD_MAX_TOWN_PERSONAS];
} OddTownRules;

/* The embedded rules. It is a plain value, which a test may change. */
OddTownRules odd_town_rules_default(void);

/* An error gives the file, the line and the cause, and leaves `rules` alone. */
bool odd_town_rules_read(const OddRuleSet *set, OddTownRules *rules, GError **error);

/* The index of the gun of that name, or -1. */
int odd_town_rules_find_gun(const OddTownRules *rules, const char *name);

/* Their names, the default first, and NULL-terminated. g_free() the list. */
const char **odd_town_rules_personas(const OddTownRules *rules);

/* Those of the persona, or for any other name the default ones. */
const OddPlannerWeights *odd_town_rules_weights(const OddTownRules *rules, const char *persona);
