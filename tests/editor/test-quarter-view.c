/* What the quarter's view paints, and how little of it an edit has painted again. */
#include "editor/document/town/commands.h"
#include "editor/frame/picture.h"
#include "editor/town/quarter/neighbours.h"
#include "editor/town/quarter/quarter-view.h"
#include "editor/town/quarter/thumbnail.h"
#include "generator/town/generate.h"
#include "shared/draw/shapes.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static int largest_difference(cairo_surface_t *a, cairo_surface_t *b)
{
    cairo_surface_flush(a);
    cairo_surface_flush(b);
    const guchar *these = cairo_image_surface_get_data(a), *those = cairo_image_surface_get_data(b);
    int largest = 0;
    for (int i = cairo_image_surface_get_stride(a) * cairo_image_surface_get_height(a); i-- > 0;)
        largest = MAX(largest, ABS(these[i] - those[i]));
    return largest;
}

static void edit_at_random(OddDocument *document, GRand *random)
{
    static const OddList lists[] = {ODD_LIST_SOLIDS, ODD_LIST_ITEMS, ODD_LIST_NODES, ODD_LIST_EDGES,
                                    ODD_LIST_AREAS};
    OddList list = lists[g_rand_int_range(random, 0, G_N_ELEMENTS(lists))];
    g_autoptr(OddTownDraft) draft = odd_document_draft(document);
    draft->is_rough = true;
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    guint index = (guint)g_rand_int_range(random, 0, (int)quarter->lists[list]->len);
    odd_selection_clear(draft->selection);
    odd_selection_set(draft->selection, odd_ref_of(list, odd_quarter_object(quarter, list, index)),
                      true);
    OddPoint by = {g_rand_int_range(random, -900, 900), g_rand_int_range(random, -900, 900)};
    if (g_rand_int_range(random, 0, 4) ? odd_command_move(draft, by, NULL)
                                       : odd_command_delete(draft, NULL))
        odd_document_commit(document, g_steal_pointer(&draft));
}

static void test_damage(void)
{
    /* Cairo rounds an edge that a clip cuts a little differently. */
    const int edits = 30, rounding = 24;
    OddTownOptions options = odd_town_options_default();
    g_autoptr(OddDocument) document =
        odd_town_document_new(odd_town_generate(7, &options, NULL, NULL), NULL, "seven");
    odd_document_select(document, odd_selection_new(1));
    g_autoptr(OddQuarterView) view = odd_quarter_view_new(document, NULL);
    view->shows_grid = true;
    OddVec size = odd_point_metres(odd_town_document_quarter(document)->size);
    OddOutlook outlook = {-20, -20, (int)(2 * size.x) + 40, (int)(2 * size.y) + 40, 2, 1};
    g_autoptr(OddPicture) kept = odd_picture_new();
    odd_picture_update(kept, &view->view, &outlook);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int small = 0; /* the edits that spoil under a tenth of the quarter */
    for (int i = 0; i < edits; i++) {
        edit_at_random(document, random);
        OddDamage damage = odd_quarter_view_refresh(view);
        g_assert_false(damage.is_total);
        odd_picture_spoil_area(kept, damage.bounds, ODD_DAMAGE_MARGIN);
        OddVec span = odd_bounds_size(damage.bounds);
        small += span.x < 0 || span.x * span.y < 0.1 * size.x * size.y;

        g_autoptr(OddPicture) fresh = odd_picture_new();
        g_assert_cmpint(largest_difference(odd_picture_update(kept, &view->view, &outlook),
                                           odd_picture_update(fresh, &view->view, &outlook)),
                        <=, rounding);
    }
    g_assert_cmpint(small, >, edits * 2 / 3);
}

static void test_neighbours(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    g_array_index(town->links, OddLink, 0).mirror = true;
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(GArray) neighbours = odd_neighbour_strips_new(town, atlas, 0);
    g_assert_cmpuint(odd_neighbour_at(neighbours, town, odd_vec(-7, 3))->passage.quarter, ==, 2);
    g_assert_cmpuint(odd_neighbour_at(neighbours, town, odd_vec(67, 3))->passage.quarter, ==, 1);
    g_assert_null(odd_neighbour_at(neighbours, town, odd_vec(30, -3)));

    /* A block that is north of the street there shows south of it through the mirror. */
    cairo_surface_t *images[2];
    for (int i = 0; i < 2; i++) {
        images[i] = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 80, 20);
        cairo_t *cr = cairo_create(images[i]);
        odd_paint_neighbours(cr, neighbours, town);
        cairo_destroy(cr);
        cairo_surface_flush(images[i]);
        test_add_solid(odd_town_edit_quarter(town, 1), ODD_SOLID_BUILDING, odd_vec(8, 7),
                       odd_vec(4, 4), 3);
    }
    const guint32 *bare = (const guint32 *)cairo_image_surface_get_data(images[0]);
    const guint32 *built = (const guint32 *)cairo_image_surface_get_data(images[1]);
    g_assert_cmphex(bare[13 * 80 + 68], !=, built[13 * 80 + 68]);
    g_assert_cmphex(bare[6 * 80 + 68], ==, built[6 * 80 + 68]);
    g_assert_cmpuint(built[13 * 80 + 68] >> 24, <, 128);
    cairo_surface_destroy(images[0]);
    cairo_surface_destroy(images[1]);
}

static void test_door_shows_no_neighbour(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    OddGate *east = &g_array_index(odd_town_edit_quarter(town, 0)->gates, OddGate, 1);
    east->is_door = true;
    east->at = (OddPoint){3000, 400};
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(GArray) neighbours = odd_neighbour_strips_new(town, atlas, 0);
    g_assert_cmpuint(neighbours->len, ==, 1);
    g_assert_cmpuint(odd_neighbour_at(neighbours, town, odd_vec(-7, 3))->passage.quarter, ==, 2);
}

static void test_thumbnails(void)
{
    g_autoptr(OddRulebook) rulebook = odd_rulebook_open(NULL, NULL, NULL, NULL);
    g_autoptr(GArray) presets = odd_presets_new(&rulebook->rules);
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    g_ptr_array_add(images, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 32, 32));
    ODD_EACH (const OddPreset, preset, presets) {
        if (preset->list != ODD_LIST_SOLIDS || g_strcmp0(preset->object.solid.look, "kiosk") == 0)
            continue;
        cairo_surface_t *image =
            odd_thumbnail_new(preset, rulebook->wardrobe, odd_style_builtin("suburb"), 32);
        for (guint i = 0; i < images->len; i++)
            g_assert_cmpint(largest_difference(image, images->pdata[i]), >, 100);
        g_ptr_array_add(images, image);
    }
    g_assert_cmpuint(images->len, >, ODD_N_LOOKS);
}

static void test_openings_show_one_neighbour(void)
{
    g_autoptr(OddTown) town = test_cut_ring();
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(GArray) neighbours = odd_neighbour_strips_new(town, atlas, 0);
    g_assert_cmpuint(neighbours->len, ==, 2);
    g_assert_true(odd_neighbour_at(neighbours, town, odd_vec(67, 1)) ==
                  odd_neighbour_at(neighbours, town, odd_vec(67, 19)));
    g_assert_cmpuint(odd_neighbour_at(neighbours, town, odd_vec(67, 1))->passage.quarter, ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/quarter-view/repainting-the-damage-is-enough", test_damage);
    g_test_add_func("/quarter-view/neighbour-shows-faintly-and-mirrored", test_neighbours);
    g_test_add_func("/quarter-view/door-shows-no-neighbour", test_door_shows_no_neighbour);
    g_test_add_func("/quarter-view/no-two-models-look-alike-in-the-palette", test_thumbnails);
    g_test_add_func("/quarter-view/openings-in-one-cut-show-one-neighbour",
                    test_openings_show_one_neighbour);
    return g_test_run();
}
