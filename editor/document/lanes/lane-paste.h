/* Puts what a clip's map holds into a lane map. */
#pragma once

#include "editor/document/lanes/lane-draft.h"
#include "shared/base/error.h"

/* Of its tile layers or, with none, of its objects. */
OddBounds odd_clip_map_bounds(const OddTmx *clip);

/* Tiles land on whole cells, and objects alone on half ones. Layers and tilesets are matched or
 * added. A lane whose name is taken gets another, and a base is left out if its side has one. */
bool odd_lane_command_paste(OddLaneDraft *draft, const OddTmx *clip, OddClipPlace place,
                            GError **error);
