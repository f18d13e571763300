/* A pack's manifest.json: its name, and its maps in playing order. */
#pragma once

#include "shared/base/error.h"

#define ODD_MANIFEST_ENTRY "manifest.json"
#define ODD_PACK_FORMAT "oddtown-pack"
#define ODD_PACK_VERSION 1

typedef enum {
    ODD_MAP_TOWN,
    ODD_MAP_LANES,
} OddMapKind;

/* As spelled in files, and NULL-terminated. */
extern const char *const odd_map_kind_names[];

typedef struct {
    char *name;
    OddMapKind kind;
    char *path;                           /* its entry in the pack */
    char *title, *description, *opponent; /* each may be NULL */
    char *properties, *unknown;           /* JSON text, each a GRefString or NULL */
} OddPackMap;

typedef struct {
    gint32 version;
    char *name;
    GArray *maps;               /* OddPackMap; it owns what they point to */
    char *properties, *unknown; /* as in a map */
} OddManifest;

OddManifest *odd_manifest_new(const char *name);
void odd_manifest_free(OddManifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddManifest, odd_manifest_free)

/* Appends a copy of `map`. */
void odd_manifest_add(OddManifest *manifest, const OddPackMap *map);

/* Takes from `other` the name, the properties and the unknown keys, each if it has none yet. */
void odd_manifest_adopt(OddManifest *manifest, const OddManifest *other);

/* The map of that name, or NULL. */
const OddPackMap *odd_manifest_find(const OddManifest *manifest, const char *name);

/* Refuses one with no map, two maps of one name or a path that leaves the pack. `name` is the file
 * to blame. `warnings`, which may be NULL, gains strings to g_free(). */
OddManifest *odd_manifest_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error);
GBytes *odd_manifest_write(const OddManifest *manifest);

/* Where a map of that name goes in a pack, such as "maps/a.tmx". To g_free(). */
char *odd_map_entry(const char *name, OddMapKind kind);

/* The name of the map or pack in this file: its base name without the ending. To g_free(). */
char *odd_name_from_path(const char *path);

/* A pack's name, or a map's title or description, to show: in the user's language if an example
 * pack has that very text, and otherwise as it is. */
const char *odd_pack_text(const char *text);
