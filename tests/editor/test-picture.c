#include "editor/frame/picture.h"

#include <string.h>

/* A chequerboard of whole units, with one square that can be moved. */
typedef struct {
    OddView view;
    int marked;
    double painted; /* the area asked for so far */
} Board;

static void paint(OddView *view, cairo_t *cr, bool dark)
{
    Board *board = (Board *)view;
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    board->painted += (right - left) * (bottom - top);
    for (int y = (int)floor(top); y < bottom; y++)
        for (int x = (int)floor(left); x < right; x++) {
            bool marked = x == board->marked && y == 2;
            cairo_set_source_rgba(cr, (x + y) & 1, marked, dark, 0.5);
            cairo_rectangle(cr, x, y, 1, 1);
            cairo_fill(cr);
        }
}

static const OddViewType board_type = {.paint = paint};

static void assert_as_if_fresh(cairo_surface_t *kept, const Board *board, const OddOutlook *outlook)
{
    Board copy = *board;
    g_autoptr(OddPicture) picture = odd_picture_new();
    cairo_surface_t *fresh = odd_picture_update(picture, &copy.view, outlook);
    int size = cairo_image_surface_get_stride(fresh) * cairo_image_surface_get_height(fresh);
    cairo_surface_flush(fresh);
    cairo_surface_flush(kept);
    g_assert_cmpmem(cairo_image_surface_get_data(kept), size, cairo_image_surface_get_data(fresh),
                    size);
}

static void test_pan(void)
{
    Board board = {{&board_type}};
    g_autoptr(OddPicture) picture = odd_picture_new();
    OddOutlook outlook = {0, 0, 80, 60, .scale = 10, .density = 1};
    odd_picture_update(picture, &board.view, &outlook);
    g_assert_cmpfloat_with_epsilon(board.painted, 8 * 6, 1e-6);
    outlook.left += 10;
    outlook.top -= 20;
    odd_picture_update(picture, &board.view, &outlook);
    g_assert_cmpfloat_with_epsilon(board.painted, 8 * 6 + (8 * 6 - 7 * 4), 1e-6);
}

static void test_random_changes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Board board = {{&board_type}};
    g_autoptr(OddPicture) picture = odd_picture_new();
    OddOutlook outlook = {0, 0, 80, 60, .scale = 10, .density = 2};
    for (int i = 0; i < 200; i++) {
        for (int edits = g_rand_int_range(random, 0, 5); edits > 0; edits--) {
            int ends[] = {board.marked, g_rand_int_range(random, -4, 12)};
            for (int end = 0; end < 2; end++)
                odd_picture_spoil_area(picture, (OddBounds){{ends[end], 2}, {ends[end] + 1, 3}}, 0);
            board.marked = ends[1];
        }
        outlook.left = g_rand_int_range(random, -50, 50);
        outlook.top = g_rand_int_range(random, -30, 30);
        outlook.dark = i / 30 % 2;
        outlook.scale = i / 70 % 2 ? 5 : 10;
        assert_as_if_fresh(odd_picture_update(picture, &board.view, &outlook), &board, &outlook);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/editor/picture/a-pan-paints-only-what-it-uncovers", test_pan);
    g_test_add_func("/editor/picture/is-as-if-fresh-after-pans-and-edits", test_random_changes);
    return g_test_run();
}
