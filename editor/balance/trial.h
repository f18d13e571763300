/* Matches on a snapshot, with seeds from 1, and what came of them. */
#pragma once

#include "editor/document/stage.h"
#include "editor/frame/work.h"
#include "shared/balance/explanation.h"
#include "shared/balance/fairness.h"
#include "shared/balance/survey.h"

typedef struct OddTrial OddTrial;
struct OddTrial {
    OddSnapshot *snapshot;
    const char *players[ODD_N_SIDES]; /* interned */
    guint most;        /* matches that it adds; it stops sooner if that settles the verdict */
    OddTrial *earlier; /* from which it goes on, or NULL */
    /* Once it has been played: */
    OddStage *stage; /* on which any of its matches can be played again */
    GBytes *lines;
    OddSeries series;
    OddExplanation *explanation;
    OddFairness fairness;
    OddSurvey *survey;
    double peaks[ODD_N_HEATS];
    GBytes *report; /* the HTML page */
};

/* Takes the snapshot. */
OddTrial *odd_trial_new(OddSnapshot *snapshot, const char *const players[ODD_N_SIDES], guint most);

/* One that will count the matches of `earlier` too, which is of the same content. Where those have
 * settled the verdict, it plays all `most`. */
OddTrial *odd_trial_new_after(OddSnapshot *snapshot, OddTrial *earlier, guint most);
OddTrial *odd_trial_ref(OddTrial *trial);
void odd_trial_unref(OddTrial *trial);

/* These two are slow, and for the `run` of some work. The second gives the path of a replay, which
 * lasts as long as the trial, to g_free(). */
bool odd_trial_play(OddTrial *trial, OddWork *work, GError **error);
char *odd_trial_record(const OddTrial *trial, guint64 seed, OddWork *work, GError **error);

/* Whether it is of the document's present content and rules. */
bool odd_trial_is_of(const OddTrial *trial, OddRevision revision, const OddRulebook *rulebook);

/* Translated sentences, to g_free(): its counts and cautions; and how it differs from an earlier
 * one. */
char *odd_trial_describe(const OddTrial *trial);
char *odd_trial_compare(const OddTrial *trial, const OddTrial *earlier);
