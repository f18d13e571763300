/* The report's charts, as HTML with SVG in it. There is at least one match. */
#pragma once

#include "shared/balance/fairness.h"
#include "shared/balance/survey.h"

/* Blue's score and its interval, over the range that counts as fair. */
void odd_chart_score(GString *out, const OddFairness *fairness);

/* A share with its interval, as one bar in the colour of that CSS class. */
void odd_chart_share(GString *out, const char *class, double share, OddRange interval);

/* The sides' shares of one thing, from either end of a bar. */
void odd_chart_tug(GString *out, double blue, double yellow);

/* A histogram, stacked by the winner. */
void odd_chart_lengths(GString *out, const OddTally *tally);

/* The mean share of the map that each side holds as time goes on. */
void odd_chart_ownership(GString *out, const OddTally *tally, const OddSurvey *survey);
