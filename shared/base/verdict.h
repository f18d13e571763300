/* How a soundness checker words its findings, whatever the kind of map: as JSON, or as an error. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/geometry.h"
#include "shared/base/id.h"

enum {
    ODD_MAX_PROBLEM_OBJECTS = 3
};

/* A problem as scripts see it. It borrows what it points to, and an id of 0 stands for none. */
typedef struct {
    int rule;
    const char *kind;
    OddId quarter, link;
    OddId objects[ODD_MAX_PROBLEM_OBJECTS];
    const OddVec *at; /* may be NULL */
    const char *english;
} OddFinding;

void odd_finding_write_json(GString *out, OddFinding finding);

/* Begins {"sound": …, "problems": [ and, after the findings, ends it. */
void odd_verdict_open(GString *out, bool sound);
void odd_verdict_close(GString *out);

/* Fills in a format that is marked with N_(), as it is and translated. Both are GRefStrings. */
void odd_verdict_word(char **english, char **translated, const char *format, va_list arguments)
    G_GNUC_PRINTF(3, 0);

/* Sets an ODD_ERROR_UNSOUND of the heading and, one a line, the first of the problems, as
 * `describe` words them. Returns false. */
bool odd_verdict_fail(GError **error, const char *heading, const GArray *problems,
                      char *(*describe)(const GArray *problems, guint index));
