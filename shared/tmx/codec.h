/* Cells as the content of a <data> or a <chunk>, in each encoding. */
#pragma once

#include "shared/base/xml.h"
#include "shared/tmx/tmx.h"

/* Between the attributes of a <data> and an encoding. */
bool odd_tmx_get_encoding(const xmlNode *data, OddTmxEncoding *encoding, GError **error);
void odd_tmx_put_encoding(xmlNode *data, OddTmxEncoding encoding);

/* Refuses any other number of cells than `count`, and never unpacks more. But as in Tiled, there
 * may be no text or too few <tile> elements, and then the remaining `gids` stay as they are. */
bool odd_tmx_decode(const xmlNode *element, OddTmxEncoding encoding, guint32 *gids, gsize count,
                    GError **error);

/* Appends markup, laid out as Tiled does for an element that is `depth` deep. It may overwrite
 * `gids`. */
void odd_tmx_encode(GString *out, OddTmxEncoding encoding, guint32 *gids, int width, int height,
                    int depth);
