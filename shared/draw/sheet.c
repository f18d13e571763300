#include "shared/draw/sheet.h"

#include "shared/base/i18n.h"
#include "shared/base/memory.h"
#include "shared/draw/gate-labels.h"
#include "shared/draw/joined-map.h"
#include "shared/draw/panels.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/draw/sheet-key.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"

/* At the least. */
enum {
    SVG_BYTES_PER_CARD = 200000,
    SVG_BYTES_PER_OBJECT = 600,
};

/* The frame, outwards from its inner edge: a chequered band, a gap and a heavy line. */
static const double band_width = 9, chequer = 70, frame_gap = 7, frame_line = 3.5;

static OddSide starting_side(const OddTown *town, const OddQuarter *quarter)
{
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (town->starts.quarters[side] == quarter->id)
            return side;
    return ODD_NO_SIDE;
}

static char *describe_quarter(const OddQuarter *quarter, OddSide start)
{
    GString *text = g_string_new(quarter->style ? odd_style_title(quarter->style) : NULL);
    if (text->len > 0)
        g_string_append(text, ODD_SEPARATOR);
    OddVec size = odd_point_metres(quarter->size);
    g_string_append_printf(text, _("%.0f × %.0f m"), size.x, size.y);
    if (start != ODD_NO_SIDE) {
        g_string_append(text, ODD_SEPARATOR);
        g_string_append(text, start == ODD_BLUE ? _("Blue starts here") : _("Yellow starts here"));
    }
    return g_string_free(text, FALSE);
}

static void path_bounds(cairo_t *cr, OddBounds bounds, double margin)
{
    bounds = odd_bounds_around(bounds.min, bounds.max, margin);
    OddVec size = odd_bounds_size(bounds);
    cairo_rectangle(cr, bounds.min.x, bounds.min.y, size.x, size.y);
}

static void paint_frame(cairo_t *cr, OddBounds frame)
{
    OddVec size = odd_bounds_size(frame);
    OddBox inside = {odd_bounds_centre(frame), odd_vec_scale(size, 0.5), {1, 0}};
    for (int side = 0; side < 4; side++, inside = odd_box_turned(&inside)) {
        /* An odd number, so that every side ends as it begins. */
        int count = (int)(2 * inside.half.x / chequer) | 1;
        double half = inside.half.x / count, y = inside.half.y + band_width / 2;
        for (int i = 0; i < count; i += 2)
            odd_path_box(cr,
                         &(OddBox){odd_box_to_map(&inside, odd_vec((2 * i + 1 - count) * half, y)),
                                   {half, band_width / 2},
                                   inside.axis});
    }
    odd_fill(cr, ODD_INK);
    path_bounds(cr, frame, 0.5);
    path_bounds(cr, frame, band_width - 0.5);
    odd_stroke(cr, ODD_INK, 1);
    path_bounds(cr, frame, band_width + frame_gap + frame_line / 2);
    odd_stroke(cr, ODD_INK, frame_line);
}

/* The quarter's badge and name, centred, over a line of facts. */
static void paint_heading(cairo_t *cr, const OddSheet *sheet, const OddCard *card)
{
    const OddQuarter *quarter = odd_town_quarter(sheet->town, card->quarter);
    OddSide start = starting_side(sheet->town, quarter);
    double unit = sheet->heading, radius = 0.165 * unit, room = odd_bounds_size(card->box).x - 24;
    double indent = radius * (start == ODD_NO_SIDE ? 2.6 : 3.2);
    OddVec at = {odd_bounds_centre(card->box).x, card->box.min.y + 0.42 * unit};
    OddTextStyle name = {0.3 * unit,         .colour = ODD_INK,
                         .anchor = {0, 0.5}, .width = room - indent,
                         .shrinks = true,    .serif = true};
    OddVec badge = {at.x - (odd_text_measure(quarter->name, &name).x + indent) / 2 + radius, at.y};
    odd_text_draw(cr, quarter->name, odd_vec(badge.x - radius + indent, at.y), &name);
    odd_paint_badge(cr, quarter->id, odd_town_quarter_style(sheet->town, quarter)->colours.accent,
                    badge, radius);
    if (start != ODD_NO_SIDE)
        odd_paint_start_mark(cr, start, badge, radius);

    g_autofree char *facts = describe_quarter(quarter, start);
    OddTextStyle small = {MAX(0.155 * unit, 12), .colour = ODD_FAINT_INK, .anchor = {0.5, 0.5},
                          .width = room, .shrinks = true};
    odd_text_draw(cr, facts, odd_vec(at.x, at.y + 0.35 * unit), &small);
}

static void paint_joined_card(cairo_t *cr, const OddSheet *sheet, const OddCard *card)
{
    cairo_save(cr);
    cairo_translate(cr, card->origin.x, card->origin.y);
    cairo_scale(cr, sheet->scale, sheet->scale);
    path_bounds(cr, (OddBounds){{0, 0}, odd_card_ground(sheet, card)}, 0);
    odd_stroke(cr, ODD_INK, 2 / sheet->scale);
    odd_paint_joined_map(cr, sheet->town, sheet->atlas, sheet->seams,
                         odd_seams_sheet_of(sheet->seams, card->quarter),
                         ODD_LAYERS_MAP | ODD_LAYER_BADGES);
    cairo_restore(cr);
}

static void paint_card(cairo_t *cr, const OddSheet *sheet, const OddCard *card)
{
    OddVec crisp = {0.5, 0.5};
    path_bounds(
        cr, (OddBounds){odd_vec_sub(card->box.min, crisp), odd_vec_sub(card->box.max, crisp)}, 0);
    odd_stroke(cr, ODD_RULE_COLOUR, 1);
    if (card->joined) {
        paint_joined_card(cr, sheet, card);
        return;
    }
    paint_heading(cr, sheet, card);

    /* What strays from an unsound quarter stays off the other cards. */
    OddBounds picture = card->box;
    picture.min.y += sheet->heading - 2;
    cairo_save(cr);
    path_bounds(cr, picture, 0);
    cairo_clip(cr);
    cairo_translate(cr, card->origin.x, card->origin.y);
    cairo_save(cr);
    cairo_scale(cr, sheet->scale, sheet->scale);
    odd_paint_quarter(cr, sheet->town, sheet->atlas, card->quarter,
                      (ODD_LAYERS_MAP | ODD_LAYER_OUTSKIRTS) & ~ODD_LAYER_GATE_LABELS);
    cairo_restore(cr);
    g_autoptr(GArray) labels = odd_card_labels_new(sheet, card);
    odd_paint_gate_labels(cr, labels);
    cairo_restore(cr);
}

static void paint_sheet(cairo_t *cr, const void *data)
{
    const OddSheet *sheet = data;
    OddBounds clip = odd_clip_bounds(cr);
    odd_set_colour(cr, ODD_PAPER, 1);
    cairo_paint(cr);
    if (odd_bounds_meet(clip, sheet->key))
        odd_paint_key(cr, sheet);
    ODD_EACH (const OddCard, card, sheet->cards)
        if (odd_bounds_meet(clip, card->box))
            paint_card(cr, sheet, card);
    paint_frame(cr, sheet->frame);
}

/* Cairo keeps every stroke of an SVG until its end. */
static guint64 memory_for_svg(const OddSheet *sheet)
{
    guint64 objects = 0;
    ODD_EACH (const OddCard, card, sheet->cards) {
        const guint *quarters = card->joined ? card->joined->quarters : &card->quarter;
        for (guint i = 0; i < (card->joined ? card->joined->n_quarters : 1); i++)
            objects += odd_quarter_count_objects(odd_town_quarter(sheet->town, quarters[i]));
    }
    return objects * SVG_BYTES_PER_OBJECT + (guint64)sheet->cards->len * SVG_BYTES_PER_CARD;
}

bool odd_sheet_save(const OddTown *town, int quarter, OddPictureFormat format, const char *path,
                    GError **error)
{
    g_return_val_if_fail(quarter < (int)town->quarters->len, false);
    g_autoptr(OddSheet) sheet = odd_sheet_new(town, quarter);
    OddPictureFile picture = {(int)sheet->size.x, (int)sheet->size.y, paint_sheet, sheet};
    return (format != ODD_PICTURE_SVG || odd_memory_require(memory_for_svg(sheet), path, error)) &&
           odd_picture_file_save(&picture, format, path, error);
}
