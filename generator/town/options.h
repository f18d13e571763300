/* What a town is to be like, and how a town's file records that. */
#pragma once

#include "generator/quarter/build.h"
#include "generator/town/graph.h"
#include "shared/town/town.h"

typedef enum {
    ODD_TOPOLOGY_CLASSIC, /* a path through all quarters, and random extra links */
    ODD_TOPOLOGY_RING,
    ODD_TOPOLOGY_TREE,
    ODD_TOPOLOGY_GRID,
    ODD_TOPOLOGY_TORUS,
    ODD_TOPOLOGY_KLEIN, /* a torus with one seam of mirror links */
    ODD_N_TOPOLOGIES,
} OddTopology;

/* As spelled in options and files, in the order of the enum, and NULL-terminated. */
extern const char *const odd_topology_names[];

enum {
    /* One for every six quarters and at least one; but none in the three grids. */
    ODD_USUAL_DOORS = -1,
    ODD_MAX_DOORS = 100000,
};

/* It borrows what it points to. */
typedef struct {
    int quarters;
    OddTopology topology;
    const OddGraph *graph; /* if not NULL, it takes the place of the two above */
    double mirrors;        /* the share of links to toggle, from 0 to 1 */
    const OddStyle *style; /* NULL mixes the built-in ones; the town carries any other */
    OddPattern pattern;    /* of every quarter; unset, each takes that of its style */
    int doors; /* how many of the links are doors, as far as there are links; or ODD_USUAL_DOORS */
    int quarter_size[2]; /* in metres, or zeros for random sizes; it grows if the gates need it */
    int gun_boxes, heal_boxes; /* in each quarter, at most ODD_MAX_BOXES */
    bool is_empty; /* each quarter is as odd_quarter_empty() leaves it; the boxes are for rerolls */
} OddTownOptions;

/* Six classic quarters of mixed styles, with no mirrors. */
OddTownOptions odd_town_options_default(void);

/* Makes them those of an empty town, whose links are gates in the rim. */
void odd_town_options_make_empty(OddTownOptions *options);

/* Fails with ODD_ERROR_USAGE. For a grid that cannot be made, it offers counts that fit. */
bool odd_town_options_check(const OddTownOptions *options, GError **error);

/* The `options` of an OddOrigin: a GRefString, which depends on no path and no machine. */
char *odd_town_options_write(const OddTownOptions *options);

/* The options that made this town, with the defaults for those that it does not record. `graph` is
 * NULL, `is_empty` is false, and `style` is borrowed from the town. */
bool odd_town_options_read(const OddTown *town, OddTownOptions *options, GError **error);
