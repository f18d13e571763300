/* The tools that select cells, and that drag the selected ones. */
#pragma once

#include "editor/lanes/lane-view.h"

typedef enum {
    ODD_CELLS_BY_BOX,
    ODD_CELLS_BY_WAND,
    ODD_CELLS_BY_TILE,
    ODD_N_CELL_TOOLS,
} OddCellToolId;

/* What the cells that a tool finds do to the selected ones. Shift and Ctrl are its two bits. */
typedef enum {
    ODD_CELLS_REPLACE,
    ODD_CELLS_ADD,
    ODD_CELLS_SUBTRACT,
    ODD_CELLS_INTERSECT,
} OddCellMode;

typedef struct {
    ODD_TOOL_HEAD;
    OddCellToolId id;
    const OddCellMode *usual; /* while no key is held */
    OddCellMode mode;         /* these two are since the press */
    bool holds;               /* the selected cells */
} OddCellTool;

const OddToolType *odd_cell_tool_type(OddCellToolId id);

/* Whether the tool's pointer is on a selected cell. */
bool odd_tool_is_on_cells(const OddTool *tool);

/* Previews the selection as moved by the tool's drag, in whole cells. */
bool odd_tool_drag_cells(OddTool *tool, GError **error);
