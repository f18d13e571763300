#include "shared/base/random.h"
#include "shared/rules/agent.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

#define ROWS 300
#define DECIMALS 9

static const OddVocabulary kettle = {
    2,
    {
        {"water", 0, 100, 2, {{"cold", {0, 0, 20, 60}}, {"hot", {20, 60, 100, 100}}}},
        {"haste", 0, 1, 2, {{"little", {0, 0, 0, 1}}, {"great", {0, 1, 1, 1}}}},
    },
    {"heat", 0, 10, 2, {{"low", {0, 0, 2, 2}}, {"high", {6, 6, 10, 10}}}},
};

static OddRuleBase parse_all(const char *const *texts)
{
    OddRuleBase base = {0};
    for (; *texts; texts++)
        g_assert_true(odd_fuzzy_rule_parse(&kettle, *texts, &base.rules[base.n_rules++], NULL));
    return base;
}

/* At 30 degrees the water is 0.75 cold and 0.25 hot. */
static OddInference infer(const char *first, const char *second, double haste)
{
    OddRuleBase base = parse_all((const char *const[]){first, second, NULL});
    OddInference inference;
    odd_infer(&kettle, &base, (double[]){30, haste}, &inference);
    return inference;
}

static void test_centroid(void)
{
    OddInference inference =
        infer("if water is cold then heat is high", "if water is hot then heat is low", 0);
    g_assert_cmpfloat(inference.degrees[0][0], ==, 0.75);
    g_assert_cmpfloat(inference.strengths[1], ==, 0.25);
    /* An area of 3 about 8, and one of 0.5 about 1. */
    g_assert_cmpfloat_with_epsilon(inference.output, 7, 1e-9);
}

static void test_connectives(void)
{
    OddInference inference =
        infer("if water is cold or water is hot and haste is great then heat is high",
              " if  water is not hot and\thaste is great then heat is low with 0.5 ", 0.5);
    g_assert_cmpfloat(inference.strengths[0], ==, 0.75);
    g_assert_cmpfloat(inference.strengths[1], ==, 0.25);
}

static void test_silence(void)
{
    OddInference inference = infer("if haste is little then heat is low", NULL, 7);
    g_assert_cmpfloat(inference.values[1], ==, 1);
    g_assert_cmpfloat(inference.output, ==, 5);
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"", "ends where it needs one of: if"},
        {"if air is cold", "“air” where it needs one of: water, haste"},
        {"if water cold", "“cold” where it needs one of: is"},
        {"if water is warm", "“warm” where it needs one of: cold, hot"},
        {"if water is hot", "ends where it needs one of: and, or, then"},
        {"if water is hot then water is cold", "“water” where it needs one of: heat"},
        {"if water is hot then heat is not low", "“not” where it needs one of: low, high"},
        {"if water is hot then heat is low with 2", "not a number from 0 to 1"},
        {"if water is hot then heat is low with", "not a number from 0 to 1"},
        {"if water is hot then heat is low with 1 please", "“please” after its end"},
        {"if water is hot or water is hot or water is hot or water is hot or water is hot or "
         "water is hot or water is hot or water is hot or water is hot",
         "limit of 8"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        OddFuzzyRule rule;
        g_assert_false(odd_fuzzy_rule_parse(&kettle, cases[i][0], &rule, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void write_numbers(GString *out, const double *numbers, guint count)
{
    for (guint i = 0; i < count; i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(out, "%s%c", g_ascii_dtostr(text, sizeof text, numbers[i]),
                               i + 1 < count ? ' ' : '\n');
    }
}

static void write_variable(GString *out, const char *role, const OddFuzzyVariable *variable)
{
    g_string_append_printf(out, "%s: %s\n  lock-range: true\n  range: ", role, variable->name);
    write_numbers(out, (double[]){variable->min, variable->max}, 2);
    for (guint i = 0; i < variable->n_sets; i++) {
        g_string_append_printf(out, "  term: %s Trapezoid ", variable->sets[i].name);
        write_numbers(out, variable->sets[i].corners, 4);
    }
}

/* In the FuzzyLite Language. The rules go as their author wrote them, so it checks parsing too. */
static void put_engine(const OddVocabulary *vocabulary, const OddRuleBase *base)
{
    const OddFuzzyVariable *output = &vocabulary->output;
    g_autoptr(GString) out = g_string_new("Engine: persona\n");
    for (guint i = 0; i < vocabulary->n_inputs; i++)
        write_variable(out, "InputVariable", &vocabulary->inputs[i]);
    write_variable(out, "OutputVariable", output);
    g_string_append_printf(out, "  aggregation: Maximum\n  defuzzifier: Centroid %d\n  default: ",
                           ODD_CENTROID_SAMPLES);
    write_numbers(out, &(double){(output->min + output->max) / 2}, 1);
    g_string_append(out, "RuleBlock: rules\n  conjunction: Minimum\n  disjunction: Maximum\n"
                         "  implication: Minimum\n  activation: General\n");
    for (guint i = 0; i < base->n_rules; i++)
        g_string_append_printf(out, "  rule: %s\n", base->rules[i].text);
    put_file("engine.fll", out->str);
}

/* In one of the sets or on a corner, so that narrow sets are met as often as wide ones. */
static double draw_value(const OddFuzzyVariable *variable, OddRandom *random)
{
    const double *corners = variable->sets[odd_random_below(random, variable->n_sets)].corners;
    if (odd_random_chance(random, 0.2))
        return corners[odd_random_below(random, 4)];
    return odd_random_real(random, corners[0], corners[3]);
}

static void assert_agrees(const OddVocabulary *vocabulary, const OddRuleBase *base)
{
    OddRandom random = odd_random_stream(1, "inputs", 0);
    double outputs[ROWS];
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int row = 0; row < ROWS; row++) {
        double values[ODD_MAX_FUZZY_INPUTS];
        for (guint i = 0; i < vocabulary->n_inputs; i++)
            values[i] = draw_value(&vocabulary->inputs[i], &random);
        write_numbers(rows, values, vocabulary->n_inputs);
        OddInference inference;
        odd_infer(vocabulary, base, values, &inference);
        outputs[row] = inference.output;
    }
    put_engine(vocabulary, base);
    put_file("inputs.fld", rows->str);
    program_succeeds("-i engine.fll -if fll -o outputs.fld -of fld -d inputs.fld -dheader false "
                     "-dinputs false -decimals " G_STRINGIFY(DECIMALS));

    g_autofree char *text = get_file("outputs.fld");
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, ROWS);
    for (int row = 0; row < ROWS; row++)
        g_assert_cmpfloat_with_epsilon(outputs[row], g_ascii_strtod(lines[row], NULL), 1e-6);
}

static void test_fuzzylite(void)
{
    g_autofree char *program = g_find_program_in_path("fuzzylite");
    g_assert_nonnull(program);
    test_use_program(program);
    OddRuleBase base = parse_all((const char *const[]){
        "if water is hot and haste is not great or water is not cold then heat is low with 0.3",
        "if water is cold and haste is great then heat is high", NULL});
    assert_agrees(&kettle, &base);

    g_autoptr(OddAgents) agents = odd_agents_default();
    for (const char *const *name = odd_agents_names(agents); *name; name++) {
        const OddAgent *agent = odd_agents_find(agents, "", *name, NULL);
        for (int question = 0; question < ODD_N_QUESTIONS; question++)
            assert_agrees(&agent->vocabulary, &agent->rules[question]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/rules/inference/answers-with-the-centroid-of-clipped-sets", test_centroid);
    g_test_add_func("/rules/inference/and-binds-tighter-than-or", test_connectives);
    g_test_add_func("/rules/inference/answers-mid-range-when-no-rule-fires", test_silence);
    g_test_add_func("/rules/inference/a-bad-rule-is-told-what-it-needs", test_mistakes);
    g_test_add_func("/rules/inference/agrees-with-fuzzylite", test_fuzzylite);
    return g_test_run();
}
