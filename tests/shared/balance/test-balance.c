/* The verdict, the survey and its heat maps. */
#include "shared/balance/fairness.h"
#include "shared/draw/heat-painter.h"
#include "tests/support/environment.h"

static OddFairness fairness_of(guint64 blue, guint64 yellow, guint64 draws)
{
    return odd_fairness_of(&(OddTally){blue + yellow + draws, {blue, yellow}, draws});
}

/* With no losses the interval begins at n / (n + 1.96²), which passes 0.55 from n = 5. At a half it
 * reaches 0.98 / √(n + 1.96²) to each side, which is within 0.1 from n = 93. */
static void test_verdicts(void)
{
    static const struct {
        guint64 blue, yellow, draws;
        OddJudgement judgement;
        int more;
    } cases[] = {
        {1, 0, 0, ODD_UNDECIDED, 4}, {0, 4, 0, ODD_UNDECIDED, 1},  {5, 0, 0, ODD_UNFAIR},
        {0, 5, 0, ODD_UNFAIR},       {5, 5, 0, ODD_UNDECIDED, 83}, {46, 46, 0, ODD_UNDECIDED, 1},
        {46, 46, 1, ODD_FAIR},       {70, 30, 0, ODD_UNFAIR},      {50, 0, 50, ODD_UNFAIR},
        {52000, 48000, 0, ODD_FAIR},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddFairness fairness = fairness_of(cases[i].blue, cases[i].yellow, cases[i].draws);
        g_assert_cmpint(fairness.judgement, ==, cases[i].judgement);
        g_assert_cmpint(fairness.more, ==, cases[i].more);
    }
    for (guint64 blue = 0; blue <= 1500; blue++)
        g_assert_cmpint(fairness_of(blue, 1500 - blue, 0).judgement, !=, ODD_UNDECIDED);
}

/* Against 50 of 100, the pooled z is 1.42 for 60 and 2.29 for 66. */
static void test_difference(void)
{
    OddFairness even = fairness_of(50, 50, 0), near = fairness_of(60, 40, 0),
                far = fairness_of(66, 34, 0);
    g_assert_false(odd_fairness_differs(&even, &even) || odd_fairness_differs(&even, &near));
    g_assert_true(odd_fairness_differs(&even, &far) && odd_fairness_differs(&far, &even));
}

static const OddSurveyGrid grid = {{-10, 0}, 2, 3};

/* One side holds plot 7 throughout, and dies there once. */
static OddSurvey *survey_match(OddSide side, int moments, OddVec death)
{
    OddSurvey *survey = odd_survey_new(&grid);
    for (int i = 0; i < moments; i++) {
        odd_survey_begin_moment(survey);
        odd_survey_hold(survey, 7, side, i + 1);
    }
    odd_survey_mark(survey, 7, ODD_HEAT_DEATHS, side, death);
    return survey;
}

static OddSurvey *survey_two_matches(bool short_first)
{
    g_autoptr(OddSurvey) brief = survey_match(ODD_BLUE, 2, odd_vec(11, 5));
    g_autoptr(OddSurvey) lengthy = survey_match(ODD_YELLOW, 4, odd_vec(51, 5));
    OddSurvey *sum = odd_survey_new(&grid);
    odd_survey_add(sum, short_first ? brief : lengthy);
    odd_survey_add(sum, short_first ? lengthy : brief);
    return sum;
}

static char *text_of(const OddSurvey *survey)
{
    g_autofree char *path = test_path("survey.json");
    g_assert_true(odd_survey_save(survey, path, NULL));
    return test_read(path);
}

static void test_sum(void)
{
    g_autoptr(OddSurvey) one = survey_two_matches(true), other = survey_two_matches(false);
    g_autofree char *text = text_of(one), *other_text = text_of(other);
    g_assert_cmpstr(text, ==, other_text);
    assert_contains(text, "\"moments\": 6");
    assert_contains(text, "\"timeline\": [[1, 1], [2, 2], [2, 3], [2, 4]]");
    assert_contains(text, "\"held\": [3, 10]");
    assert_contains(text, "\"cells\": [[10, 2, [0, 0], [1, 0]], [30, 2, [0, 0], [0, 1]]]");

    g_autofree char *path = test_path("survey.json");
    g_autoptr(OddSurvey) loaded = odd_survey_load(path, NULL);
    g_autofree char *again = text_of(loaded);
    g_assert_cmpstr(again, ==, text);

    text[strlen(text) - 30] = '\0';
    g_free(test_write("survey.json", text));
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_survey_load(path, &error));
    assert_contains(error->message, "survey.json:");
}

static guint opacity_at(const OddSurvey *survey, OddHeatChoice choice, OddVec at)
{
    choice.peak = odd_heat_peak(survey, choice.heat);
    g_auto(OddHeatMap) map = odd_heat_map(survey, &choice);
    guint32 pixel = 0;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (void *)&pixel, CAIRO_FORMAT_ARGB32, 1, 1, sizeof pixel);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, 0.5 - at.x, 0.5 - at.y);
    odd_paint_heat(cr, &map);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixel >> 24;
}

static void test_heat(void)
{
    static const struct {
        OddHeatChoice choice;
        OddVec at;
        bool hot;
    } cases[] = {
        {{7, ODD_HEAT_DEATHS, ODD_NO_SIDE}, {11, 5}, true},
        {{7, ODD_HEAT_DEATHS, ODD_NO_SIDE}, {31, 5}},
        {{7, ODD_HEAT_DEATHS, ODD_NO_SIDE}, {11, 14}},
        {{7, ODD_HEAT_DEATHS, ODD_YELLOW}, {11, 5}},
        {{ODD_ALL_PLOTS, ODD_HEAT_DEATHS, ODD_YELLOW}, {51, 5}, true},
        {{8, ODD_HEAT_DEATHS, ODD_NO_SIDE}, {11, 5}},
        {{7, ODD_HEAT_TRAFFIC, ODD_NO_SIDE}, {11, 5}},
    };
    g_autoptr(OddSurvey) survey = survey_two_matches(true);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        guint opacity = opacity_at(survey, cases[i].choice, cases[i].at);
        g_assert_true(cases[i].hot ? opacity > 200 : opacity < 5);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/fairness/admits-too-few-and-says-how-many-more", test_verdicts);
    g_test_add_func("/fairness/tells-a-change-from-chance", test_difference);
    g_test_add_func("/survey/sums-in-any-order-and-is-read-back", test_sum);
    g_test_add_func("/survey/heat-lies-where-it-was-counted", test_heat);
    return g_test_run();
}
