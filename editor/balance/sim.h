/* Has oddtown-sim play on a stage, for the `run` of some work, which it cancels with. */
#pragma once

#include "editor/document/stage.h"
#include "editor/frame/work.h"
#include "shared/base/side.h"

typedef struct {
    const OddStage *stage;
    const char *const *players; /* by side */
    const char *const *options; /* besides those and --json; NULL-terminated */
    guint lines;                /* that it will print at most, for the progress bar */
} OddSimRun;

/* Gives the JSON lines that it printed, but for those that only tell of its progress. */
GBytes *odd_sim_run(const OddSimRun *run, OddWork *work, GError **error);

/* Says on the page why a run failed. */
void odd_sim_complain(GtkWidget *page, const GError *error);
