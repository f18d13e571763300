/* Gathers sound maps and the files that they need, and writes them as a .oddpack.
 *
 * Adding refuses an unsound map, listing its problems, and a second map of one name. Each
 * `warnings` may be NULL, and gains strings to g_free(). */
#pragma once

#include "shared/pack/pack.h"
#include "shared/tmx/tmx.h"

typedef struct OddPackBuilder OddPackBuilder;

/* With no `name` the pack is called after the first project, pack or map added. */
OddPackBuilder *odd_pack_builder_new(const char *name);
void odd_pack_builder_free(OddPackBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPackBuilder, odd_pack_builder_free)

/* The units, NULL-terminated, that the factories of lane maps added from now on may make. It copies
 * them. Until then any name passes. */
void odd_pack_builder_set_units(OddPackBuilder *builder, const char *const *units);

/* A further test that the lane maps added from now on must pass. It is for their pictures, which
 * this library cannot decode. */
typedef bool (*OddLaneCheck)(const OddTmx *map, GError **error);
void odd_pack_builder_set_lane_check(OddPackBuilder *builder, OddLaneCheck check);

/* Adds a map file, or all the maps and files of a project or a pack. */
bool odd_pack_builder_add_path(OddPackBuilder *builder, const char *path, GPtrArray *warnings,
                               GError **error);

/* Adds a town as the map called `name`; see odd_name_from_path(). */
bool odd_pack_builder_add_town(OddPackBuilder *builder, const char *name, const OddTown *town,
                               GError **error);

/* Likewise a lane map, with every tileset, template and image that it needs. */
bool odd_pack_builder_add_lanes(OddPackBuilder *builder, const char *name, const OddTmx *map,
                                GError **error);

/* Both likewise, as `map` describes it. `source` is the file to blame. The files that a lane map
 * needs keep their places if they lie below `root`, an absolute path that may be NULL. */
bool odd_pack_builder_place_town(OddPackBuilder *builder, const OddPackMap *map,
                                 const OddTown *town, const char *source, GError **error);
bool odd_pack_builder_place_lanes(OddPackBuilder *builder, const OddPackMap *map, const OddTmx *tmx,
                                  const char *root, GError **error);

/* After the maps of a pack or a project, adds its styles, notes and so on. It leaves out further
 * maps, tilesets that no map uses, what towns are traced over, and temporary files. */
bool odd_pack_builder_add_other_files(OddPackBuilder *builder, OddPack *pack, GError **error);

/* Adds any other file, such as "styles/docks.json". The same bytes may be added twice. */
bool odd_pack_builder_add_file(OddPackBuilder *builder, const char *entry, GBytes *contents,
                               GError **error);

/* Likewise, and packs that are added later lose their own file of that name to this one. */
bool odd_pack_builder_impose_file(OddPackBuilder *builder, const char *entry, GBytes *contents,
                                  GError **error);

/* The contents that were added under that name, or NULL. */
GBytes *odd_pack_builder_file(const OddPackBuilder *builder, const char *entry);

/* From the name of each file but the manifest to its GBytes. Only to read. */
GTree *odd_pack_builder_files(const OddPackBuilder *builder);

/* Takes the pack's name and properties from `manifest`, unless it has them already. */
void odd_pack_builder_describe(OddPackBuilder *builder, const OddManifest *manifest);

/* Atomic. The same input gives the same bytes, whatever the path, the time or the place. */
bool odd_pack_builder_save(const OddPackBuilder *builder, const char *path, GError **error);
