/* Lays a menu out down the left of the canvas, and paints it a row to a panel. */
#include "runtime/play/kit/theme.h"
#include "runtime/play/menu/menu-parts.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define NARROW 460.0
#define WIDE 720.0
#define INSET 32.0 /* of the rows in the column */
#define HEAD_HEIGHT 118.0
#define FOOT_HEIGHT 96.0
#define HELP_HEIGHT 48.0
#define ROW_PITCH 46.0
#define LEAST_ROW_PITCH 36.0
#define ROW_GAP 6.0
#define VALUE_WIDTH 196.0
#define NUMBER_WIDTH 56.0
#define CELL_WIDTH 136.0
#define COLUMN_OPACITY 0.88

static double column_width(const OddMenu *menu)
{
    return menu->wide ? WIDE : NARROW;
}

static double room_for_rows(const OddMenu *menu)
{
    return odd_play_canvas_size(menu->canvas).y - HEAD_HEIGHT - FOOT_HEIGHT + 1;
}

/* The rows move closer together, if that saves scrolling. */
static double row_pitch(const OddMenu *menu)
{
    double fitting = floor(room_for_rows(menu) / MAX(menu->rows->len, 1));
    return fitting < LEAST_ROW_PITCH ? ROW_PITCH : fmin(fitting, ROW_PITCH);
}

int odd_menu_rows_on_show(const OddMenu *menu)
{
    return (int)(room_for_rows(menu) / row_pitch(menu));
}

static OddBounds strip(const OddMenu *menu, double top, double height)
{
    return (OddBounds){{INSET, top}, {column_width(menu) - INSET, top + height}};
}

OddBounds odd_menu_row_bounds(const OddMenu *menu, int row)
{
    double pitch = row_pitch(menu);
    return strip(menu, HEAD_HEIGHT + (row - menu->first) * pitch, pitch - ROW_GAP);
}

OddBounds odd_menu_beside(const OddMenu *menu)
{
    OddVec size = odd_play_canvas_size(menu->canvas);
    return (OddBounds){{column_width(menu) + INSET, INSET}, {size.x - INSET, size.y - INSET}};
}

OddBounds odd_menu_row_value_bounds(OddVec size)
{
    return (OddBounds){{size.x - VALUE_WIDTH, 0}, size};
}

OddBounds odd_menu_row_bar_bounds(OddVec size)
{
    return (OddBounds){{size.x - VALUE_WIDTH + ODD_THEME_PADDING, size.y / 2 - 3},
                       {size.x - NUMBER_WIDTH - ODD_THEME_PADDING, size.y / 2 + 3}};
}

OddBounds odd_menu_row_cell_bounds(OddVec size, int cell)
{
    double left = size.x - (ODD_BINDINGS_PER_ACTION + 1 - cell) * CELL_WIDTH;
    return (OddBounds){{left + 3, 4}, {left + CELL_WIDTH - 3, size.y - 4}};
}

static void paint_arrow(cairo_t *cr, OddVec tip, double way, OddColour ink)
{
    const OddVec points[] = {{tip.x - 6 * way, tip.y - 6}, tip, {tip.x - 6 * way, tip.y + 6}};
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    odd_path_line(cr, points, G_N_ELEMENTS(points));
    odd_stroke(cr, ink, 2.2);
}

static void paint_choice(cairo_t *cr, OddVec size, const OddMenuRow *row, OddColour ink)
{
    OddBounds value = odd_menu_row_value_bounds(size);
    OddVec centre = odd_bounds_centre(value);
    paint_arrow(cr, odd_vec(value.min.x + ODD_THEME_PADDING, centre.y), -1, ink);
    paint_arrow(cr, odd_vec(value.max.x - ODD_THEME_PADDING, centre.y), 1, ink);
    OddBounds text = odd_theme_write_line(cr, row->values[0], ODD_TYPE_BODY, ink, centre, 0.5,
                                          VALUE_WIDTH - 4 * ODD_THEME_PADDING);
    if (row->kind == ODD_ROW_SEED && row->focus >= 0) {
        cairo_rectangle(cr, text.max.x + 2, centre.y - 10, 1.5, 20);
        odd_fill(cr, ink);
    }
}

static void paint_slider(cairo_t *cr, OddVec size, const OddMenuRow *row, OddColour ink)
{
    OddBounds bar = odd_menu_row_bar_bounds(size);
    OddVec knob = {bar.min.x + row->share * odd_bounds_size(bar).x, size.y / 2};
    odd_path_rounded(cr, bar, 3);
    odd_set_colour(cr, ink, 0.25);
    cairo_fill(cr);
    odd_path_rounded(cr, (OddBounds){bar.min, {knob.x, bar.max.y}}, 3);
    odd_fill(cr, row->focus >= 0 ? ink : ODD_THEME_ACCENT);
    odd_path_circle(cr, knob, 8);
    odd_fill(cr, ink);
    odd_theme_write_line(cr, row->values[0], ODD_TYPE_BODY, ink,
                         odd_vec(size.x - ODD_THEME_PADDING, knob.y), 1, NUMBER_WIDTH - 8);
}

static void paint_cells(cairo_t *cr, OddVec size, const OddMenuRow *row)
{
    for (int cell = 0; cell <= ODD_BINDINGS_PER_ACTION; cell++) {
        OddBounds bounds = odd_menu_row_cell_bounds(size, cell);
        OddColour ink = ODD_THEME_MUTED;
        if (cell < ODD_BINDINGS_PER_ACTION)
            ink = odd_theme_paint_button(cr, bounds,
                                         cell == row->focus ? ODD_LOOK_FOCUSED : ODD_LOOK_PLAIN);
        odd_theme_write_line(cr, row->values[cell], ODD_TYPE_BODY, ink, odd_bounds_centre(bounds),
                             0.5, CELL_WIDTH - ODD_THEME_PADDING);
    }
}

static void paint_row(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddMenuRow *row = panel->content;
    OddColour ink = row->focus >= 0 ? ODD_THEME_ACCENT : ODD_THEME_TEXT;
    double room = odd_menu_row_cell_bounds(size, 0).min.x;
    if (row->kind != ODD_ROW_KEYS) {
        ink = odd_theme_paint_button(cr, (OddBounds){.max = size},
                                     row->focus >= 0 ? ODD_LOOK_FOCUSED : ODD_LOOK_PLAIN);
        bool has_value = row->kind != ODD_ROW_BUTTON || *row->values[0];
        room = size.x - (has_value ? VALUE_WIDTH : ODD_THEME_PADDING);
    }
    odd_theme_write_line(cr, row->label, ODD_TYPE_LABEL, ink,
                         odd_vec(ODD_THEME_PADDING, size.y / 2), 0, room - ODD_THEME_PADDING);

    if (row->kind == ODD_ROW_KEYS)
        paint_cells(cr, size, row);
    else if (row->kind == ODD_ROW_SLIDER)
        paint_slider(cr, size, row, ink);
    else if (row->kind != ODD_ROW_BUTTON)
        paint_choice(cr, size, row, ink);
    else
        odd_theme_write_line(cr, row->values[0], ODD_TYPE_BODY,
                             row->focus >= 0 ? ink : ODD_THEME_MUTED,
                             odd_vec(size.x - ODD_THEME_PADDING, size.y / 2), 1,
                             VALUE_WIDTH - 2 * ODD_THEME_PADDING);
}

static void paint_title(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_theme_write_line(cr, panel->text, ODD_TYPE_TITLE, ODD_THEME_TEXT, odd_vec(0, size.y / 2), 0,
                         size.x);
}

static void paint_caption(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0));
    style.width = size.x;
    style.lines = size.y < HELP_HEIGHT ? 1 : 2;
    style.shrinks = style.lines == 1;
    odd_text_draw(cr, panel->text, odd_vec(0, 2), &style);
}

static void paint_column_names(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const char *names[] = {_("Key"), _("Other key"), _("Gamepad")};
    for (int cell = 0; cell <= ODD_BINDINGS_PER_ACTION; cell++)
        odd_theme_write_line(cr, names[cell], ODD_TYPE_CAPTION, ODD_THEME_MUTED,
                             odd_bounds_centre(odd_menu_row_cell_bounds(size, cell)), 0.5,
                             CELL_WIDTH);
}

static void paint_buttons(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    bool pad = *(const bool *)panel->content;
    const char *hints[][2] = {{pad ? "A" : _("Enter"), _("Choose")},
                              {pad ? "B" : _("Esc"), _("Back")}};
    OddVec at = {0, size.y / 2};
    for (guint i = 0; i < G_N_ELEMENTS(hints); i++) {
        at.x += odd_theme_paint_key(cr, hints[i][0], at) + 8;
        at.x = odd_theme_write_line(cr, hints[i][1], ODD_TYPE_CAPTION, ODD_THEME_MUTED, at, 0, 0)
                   .max.x +
               20;
    }
}

static void draw_scroll_bar(const OddMenu *menu, int on_show)
{
    double left = column_width(menu) - INSET / 2 - 2;
    double height = on_show * ROW_PITCH - ROW_GAP;
    double per_row = height / menu->rows->len;
    OddBounds track = {{left, HEAD_HEIGHT}, {left + 4, HEAD_HEIGHT + height}};
    OddBounds thumb = track;
    thumb.min.y += menu->first * per_row;
    thumb.max.y = thumb.min.y + MAX(on_show * per_row, 4);
    odd_play_canvas_fill(menu->canvas, track, ODD_THEME_RAISED, 1);
    odd_play_canvas_fill(menu->canvas, thumb, ODD_THEME_MUTED, 1);
}

static void draw_column(const OddMenu *menu, double height)
{
    const double stripe = 4;
    double width = column_width(menu);
    odd_play_canvas_fill(menu->canvas, (OddBounds){.max = {width, height}}, ODD_THEME_GROUND,
                         COLUMN_OPACITY);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        OddVec corner = {width - stripe, side * height / 2};
        odd_play_canvas_fill(menu->canvas, (OddBounds){corner, {width, corner.y + height / 2}},
                             odd_side_colour(side), 1);
    }
}

void odd_menu_draw(const OddMenu *menu, bool pad)
{
    OddPlayCanvas *canvas = menu->canvas;
    double height = odd_play_canvas_size(canvas).y;
    draw_column(menu, height);

    OddBounds under_title = strip(menu, HEAD_HEIGHT - 34, 26);
    odd_play_canvas_show(canvas, &(OddPanel){strip(menu, 14, 74), paint_title, menu->title});
    if (menu->subtitle)
        odd_play_canvas_show(canvas, &(OddPanel){under_title, paint_caption, menu->subtitle});
    if (menu->wide)
        odd_play_canvas_show(canvas, &(OddPanel){under_title, paint_column_names});

    int on_show = odd_menu_rows_on_show(menu);
    for (int i = menu->first; i < MIN((int)menu->rows->len, menu->first + on_show); i++)
        odd_play_canvas_show(canvas,
                             &(OddPanel){odd_menu_row_bounds(menu, i), paint_row,
                                         ODD_CONTENT(g_array_index(menu->rows, OddMenuRow, i))});
    if (on_show < (int)menu->rows->len)
        draw_scroll_bar(menu, on_show);

    if (menu->help)
        odd_play_canvas_show(canvas, &(OddPanel){strip(menu, height - FOOT_HEIGHT, HELP_HEIGHT),
                                                 paint_caption, menu->help});
    odd_play_canvas_show(
        canvas, &(OddPanel){strip(menu, height - 44, 28), paint_buttons, ODD_CONTENT(pad)});
}
