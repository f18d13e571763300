#include "shared/draw/sheet-key.h"

#include "shared/base/i18n.h"
#include "shared/draw/diagram-painter.h"
#include "shared/draw/legend.h"
#include "shared/draw/panels.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"
#include "shared/draw/town-legend.h"

/* The key is set in units of its own, in which it is ODD_KEY_WIDTH wide about x = 0. */
static const double inner_width = ODD_KEY_WIDTH - 60, least_gap = 26, heading_height = 34;
static const double rose_radius = 52, largest_zoom = 5;

/* Paints a part of the key downwards from `top`, and returns its height, which is 0 if the sheet
 * lacks it. With no `cr` it only measures. */
typedef double (*Part)(cairo_t *cr, const OddSheet *sheet, double top);

static double zoom_of(double width)
{
    return MIN(width / ODD_KEY_WIDTH, largest_zoom);
}

static double paint_centred(cairo_t *cr, const char *text, double top, OddTextStyle style)
{
    style.anchor = odd_vec(0.5, 0);
    style.width = inner_width;
    if (cr)
        odd_text_draw(cr, text, odd_vec(0, top), &style);
    return odd_text_measure(text, &style).y;
}

/* A rule that tapers from a lozenge in its middle. */
static void paint_flourish(cairo_t *cr, double y)
{
    for (int side = -1; side <= 1; side += 2)
        odd_path_polygon(
            cr, (OddVec[]){{side * 12, y - 1.1}, {side * 150, y}, {side * 12, y + 1.1}}, 3);
    odd_path_polygon(cr, (OddVec[]){{0, y - 5}, {7, y}, {0, y + 5}, {-7, y}}, 4);
    odd_fill(cr, ODD_INK);
}

static char *describe_town(const OddTown *town)
{
    GString *text = g_string_new(NULL);
    guint quarters = town->quarters->len, links = town->links->len, mirrors = 0;
    ODD_EACH (const OddLink, link, town->links)
        mirrors += link->mirror;
    g_string_append_printf(text, P_("%u quarter", "%u quarters", quarters), quarters);
    g_string_append(text, ODD_SEPARATOR);
    g_string_append_printf(text, P_("%u link", "%u links", links), links);
    if (mirrors > 0) {
        g_string_append(text, ODD_SEPARATOR);
        g_string_append_printf(text, P_("%u mirror link", "%u mirror links", mirrors), mirrors);
    }
    if (town->generator.version > 0) {
        g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, town->generator.seed);
        g_string_append(text, ODD_SEPARATOR);
        g_string_append_printf(text, _("Seed %s"), seed);
    }
    return g_string_free(text, FALSE);
}

/* As large as it can be without breaking a word. */
static OddTextStyle title_style(const char *title)
{
    OddTextStyle style = {
        .size = 54, .colour = ODD_INK, .lines = 4, .serif = true, .tracking = 0.02};
    g_auto(GStrv) words = g_strsplit(title ? title : "", " ", 12);
    double widest = 1;
    for (char **word = words; *word; word++)
        widest = MAX(widest, odd_text_measure(*word, &style).x);
    style.size *= CLAMP(0.97 * inner_width / widest, 0.5, g_strv_length(words) > 4 ? 0.6 : 1);
    return style;
}

static double paint_title(cairo_t *cr, const OddSheet *sheet, double top)
{
    double y = top + paint_centred(cr, sheet->town->name, top, title_style(sheet->town->name)) + 16;
    if (cr)
        paint_flourish(cr, y);
    g_autofree char *facts = describe_town(sheet->town);
    y += 18;
    return y - top +
           paint_centred(cr, facts, y,
                         (OddTextStyle){15, .colour = ODD_FAINT_INK, .lines = 2, .serif = true});
}

/* Spaced capitals between two rules. */
static void paint_heading(cairo_t *cr, const char *text, double top)
{
    g_autofree char *capitals = g_utf8_strup(text, -1);
    OddTextStyle style = {13, .colour = ODD_INK, .anchor = {0.5, 0.5}, .serif = true,
                          .tracking = 0.22};
    OddBounds box = odd_text_draw(cr, capitals, odd_vec(0, top + 8), &style);
    for (int side = -1; side <= 1; side += 2)
        odd_path_segment(cr, odd_vec(side * (box.max.x + 12), top + 8),
                         odd_vec(side * inner_width / 2, top + 8));
    odd_stroke(cr, ODD_RULE_COLOUR, 1);
}

static double paint_graph_heading(cairo_t *cr, const OddSheet *sheet, double top)
{
    if (cr && sheet->diagram)
        paint_heading(cr, _("Town graph"), top);
    return sheet->diagram ? heading_height : 0;
}

/* The names that go with the badges on a joined map, in two columns. */
static double paint_index(cairo_t *cr, const OddSheet *sheet, double top)
{
    static const double row_height = 21, radius = 8.5;
    guint rows = (sheet->index->len + 1) / 2;
    if (rows == 0)
        return 0;
    if (cr)
        paint_heading(cr, _("Quarters"), top);
    OddTextStyle style = {12.5, .colour = ODD_INK, .anchor = {0, 0.5},
                          .width = inner_width / 2 - 4 * radius, .shrinks = true};
    for (guint i = 0; cr && i < sheet->index->len; i++) {
        const OddQuarter *quarter =
            odd_town_quarter(sheet->town, g_array_index(sheet->index, guint, i));
        OddVec at = {(i < rows ? -inner_width / 2 : radius / 2) + radius,
                     top + heading_height + (i % rows + 0.5) * row_height};
        odd_paint_badge(cr, quarter->id,
                        odd_town_quarter_style(sheet->town, quarter)->colours.accent, at, radius);
        odd_text_draw(cr, quarter->name, odd_vec(at.x + 1.8 * radius, at.y), &style);
    }
    return heading_height + rows * row_height;
}

static double paint_legend(cairo_t *cr, const OddSheet *sheet, double top)
{
    if (sheet->legend->len == 0)
        return 0;
    if (cr)
        paint_heading(cr, _("Legend"), top);
    return heading_height + odd_paint_town_legend(cr, sheet->legend,
                                                  odd_vec(-inner_width / 2, top + heading_height),
                                                  inner_width);
}

/* Eight points, each half dark and half light, on two rings. */
static void paint_rose(cairo_t *cr, OddVec centre)
{
    odd_path_circle(cr, centre, 0.68 * rose_radius);
    odd_path_circle(cr, centre, 0.6 * rose_radius);
    for (int i = 0; i < 32; i++)
        odd_path_segment(cr, odd_vec_step(centre, odd_direction(11.25 * i), 0.6 * rose_radius),
                         odd_vec_step(centre, odd_direction(11.25 * i), 0.68 * rose_radius));
    odd_stroke(cr, ODD_INK, 0.7);
    for (int i = 0; i < 8; i++) {
        double azimuth = 90.0 * i + (i < 4 ? 45 : 0), length = rose_radius * (i < 4 ? 0.58 : 1);
        for (int side = -1; side <= 1; side += 2) {
            OddVec half[] = {
                centre, odd_vec_step(centre, odd_direction(azimuth), length),
                odd_vec_step(centre, odd_direction(azimuth + 45 * side), 0.2 * length)};
            odd_path_polygon(cr, half, G_N_ELEMENTS(half));
            odd_fill_outlined(cr, side > 0 ? ODD_INK : ODD_WHITE, ODD_INK, 0.7);
        }
    }
}

static double paint_north_and_scale(cairo_t *cr, const OddSheet *sheet, double top)
{
    double north =
        paint_centred(cr, C_("north", "N"), top, (OddTextStyle){17, true, ODD_INK, .serif = true}) +
        3;
    double bar = north + 2 * rose_radius + 32;
    if (cr) {
        double scale = sheet->scale / zoom_of(odd_bounds_size(sheet->key).x);
        paint_rose(cr, odd_vec(0, top + north + rose_radius));
        odd_paint_scale_bar(cr, odd_vec(odd_scale_bar_length(scale) / 2, top + bar), scale, true);
    }
    return bar + 8;
}

static double paint_credit(cairo_t *cr, const OddSheet *sheet, double top)
{
    const char *credit = sheet->town->credit;
    return credit && *credit ? paint_centred(cr, credit, top,
                                             (OddTextStyle){12, .colour = ODD_FAINT_INK,
                                                            .lines = 24, .serif = true})
                             : 0;
}

static const Part parts[] = {paint_title,  paint_graph_heading,   paint_index,
                             paint_legend, paint_north_and_scale, paint_credit};

/* The height of the parts, and the number of gaps above, between and below them. */
static double measure_parts(const OddSheet *sheet, int *gaps)
{
    double total = 0;
    *gaps = 1;
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        double height = parts[i](NULL, sheet, 0);
        total += height;
        *gaps += height > 0;
    }
    return total;
}

double odd_key_height(const OddSheet *sheet, double width)
{
    int gaps;
    double height = measure_parts(sheet, &gaps);
    return (height + gaps * least_gap) * zoom_of(width);
}

/* The room that is left over is shared evenly. */
static double gap_of(const OddSheet *sheet, double graph_height)
{
    int gaps;
    double height = measure_parts(sheet, &gaps);
    OddVec size = odd_bounds_size(sheet->key);
    return ((size.y - graph_height) / zoom_of(size.x) - height) / gaps;
}

OddBounds odd_key_graph_box(const OddSheet *sheet, double height)
{
    double above = 2 * gap_of(sheet, height) + paint_title(NULL, sheet, 0) + heading_height;
    double top = sheet->key.min.y + above * zoom_of(odd_bounds_size(sheet->key).x);
    return (OddBounds){{sheet->key.min.x, top}, {sheet->key.max.x, top + height}};
}

static void paint_graph(cairo_t *cr, const OddSheet *sheet)
{
    OddVec to = odd_bounds_centre(sheet->diagram_box);
    OddVec from = odd_bounds_centre(odd_diagram_bounds(sheet->diagram));
    cairo_save(cr);
    cairo_translate(cr, to.x, to.y);
    cairo_scale(cr, sheet->diagram_scale, sheet->diagram_scale);
    cairo_translate(cr, -from.x, -from.y);
    odd_paint_diagram(cr, sheet->diagram, &(OddDiagramLook){.on_paper = true});
    cairo_restore(cr);
}

void odd_paint_key(cairo_t *cr, const OddSheet *sheet)
{
    double graph = odd_bounds_size(sheet->diagram_box).y, gap = gap_of(sheet, graph);
    double zoom = zoom_of(odd_bounds_size(sheet->key).x), y = gap;
    odd_save_plain(cr);
    cairo_translate(cr, odd_bounds_centre(sheet->key).x, sheet->key.min.y);
    cairo_scale(cr, zoom, zoom);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        double height = parts[i](cr, sheet, y);
        y += height + (height > 0 ? gap : 0) + (parts[i] == paint_graph_heading ? graph / zoom : 0);
    }
    cairo_restore(cr);
    if (sheet->diagram && odd_bounds_meet(odd_clip_bounds(cr), sheet->diagram_box))
        paint_graph(cr, sheet);
}
