/* Places a door, and then goes to its destination and offers to place the door at the far end. */
#pragma once

#include "editor/town/tools/quarter-tool.h"

/* As a destination, beside those of door-commands.h: whichever quarter the door is placed in. */
#define ODD_SAME_QUARTER (-1)

typedef struct {
    ODD_QUARTER_TOOL_HEAD;
    OddId destination;
    OddLinkEnd far; /* the door that the next click moves, if its `gate` is not 0 */
} OddDoorTool;

extern const OddToolType odd_door_tool;
