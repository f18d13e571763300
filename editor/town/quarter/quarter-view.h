/* The view of the document's quarter, in metres, in which a tool does the editing. */
#pragma once

#include "editor/document/problem-watch.h"
#include "editor/frame/view.h"
#include "editor/town/quarter/damage.h"
#include "editor/town/tools/toolbox.h"

/* It borrows the document and the watch. */
typedef struct {
    OddView view;
    OddDocument *document;
    OddToolSettings settings;
    OddToolbox tools;
    OddProblemWatch *watch; /* or NULL */
    /* May be NULL. For a double click to change the tool of the settings' page. */
    void (*take_tool)(void *page, OddTool *tool);

    /* After changing what is hidden, refresh it; after any of these, repaint it. */
    bool shows_grid, shows_pins, shows_neighbours;

    /* May be NULL. It is called over the ground, and again on top of the streets and solids. */
    void (*paint_tracing)(void *tracing, cairo_t *cr, bool on_top);
    void *tracing;

    /* What it paints: the town, with the quarter at `index` in its looks and without what is
     * hidden. All NULL until it is needed. */
    OddTown *town;
    guint index;
    OddAtlas *atlas;
    GArray *neighbours;
    /* Likewise of a preview that the picture has not caught up with, or NULL. */
    OddTown *pending;
    double pixel; /* at which it was last painted */
} OddQuarterView;

OddQuarterView *odd_quarter_view_new(OddDocument *document, OddProblemWatch *watch);
void odd_quarter_view_free(OddQuarterView *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddQuarterView, odd_quarter_view_free)

/* Catches up with the document, and tells what is to be painted again. A preview that would hold
 * up a frame does no damage, and shows among the marks instead. */
OddDamage odd_quarter_view_refresh(OddQuarterView *self);
