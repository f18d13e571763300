#include "shared/draw/text.h"

#include <pango/pangocairo.h>

#define FONT_FAMILY "Cantarell,Sans"
#define SERIF_FAMILY "DejaVu Serif,Serif"

/* Every text is set at this size and then scaled, so one cached font serves all sizes. */
static const double set_size = 64;
static const double smallest_share = 2.0 / 3;

enum {
    MAX_CHARACTERS = 1000,
    FIRST_PICTOGRAPH = 0x2190,
};

/* A text that is set, with the factor from its layout's units to the user's. */
typedef struct {
    PangoLayout *layout;
    double scale;
    OddVec corner, size; /* in the user's units */
    bool pictographs;
} Setting;

static char *printable(const char *text, bool *pictographs)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GString *out = g_string_new(NULL);
    const char *at = valid;
    for (int i = 0; *at && i < MAX_CHARACTERS; i++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool blank = g_unichar_iscntrl(character) || g_unichar_isspace(character);
        g_string_append_unichar(out, blank ? ' ' : character);
        *pictographs |= character >= FIRST_PICTOGRAPH;
    }
    return g_string_free(out, FALSE);
}

static PangoLayout *unhinted_layout(const OddTextStyle *style)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, style->serif ? SERIF_FAMILY : FONT_FAMILY);
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, set_size * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, font);
    if (style->tracking > 0) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(pango_units_from_double(
                                               style->tracking * set_size)));
        pango_layout_set_attributes(layout, attributes);
    }
    g_object_unref(context);
    return layout;
}

static void limit_width(Setting *setting, const OddTextStyle *style)
{
    if (style->shrinks) {
        int natural;
        pango_layout_get_size(setting->layout, &natural, NULL);
        double fitting = style->width / (pango_units_to_double(natural) + 1);
        setting->scale = CLAMP(fitting, setting->scale * smallest_share, setting->scale);
    }
    double width = MIN(style->width / setting->scale, set_size * MAX_CHARACTERS);
    pango_layout_set_width(setting->layout, pango_units_from_double(width));
    pango_layout_set_wrap(setting->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(setting->layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(setting->layout, -MAX(style->lines, 1));
    if (style->anchor.x > 0)
        pango_layout_set_alignment(setting->layout,
                                   style->anchor.x < 1 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);
}

static Setting set_text(const char *text, const OddTextStyle *style)
{
    Setting setting = {.layout = unhinted_layout(style), .scale = style->size / set_size};
    g_autofree char *shown = printable(text, &setting.pictographs);
    pango_layout_set_text(setting.layout, shown, -1);
    if (style->width > 0)
        limit_width(&setting, style);

    PangoRectangle box;
    pango_layout_get_extents(setting.layout, NULL, &box);
    setting.corner = odd_vec_scale(odd_vec(box.x, box.y), setting.scale / PANGO_SCALE);
    setting.size = odd_vec_scale(odd_vec(box.width, box.height), setting.scale / PANGO_SCALE);
    return setting;
}

OddVec odd_text_measure(const char *text, const OddTextStyle *style)
{
    g_return_val_if_fail(style->size > 0, odd_vec(0, 0));
    Setting setting = set_text(text, style);
    g_object_unref(setting.layout);
    return setting.size;
}

/* Cairo snaps glyphs to whole pixels, which spaces small letters unevenly; outlines are exact.
 * But an SVG is far smaller with glyphs, and coloured pictographs have no outlines. */
static void fill_text(cairo_t *cr, const Setting *setting)
{
    cairo_move_to(cr, 0, 0);
    if (setting->pictographs ||
        cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_SVG)
        pango_cairo_show_layout(cr, setting->layout);
    else
        pango_cairo_layout_path(cr, setting->layout);
    cairo_fill(cr);
}

static void stroke_halo(cairo_t *cr, const OddTextStyle *style, double scale)
{
    odd_set_colour(cr, style->halo_colour, 1);
    cairo_set_line_width(cr, 2 * style->halo / scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_stroke(cr);
}

OddBounds odd_text_draw(cairo_t *cr, const char *text, OddVec at, const OddTextStyle *style)
{
    g_return_val_if_fail(style->size > 0, ((OddBounds){at, at}));
    Setting setting = set_text(text, style);
    OddVec corner = {at.x - setting.size.x * style->anchor.x,
                     at.y - setting.size.y * style->anchor.y};
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, corner.x - setting.corner.x, corner.y - setting.corner.y);
    cairo_scale(cr, setting.scale, setting.scale);
    if (style->halo > 0) {
        cairo_move_to(cr, 0, 0);
        pango_cairo_layout_path(cr, setting.layout);
        stroke_halo(cr, style, setting.scale);
    }
    odd_set_colour(cr, style->colour, 1);
    fill_text(cr, &setting);
    cairo_restore(cr);
    g_object_unref(setting.layout);
    return (OddBounds){corner, odd_vec_add(corner, setting.size)};
}

/* On a surface without bounds, since Cairo leaves out the glyphs that lie far from the clip. */
static cairo_path_t *outlines_of(PangoLayout *layout)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    pango_cairo_layout_path(cr, layout);
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return path;
}

void odd_text_draw_bent(cairo_t *cr, const char *text, const OddTextStyle *style, OddTextBend bend,
                        const void *data)
{
    g_return_if_fail(style->size > 0);
    Setting setting = set_text(text, style);
    cairo_path_t *path = outlines_of(setting.layout);
    OddVec middle = odd_vec_step(setting.corner, setting.size, 0.5);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        for (int k = 1; k < path->data[i].header.length; k++) {
            cairo_path_data_t *item = &path->data[i + k];
            OddVec at = odd_vec_scale(odd_vec(item->point.x, item->point.y), setting.scale);
            at = bend(odd_vec_sub(at, middle), data);
            item->point.x = at.x;
            item->point.y = at.y;
        }
    }
    cairo_save(cr);
    cairo_new_path(cr);
    if (style->halo > 0) {
        cairo_append_path(cr, path);
        stroke_halo(cr, style, 1);
    }
    cairo_append_path(cr, path);
    odd_set_colour(cr, style->colour, 1);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_path_destroy(path);
    g_object_unref(setting.layout);
}
