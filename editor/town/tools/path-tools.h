/* The tools of the path-graph. */
#pragma once

#include "editor/town/tools/grips.h"
#include "editor/town/tools/route-line.h"

/* Of an OddGripTool; and of a plain OddQuarterTool. */
extern const OddToolType odd_node_tool, odd_edge_tool;

typedef struct {
    ODD_QUARTER_TOOL_HEAD;
    OddRouteEnds ends;         /* it sets these, */
    const OddRouteLine *route; /* and paints this, if it is not NULL */
} OddRouteTool;

extern const OddToolType odd_route_tool;
