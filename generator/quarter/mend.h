/* Small repairs to a quarter that has been edited by hand. All in metres. */
#pragma once

#include "generator/quarter/build.h"
#include "generator/quarter/paths.h"

/* Drops loose edges, serves every gate and item, and connects all that can be connected. Nodes
 * that are blocked within `where`, which may be NULL, move clear, and edges that are blocked there
 * go round, pinned or not. */
void odd_quarter_mend_paths(OddQuarter *quarter, const OddBox *where,
                            const OddBuildOptions *options);

/* If an edit has brought faults that `before` lacks, mends the paths in the same way, but spares
 * what is pinned. Unpinned items that no path reaches then step into sight of one. */
void odd_quarter_reroute(OddQuarter *quarter, const OddQuarter *before, const OddBox *where,
                         const OddBuildOptions *options);

/* Gives paths to the streets that have none, and to those that pass the box `freed`, which may be
 * NULL, as far as a walker can now use them. */
void odd_quarter_trace_bare_streets(OddQuarter *quarter, const OddBox *freed,
                                    const OddBuildOptions *options);

/* Gives a gate a node before it, unless it has one. */
void odd_gate_ensure_node(OddSite *site, OddGate *gate);

/* Does odd_paths_write(), and gives even a blocked gate a node, as a file must. */
void odd_paths_write_all(OddPaths *paths);

typedef bool (*OddSuits)(OddVec at, const void *data);

/* Looks in ever wider circles, and moves `at` to the first place that suits, if there is one. */
bool odd_find_nearby(OddVec *at, double range, OddSuits suits, const void *data);

/* The room that an item needs round it once it has been moved, so that nobody takes two for one. */
#define ODD_ITEM_GAP 6.0

/* From a place to the nearest item other than `self`, but at most ODD_ITEM_GAP. */
double odd_item_room(const OddQuarter *quarter, const OddItem *self, OddVec at);

/* Like odd_site_move_clear(), and apart from the other items wherever there is room for that. */
void odd_site_move_item(const OddSite *site, OddItem *item);

/* Moves `at` to a place nearby to which a walker can go straight from a node other than `self`. */
bool odd_site_move_clear(const OddSite *site, OddPoint *at, OddId self);
