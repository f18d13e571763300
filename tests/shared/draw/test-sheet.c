#include "shared/draw/sheet.h"

#include "shared/base/error.h"
#include "shared/draw/legend.h"
#include "shared/draw/picture-file.h"
#include "shared/draw/sheet-layout.h"
#include "tests/shared/draw/pixels.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#include <libxml/parser.h>

static cairo_t *load_png(const char *path)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_surface_status(surface), ==, CAIRO_STATUS_SUCCESS);
    return cairo_create(surface);
}

static void assert_laid_out(const OddSheet *sheet)
{
    OddBounds page = {{0, 0}, sheet->size};
    g_assert_true(test_bounds_within(sheet->legend, page));
    ODD_EACH (const OddCard, card, sheet->cards) {
        OddBounds content = {odd_vec_add(card->extent.min, card->origin),
                             odd_vec_add(card->extent.max, card->origin)};
        g_assert_true(test_bounds_within(content, card->box));
        g_assert_true(test_bounds_within(card->box, page));
        g_assert_false(test_bounds_overlap(card->box, sheet->title));
        g_assert_false(test_bounds_overlap(card->box, sheet->legend));
        g_assert_false(test_bounds_overlap(card->box, sheet->diagram_box));
        for (const OddCard *other = card + 1; other != card_end; other++)
            g_assert_false(test_bounds_overlap(card->box, other->box));
    }
}

static void test_cards_lie_apart(void)
{
    for (guint count = 2; count < 100; count += 1 + count / 2) {
        g_autoptr(OddTown) town = test_ring(count, 40);
        for (guint i = 0; i < count; i++)
            odd_town_edit_quarter(town, i)->size =
                (OddPoint){(OddCm)(4000 + i % 5 * 5000), (OddCm)(2000 + i % 3 * 9000)};
        g_autoptr(OddSheet) sheet = odd_sheet_new(town, -1);
        g_assert_cmpuint(sheet->cards->len, ==, count);
        assert_laid_out(sheet);
    }
}

static void test_png_shows_quarters_at_one_scale(void)
{
    g_autoptr(OddTown) town = test_ring(3, 120);
    for (guint i = 0; i < 3; i++)
        odd_town_edit_quarter(town, i)->style = g_intern_string(odd_style_names[i]);
    g_autofree char *path = test_path("town.PNG");
    for (int shown = -1; shown <= 1; shown += 2) {
        g_assert_true(odd_sheet_save(town, shown, ODD_PICTURE_PNG, path, NULL));
        g_autoptr(cairo_t) cr = load_png(path);
        g_autoptr(OddSheet) sheet = odd_sheet_new(town, shown);
        g_assert_cmpuint(sheet->cards->len, ==, shown < 0 ? 3 : 1);
        g_assert_true(test_pixel_is(cr, odd_vec(1, 1), ODD_PAPER));
        ODD_EACH (const OddCard, card, sheet->cards) {
            const char *style = odd_style_names[shown < 0 ? card->quarter : 1];
            OddVec road = odd_vec_step(card->origin, odd_vec(118, 12), sheet->scale);
            OddVec outside = odd_vec_step(card->origin, odd_vec(122, 19), sheet->scale);
            g_assert_true(test_pixel_is(cr, road, odd_style_builtin(style)->colours.road));
            g_assert_true(test_pixel_is(cr, outside, ODD_WHITE));
        }
    }
}

static void test_svg_is_well_formed_with_any_name(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    g_free(quarter->name);
    quarter->name = g_strdup("<b>\"Ž\" & co\\");
    g_autofree char *path = test_path("town.svg");
    g_assert_true(odd_sheet_save(town, -1, ODD_PICTURE_SVG, path, NULL));
    g_autofree char *text = test_read(path);
    g_assert_null(strstr(text, "<b>"));
    g_assert_null(strstr(text, "<image"));
    xmlDoc *document = xmlReadMemory(text, (int)strlen(text), NULL, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    g_assert_cmpstr((const char *)xmlDocGetRootElement(document)->name, ==, "svg");
    xmlFreeDoc(document);
}

static void test_refusals_keep_the_old_file(void)
{
    g_autoptr(OddTown) town = test_ring(1100, 40);
    for (guint i = 0; i < town->quarters->len; i++)
        odd_town_edit_quarter(town, i)->size = (OddPoint){200000, 200000};
    g_autofree char *path = test_write("town.png", "old");
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_sheet_save(town, -1, ODD_PICTURE_PNG, path, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_LIMIT);
    assert_contains(error->message, "town.png");
    assert_contains(error->message, "32767");
    g_autofree char *text = test_read(path);
    g_assert_cmpstr(text, ==, "old");
}

static OddColour row_colour(int row)
{
    return odd_rgb((guint32)row * 0x10307);
}

static void paint_rows(cairo_t *cr, const void *data)
{
    OddBounds clip = odd_clip_bounds(cr);
    for (int row = (int)clip.min.y; row < clip.max.y; row++) {
        cairo_rectangle(cr, 0, row, clip.max.x, 1);
        odd_fill(cr, row_colour(row));
    }
}

static void test_png_bands_join_up(void)
{
    g_autofree char *path = test_path("rows.png");
    g_assert_true(odd_picture_file_save(&(OddPictureFile){32767, 300, paint_rows}, ODD_PICTURE_PNG,
                                        path, NULL));
    g_autoptr(cairo_t) cr = load_png(path);
    for (int row = 0; row < 300; row++)
        g_assert_true(test_pixel_is(cr, odd_vec(32766, row), row_colour(row)));
}

static void test_scale_bar_is_true(void)
{
    /* 240 pixels would be 80 m, so the bar is 50 m: 150 pixels in four parts, dark ones first. */
    g_autoptr(cairo_t) cr = test_picture(330, 60);
    odd_paint_scale_and_north(cr, odd_vec(0, 0), 3);
    int first = 0, last = 0;
    for (int x = 0; x < 290; x++) {
        if (!test_pixel_is(cr, odd_vec(x, 54), odd_rgb(0))) {
            first = first ? first : x;
            last = x;
        }
    }
    g_assert_cmpint(last - first, ==, 150);
    g_assert_cmpint(odd_round_length(0.3), ==, 1);
    g_assert_cmpint(odd_round_length(499), ==, 200);
    g_assert_cmpint(odd_round_length(1000), ==, 1000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/sheet/cards-lie-apart", test_cards_lie_apart);
    g_test_add_func("/draw/sheet/png-shows-quarters-at-one-scale",
                    test_png_shows_quarters_at_one_scale);
    g_test_add_func("/draw/sheet/svg-is-well-formed-with-any-name",
                    test_svg_is_well_formed_with_any_name);
    g_test_add_func("/draw/sheet/refusals-keep-the-old-file", test_refusals_keep_the_old_file);
    g_test_add_func("/draw/sheet/png-bands-join-up", test_png_bands_join_up);
    g_test_add_func("/draw/sheet/scale-bar-is-true", test_scale_bar_is_true);
    return g_test_run();
}
