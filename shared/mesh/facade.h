/* The windows, doors and mouldings of a building's walls. Each is left out where a neighbour or a
 * portal's door hides it. */
#pragma once

#include "shared/mesh/model.h"
#include "shared/town/roof.h"

/* What the front has at the level of the street. */
typedef enum {
    ODD_ENTRANCE_DOOR,
    ODD_ENTRANCE_LOBBY,
    ODD_ENTRANCE_SHOP,
    ODD_ENTRANCE_LOADING,
    ODD_ENTRANCE_PORCH, /* a church's */
} OddEntrance;

typedef enum {
    ODD_DRESSING_NONE,
    ODD_DRESSING_SHUTTERS,
    ODD_DRESSING_FLOWERS, /* with shutters */
    ODD_DRESSING_LINTELS,
    ODD_DRESSING_TIMBERS,
    ODD_DRESSING_BALCONIES,
    ODD_DRESSING_ARCHES,
} OddDressing;

typedef struct {
    double storey, bay;  /* wished for, in metres */
    double window_width; /* as a share of a bay; 1 makes a ribbon */
    OddRange window;     /* its bottom and top, as shares of a storey */
    OddEntrance entrance;
    OddDressing dressing;
} OddFacadeDesign;

/* Dresses every wall of the plan up to the eaves, and the gables, and shades the ground there. */
void odd_add_facades(const OddModel *model, const OddRoof *roof, const OddFacadeDesign *design);

/* Glass, just off the plane of the pen. Panes differ a little, by their place and `variety`. */
void odd_add_pane(const OddPen *pen, OddBounds span, guint64 variety);
