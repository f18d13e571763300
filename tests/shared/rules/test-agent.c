#include "shared/base/embedded.h"
#include "shared/rules/agent.h"
#include "shared/rules/rules.h"
#include "tests/support/environment.h"

#define ANY "{\"any\": [0, 0, 1, 1]}"
#define RULES                                                                                      \
    "\"rules\": {\"income\": [], \"lane\": [],\n"                                                  \
    "\"purchase\": [\"if purchase is repair and money is any then priority is keen\"]}"
#define SETS                                                                                       \
    "\"sets\": {\"defenders\": " ANY ", \"advantage\": " ANY ", \"cost\": " ANY ",\n"              \
    "\"money\": " ANY ", \"situation\": " ANY ", \"priority\": {\"keen\": [0.6, 0.8, 1]}}"

/* A rules folder with the persona "mine": its rules before its sets, and `from` turned to `to`. */
static OddRuleSet *set_with(const char *from, const char *to)
{
    g_autoptr(GBytes) bytes = odd_embedded_read("rules/agents/balanced.json");
    const char *weights = strstr(g_bytes_get_data(bytes, NULL), "\"minimax\"");
    g_autoptr(GString) text = g_string_new("{\"version\": 1, " RULES ",\n" SETS ",\n");
    g_string_append(text, weights);
    g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
    g_free(test_write("mod/agents/mine.json", text->str));
    g_autofree char *folder = test_path("mod");
    return odd_rule_set_open(folder, NULL, NULL, NULL);
}

static void test_new_file(void)
{
    g_autoptr(OddRuleSet) set = set_with("\"lane\"", "\"note\": 1, \"lane\"");
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddAgents) agents = odd_agents_read(set, warnings);
    const char *const names[] = {"aggressive", "balanced", "defensive", "economic", "mine", NULL};
    g_assert_cmpstrv(odd_agents_names(agents), names);
    g_assert_null(odd_agents_find(agents, "", "yours", NULL));
    g_assert_cmpuint(warnings->len, ==, 1);

    const OddAgent *mine = odd_agents_find(agents, "", "mine", NULL);
    double values[ODD_N_INPUTS] = {[ODD_INPUT_PURCHASE] = ODD_WARE_REPAIR};
    OddInference inference;
    odd_infer(&mine->vocabulary, &mine->rules[ODD_QUESTION_PURCHASE], values, &inference);
    g_assert_cmpfloat_with_epsilon(inference.output, 0.8, 1e-9);
    values[ODD_INPUT_PURCHASE] = ODD_WARE_UNIT;
    odd_infer(&mine->vocabulary, &mine->rules[ODD_QUESTION_PURCHASE], values, &inference);
    g_assert_cmpfloat(inference.strengths[0], ==, 0);
}

static void assert_refused(const char *from, const char *to, const char *place, const char *cause)
{
    g_autoptr(OddRuleSet) set = set_with(from, to);
    g_autoptr(GError) error = NULL;
    OddRules rules;
    g_assert_false(odd_rules_read(set, &rules, NULL, &error));
    assert_contains(error->message, "agents/mine.json:");
    assert_contains(error->message, place);
    assert_contains(error->message, cause);
}

static void test_mistakes(void)
{
    assert_refused("is keen", "is dull", ":2:14: rules.purchase[0]", "“dull”");
    assert_refused("\"lane\": [],", "", "rules", "“lane” is missing");
    assert_refused("0.6, 0.8", "0.8, 0.6", "sets.priority.keen[1]", "rising order");
    assert_refused("0.6, 0.8", "0.6", "sets.priority.keen", "three corners");
    assert_refused("0.6, 0.8", "0, 0, 0, 0", "sets.priority.keen", "three corners");
    assert_refused("0.8, 1]", "0.8, 2]", "sets.priority.keen[2]", "0 to 1");
    assert_refused("\"keen\":", "\"so keen\":", "sets.priority", "one word");
    assert_refused("\"keen\":", "\"keen\": [0, 0, 1], \"keen\":", "sets.priority", "twice");
    assert_refused(ANY, "{}", "sets.defenders", "at least one set");
    assert_refused("\"version\": 1", "\"version\": 2", "version", "2");
}

static void test_limits(void)
{
    g_autoptr(GString) sets = g_string_new(NULL);
    for (int i = 0; i < ODD_MAX_FUZZY_SETS; i++)
        g_string_append_printf(sets, "\"s%d\": [0, 0, 1], ", i);
    g_string_append(sets, "\"keen\":");
    assert_refused("\"keen\":", sets->str, "sets.priority", "limit of 12");

    g_autoptr(GString) rules = g_string_new(NULL);
    for (int i = 0; i < ODD_MAX_FUZZY_RULES; i++)
        g_string_append(rules, "\"if cost is any then priority is keen\", ");
    g_string_append(rules, "\"if");
    assert_refused("\"if", rules->str, "rules.purchase[64]", "limit of 64");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/rules/agent/a-new-file-is-a-new-persona", test_new_file);
    g_test_add_func("/rules/agent/a-mistake-gets-its-file-place-and-cause", test_mistakes);
    g_test_add_func("/rules/agent/too-many-sets-or-rules-are-refused", test_limits);
    return g_test_run();
}
