/* What the edits have in common, for this folder alone. */
#pragma once

#include "shared/tmx/document.h"
#include "shared/tmx/edit.h"

/* Call before the tree or the view is touched: gives the map a document that no copy shares. If it
 * had to, it returns the map as it was, which keeps the caller's arguments alive; else NULL. */
OddTmx *odd_tmx_begin_edit(OddTmx *map);

/* Makes the view anew after an edit that cannot be wrong. */
void odd_tmx_end_edit(OddTmx *map);

/* Likewise for an edit that may fail. The first returns the map as it was, and the second puts that
 * back unless the view can be made. */
OddTmx *odd_tmx_begin_trial(OddTmx *map);
bool odd_tmx_end_trial(OddTmx *map, OddTmx *before, GError **error);

/* Gives the element the id in the root's attribute `counter`, which it advances. */
OddId odd_tmx_give_fresh_id(OddTmx *map, xmlNode *element, const char *counter);

/* Both assert that there is one. */
const OddTmxLayer *odd_tmx_require_layer(const OddTmx *map, OddId id);
const OddTmxObject *odd_tmx_require_object(const OddTmx *map, OddId id);

/* These write a layer's own offset, and an object's place on the map. */
void odd_tmx_put_offset(xmlNode *element, OddVec offset);
void odd_tmx_put_place(xmlNode *element, OddVec at, const OddTmxLayer *layer);

/* Past every gid in use too, since a missing tileset does not tell its size. */
guint32 odd_tmx_free_gid(const OddTmx *map);

/* A new <tileset>, before the layers, since Tiled must meet it before those that use it. */
xmlNode *odd_tmx_insert_tileset(OddTmx *map, guint32 first_gid);
xmlNode *odd_tmx_tileset_element(const OddTmx *map, const OddTmxTileset *tileset);
