/* Where on a map the sides went, died and held sway, in one match or summed over many.
 *
 * A *plot* is a quarter, known by its id, or a lane, known by its index. A *moment* is a look at
 * who holds the plots. All counts are whole numbers, so surveys sum alike in any order. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/geometry.h"
#include "shared/base/id.h"
#include "shared/base/side.h"
#include "shared/base/tick.h"

enum {
    ODD_TRAFFIC_TICKS = ODD_TICKS_PER_SECOND / 4, /* between two counts of traffic */
    ODD_MOMENT_TICKS = 5 * ODD_TICKS_PER_SECOND,  /* between two moments */
    ODD_SURVEY_SIDE = 1024,                       /* the most columns or rows of cells */
    ODD_WHOLE_PLOT = 10000,                       /* the parts in which one is held */
};

typedef enum {
    ODD_HEAT_TRAFFIC,
    ODD_HEAT_DEATHS,
    ODD_N_HEATS,
} OddHeat;

typedef struct {
    guint64 of[ODD_N_SIDES];
} OddCounts;

typedef struct {
    int column, row;
    OddCounts heats[ODD_N_HEATS];
} OddHeatCell;

typedef struct {
    OddId id;
    GTree *cells;                 /* the OddHeatCell that count anything, as keys, in rows */
    OddCounts heats[ODD_N_HEATS]; /* of all its cells */
    OddCounts held;               /* parts, over all moments */
} OddPlot;

/* In a quarter's metres, or in a lane map's pixels. */
typedef struct {
    OddVec origin;
    double cell;
    guint n_plots; /* that the map has */
} OddSurveyGrid;

typedef struct {
    OddSurveyGrid grid;
    GTree *plots; /* by id, the OddPlot that count anything */
    /* OddCounts of the parts held at each moment. A match that has ended counts as it ended. */
    GArray *timeline;
    guint64 moments; /* of all matches, each up to its own end */
} OddSurvey;

OddSurvey *odd_survey_new(const OddSurveyGrid *grid);
void odd_survey_free(OddSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSurvey, odd_survey_free)

/* For the survey of one match. A place off the grid counts in the nearest cell. */
void odd_survey_mark(OddSurvey *survey, OddId plot, OddHeat heat, OddSide side, OddVec at);
void odd_survey_begin_moment(OddSurvey *survey);
void odd_survey_hold(OddSurvey *survey, OddId plot, OddSide side, guint parts);

/* Both have the same grid. */
void odd_survey_add(OddSurvey *sum, const OddSurvey *part);

/* Makes the plot if need be. */
OddPlot *odd_survey_open_plot(OddSurvey *survey, OddId id);
void odd_plot_add_cell(OddPlot *plot, const OddHeatCell *cell);

/* One that counts nothing has no `cells`. */
const OddPlot *odd_survey_plot(const OddSurvey *survey, OddId id);

/* Points `node` at each GTreeNode in order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `node` is a name */
#define ODD_EACH_NODE(node, tree)                                                                  \
    for (GTreeNode *node = g_tree_node_first(tree); node; node = g_tree_node_next(node))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Of both sides, for ODD_NO_SIDE. */
static inline guint64 odd_counts_of(OddCounts counts, OddSide side)
{
    return side == ODD_NO_SIDE ? counts.of[ODD_BLUE] + counts.of[ODD_YELLOW] : counts.of[side];
}

/* As JSON, atomically. */
bool odd_survey_save(const OddSurvey *survey, const char *path, GError **error);
OddSurvey *odd_survey_load(const char *path, GError **error);
