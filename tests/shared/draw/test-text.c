#include "shared/draw/text.h"

#include "tests/shared/draw/pixels.h"
#include "tests/support/environment.h"

static const OddTextStyle plain = {.size = 20, .colour = {1, 1, 1}};

static void test_markup_is_text(void)
{
    g_assert_cmpfloat(odd_text_measure("<b>a</b>", &plain).x, >,
                      3 * odd_text_measure("a", &plain).x);
}

static void test_control_characters_are_spaces(void)
{
    OddVec broken = odd_text_measure("a\nb\tc", &plain), spaced = odd_text_measure("a b c", &plain);
    g_assert_cmpfloat(broken.x, ==, spaced.x);
    g_assert_cmpfloat(broken.y, ==, spaced.y);
    g_assert_cmpfloat(odd_text_measure("\xff", &plain).x, >, 0);
}

static void test_keeps_to_width(void)
{
    const char *text = "one two three four five six seven eight nine ten";
    double line = odd_text_measure(text, &plain).y;
    OddTextStyle style = plain;
    style.width = 100;
    for (style.lines = 1; style.lines <= 3; style.lines++) {
        OddVec size = odd_text_measure(text, &style);
        g_assert_cmpfloat(size.x, <=, 100);
        g_assert_cmpfloat_with_epsilon(size.y, style.lines * line, line / 4);
    }
}

static void test_shrinks_to_fit(void)
{
    OddVec natural = odd_text_measure("Lantern Market", &plain);
    OddTextStyle style = plain;
    style.width = 0.8 * natural.x;
    style.shrinks = true;
    OddVec size = odd_text_measure("Lantern Market", &style);
    g_assert_cmpfloat_with_epsilon(size.x, 0.8 * natural.x, 0.5);
    g_assert_cmpfloat_with_epsilon(size.y, 0.8 * natural.y, 0.5);
}

static void test_lands_on_anchor(void)
{
    g_autoptr(cairo_t) cr = test_picture(300, 100);
    OddTextStyle style = plain;
    style.anchor = odd_vec(1, 0.5);
    style.width = 250;
    OddBounds box = odd_text_draw(cr, "Harbour", odd_vec(280, 50), &style);
    g_assert_cmpfloat_with_epsilon(box.max.x, 280, 1e-9);
    g_assert_cmpfloat_with_epsilon(odd_bounds_centre(box).y, 50, 1e-9);
    OddBounds ink = test_painted_bounds(cr);
    g_assert_true(test_bounds_within(ink, odd_bounds_around(box.min, box.max, 2)));
    g_assert_cmpfloat(odd_bounds_size(ink).x, >, 0.8 * odd_bounds_size(box).x);
}

static void test_halo_surrounds_letters(void)
{
    g_autoptr(cairo_t) bare = test_picture(200, 60);
    g_autoptr(cairo_t) outlined = test_picture(200, 60);
    OddTextStyle style = plain;
    odd_text_draw(bare, "HOH", odd_vec(20, 20), &style);
    style.halo = 4;
    style.halo_colour = ODD_FAULT_COLOUR;
    odd_text_draw(outlined, "HOH", odd_vec(20, 20), &style);
    g_assert_cmpfloat_with_epsilon(test_painted_bounds(outlined).min.x,
                                   test_painted_bounds(bare).min.x - 4, 1.1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/text/markup-is-text", test_markup_is_text);
    g_test_add_func("/draw/text/control-characters-are-spaces", test_control_characters_are_spaces);
    g_test_add_func("/draw/text/keeps-to-width", test_keeps_to_width);
    g_test_add_func("/draw/text/shrinks-to-fit", test_shrinks_to_fit);
    g_test_add_func("/draw/text/lands-on-anchor", test_lands_on_anchor);
    g_test_add_func("/draw/text/halo-surrounds-letters", test_halo_surrounds_letters);
    return g_test_run();
}
