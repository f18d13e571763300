/* A confidence sequence for a side's score: an interval that holds the long-run score at every
 * match at once, 19 times in 20. So one may look after each match, and stop or go on at will. */
#pragma once

#include "shared/base/record.h"

/* Both are of a `score` from 0 to 1 that was found in at least one match. */
bool odd_sequence_excludes(double score, guint64 matches, double long_run);
OddRange odd_sequence_interval(double score, guint64 matches);
