/* The files of a pack by name, held to its limits and to names that stay inside it. */
#pragma once

#include "shared/base/error.h"

typedef struct {
    guint64 size;
    guint64 index; /* in the zip, if there is one */
} OddEntry;

typedef struct {
    GTree *files;        /* from a name to its OddEntry */
    GHashTable *folders; /* the names of those that hold them */
    guint64 size;        /* of all together */
    bool has_old_names;  /* in a code page that the zip does not name */
} OddEntries;

/* Whether `name` is a plain path below a pack's root: UTF-8 with forward slashes, with no drive, no
 * control character and no part that is empty, "." or "..". */
bool odd_entry_name_is_safe(const char *name);

/* Whether Finder or Explorer made the file for itself. */
bool odd_entry_is_desktop_file(const char *name);

/* Those, hidden files, backups and other packs are no part of a pack. */
bool odd_entry_is_clutter(const char *name);

/* The name with its ending in small letters. To g_free(). */
char *odd_entry_lower_ending(const char *name);

/* A name like this one that suits a map in a pack, whatever it is. To g_free(). */
char *odd_entry_name_for(const char *wanted);

/* A map from names, which it owns, in the order of strcmp(). Two spellings of an accent are one
 * name. */
GTree *odd_entry_tree_new(GDestroyNotify free_value);

OddEntries odd_entries(void);
void odd_entries_clear(OddEntries *entries);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddEntries, odd_entries_clear)

/* Here and below, `pack` is the file to blame. */
bool odd_entry_check_name(const char *pack, const char *name, GError **error);
bool odd_entries_check_count(const char *pack, guint64 count, GError **error);

/* Refuses an unsafe name, a name that is taken, and a file that takes the pack past a limit. */
bool odd_entries_add(OddEntries *entries, const char *pack, const char *name, OddEntry entry,
                     GError **error);

/* Always false. */
bool odd_entry_refuse_link(const char *pack, const char *name, GError **error);
