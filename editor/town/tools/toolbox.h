/* One of each of a quarter's tools. */
#pragma once

#include "editor/town/tools/door-tool.h"
#include "editor/town/tools/draw-tool.h"
#include "editor/town/tools/path-tools.h"
#include "editor/town/tools/place-tool.h"
#include "editor/town/tools/select-tool.h"

typedef struct {
    OddGripTool select, point, node;
    OddDrawTool street, building, wall, area, cut, split;
    OddPlaceTool prop;
    OddDoorTool door;
    OddQuarterTool edge;
    OddRouteTool route;
} OddToolbox;

/* It borrows the document and the settings. */
void odd_toolbox_init(OddToolbox *box, OddDocument *document, const OddToolSettings *settings);
void odd_toolbox_clear(OddToolbox *box);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddToolbox, odd_toolbox_clear)

/* The tool that draws or places a preset. */
OddTool *odd_toolbox_tool_for(OddToolbox *box, const OddPreset *preset);

/* Gives a preset to that tool, and returns it. */
OddTool *odd_toolbox_load(OddToolbox *box, const OddPreset *preset);

/* What a tool draws or places, or NULL if it adds nothing. */
OddPreset *odd_tool_preset(OddTool *tool);

/* The lists that must be on show and unlocked for it. */
OddListSet odd_tool_needs(OddTool *tool);
