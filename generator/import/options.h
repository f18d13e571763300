/* How a real place is to become a town. */
#pragma once

#include "generator/town/options.h"

enum {
    ODD_MIN_IMPORT_SIDE = 40, /* of a quarter, in metres */
};

/* It borrows what it points to. */
typedef struct {
    guint64 seed;          /* of the items, the mirrors and a classic town's links */
    OddTopology topology;  /* grid, torus, klein or classic */
    double mirrors;        /* the share of links to toggle, from 0 to 1 */
    int quarter_size[2];   /* at most, in metres; or zeros, to cut where it shows least */
    const OddStyle *style; /* NULL chooses the built-in one that suits the place */
} OddImportOptions;

/* A grid, as the place is. */
OddImportOptions odd_import_options_default(void);

/* Fails with ODD_ERROR_USAGE. */
bool odd_import_options_check(const OddImportOptions *options, GError **error);

/* How many quarters an area of that size is cut into. Those with no ground to walk on then join
 * their neighbours, so a town may have fewer. */
guint odd_import_count_quarters(OddVec size, const OddImportOptions *options);
void odd_import_divide(OddVec size, const OddImportOptions *options, guint *columns, guint *rows);
