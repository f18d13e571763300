#include "runtime/play/pages/map-card.h"

#include "runtime/play/kit/theme.h"
#include "runtime/play/presentation.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define WIDTH 436.0
#define HEIGHT 380.0
#define PADDING 20.0
#define DESCRIPTION_LINES 4
#define CREDIT_LINES 2
#define FAULT_LINES 12

/* Returns where the next one begins. */
static double paint_paragraph(cairo_t *cr, const char *text, double top, OddTextStyle style,
                              int lines)
{
    style.width = WIDTH - 2 * PADDING;
    style.lines = lines;
    style.shrinks = lines == 1;
    return odd_text_draw(cr, text, odd_vec(PADDING, top), &style).max.y + 4;
}

static void paint_card(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddShelf *shelf = panel->data;
    const OddPackMap *map = odd_shelf_map(shelf, shelf->chosen);
    const OddVec corner = {0, 0};
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    double top =
        paint_paragraph(cr, panel->text, PADDING - 4, odd_theme_text(ODD_TYPE_HEADING, corner), 1);
    OddTextStyle body = odd_theme_text(ODD_TYPE_BODY, corner);
    if (shelf->fault && !shelf->loading) {
        body.colour = ODD_THEME_DANGER;
        paint_paragraph(cr, shelf->fault->message, top, body, FAULT_LINES);
    }
    if (!shelf->arena)
        return;

    const OddPresentation *presentation = odd_presentation_of(shelf->arena);
    g_autofree char *facts = presentation->describe(shelf->arena);
    top = paint_paragraph(cr, shelf->loading ? "…" : facts, top,
                          odd_theme_text(ODD_TYPE_CAPTION, corner), 1);
    if (map && map->description)
        top = paint_paragraph(cr, odd_pack_text(map->description), top, body, DESCRIPTION_LINES);
    const char *credit = presentation->credit ? presentation->credit(shelf->arena) : NULL;
    if (credit && !shelf->loading)
        top = paint_paragraph(cr, credit, top, odd_theme_text(ODD_TYPE_CAPTION, corner),
                              CREDIT_LINES);

    /* The last map stays, faintly, until the next one is there. */
    cairo_translate(cr, PADDING, top);
    cairo_push_group(cr);
    presentation->paint_map(cr, odd_vec(size.x - 2 * PADDING, size.y - top - PADDING / 2),
                            shelf->arena);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, shelf->loading ? 0.3 : 1);
}

void odd_map_card_draw(OddPlayCanvas *canvas, OddBounds room, const OddShelf *shelf)
{
    const char *title = odd_shelf_title(shelf);
    if (!title)
        title = shelf->loading ? _("Making the map…") : _("No such map");
    const int state[] = {(int)shelf->answers, shelf->chosen, shelf->loading != NULL};
    OddBounds bounds = {odd_vec_sub(room.max, odd_vec(WIDTH, HEIGHT)), room.max};
    odd_play_canvas_show(canvas, &(OddPanel){bounds, paint_card, title, ODD_CONTENT(state), shelf});
}
