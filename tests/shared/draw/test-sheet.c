#include "shared/draw/sheet.h"

#include "shared/base/error.h"
#include "shared/draw/legend.h"
#include "shared/draw/picture-file.h"
#include "shared/draw/sheet-layout.h"
#include "shared/draw/town-legend.h"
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
    g_assert_true(test_bounds_within(sheet->key, sheet->frame));
    g_assert_true(test_bounds_within(sheet->frame, page));
    g_assert_true(test_bounds_within(sheet->diagram_box, sheet->key));
    ODD_EACH (const OddCard, card, sheet->cards) {
        OddBounds content = {odd_vec_add(card->extent.min, card->origin),
                             odd_vec_add(card->extent.max, card->origin)};
        g_assert_true(test_bounds_within(content, card->box));
        g_assert_true(test_bounds_within(card->box, sheet->frame));
        g_assert_false(test_bounds_overlap(card->box, sheet->key));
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

static void test_twelve_make_three_rows_of_four(void)
{
    g_autoptr(OddTown) town = test_ring(12, 40);
    for (guint i = 0; i < 12; i++)
        odd_town_edit_quarter(town, i)->size =
            (OddPoint){(OddCm)(14000 + i % 5 * 2000), (OddCm)(16000 + i % 3 * 2500)};
    g_autoptr(OddSheet) sheet = odd_sheet_new(town, -1);
    for (guint i = 0; i < 12; i++) {
        OddBounds box = g_array_index(sheet->cards, OddCard, i).box;
        g_assert_cmpint(box.min.x == sheet->key.max.x, ==, i % 4 == 0);
        g_assert_cmpint(box.max.x == sheet->frame.max.x, ==, i % 4 == 3);
    }
}

static char *legend_of(const OddTown *town, int quarter)
{
    g_autoptr(GArray) entries = odd_town_legend_new(town, quarter, NULL);
    GString *text = g_string_new(NULL);
    ODD_EACH (const OddTownLegendEntry, entry, entries)
        g_string_append_printf(text, "%s;", entry->text);
    return g_string_free(text, FALSE);
}

static void test_legend_shows_what_is_there(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddQuarter *second = odd_town_edit_quarter(town, 1);
    second->style = g_intern_string("old-town");
    g_array_index(second->streets, OddStreet, 0).surface = ODD_SURFACE_COBBLES;
    OddArea canal = {.id = 50, .kind = ODD_AREA_WATER, .at = {3000, 1000}, .size = {400, 2000}};
    odd_quarter_append(second, ODD_LIST_AREAS, &canal.object);
    OddArea pond = {.id = 50, .kind = ODD_AREA_WATER, .at = {3000, 100}, .size = {400, 100}};
    odd_quarter_append(odd_town_edit_quarter(town, 2), ODD_LIST_AREAS, &pond.object);
    g_array_index(town->links, OddLink, 0).mirror = true;

    g_autofree char *last = legend_of(town, 2), *all = legend_of(town, -1);
    g_assert_cmpstr(last, ==,
                    "Building;Street;Water;Flag;Gate, and where it leads;Yellow starts here;");
    g_assert_cmpstr(all, ==,
                    "Building;Street;Cobbled street;Water;Bridge;Flag;Gate, and where it leads;"
                    "Mirror link: left and right swap;Blue starts here;Yellow starts here;"
                    "Downtown;Old town;");
}

/* The sheet is as high as its map either way, so only the key can differ. */
static void test_credit_is_printed(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    odd_town_edit_quarter(town, 0)->size.y = 4000;
    g_autofree char *path = test_path("town.png");
    cairo_t *pictures[2];
    for (int i = 0; i < 2; i++) {
        g_free(town->credit);
        town->credit = g_strdup(i ? "<i>Mapped by Ann</i>" : "<b>Mapped by Ann</b>");
        g_assert_true(odd_sheet_save(town, 0, ODD_PICTURE_PNG, path, NULL));
        pictures[i] = load_png(path);
    }
    g_autoptr(OddSheet) sheet = odd_sheet_new(town, 0);
    OddBounds foot = {{sheet->key.min.x, odd_bounds_centre(sheet->key).y}, sheet->key.max};
    g_assert_cmpuint(test_count_differences(pictures[0], pictures[1], foot), >, 20);
    cairo_destroy(pictures[0]);
    cairo_destroy(pictures[1]);
}

static void test_png_shows_quarters_at_one_scale(void)
{
    g_autoptr(OddTown) town = test_ring(3, 120);
    for (guint i = 0; i < 3; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        quarter->style = g_intern_string(odd_style_names[i]);
        g_array_index(quarter->streets, OddStreet, 0).surface = ODD_SURFACE_ASPHALT;
    }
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
            g_assert_true(test_pixel_is(cr, outside, ODD_PAPER));
        }
    }
}

static void test_svg_is_well_formed_with_any_name(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    g_free(quarter->name);
    quarter->name = g_strdup("<b>\"Ž\" & co\\");
    town->credit = g_strdup(quarter->name);
    g_array_index(quarter->streets, OddStreet, 0).name = g_intern_string(quarter->name);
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
    odd_paint_scale_bar(cr, odd_vec(254.5, 50.5), 3, true);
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
    g_test_add_func("/draw/sheet/twelve-make-three-rows-of-four",
                    test_twelve_make_three_rows_of_four);
    g_test_add_func("/draw/sheet/legend-shows-what-is-there", test_legend_shows_what_is_there);
    g_test_add_func("/draw/sheet/credit-is-printed", test_credit_is_printed);
    g_test_add_func("/draw/sheet/png-shows-quarters-at-one-scale",
                    test_png_shows_quarters_at_one_scale);
    g_test_add_func("/draw/sheet/svg-is-well-formed-with-any-name",
                    test_svg_is_well_formed_with_any_name);
    g_test_add_func("/draw/sheet/refusals-keep-the-old-file", test_refusals_keep_the_old_file);
    g_test_add_func("/draw/sheet/png-bands-join-up", test_png_bands_join_up);
    g_test_add_func("/draw/sheet/scale-bar-is-true", test_scale_bar_is_true);
    return g_test_run();
}
