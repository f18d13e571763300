/* What is wrong in a rule file or a style, and at which item of its form. */
#pragma once

#include "editor/document/forms/form-edits.h"

typedef struct {
    char *file, *path;
    char *place, *message; /* for people to read */
    bool has_fix;
    OddFormEdit fix;
} OddFormProblem;

/* An empty array, which frees the texts of its problems. */
GArray *odd_form_problems_new(void);

/* Adds each value that its field refuses, and the first other mistake that the game finds. The set,
 * which supplies the assets, is changed: it gets the file. */
void odd_form_check(const OddRuleFormat *format, const char *name, GBytes *text, OddRuleSet *set,
                    GArray *problems);

/* The first message about the item, or NULL. The second also takes those about what it holds: for
 * the root, about its values. */
const char *odd_form_problem_at(const GArray *problems, const OddForm *form,
                                const OddFormItem *item);
const char *odd_form_problem_within(const GArray *problems, const OddForm *form,
                                    const OddFormItem *item);

/* Why an item could not have that value, to g_free(); or NULL if it could. */
char *odd_form_judge(const OddForm *form, const OddFormItem *item, const char *typed);
