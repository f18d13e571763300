/* One quarter as the nodes of a glTF scene. docs/export.md lists them. */
#pragma once

#include "generator/export/glb-part.h"
#include "generator/export/writers.h"

enum {
    ODD_MERGED_DRAW_CALLS = 16 /* at most, with those of the invisible meshes */
};

/* `corners` are those of odd_place_quarters(), or NULL for a quarter that is exported alone. Any
 * thread may call it. */
OddGlbPart *odd_quarter_scene(const OddExport *export, const OddVec *corners, guint index);
