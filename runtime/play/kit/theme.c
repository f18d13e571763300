#include "runtime/play/kit/theme.h"

#include "shared/draw/shapes.h"

#define PANEL_OPACITY 0.84
#define BUTTON_RADIUS 8.0
#define KEY_HEIGHT 24.0
#define KEY_PADDING 8.0

OddTextStyle odd_theme_text(OddType type, OddVec anchor)
{
    static const double sizes[] = {
        [ODD_TYPE_CAPTION] = 15, [ODD_TYPE_BODY] = 18,  [ODD_TYPE_LABEL] = 19,
        [ODD_TYPE_HEADING] = 28, [ODD_TYPE_TITLE] = 56,
    };
    return (OddTextStyle){
        .size = sizes[type],
        .bold = type >= ODD_TYPE_LABEL,
        .colour = type == ODD_TYPE_CAPTION ? ODD_THEME_MUTED : ODD_THEME_TEXT,
        .anchor = anchor,
    };
}

OddTextStyle odd_theme_floating_text(OddType type, OddVec anchor)
{
    OddTextStyle style = odd_theme_text(type, anchor);
    style.colour = ODD_THEME_TEXT;
    style.halo = 1 + style.size / 16;
    style.halo_colour = ODD_THEME_GROUND;
    return style;
}

OddBounds odd_theme_write_line(cairo_t *cr, const char *text, OddType type, OddColour colour,
                               OddVec at, double anchor, double width)
{
    OddTextStyle style = odd_theme_text(type, odd_vec(anchor, 0.5));
    style.colour = colour;
    style.width = width;
    style.shrinks = true;
    return odd_text_draw(cr, text, at, &style);
}

void odd_theme_paint_panel(cairo_t *cr, OddBounds bounds)
{
    odd_path_rounded(cr, bounds, ODD_THEME_RADIUS);
    odd_set_colour(cr, ODD_THEME_GROUND, PANEL_OPACITY);
    cairo_fill(cr);
}

OddColour odd_theme_paint_button(cairo_t *cr, OddBounds bounds, OddButtonLook look)
{
    odd_path_rounded(cr, bounds, BUTTON_RADIUS);
    if (look == ODD_LOOK_FOCUSED) {
        odd_fill(cr, ODD_THEME_ACCENT);
        return ODD_THEME_GROUND;
    }
    bool enabled = look == ODD_LOOK_PLAIN;
    odd_set_colour(cr, ODD_THEME_RAISED, enabled ? 0.9 : 0.4);
    cairo_fill(cr);
    return enabled ? ODD_THEME_TEXT : odd_colour_mix(ODD_THEME_MUTED, ODD_THEME_GROUND, 0.3);
}

void odd_theme_paint_bar(cairo_t *cr, OddBounds bounds, double share, OddColour colour)
{
    OddVec size = odd_bounds_size(bounds);
    cairo_save(cr);
    odd_path_rounded(cr, bounds, size.y / 2);
    cairo_clip_preserve(cr);
    odd_fill(cr, ODD_THEME_RAISED);
    cairo_rectangle(cr, bounds.min.x, bounds.min.y, size.x * CLAMP(share, 0, 1), size.y);
    odd_fill(cr, colour);
    cairo_restore(cr);
}

static OddTextStyle key_text(void)
{
    return (OddTextStyle){
        .size = 14, .bold = true, .colour = ODD_THEME_GROUND, .anchor = {0.5, 0.5}};
}

double odd_theme_key_width(const char *label)
{
    OddTextStyle style = key_text();
    return fmax(KEY_HEIGHT, odd_text_measure(label, &style).x + 2 * KEY_PADDING);
}

double odd_theme_paint_key(cairo_t *cr, const char *label, OddVec at)
{
    double width = odd_theme_key_width(label);
    OddVec centre = {at.x + width / 2, at.y};
    odd_path_rounded(cr, odd_bounds_centred(centre, odd_vec(width, KEY_HEIGHT)), 5);
    odd_fill(cr, odd_colour_mix(ODD_THEME_TEXT, ODD_THEME_MUTED, 0.3));
    OddTextStyle style = key_text();
    odd_text_draw(cr, label, centre, &style);
    return width;
}

char *odd_clock_text(OddTick tick)
{
    int seconds = tick / ODD_TICKS_PER_SECOND;
    return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
}
