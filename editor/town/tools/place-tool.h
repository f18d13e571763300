/* Places a landmark, a prop or an item, which keeps its size. */
#pragma once

#include "editor/town/tools/presets.h"
#include "editor/town/tools/quarter-tool.h"

typedef struct {
    ODD_QUARTER_TOOL_HEAD;
    OddPreset preset;
} OddPlaceTool;

extern const OddToolType odd_place_tool;
