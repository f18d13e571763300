/* A sound map with its rules, ready for any number of matches. It never changes, so threads may
 * share it. Each `warnings` may be NULL, and gains strings to g_free(). */
#pragma once

#include "runtime/core/game.h"

/* Where an arena comes from. */
typedef struct {
    const char *path;  /* a MAP, a PACK or a project */
    const char *map;   /* its name in the pack, or NULL for the first */
    const char *rules; /* a folder that overrides the pack's rules file by file; may be NULL */
} OddArenaSource;

/* Each is 16 hexadecimal digits, and interned. */
typedef struct {
    const char *map, *rules;
} OddArenaHashes;

typedef struct OddArena OddArena;
struct OddArena {
    const OddGame *game;
    char *name;         /* the map's */
    char *title;        /* that its pack gives it, or NULL */
    OddPlayer opponent; /* the AI that the pack suggests, or else the game's default */
    OddRuleSet *rules;
    void *board;            /* the game's own form of the map and the rules */
    OddArenaHashes *hashes; /* see odd_arena_hashes() */
    OddArena *original;     /* whose rules it borrows, or NULL */
};

/* Refuses an unsound map, listing its problems. `games` is NULL-terminated; see
 * runtime/games/games.h. */
OddArena *odd_arena_open(const OddGame *const *games, const OddArenaSource *source,
                         GPtrArray *warnings, GError **error);

/* Likewise from a pack that is open already, and is not needed afterwards. */
OddArena *odd_arena_load(const OddGame *const *games, OddPack *pack, const OddArenaSource *source,
                         GPtrArray *warnings, GError **error);

/* For a game that makes an arena from a map in memory. Takes `rules` and `board`. */
OddArena *odd_arena_new(const OddGame *game, const char *name, OddRuleSet *rules, void *board);

/* Likewise for a changed map under the same rules. Takes `board`. */
OddArena *odd_arena_new_variant(OddArena *original, void *board);

OddArena *odd_arena_ref(OddArena *arena);
void odd_arena_unref(OddArena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddArena, odd_arena_unref)

/* They tell its map and its rules from others by their contents. The first call works them out. */
const OddArenaHashes *odd_arena_hashes(OddArena *arena);

/* Adds the map and the complete rules. */
bool odd_arena_pack(const OddArena *arena, OddPackBuilder *builder, GError **error);

/* As odd_player_parse(), but it also refuses a persona that cannot play here. */
bool odd_arena_player(const OddArena *arena, const char *option, const char *text,
                      OddPlayerScope scope, OddPlayer *player, GError **error);

/* The seats as a command line gives them. Each text may be NULL: blue is then the game's default,
 * yellow the arena's opponent, red and green stay empty, and each side plays alone. */
typedef struct {
    const char *players[ODD_MAX_SEATS];
    const char *teams;
} OddLineUp;

/* "--blue" and so on. */
extern const char *const odd_seat_options[ODD_MAX_SEATS];

/* Fills in the setup's seats and teams. */
bool odd_arena_seat(const OddArena *arena, const OddLineUp *line_up, OddPlayerScope scope,
                    OddSetup *setup, GError **error);
