/* Reads maps from a .oddpack, a pack project or a lone map file alike, in place.
 *
 * An entry's name is its path from the pack's root, with forward slashes. A pack is for one thread
 * at a time. Each `warnings` may be NULL, and gains strings to g_free(). */
#pragma once

#include "shared/pack/manifest.h"
#include "shared/town/town.h"

#define ODD_PACK_ENDING ".oddpack"
#define ODD_REPLAY_ENDING ".oddreplay"
#define ODD_SAVE_ENDING ".oddsave"
#define ODD_LANES_ENDING ".tmx"

/* A replay is a pack with the first of these entries more, and a saved match has both. */
#define ODD_REPLAY_ENTRY "replay.json"
#define ODD_SAVE_ENTRY "save.json"

typedef struct OddPack OddPack;

/* Whether `path` stands for a pack or a project rather than for a map. */
bool odd_path_is_pack(const char *path);

/* Opens a MAP, a PACK or a project. A lone map is a pack of that one map, with the rules of any
 * project that it lies in. A stream has no ending, so its first bytes say what it is. */
OddPack *odd_pack_open(const char *path, GPtrArray *warnings, GError **error);

/* Likewise for what must be a zip or a project, whatever its name. */
OddPack *odd_pack_open_whole(const char *path, GPtrArray *warnings, GError **error);

/* Likewise, but it has only files, and no manifest. */
OddPack *odd_pack_open_files(const char *path, GError **error);

void odd_pack_free(OddPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPack, odd_pack_free)

const OddManifest *odd_pack_manifest(const OddPack *pack);

/* The map of that name, or with NULL the first. The error lists the names that there are. */
const OddPackMap *odd_pack_find_map(const OddPack *pack, const char *name, GError **error);

/* The names of all files, sorted and NULL-terminated. */
const char *const *odd_pack_entries(const OddPack *pack);

/* Refuses an entry of more than `limit` bytes without reading it. */
GBytes *odd_pack_read(OddPack *pack, const char *entry, gsize limit, GError **error);

/* An entry as messages name it, such as "tour.oddpack/maps/a.town.json". To g_free(). */
char *odd_pack_describe(const OddPack *pack, const char *entry);

bool odd_pack_is_lone_map(const OddPack *pack);
bool odd_pack_is_zip(const OddPack *pack);

/* The absolute path below which its entries lie, or seem to. NULL for a lone map. */
const char *odd_pack_root(const OddPack *pack);

/* Fails if the rules of a lone map's project could not be listed. The map opens all the same. */
bool odd_pack_check_rules(const OddPack *pack, GError **error);

/* What to add to a complaint that it lacks a file: "", or a translated clause on why it may. */
const char *odd_pack_excuse(const OddPack *pack);

/* The town may be unsound. */
OddTown *odd_pack_load_town(OddPack *pack, const OddPackMap *map, GPtrArray *warnings,
                            GError **error);

/* Opens `path` and loads the town called `map`, or with NULL the first. It may be unsound. */
OddTown *odd_open_town(const char *path, const char *map, GPtrArray *warnings, GError **error);

/* Makes a project in `folder`, which is created if need be. Unless `replace` is set, a file that is
 * there already with other contents stops it, as G_FILE_ERROR_EXIST, before anything is written. */
bool odd_pack_unpack(OddPack *pack, const char *folder, bool replace, GError **error);
