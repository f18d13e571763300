/* The files that a pack project has under rules/, as a GTree from a name such as "guns.xml" to its
 * GBytes. A tree never changes once it is shared, and is the caller's to g_tree_unref(). */
#pragma once

#include "editor/document/rulebook.h"
#include "shared/pack/project.h"

typedef enum {
    ODD_RULE_DEFAULT, /* the project has no such file */
    ODD_RULE_COPIED,  /* its file says just what the built-in one does */
    ODD_RULE_CHANGED,
    ODD_RULE_ADDED, /* a persona or a picture that is not built in */
} OddRuleState;

/* A copy to change or, with NULL, an empty one. */
GTree *odd_rule_files_copy(GTree *files);
bool odd_rule_files_equal(GTree *a, GTree *b);

/* With NULL for `text`, takes the file out. */
void odd_rule_files_set(GTree *files, const char *name, GBytes *text);

/* A copy of `files` with what differs between `before` and `after`. */
GTree *odd_rule_files_merge(GTree *files, GTree *before, GTree *after);

/* Those of a pack, and those of the project in `folder`. */
GTree *odd_rule_files_unpack(OddPack *pack, GError **error);
GTree *odd_rule_files_read(const char *folder, GError **error);

/* The rule files of a folder such as --rules takes, and the pictures that they name. They may have
 * mistakes, but a folder with none of them is refused. */
GTree *odd_rule_files_gather(const char *folder, GError **error);

/* The files at these NULL-terminated paths, each under its own name. */
GTree *odd_rule_files_pick(const char *const *paths, GError **error);

/* Removes the rule files of the project in `folder` that `files` lacks. Pictures stay. */
bool odd_rule_files_prune(GTree *files, const char *folder, GError **error);

/* A new set of these files and the built-in ones, which are not read yet. */
OddRuleSet *odd_rule_files_as_set(GTree *files);

/* Fails at the first mistake, with its file, line and cause. */
OddRulebook *odd_rule_files_open(GTree *files, GError **error);

/* The names of these files and of the built-in ones, with those in folders last. To g_strfreev().
 */
char **odd_rule_files_list(GTree *files);
OddRuleState odd_rule_files_state(GTree *files, const char *name);

/* The built-in file of that name, or NULL. */
GBytes *odd_rule_file_default(const char *name);
