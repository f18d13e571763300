#include "shared/base/error.h"
#include "shared/base/json-writer.h"
#include "shared/base/parse.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

#include <math.h>

static void seed_is_a_number_or_a_digest(void)
{
    g_assert_cmpuint(odd_parse_seed("007"), ==, 7);
    g_assert_cmpuint(odd_parse_seed("18446744073709551615"), ==, G_MAXUINT64);
    /* The digest of "abc" is the example in FIPS 180. */
    g_assert_cmphex(odd_parse_seed("abc"), ==, 0xba7816bf8f01cfeaU);
    g_assert_cmphex(odd_parse_seed("Z\xcc\x8c"), ==, odd_parse_seed("\xc5\xbd"));
    g_assert_cmpuint(odd_parse_seed("+7"), !=, 7);
    g_assert_cmpuint(odd_parse_seed(" 7"), !=, 7);
    g_assert_cmpuint(odd_parse_seed("18446744073709551616"), !=, G_MAXUINT64);
}

static void bad_range_names_its_option(void)
{
    OddSeedRange range;
    g_assert_true(odd_parse_seed_range("--seeds", "3..5", &range, NULL));
    g_assert_cmpuint(range.first, ==, 3);
    g_assert_cmpuint(range.last, ==, 5);

    static const char *const bad[] = {"", "5..3", "1...4", "a..b", "1..", "-1..4"};
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(odd_parse_seed_range("--seeds", bad[i], &range, &error));
        g_assert_error(error, ODD_ERROR, ODD_ERROR_USAGE);
        assert_contains(error->message, "--seeds");
    }
}

static void numbers_ignore_the_locale(void)
{
    test_enter_comma_locale();
    double share = 0;
    g_assert_true(odd_parse_number("--mirrors", "0.25", 0, 1, &share, NULL));
    g_assert_cmpfloat(share, ==, 0.25);
    g_assert_false(odd_parse_number("--mirrors", "0,25", 0, 1, &share, NULL));
    g_assert_false(odd_parse_number("--mirrors", "nan", 0, 1, &share, NULL));

    g_autoptr(GString) out = g_string_new(NULL);
    odd_json_open(out, '[');
    odd_json_number(out, 50, 3);
    odd_json_number(out, 412.5004, 3);
    odd_json_number(out, INFINITY, 3);
    odd_json_hundredths(out, -5);
    odd_json_hundredths(out, 1230);
    odd_json_seed(out, G_MAXUINT64);
    odd_json_string(out, "<b>\"Ž\"/\n");
    odd_json_close(out, ']');
    test_leave_comma_locale();
    g_assert_cmpstr(out->str, ==,
                    "[50.0, 412.5, null, -0.05, 12.3, \"18446744073709551615\", "
                    "\"<b>\\\"Ž\\\"/\\n\"]");
}

static void neighbouring_streams_are_even_and_unrelated(void)
{
    enum {
        DRAWS = 36000
    };
    int pairs[6][6] = {0};
    for (guint64 i = 0; i < DRAWS; i++) {
        OddRandom one = odd_random_stream(i, "dice", 1);
        OddRandom next = odd_random_stream(i, "dice", 2);
        pairs[odd_random_below(&one, 6)][odd_random_int(&next, 1, 6) - 1]++;
    }
    /* A cell's standard deviation is 31. */
    for (int i = 0; i < 36; i++)
        g_assert_cmpint(ABS(pairs[i / 6][i % 6] - DRAWS / 36), <, 125);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/base/parse/seed-is-a-number-or-a-digest", seed_is_a_number_or_a_digest);
    g_test_add_func("/base/parse/bad-range-names-its-option", bad_range_names_its_option);
    g_test_add_func("/base/parse/numbers-ignore-the-locale", numbers_ignore_the_locale);
    g_test_add_func("/base/random/neighbouring-streams-are-even-and-unrelated",
                    neighbouring_streams_are_even_and_unrelated);
    return g_test_run();
}
