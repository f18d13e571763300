/* Why a series came out as it did: its stories summed up, as figures and as sentences. */
#pragma once

#include "shared/balance/series.h"

/* The two sides' race to one milestone. */
typedef struct {
    OddMilestone milestone;
    const char *label;           /* translated */
    double seconds[ODD_N_SIDES]; /* the median, or INFINITY if it mostly never came */
    guint64 firsts[ODD_N_SIDES]; /* the matches in which that side came first */
} OddRace;

typedef struct {
    guint64 matches; /* that told their story */
    bool is_of_lanes;
    guint n_races;
    OddRace races[ODD_N_MILESTONES];
    double meeting;            /* likewise a median */
    const char *meeting_place; /* the commonest, or NULL */
    GArray *losses;            /* OddLosses of all matches, the worst places first */
    GPtrArray *sentences;      /* translated, on what stands out */
} OddExplanation;

/* NULL if none of its lines tells a story. */
OddExplanation *odd_explanation_new(const OddSeries *series);
void odd_explanation_free(OddExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddExplanation, odd_explanation_free)

/* A table of translated texts, whose first row has the headings. Each row is a GStrv of a label,
 * blue's figure and yellow's. The first has the races' times, and the second the losses a match in
 * at most so many places. */
GPtrArray *odd_explanation_times(const OddExplanation *explanation);
GPtrArray *odd_explanation_losses(const OddExplanation *explanation, guint most);

/* As one JSON object. */
void odd_explanation_write(const OddExplanation *explanation, GString *out);
