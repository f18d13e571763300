/* What a game provides so that arenas, matches, replays and batches work with it. Its *board* is a
 * map and its rules in the game's own form, and its *state* is one match on a board. */
#pragma once

#include "runtime/match/command.h"
#include "shared/balance/story.h"
#include "shared/balance/survey.h"
#include "shared/base/geometry.h"
#include "shared/base/outcome.h"
#include "shared/pack/pack-builder.h"
#include "shared/rules/rule-set.h"

/* It rises with each release in which some match plays out differently. */
#define ODD_ENGINE_VERSION 1

/* The player whose commands come from outside, in every game. */
#define ODD_HUMAN "human"

/* Where blue first appears in a town. It counts to a centimetre and a hundredth of a degree. */
typedef struct {
    OddId quarter; /* 0 for the map's own start */
    OddVec at;
    double azimuth;
} OddStart;

typedef struct {
    guint64 seed;
    const char *players[ODD_N_SIDES]; /* as --blue and --yellow spell them */
    OddStart start;
    OddTick max_ticks; /* after which whoever runs the match stops it; 0 leaves it to the rules */
    GString *trace;    /* gains a JSON line, naming the seed, for each AI decision; may be NULL */
    bool peaceful;     /* in a town: a person plays blue alone, with no guards and no end */
} OddSetup;

/* How a match stands. */
typedef struct {
    OddTick tick; /* how many have been played */
    OddOutcome outcome;
    double scores[ODD_N_SIDES]; /* what decides at the time limit, such as the quarters owned */
} OddStanding;

/* Takes the survey of a match, which it only reads. */
typedef struct {
    OddSurvey *(*begin)(const void *state);
    void (*mark_deaths)(const void *state, OddSurvey *survey); /* of the last tick */
    void (*mark_traffic)(const void *state, OddSurvey *survey);
    void (*mark_holdings)(const void *state, OddSurvey *survey);
    void (*tell)(const void *state, OddStory *story); /* of the last tick */
} OddSurveyor;

typedef struct {
    OddMapKind kind;
    const char *default_player;
    const OddSurveyor *surveyor;
    const char *const *rule_files; /* how the names of those that bear on a match begin */

    /* Refuses an unsound map. The rules outlive the board. */
    void *(*open_board)(OddPack *pack, const OddPackMap *map, const OddRuleSet *rules,
                        GPtrArray *warnings, GError **error);
    void (*free_board)(void *board);
    /* Adds the map, without the rules. */
    bool (*pack_board)(const void *board, const OddPackMap *map, OddPackBuilder *builder,
                       GError **error);
    /* Adds all of the map that bears on a match, and nothing that depends on where its file is. */
    void (*sum_board)(const void *board, GChecksum *sum);
    /* 0 if there is none. */
    OddTick (*time_limit)(const void *board);
    /* As odd_arena_player(). */
    const char *(*name_player)(const void *board, const char *option, const char *text,
                               GError **error);

    /* The setup's players have their full names. */
    void *(*start)(const void *board, const OddSetup *setup, GError **error);
    void (*free_state)(void *state);
    void (*step)(void *state, const OddCommand commands[ODD_N_SIDES]);
    OddStanding (*standing)(const void *state);
    guint64 (*hash)(const void *state);
    /* Appends the game's own members to the open object of a result line. */
    void (*write_result)(const void *state, GString *out);
} OddGame;
