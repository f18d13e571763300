/* What the panels of a lane map's screen share: what they show, and the list of the controls that
 * they have drawn, in which a tap finds what it means. Lengths are canvas units. */
#pragma once

#include "runtime/play/kit/theme.h"
#include "runtime/play/lanes/counter.h"
#include "runtime/play/lanes/theatre.h"

#define ODD_BAR_HEIGHT 56.0 /* along the top */
#define ODD_DESK_INSET 10.0 /* of what is on a panel */
#define ODD_DESK_GAP 4.0
#define ODD_FINGER 44.0 /* no control is smaller */
#define ODD_MONEY_COLOUR odd_rgb(0xffd98a)

/* What lies beside the battle. */
typedef enum {
    ODD_DOCK_NONE,
    ODD_DOCK_SHOP, /* for one who watches, both sides' levels */
    ODD_DOCK_THOUGHTS,
} OddDock;

typedef enum {
    ODD_CONTROL_ACTION, /* `number` is an OddPlayAction */
    ODD_CONTROL_LANE,
    ODD_CONTROL_TAB,  /* an OddShopTab */
    ODD_CONTROL_SIDE, /* whose thoughts are to show */
    ODD_CONTROL_MINIMAP,
    ODD_CONTROL_HINT,
} OddControlKind;

typedef struct {
    OddControlKind kind;
    int number;
    OddBounds bounds;
} OddControl;

typedef struct OddDesk {
    OddScreenContext context;
    OddTheatre *theatre;
    OddLaneCamera camera;
    OddCounter counter;
    OddDock dock;
    OddSide thinker;
    double alarm;     /* seconds since the user was told that the base is under fire */
    OddVec pointer;   /* off the canvas unless a mouse is in use */
    GArray *controls; /* OddControl, of the last frame */
} OddDesk;

/* Lists a control, and says whether the mouse is over it. */
bool odd_desk_add(OddDesk *desk, OddControl control);

/* The topmost one there, or NULL. */
const OddControl *odd_desk_find(const OddDesk *desk, OddVec at);

/* Lists and shows a button with a word on it. */
void odd_desk_show_tab(OddDesk *desk, OddControl control, const char *label, bool chosen);

/* The ground of a button, lighter under the mouse. Returns the colour for what is on it. */
OddColour odd_desk_paint_button(cairo_t *cr, OddVec size, OddButtonLook look, bool hovered);

/* A small cap about `centre`; nothing for an empty label. */
void odd_desk_paint_key(cairo_t *cr, const char *label, OddVec centre);

/* The key for a cap, or an empty one if the device in use has none; to g_free(). */
char *odd_desk_key(const OddDesk *desk, OddPlayAction action);

/* As odd_theme_write_line(), at any size. */
OddBounds odd_desk_write(cairo_t *cr, const char *text, double size, bool bold, OddColour colour,
                         OddVec at, double anchor, double width);

/* Cuts a strip, and a gap below it, off the top of `room`. */
OddBounds odd_cut_row(OddBounds *room, double height);

/* One of `count` equal parts of a row. */
OddBounds odd_row_part(OddBounds row, guint index, guint count);
