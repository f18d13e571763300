/* The one look of the game's menus and panels: palette, type scale and shapes, in canvas units. */
#pragma once

#include "runtime/core/intent.h"
#include "shared/draw/text.h"

#define ODD_THEME_GROUND odd_rgb(0x131a26) /* of panels */
#define ODD_THEME_RAISED odd_rgb(0x2a3548) /* buttons, keys and the empty part of a bar */
#define ODD_THEME_TEXT odd_rgb(0xf4f6fa)
#define ODD_THEME_MUTED odd_rgb(0xa3b0c4)
#define ODD_THEME_ACCENT odd_rgb(0x3ddbc0) /* neither side's colour */
#define ODD_THEME_GOOD odd_rgb(0x6fd67f)
#define ODD_THEME_DANGER odd_rgb(0xff6b5e)

#define ODD_THEME_MARGIN 20.0  /* from the canvas's edge */
#define ODD_THEME_PADDING 14.0 /* inside a panel */
#define ODD_THEME_RADIUS 10.0

typedef enum {
    ODD_TYPE_CAPTION, /* 15 units, muted */
    ODD_TYPE_BODY,    /* 18 */
    ODD_TYPE_LABEL,   /* 19, bold */
    ODD_TYPE_HEADING, /* 28, bold */
    ODD_TYPE_TITLE,   /* 56, bold */
} OddType;

typedef enum {
    ODD_LOOK_PLAIN,
    ODD_LOOK_FOCUSED,
    ODD_LOOK_DISABLED,
} OddButtonLook;

/* Placed by `anchor`, as in OddTextStyle. */
OddTextStyle odd_theme_text(OddType type, OddVec anchor);

/* The same with a dark outline, for text straight over the picture. */
OddTextStyle odd_theme_floating_text(OddType type, OddVec anchor);

/* One line that fits `width`, placed across by `anchor` and centred up and down. */
OddBounds odd_theme_write_line(cairo_t *cr, const char *text, OddType type, OddColour colour,
                               OddVec at, double anchor, double width);

/* The translucent ground of a panel. */
void odd_theme_paint_panel(cairo_t *cr, OddBounds bounds);

/* The ground of a button. Returns the colour for what is written on it. */
OddColour odd_theme_paint_button(cairo_t *cr, OddBounds bounds, OddButtonLook look);

/* A bar that is filled from the left by `share`, from 0 to 1. */
void odd_theme_paint_bar(cairo_t *cr, OddBounds bounds, double share, OddColour colour);

/* A key's cap, with the middle of its left edge `at`. Both return its width. */
double odd_theme_paint_key(cairo_t *cr, const char *label, OddVec at);
double odd_theme_key_width(const char *label);

/* As "12:05"; to g_free(). */
char *odd_clock_text(OddTick tick);
