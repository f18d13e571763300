/* An edit of a pack project in the making, and the commands that change one. Each `index` is that
 * of a map in the manifest. */
#pragma once

#include "editor/document/pack/map-source.h"
#include "editor/document/rule-files.h"

enum {
    ODD_NO_MAP = -1
};

typedef struct {
    ODD_DRAFT_HEAD; /* the selection has a map, or ODD_NO_MAP; or an item of a rule file's form */
    OddManifest *manifest;
    GPtrArray *sources; /* an OddMapSource for each map */
    GTree *rules;       /* see rule-files.h */
    char *origin;       /* the folder or the zip that has its other files, or NULL */
} OddPackDraft;

typedef enum {
    ODD_PACK_TITLE,
    ODD_PACK_DESCRIPTION,
    ODD_PACK_OPPONENT,
} OddPackText;

/* With no maps, and the built-in rules. */
OddPackDraft *odd_pack_draft_new(const char *name);
OddPackDraft *odd_pack_draft_copy(const OddPackDraft *draft);
void odd_pack_draft_free(OddPackDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPackDraft, odd_pack_draft_free)

/* Of all but the selection and the origin. */
bool odd_pack_draft_equal(const OddPackDraft *a, const OddPackDraft *b);

int odd_pack_draft_count(const OddPackDraft *draft);
const OddPackMap *odd_pack_draft_map(const OddPackDraft *draft, int index);

/* The index of that map, or ODD_NO_MAP. */
int odd_pack_draft_find(const OddPackDraft *draft, const OddMapSource *source);

/* Refuses an empty name. */
bool odd_pack_command_rename(OddPackDraft *draft, const char *name, GError **error);

/* Appends a map, selects it and returns its source, which the draft owns. It takes the content.
 * `path` is the map's file, or NULL: a map in the project's folder stays where it is, and the
 * project will have a copy of any other, under a name like `name` that is free. Refuses a file
 * that the pack has already. */
OddMapSource *odd_pack_command_add(OddPackDraft *draft, OddMapContent content, const char *name,
                                   const char *path, GError **error);

/* The map's file stays in the project's folder. */
void odd_pack_command_remove(OddPackDraft *draft, int index);
void odd_pack_command_move(OddPackDraft *draft, int index, int to);

/* With NULL or an empty text, the map has none. */
void odd_pack_command_describe(OddPackDraft *draft, int index, OddPackText which, const char *text);

/* Puts these files in place of those of the same names. */
void odd_pack_command_take_rules(OddPackDraft *draft, GTree *files);

/* Gives the project a copy of a built-in file. */
void odd_pack_command_copy_rule(OddPackDraft *draft, const char *name);

/* Goes back to the built-in file or, with NULL, to all of them. */
void odd_pack_command_reset_rule(OddPackDraft *draft, const char *name);
