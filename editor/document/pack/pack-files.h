/* A pack project's draft from and to the disk, and into a pack. Any thread may call these. */
#pragma once

#include "editor/document/pack/pack-draft.h"

/* `path` is a project's folder, whose maps stay on the disk, or a zip, whose maps are read now.
 * `warnings` may be NULL, and gains strings to g_free(). */
OddPackDraft *odd_pack_draft_load(const char *path, GPtrArray *warnings, GError **error);

/* Writes the project around the manifest at `path`: its rules, each map that is not there yet with
 * the files that it needs, and last the manifest. In a folder that is no project so far it refuses
 * to change a file. */
bool odd_pack_draft_save(const OddPackDraft *draft, const char *path, GError **error);

/* Adds all but the rules, and lists the problems of every unsound map. It refuses rules that have
 * a mistake, and an opponent who cannot play its map. */
bool odd_pack_draft_export(const OddPackDraft *draft, OddPackBuilder *builder, GError **error);
