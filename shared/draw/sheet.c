#include "shared/draw/sheet.h"

#include "shared/base/i18n.h"
#include "shared/base/memory.h"
#include "shared/draw/diagram-painter.h"
#include "shared/draw/legend.h"
#include "shared/draw/panels.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/draw/sheet-layout.h"
#include "shared/draw/symbols.h"

/* At the least. */
enum {
    SVG_BYTES_PER_CARD = 200000,
    SVG_BYTES_PER_OBJECT = 600,
};

static const double badge_radius = 16;

static char *describe_town(const OddTown *town)
{
    GString *text = g_string_new(NULL);
    if (town->generator.version > 0) {
        g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, town->generator.seed);
        g_string_append_printf(text, _("Seed %s"), seed);
        g_string_append(text, ODD_SEPARATOR);
    }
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
    return g_string_free(text, FALSE);
}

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

static void paint_title(cairo_t *cr, const OddSheet *sheet)
{
    OddBounds box = sheet->title;
    double width = odd_bounds_size(box).x - ODD_COMPASS_SIZE.x;
    g_autofree char *facts = describe_town(sheet->town);
    odd_paint_title(cr, box.min, width, sheet->town->name, facts);
    odd_paint_scale_and_north(cr, odd_vec(box.min.x + width, box.min.y + 16), sheet->scale);
}

static void paint_quarter_card(cairo_t *cr, const OddSheet *sheet, const OddCard *card)
{
    const OddQuarter *quarter = odd_town_quarter(sheet->town, card->quarter);
    OddSide start = starting_side(sheet->town, quarter);
    double reach = badge_radius * (start == ODD_NO_SIDE ? 1 : ODD_START_REACH);
    g_autofree char *facts = describe_quarter(quarter, start);
    odd_paint_panel(cr, card->box, 2 * reach + 12, quarter->name, facts);
    OddVec badge = odd_vec_add(card->box.min, odd_vec(ODD_CARD_PADDING + reach, 37));
    odd_paint_badge(cr, quarter->id, odd_town_quarter_style(sheet->town, quarter)->colours.accent,
                    badge, badge_radius);
    if (start != ODD_NO_SIDE)
        odd_paint_start_mark(cr, start, badge, badge_radius);

    /* What strays from an unsound quarter stays off the other cards. */
    OddBounds picture = odd_card_picture(card->box);
    picture = odd_bounds_around(picture.min, picture.max, ODD_CARD_PADDING / 2);
    OddVec size = odd_bounds_size(picture);
    cairo_save(cr);
    cairo_rectangle(cr, picture.min.x, picture.min.y, size.x, size.y);
    cairo_clip(cr);
    cairo_translate(cr, card->origin.x, card->origin.y);
    cairo_scale(cr, sheet->scale, sheet->scale);
    odd_paint_quarter(cr, sheet->town, sheet->atlas, card->quarter, ODD_LAYERS_MAP);
    cairo_restore(cr);
}

static void paint_diagram_card(cairo_t *cr, const OddSheet *sheet)
{
    odd_paint_panel(cr, sheet->diagram_box, 0, _("Town graph"), _("Each line joins two gates."));
    OddVec to = odd_bounds_centre(odd_card_picture(sheet->diagram_box));
    OddVec from = odd_bounds_centre(odd_diagram_bounds(sheet->diagram));
    cairo_save(cr);
    cairo_translate(cr, to.x, to.y);
    cairo_scale(cr, sheet->diagram_scale, sheet->diagram_scale);
    cairo_translate(cr, -from.x, -from.y);
    odd_paint_diagram(cr, sheet->diagram, NULL);
    cairo_restore(cr);
}

static void paint_sheet(cairo_t *cr, const void *data)
{
    const OddSheet *sheet = data;
    OddBounds clip = odd_clip_bounds(cr);
    odd_set_colour(cr, ODD_PAPER, 1);
    cairo_paint(cr);
    paint_title(cr, sheet);
    if (sheet->diagram && odd_bounds_meet(clip, sheet->diagram_box))
        paint_diagram_card(cr, sheet);
    ODD_EACH (const OddCard, card, sheet->cards)
        if (odd_bounds_meet(clip, card->box))
            paint_quarter_card(cr, sheet, card);
    odd_paint_legend(cr, odd_sheet_legend_style(sheet), sheet->diagram != NULL, sheet->legend.min,
                     odd_bounds_size(sheet->legend).x);
}

/* Cairo keeps every stroke of an SVG until its end. */
static guint64 memory_for_svg(const OddSheet *sheet)
{
    guint64 objects = 0;
    ODD_EACH (const OddCard, card, sheet->cards)
        objects += odd_quarter_count_objects(odd_town_quarter(sheet->town, card->quarter));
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
