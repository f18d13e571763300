/* What a game provides so that arenas, matches, replays and batches work with it. Its *board* is a
 * map and its rules in the game's own form, and its *state* is one match on a board. */
#pragma once

#include "runtime/core/controller.h"
#include "shared/balance/story.h"
#include "shared/balance/survey.h"
#include "shared/pack/pack-builder.h"
#include "shared/rules/rule-set.h"

/* It rises with each release in which some match plays out or hashes differently. */
#define ODD_ENGINE_VERSION 2

/* How a match stands. */
typedef struct {
    OddTick tick; /* how many have been played */
    OddOutcome outcome;
    double scores[ODD_MAX_SEATS]; /* what decides at the time limit, such as the quarters owned */
    double whole;                 /* the most that a team can have of it */
} OddStanding;

/* Takes the survey of a match of two sides, which it only reads. */
typedef struct {
    OddSurvey *(*begin)(const void *state);
    void (*mark_deaths)(const void *state, OddSurvey *survey); /* of the last tick */
    void (*mark_traffic)(const void *state, OddSurvey *survey);
    void (*mark_holdings)(const void *state, OddSurvey *survey);
    void (*tell)(const void *state, OddStory *story); /* of the last tick */
} OddSurveyor;

/* The game in JSON, as bots and the library's callers know it. */
typedef struct {
    guint most_orders; /* in one answer */
    bool can_steer;
    /* Both append members to an open object: the map and the rules; and what a player on that side
     * could know, with the legal orders. */
    void (*describe)(const void *state, GString *out);
    void (*observe)(const void *state, OddSide side, GString *out);
    /* Adds an order to the intent. It refuses one that names nothing in this match. */
    void (*read_order)(const void *state, OddSide side, OddJsonReader *reader, OddIntent *intent);
    /* NULL in a game whose orders are all commands. */
    void (*write_order)(const void *state, const OddOrder *order, GString *out);
} OddProtocol;

/* The game in numbers, for programs that learn. An *action* is an order by its index, of which 0
 * asks for nothing. The counts hold for a whole match. */
typedef struct {
    guint (*count_features)(const void *state, bool steers);
    guint (*count_actions)(const void *state);
    /* What a player on that side could know, and for each action whether it is legal. Both arrays
     * are all zeros. `steers` adds what one needs who walks by hand. */
    void (*encode)(const void *state, OddSide side, bool steers, float *features, bool *legal);
    /* Adds the order to the intent, unless it is one that cannot be given now. */
    void (*decode)(const void *state, OddSide side, guint action, OddIntent *intent);
} OddEncoding;

typedef struct {
    OddMapKind kind;
    const char *name; /* as the protocol spells it */
    int most_seats;
    const OddStateType *state; /* whose context is the state */
    const OddProtocol *protocol;
    const OddEncoding *encoding;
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
    /* Refuses one that the rules lack, blaming `option`, or whose file is broken. */
    bool (*check_persona)(const void *board, const char *option, const char *persona,
                          GError **error);

    /* The setup outlives what these two make. A state must then be begun, copied to or loaded. */
    OddController *(*new_ai)(const void *board, const OddSetup *setup, OddSide side);
    void *(*new_state)(const void *board, const OddSetup *setup);
    void (*free_state)(void *state);
    bool (*begin)(void *state, const OddSetup *setup, GError **error);
    void (*step)(void *state, const OddIntent *intents);
    OddStanding (*standing)(const void *state);
    /* Appends the game's own members to the open object of a result line. */
    void (*write_result)(const void *state, GString *out);
} OddGame;
