#include "shared/rules/inference.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"

static double degree_in(const OddFuzzySet *set, double value)
{
    const double *corners = set->corners;
    if (value < corners[0] || value > corners[3])
        return 0;
    if (value < corners[1])
        return (value - corners[0]) / (corners[1] - corners[0]);
    return value > corners[2] ? (corners[3] - value) / (corners[3] - corners[2]) : 1;
}

/* Reading a rule */

typedef struct {
    char **next; /* among its words, some of which are empty */
    GError **error;
} Sentence;

/* "" at the end. */
static const char *peek(Sentence *sentence)
{
    while (*sentence->next && !**sentence->next)
        sentence->next++;
    return *sentence->next ? *sentence->next : "";
}

static bool accept(Sentence *sentence, const char *word)
{
    bool found = g_str_equal(peek(sentence), word);
    sentence->next += found;
    return found;
}

/* Takes one of the NULL-terminated words. Returns its index, or -1 with the error set. */
static int choose(Sentence *sentence, const char *const *words)
{
    const char *word = peek(sentence);
    int index = odd_choice_index(words, word);
    if (index >= 0) {
        sentence->next++;
        return index;
    }
    g_autofree char *list = g_strjoinv(", ", (char **)words);
    if (*word)
        g_set_error(sentence->error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("the rule has “%s” where it needs one of: %s"), word, list);
    else
        g_set_error(sentence->error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("the rule ends where it needs one of: %s"), list);
    return -1;
}

static bool expect(Sentence *sentence, const char *word)
{
    return choose(sentence, (const char *const[]){word, NULL}) == 0;
}

static int choose_set(Sentence *sentence, const OddFuzzyVariable *variable)
{
    const char *names[ODD_MAX_FUZZY_SETS + 1] = {0};
    for (guint i = 0; i < variable->n_sets; i++)
        names[i] = variable->sets[i].name;
    return choose(sentence, names);
}

static bool parse_clause(Sentence *sentence, const OddVocabulary *vocabulary,
                         OddFuzzyClause *clause)
{
    const char *names[ODD_MAX_FUZZY_INPUTS + 1] = {0};
    for (guint i = 0; i < vocabulary->n_inputs; i++)
        names[i] = vocabulary->inputs[i].name;
    int input = choose(sentence, names);
    if (input < 0 || !expect(sentence, "is"))
        return false;
    clause->negated = accept(sentence, "not");
    int set = choose_set(sentence, &vocabulary->inputs[input]);
    clause->input = input;
    clause->set = set;
    return set >= 0;
}

/* Up to and with the "then". */
static bool parse_condition(Sentence *sentence, const OddVocabulary *vocabulary, OddFuzzyRule *rule)
{
    enum {
        AND,
        OR,
        THEN
    };
    static const char *const links[] = {"and", "or", "then", NULL};
    for (int link = AND; link != THEN; link = choose(sentence, links)) {
        if (link < 0)
            return false;
        if (rule->n_clauses == ODD_MAX_FUZZY_CLAUSES)
            return odd_fail(sentence->error, ODD_ERROR_LIMIT,
                            _("the rule has more conditions than the limit of %d"),
                            ODD_MAX_FUZZY_CLAUSES);
        OddFuzzyClause *clause = &rule->clauses[rule->n_clauses++];
        clause->after_or = link == OR;
        if (!parse_clause(sentence, vocabulary, clause))
            return false;
    }
    return true;
}

static bool parse_weight(Sentence *sentence, double *weight)
{
    if (!*peek(sentence))
        return true;
    if (!expect(sentence, "with") ||
        !odd_parse_number("with", peek(sentence), 0, 1, weight, sentence->error))
        return false;
    sentence->next++;
    return !*peek(sentence) || odd_fail(sentence->error, ODD_ERROR_INVALID,
                                        _("the rule has “%s” after its end"), peek(sentence));
}

bool odd_fuzzy_rule_parse(const OddVocabulary *vocabulary, const char *text, OddFuzzyRule *rule,
                          GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
    Sentence sentence = {words, error};
    *rule = (OddFuzzyRule){.text = g_intern_string(text), .weight = 1};
    if (!expect(&sentence, "if") || !parse_condition(&sentence, vocabulary, rule) ||
        !expect(&sentence, vocabulary->output.name) || !expect(&sentence, "is"))
        return false;
    int conclusion = choose_set(&sentence, &vocabulary->output);
    rule->conclusion = conclusion;
    return conclusion >= 0 && parse_weight(&sentence, &rule->weight);
}

/* Inference */

static double strength_of(const OddFuzzyRule *rule, const OddInference *inference)
{
    double any = 0, all = 1;
    for (guint i = 0; i < rule->n_clauses; i++) {
        const OddFuzzyClause *clause = &rule->clauses[i];
        if (clause->after_or) {
            any = MAX(any, all);
            all = 1;
        }
        double degree = inference->degrees[clause->input][clause->set];
        all = MIN(all, clause->negated ? 1 - degree : degree);
    }
    return rule->weight * MAX(any, all);
}

/* Of the union of the variable's sets, each cut off at its height. */
static double centroid(const OddFuzzyVariable *variable, const double *heights)
{
    double step = (variable->max - variable->min) / ODD_CENTROID_SAMPLES;
    double area = 0, moment = 0;
    for (int i = 0; i < ODD_CENTROID_SAMPLES; i++) {
        double x = variable->min + (i + 0.5) * step;
        double y = 0;
        for (guint set = 0; set < variable->n_sets; set++)
            if (heights[set] > y) {
                double degree = degree_in(&variable->sets[set], x);
                y = CLAMP(degree, y, heights[set]);
            }
        area += y;
        moment += x * y;
    }
    return area > 0 ? moment / area : (variable->min + variable->max) / 2;
}

void odd_infer(const OddVocabulary *vocabulary, const OddRuleBase *base, const double *values,
               OddInference *inference)
{
    *inference = (OddInference){0};
    for (guint i = 0; i < vocabulary->n_inputs; i++) {
        const OddFuzzyVariable *input = &vocabulary->inputs[i];
        inference->values[i] = CLAMP(values[i], input->min, input->max);
        for (guint set = 0; set < input->n_sets; set++)
            inference->degrees[i][set] = degree_in(&input->sets[set], inference->values[i]);
    }
    double heights[ODD_MAX_FUZZY_SETS] = {0};
    for (guint i = 0; i < base->n_rules; i++) {
        const OddFuzzyRule *rule = &base->rules[i];
        inference->strengths[i] = strength_of(rule, inference);
        heights[rule->conclusion] = MAX(heights[rule->conclusion], inference->strengths[i]);
    }
    inference->output = centroid(&vocabulary->output, heights);
}
