/* Who can take a seat in a match, and how users spell them: "planner:hard", "bot:python3 a.py". */
#pragma once

#include "shared/rules/level.h"
#include "shared/rules/rule-set.h"

#define ODD_HUMAN "human"
#define ODD_DEFAULT_PERSONA "balanced"

/* The AIs come first, in the order in which menus offer them. */
typedef enum {
    ODD_PLAYER_PLANNER,
    ODD_PLAYER_GREEDY,
    ODD_PLAYER_FUZZY,
    ODD_PLAYER_MINIMAX,
    ODD_PLAYER_RANDOM,
    ODD_PLAYER_IDLE,
    ODD_N_AIS,
    ODD_PLAYER_HUMAN = ODD_N_AIS,
    ODD_PLAYER_BOT,
    ODD_PLAYER_CALLER, /* the program that calls the library */
    ODD_N_PLAYER_KINDS,
} OddPlayerKind;

typedef struct {
    const char *name;
    const char *title, *help; /* untranslated */
    bool plays[ODD_MAP_LANES + 1];
    bool has_level, has_persona;
    bool fights; /* in a town: though it has no level, its seat has the normal skill */
} OddPlayerType;

extern const OddPlayerType odd_player_types[ODD_N_PLAYER_KINDS];

/* A plain value, whose texts are interned. */
typedef struct {
    OddPlayerKind kind;
    OddLevel level;
    const char *persona;
    const char *command; /* a bot's */
} OddPlayer;

/* Whom a text may name besides the AIs. Only what the user typed or chose may name a bot. */
typedef enum {
    ODD_ONLY_AIS = 0,
    ODD_ALSO_HUMAN = 1 << ODD_PLAYER_HUMAN,
    ODD_ALSO_BOT = 1 << ODD_PLAYER_BOT,
    ODD_ALSO_CALLER = 1 << ODD_PLAYER_CALLER,
} OddPlayerScope;

/* At the normal level, with the default persona. */
OddPlayer odd_player(OddPlayerKind kind);

/* The AI that plays such a map unless another is named. */
OddPlayer odd_player_default(OddMapKind map);

/* What the text leaves out is the default. It does not ask whether the rules have the persona.
 * Fails with ODD_ERROR_USAGE, blaming `option`. */
bool odd_player_parse(const char *option, const char *text, OddMapKind map, OddPlayerScope scope,
                      OddPlayer *player, GError **error);

/* In full, as result lines give it. Interned. */
const char *odd_player_name(const OddPlayer *player);

/* Such as "Fuzzy · Hard · Economic", in the user's language. To g_free(). */
char *odd_player_title(const OddPlayer *player);

/* The level of the rules that its seat plays at: a leader's aim, or a side's income. A seat with
 * ODD_NO_LEVEL has the plain income, and a leader who moves only when steered. */
OddLevel odd_player_skill(const OddPlayer *player, OddMapKind map);

/* The personas of these rules that can play such a map, to g_strfreev(). */
char **odd_personas(const OddRuleSet *set, OddMapKind map);

/* A built-in persona's title in the user's language, or the name of any other. */
const char *odd_persona_title(const char *name);

/* How the players are spelled, for --help. It is translated. */
const char *odd_players_help(void);
