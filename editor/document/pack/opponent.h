/* The opponents that a pack may name for a map: "AI[:LEVEL[:PERSONA]]". */
#pragma once

#include "editor/document/rulebook.h"

typedef struct {
    const char *name;
    const char *label; /* untranslated */
    OddMapKind kind;
    bool has_level, has_persona;
} OddAi;

/* Those of all kinds of map. The last has no name. */
extern const OddAi odd_ais[];

typedef struct {
    const OddAi *ai;
    int level;           /* an OddLevel */
    const char *persona; /* interned */
} OddOpponent;

/* False if the text names no AI and level for such a map. What it leaves out is the default. */
bool odd_opponent_parse(const char *text, OddMapKind kind, OddOpponent *opponent);

/* To g_free(). */
char *odd_opponent_spell(const OddOpponent *opponent);

/* The personas of these rules, sorted, to g_strfreev(). */
char **odd_opponent_personas(const OddRulebook *rulebook);

/* Refuses a map whose opponent cannot play it under these rules. */
bool odd_opponent_check(const OddPackMap *map, const OddRulebook *rulebook, GError **error);
