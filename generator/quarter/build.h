/* Builds one quarter, stage by stage, around whatever is pinned in it.
 *
 * Every call is a pure function of its arguments, so threads may build different quarters at once.
 * One that fails leaves the quarter as it was. */
#pragma once

#include "shared/town/quarter.h"
#include "shared/town/style.h"

typedef enum {
    ODD_STAGE_STREETS,
    ODD_STAGE_BUILDINGS,
    ODD_STAGE_ITEMS,
    ODD_STAGE_PATHS,
    ODD_N_STAGES,
} OddStage;

/* As commands spell them, NULL-terminated. */
extern const char *const odd_stage_names[];

/* What gives a quarter of any style its full form, in centimetres. Smaller quarters and other
 * gates are built too, as well as their room allows. */
enum {
    ODD_GATE_WIDTH = 1200,
    ODD_DOOR_WIDTH = 240,
    ODD_DOOR_HEIGHT = 300,
    ODD_GATE_SPACING = 3000, /* at least, between the middles of two gates of a side */
    ODD_GATE_MARGIN = 4000,  /* at least, from a gate's middle to a corner */
    ODD_MIN_QUARTER_SIDE = 8000,
};

enum {
    ODD_MAX_BOXES = 100
}; /* of each kind, in a quarter */

typedef struct {
    guint64 seed; /* the quarter's own: its id plays no part */
    const OddStyle *style;
    guint gun_boxes, heal_boxes; /* pinned ones count */
    const GPtrArray *own_styles; /* the town's, which regions may name; or NULL */
} OddBuildOptions;

OddBuildOptions odd_build_options(guint64 seed, const OddStyle *style);

/* Whether nothing in it is to be generated or refitted. */
static inline bool odd_quarter_is_frozen(const OddQuarter *quarter)
{
    return quarter->pattern == ODD_PATTERN_NONE &&
           odd_quarter_count_objects(quarter) > quarter->gates->len;
}

/* Runs `from` and the later stages. The quarter needs only its size and its gates, whose `node`
 * may be 0; a door with no pin gets a place before a house. Its name, style, pattern and seed are
 * the caller's to set. A quarter of the pattern `none` stays as it is, unless it is empty, and an
 * imported one gains only items and paths. Fails with ODD_ERROR_UNSOUND, naming the pins, where
 * they allow no sound result. */
bool odd_quarter_build(OddQuarter *quarter, OddStage from, const OddBuildOptions *options,
                       GError **error);

/* Runs the last two stages once, and leaves it to the caller to judge what they could connect. */
void odd_quarter_draft_paths(OddQuarter *quarter, const OddBuildOptions *options);

/* Removes all but its gates, pinned or not, and gives it the pattern `drawn`, a wall along the rim,
 * a flag in the middle, a spawn point and paths from the gates. A pinned door keeps its place. */
bool odd_quarter_empty(OddQuarter *quarter, const OddBuildOptions *options, GError **error);

/* Finds the roomiest place for one more gate, away from the others, from pins and from water, and
 * sets the `side`, `offset` and `width` of `gate`. Returns false if there is none. */
bool odd_quarter_find_gate_place(const OddQuarter *quarter, OddGate *gate);

/* Adds a gate to a built quarter, with its street, border and paths, and removes only what stands
 * in their way. Reads the place and size of `gate`, and sets its `id` and `node`. A door at (0, 0)
 * is given a place before a house. */
bool odd_quarter_open_gate(OddQuarter *quarter, OddGate *gate, const OddBuildOptions *options,
                           GError **error);

/* Removes a gate with its street and paths, and closes the border. Its link is the caller's to
 * remove. */
bool odd_quarter_seal_gate(OddQuarter *quarter, OddId gate, const OddBuildOptions *options,
                           GError **error);
