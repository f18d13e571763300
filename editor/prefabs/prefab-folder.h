/* The user's library of clips for one kind of map: a folder with a file for each, named after it.
 * A name is any text that a user types. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    ODD_MAX_PREFAB_NAME = 60 /* characters */
};

/* Static. */
typedef struct {
    const char *name;   /* within the user's data for Oddtown */
    const char *ending; /* of its files */
} OddPrefabFolder;

/* It is made if it is not there. To g_free(). */
char *odd_prefab_folder_make(const OddPrefabFolder *folder, GError **error);

/* A new array that owns the names, in the order of the user's alphabet. */
GPtrArray *odd_prefab_folder_list(const OddPrefabFolder *folder);

/* The clip, to g_free(). */
char *odd_prefab_read(const OddPrefabFolder *folder, const char *name, GError **error);

/* Neither replaces another of the same name. */
bool odd_prefab_add(const OddPrefabFolder *folder, const char *name, const char *clip,
                    GError **error);
bool odd_prefab_rename(const OddPrefabFolder *folder, const char *name, const char *new_name,
                       GError **error);

bool odd_prefab_remove(const OddPrefabFolder *folder, const char *name, GError **error);
