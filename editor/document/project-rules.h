/* The rules on the disk of the pack project that a map's file lies in. */
#pragma once

#include "editor/document/project-watch.h"
#include "editor/document/rulebook.h"

typedef struct {
    char *folder;
    OddRulebook *rulebook; /* the last that had no mistake; NULL if there has been none */
    char *mistake;         /* in the files as they are now, or NULL */

    /* Private. */
    GTree *files;
    OddProjectWatch *watch;
    GSourceOnceFunc changed;
    void *data;
} OddProjectRules;

/* Reads them now, on any thread. */
OddProjectRules *odd_project_rules_new(const char *folder);
void odd_project_rules_free(OddProjectRules *rules);

/* From now on it keeps up with the disk, and calls `changed` in the default main context. */
void odd_project_rules_follow(OddProjectRules *rules, GSourceOnceFunc changed, void *data);
