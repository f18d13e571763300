/* A progress bar on standard error, if that is a terminal. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    guint64 total;
    gint64 began; /* monotonic microseconds */
    bool on_terminal;
} OddProgress;

OddProgress odd_progress(guint64 total);
void odd_progress_show(const OddProgress *progress, guint64 done);

/* Wipes the bar, so that something else can be printed. */
void odd_progress_hide(const OddProgress *progress);
