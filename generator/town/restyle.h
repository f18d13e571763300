/* Gives quarters another style or pattern of streets before they are regenerated, for the command
 * line and the library. */
#pragma once

#include "generator/quarter/build.h"
#include "shared/town/town.h"

/* It borrows what it points to. */
typedef struct {
    int quarter;           /* an index, or -1 for all */
    OddStage from;         /* where regenerating will begin */
    const OddStyle *style; /* or NULL */
    const char *pattern;   /* a pattern's name, "style" for that of each one's style, or NULL */
} OddRestyling;

/* Whether that much can be asked of one region, for odd_town_regenerate_region(). */
bool odd_restyling_check_region(const OddRestyling *restyling, GError **error);

/* What the author has drawn, imported or frozen keeps its pattern, unless that quarter is named and
 * given one. `name` is the file to blame, and `warnings` gains strings to g_free(). After a failure
 * the town is as it was. */
bool odd_town_restyle(OddTown *town, const char *name, const OddRestyling *restyling,
                      GPtrArray *warnings, GError **error);
