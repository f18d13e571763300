#include "runtime/play/lanes/desk.h"

#include "shared/draw/shapes.h"

#define KEY_SCALE 0.72
#define WIDEST_KEY 30.0

bool odd_desk_add(OddDesk *desk, OddControl control)
{
    g_array_append_val(desk->controls, control);
    return odd_bounds_hold(control.bounds, desk->pointer);
}

const OddControl *odd_desk_find(const OddDesk *desk, OddVec at)
{
    const OddControl *found = NULL;
    ODD_EACH (const OddControl, control, desk->controls)
        if (odd_bounds_hold(control->bounds, at))
            found = control;
    return found;
}

OddColour odd_desk_paint_button(cairo_t *cr, OddVec size, OddButtonLook look, bool hovered)
{
    OddColour ink = odd_theme_paint_button(cr, (OddBounds){.max = size}, look);
    if (hovered) {
        cairo_save(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        odd_set_colour(cr, ODD_WHITE, 0.1);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    return ink;
}

typedef struct {
    bool chosen, hovered;
} Tab;

static void paint_tab(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Tab *tab = panel->content;
    OddColour ink = odd_desk_paint_button(cr, size, tab->chosen ? ODD_LOOK_FOCUSED : ODD_LOOK_PLAIN,
                                          tab->hovered);
    odd_desk_write(cr, panel->text, 16, true, ink, odd_vec_scale(size, 0.5), 0.5, size.x - 6);
}

void odd_desk_show_tab(OddDesk *desk, OddControl control, const char *label, bool chosen)
{
    Tab tab = {chosen, odd_desk_add(desk, control)};
    odd_play_canvas_show(desk->context.canvas,
                         &(OddPanel){control.bounds, paint_tab, label, ODD_CONTENT(tab)});
}

void odd_desk_paint_key(cairo_t *cr, const char *label, OddVec centre)
{
    if (!*label)
        return;
    double width = odd_theme_key_width(label);
    double scale = fmin(KEY_SCALE, WIDEST_KEY / width);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, scale, scale);
    odd_theme_paint_key(cr, label, odd_vec(-width / 2, 0));
    cairo_restore(cr);
}

char *odd_desk_key(const OddDesk *desk, OddPlayAction action)
{
    return odd_binding_label(odd_input_uses_pad(desk->context.input)
                                 ? odd_action_info(action)->pad
                                 : desk->context.settings->bindings[action][0]);
}

OddBounds odd_desk_write(cairo_t *cr, const char *text, double size, bool bold, OddColour colour,
                         OddVec at, double anchor, double width)
{
    OddTextStyle style = {
        size, bold, colour, .anchor = {anchor, 0.5}, .width = fmax(width, 1), .shrinks = true};
    return odd_text_draw(cr, text, at, &style);
}

OddBounds odd_cut_row(OddBounds *room, double height)
{
    OddBounds row = {room->min, {room->max.x, room->min.y + height}};
    room->min.y = row.max.y + ODD_DESK_GAP;
    return row;
}

OddBounds odd_row_part(OddBounds row, guint index, guint count)
{
    double pitch = (odd_bounds_size(row).x + ODD_DESK_GAP) / count;
    double left = row.min.x + index * pitch;
    return (OddBounds){{left, row.min.y}, {left + pitch - ODD_DESK_GAP, row.max.y}};
}
