/* A Mamdani fuzzy system: trapezoid sets, rules in plain words, and inference. "And" is the minimum
 * and "or" the maximum; a rule clips its output set, and the answer is the centroid of the clipped
 * sets' union. All are plain values, and their strings are interned. */
#pragma once

#include "shared/base/error.h"

enum {
    ODD_MAX_FUZZY_INPUTS = 8,
    ODD_MAX_FUZZY_SETS = 12,   /* of a variable */
    ODD_MAX_FUZZY_CLAUSES = 8, /* of a rule's condition */
    ODD_MAX_FUZZY_RULES = 64,
    ODD_CENTROID_SAMPLES = 50, /* the middles of so many equal parts of the output's range */
};

typedef struct {
    const char *name;
    double corners[4]; /* it rises from the first to the second, and falls from third to fourth */
} OddFuzzySet;

typedef struct {
    const char *name;
    double min, max; /* a value beyond counts as the nearer of them */
    guint n_sets;
    OddFuzzySet sets[ODD_MAX_FUZZY_SETS];
} OddFuzzyVariable;

/* What rules can speak of. */
typedef struct {
    guint n_inputs;
    OddFuzzyVariable inputs[ODD_MAX_FUZZY_INPUTS];
    OddFuzzyVariable output;
} OddVocabulary;

/* "INPUT is SET" or "INPUT is not SET". */
typedef struct {
    guint8 input, set;
    bool negated;
    bool after_or; /* else it is the first, or follows "and", which binds tighter */
} OddFuzzyClause;

typedef struct {
    const char *text;
    guint n_clauses;
    OddFuzzyClause clauses[ODD_MAX_FUZZY_CLAUSES];
    guint conclusion; /* a set of the output */
    double weight;    /* a factor on its strength, from 0 to 1 */
} OddFuzzyRule;

typedef struct {
    guint n_rules;
    OddFuzzyRule rules[ODD_MAX_FUZZY_RULES];
} OddRuleBase;

/* An answer with the steps that led to it. */
typedef struct {
    double values[ODD_MAX_FUZZY_INPUTS];                      /* within their ranges */
    double degrees[ODD_MAX_FUZZY_INPUTS][ODD_MAX_FUZZY_SETS]; /* of membership */
    double strengths[ODD_MAX_FUZZY_RULES];                    /* a rule with 0 did not fire */
    double output;                                            /* mid-range if none fired */
} OddInference;

/* Reads "if INPUT is [not] SET [and|or ...] then OUTPUT is SET [with WEIGHT]". */
bool odd_fuzzy_rule_parse(const OddVocabulary *vocabulary, const char *text, OddFuzzyRule *rule,
                          GError **error);

/* `values` has one for each input. */
void odd_infer(const OddVocabulary *vocabulary, const OddRuleBase *base, const double *values,
               OddInference *inference);
