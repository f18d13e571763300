/* The sketch of extracts on a canvas, with a box to drag over it. Where the sketch is coarse, it
 * reads the part in sight anew. It emits "dragged", with no arguments, as a drag changes the box.
 */
#pragma once

#include "generator/osm/sketch.h"

#include <adwaita.h>

#define ODD_TYPE_EXTRACT_MAP (odd_extract_map_get_type())
G_DECLARE_FINAL_TYPE(OddExtractMap, odd_extract_map, ODD, EXTRACT_MAP, AdwBin)

/* Copies the paths, and takes their sketch, all of which is then in the box. Call it before the
 * map is shown, and before the other functions. */
void odd_extract_map_show(OddExtractMap *self, const char *const *paths, OddSketch *sketch);

/* False if it is the whole of the sketch. */
bool odd_extract_map_get_box(OddExtractMap *self, OddGeoBox *box);

/* NULL is the whole of the sketch. */
void odd_extract_map_set_box(OddExtractMap *self, const OddGeoBox *box);

/* Whether any of the sketch is in the box. */
bool odd_extract_map_meets(OddExtractMap *self, OddGeoBox box);
