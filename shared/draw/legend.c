#include "shared/draw/legend.h"

#include "shared/base/i18n.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/figure.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"

#define ORIGIN ((OddVec){0, 0})

static const double row_height = 34, swatch_width = 28, text_gap = 8, entry_gap = 30;
static const OddBounds patch = {{-13, -9}, {13, 9}};

static void paint_patch(cairo_t *cr, OddColour colour)
{
    odd_path_rounded(cr, patch, 2);
    odd_fill_outlined(cr, colour, odd_colour_shade(colour, -0.3), 0.8);
}

static void building_swatch(cairo_t *cr, const OddStyleColours *colours, int variant)
{
    paint_patch(cr, g_array_index(colours->roofs, OddColour, 0));
}

static void street_swatch(cairo_t *cr, const OddStyleColours *colours, int variant)
{
    paint_patch(cr, colours->sidewalk);
    odd_path_segment(cr, odd_vec(patch.min.x, 0), odd_vec(patch.max.x, 0));
    odd_stroke(cr, colours->road, 11);
    odd_path_segment(cr, odd_vec(-4, 0), odd_vec(4, 0));
    odd_stroke(cr, ODD_WHITE, 1);
}

static void area_swatch(cairo_t *cr, const OddStyleColours *colours, int kind)
{
    paint_patch(cr, kind == ODD_AREA_PARK ? colours->grass : colours->plaza);
}

static void tree_swatch(cairo_t *cr, const OddStyleColours *colours, int variant)
{
    odd_paint_crown(cr, ORIGIN, 8, 0, colours->foliage);
}

static void landmark_swatch(cairo_t *cr, const OddStyleColours *colours, int variant)
{
    odd_paint_landmark_symbol(cr, ORIGIN, ODD_ITEM_PIXELS);
}

static void item_swatch(cairo_t *cr, const OddStyleColours *colours, int kind)
{
    odd_paint_item_symbol(cr, kind, ORIGIN, 1.2 * ODD_ITEM_PIXELS);
}

static void gate_swatch(cairo_t *cr, const OddStyleColours *colours, int variant)
{
    odd_paint_gate(cr, &(OddGateFrame){{0, 4}, {0, -1}, 12}, false, ODD_LINK_COLOUR);
}

static void mirror_swatch(cairo_t *cr, const OddStyleColours *colours, int variant)
{
    odd_path_segment(cr, odd_vec(patch.min.x - 1, 0), odd_vec(patch.max.x + 1, 0));
    odd_stroke(cr, ODD_MIRROR_COLOUR, 3);
    odd_paint_mirror_symbol(cr, ORIGIN, 8);
}

static void badge_swatch(cairo_t *cr, const OddStyleColours *colours, int variant)
{
    odd_paint_badge(cr, 1, colours->accent, ORIGIN, 10);
}

static void start_swatch(cairo_t *cr, const OddStyleColours *colours, int side)
{
    odd_paint_start_mark(cr, side, ORIGIN, 8);
}

static const OddLegendEntry town_entries[] = {
    {N_("Building"), building_swatch},
    {N_("Street"), street_swatch},
    {N_("Park"), area_swatch, ODD_AREA_PARK},
    {N_("Plaza"), area_swatch, ODD_AREA_PLAZA},
    {N_("Tree"), tree_swatch},
    {N_("Landmark"), landmark_swatch},
    {N_("Flag"), item_swatch, ODD_ITEM_FLAG},
    {N_("Spawn"), item_swatch, ODD_ITEM_SPAWN},
    {N_("Gun box"), item_swatch, ODD_ITEM_GUN_BOX},
    {N_("Heal box"), item_swatch, ODD_ITEM_HEAL_BOX},
    {N_("Gate, and where it leads"), gate_swatch},
    {N_("Mirror link: left and right swap"), mirror_swatch},
    {N_("A quarter’s id, in its style’s colour"), badge_swatch},
    /* One for each side, of the graph. */
    {N_("Blue starts here"), start_swatch, ODD_BLUE},
    {N_("Yellow starts here"), start_swatch, ODD_YELLOW},
};

double odd_paint_legend_entries(cairo_t *cr, const OddLegendEntry *entries, guint count,
                                const OddStyleColours *colours, OddVec corner, double width)
{
    OddTextStyle text = {.size = 15, .colour = ODD_INK, .anchor = {0, 0.5}};
    OddVec at = {0, row_height / 2};
    for (guint i = 0; i < count; i++) {
        double length = swatch_width + text_gap + odd_text_measure(_(entries[i].text), &text).x;
        if (at.x > 0 && at.x + length > width)
            at = odd_vec(0, at.y + row_height);
        if (cr) {
            odd_save_plain(cr);
            cairo_translate(cr, round(corner.x + at.x + swatch_width / 2), round(corner.y + at.y));
            entries[i].swatch(cr, colours, entries[i].variant);
            odd_text_draw(cr, _(entries[i].text), odd_vec(swatch_width / 2 + text_gap, 0), &text);
            cairo_restore(cr);
        }
        at.x += length + entry_gap;
    }
    return at.y + row_height / 2;
}

double odd_paint_legend(cairo_t *cr, const OddStyle *style, bool with_graph, OddVec corner,
                        double width)
{
    guint count = G_N_ELEMENTS(town_entries) - (with_graph ? 0 : ODD_N_SIDES);
    return odd_paint_legend_entries(cr, town_entries, count, &style->colours, corner, width);
}

int odd_round_length(double metres)
{
    int power = 1;
    while (power * 10.0 <= metres && power < G_MAXINT / 100)
        power *= 10;
    return power * (5.0 * power <= metres ? 5 : 2.0 * power <= metres ? 2 : 1);
}

void odd_paint_scale_bar(cairo_t *cr, OddVec right_end, double scale, bool metric)
{
    static const double longest = 240, thickness = 7;
    static const int parts = 4;
    int units = odd_round_length(longest / scale);
    double length = units * scale, left = right_end.x - length;
    for (int i = 0; i < parts; i++) {
        cairo_rectangle(cr, left + length * i / parts, right_end.y, length / parts, thickness);
        odd_fill_outlined(cr, i % 2 ? ODD_WHITE : ODD_INK, ODD_INK, 1);
    }
    OddTextStyle style = {.size = 14, .colour = ODD_INK, .anchor = {0.5, 1}};
    g_autofree char *text = g_strdup_printf(metric ? _("%d m") : _("%d px"), units);
    odd_text_draw(cr, "0", odd_vec(left, right_end.y - 3), &style);
    odd_text_draw(cr, text, odd_vec(right_end.x, right_end.y - 3), &style);
}

static void paint_north_arrow(cairo_t *cr, OddVec tip)
{
    for (int side = -1; side <= 1; side += 2) {
        OddVec half[] = {tip, {tip.x + 12 * side, tip.y + 36}, {tip.x, tip.y + 27}};
        odd_path_polygon(cr, half, G_N_ELEMENTS(half));
        odd_fill_outlined(cr, side < 0 ? ODD_INK : ODD_WHITE, ODD_INK, 1);
    }
    OddTextStyle style = {.size = 16, .bold = true, .colour = ODD_INK, .anchor = {0.5, 1}};
    odd_text_draw(cr, C_("north", "N"), odd_vec(tip.x, tip.y - 2), &style);
}

void odd_paint_scale_and_north(cairo_t *cr, OddVec corner, double pixels_per_metre)
{
    OddVec far = odd_vec_add(corner, ODD_COMPASS_SIZE);
    odd_paint_scale_bar(cr, odd_vec(round(far.x) - 75.5, round(far.y) - 9.5), pixels_per_metre,
                        true);
    paint_north_arrow(cr, odd_vec(far.x - 13, far.y - 37));
}
