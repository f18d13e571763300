/* The list of a library's clips, with thumbnails and a search.
 *
 * It emits "chosen", "rename" and "remove", each with a clip's name. */
#pragma once

#include "editor/document/document.h"
#include "editor/prefabs/prefab-folder.h"

#include <gtk/gtk.h>

#define ODD_TYPE_PREFAB_LIST (odd_prefab_list_get_type())
G_DECLARE_FINAL_TYPE(OddPrefabList, odd_prefab_list, ODD, PREFAB_LIST, GtkPopover)

/* It reads the folder each time that it opens, and shows each clip as the document would, which it
 * borrows. `empty` is what to say while the folder has none. */
OddPrefabList *odd_prefab_list_new(const OddPrefabFolder *folder, OddDocument *document,
                                   const char *empty);
