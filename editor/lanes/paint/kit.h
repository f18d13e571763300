/* A page's painting tools, and what they paint with. It has no GTK. */
#pragma once

#include "editor/document/lanes/lane-document.h"
#include "editor/document/lanes/tile-commands.h"
#include "editor/frame/tool.h"
#include "shared/draw/tile-painter.h"

typedef enum {
    ODD_PAINT_BRUSH,
    ODD_PAINT_TERRAIN,
    ODD_PAINT_RECTANGLE,
    ODD_PAINT_FILL,
    ODD_PAINT_ERASER,
    ODD_PAINT_PICKER,
    ODD_N_PAINT_TOOLS,
} OddPaintToolId;

enum {
    ODD_MAX_BRUSH_SIZE = 32
};

typedef struct {
    guint32 first_gid; /* of its tileset; 0 for no terrain */
    guint set;
    guint8 colour; /* 0 erases */
} OddTerrainChoice;

typedef struct OddPaintKit OddPaintKit;

typedef struct {
    OddTool tool;
    OddPaintToolId id;
    OddPaintKit *kit;
} OddPaintTool;

/* Others read it, and change only `sizes` and the two that follow. */
struct OddPaintKit {
    OddDocument *document;   /* borrowed */
    OddTilePainter *painter; /* borrowed */
    OddPaintTool tools[ODD_N_PAINT_TOOLS];
    OddTileStamp *stamp; /* or NULL */
    OddTerrainChoice terrain;
    OddTmx *numbering;            /* the state of the map in whose gids those two count */
    OddWang *wang;                /* of that terrain, or NULL */
    int sizes[ODD_N_PAINT_TOOLS]; /* 0 for a tool that has none */
    /* May be NULL. A stamp was chosen, for the brush; or a terrain, for its own. */
    void (*chosen)(void *data, OddPaintToolId suited);
    void *data;

    /* The gesture under way. */
    OddLaneDraft *draft; /* all that it has painted, or NULL */
    bool picking, straight;
    bool has_last;
    OddVec last; /* where paint last went, also in an earlier stroke */
};

OddPaintKit *odd_paint_kit_new(OddDocument *document, OddTilePainter *painter);
void odd_paint_kit_free(OddPaintKit *kit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPaintKit, odd_paint_kit_free)

/* Takes the stamp. */
void odd_paint_kit_set_stamp(OddPaintKit *kit, OddTileStamp *stamp);
void odd_paint_kit_set_terrain(OddPaintKit *kit, OddTerrainChoice terrain);

/* Call when the map's tilesets may have changed: it follows their tiles to new gids, and forgets
 * what they no longer have. */
void odd_paint_kit_prune(OddPaintKit *kit);

/* Takes up what lies between two places, as a stamp or for the terrain brush: from the current
 * layer, or if that has nothing there from the topmost that shows something. */
bool odd_paint_kit_pick(OddPaintKit *kit, OddPaintToolId tool, OddVec from, OddVec to,
                        GError **error);

OddTerrainBrush odd_paint_kit_terrain_brush(const OddPaintKit *kit);

/* False while the symmetry switch is off. */
bool odd_paint_kit_mirror(const OddPaintKit *kit, OddTransform *mirror);

/* The set of that terrain, or NULL. */
const OddTmxWangSet *odd_terrain_choice_set(const OddTmx *map, OddTerrainChoice terrain);

/* Whether the tool follows the pointer's path. */
static inline bool odd_paint_tool_strokes(OddPaintToolId id)
{
    return id == ODD_PAINT_BRUSH || id == ODD_PAINT_TERRAIN || id == ODD_PAINT_ERASER;
}
