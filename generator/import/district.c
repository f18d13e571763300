#include "generator/import/district.h"

#include "generator/import/access.h"
#include "generator/import/cut-out.h"
#include "generator/import/folds.h"
#include "generator/import/names.h"
#include "generator/import/openings.h"
#include "generator/import/style.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/rim.h"
#include "generator/town/plots.h"
#include "generator/town/styles.h"
#include "shared/base/i18n.h"
#include "shared/base/jobs.h"
#include "shared/base/limits.h"

enum {
    MOST_ROUNDS = 12, /* of improving the access to the cells */
    N_PASSES = 3,     /* over the cells, in an import of one round */
};

typedef struct Importing Importing;
typedef void (*CellWork)(Importing *importing, guint index);

struct Importing {
    const OddRealPlace *place;
    const OddImportOptions *options;
    const OddStyle *style;
    OddGenerateControl control;
    GError **error;
    OddLink *junction; /* or NULL */
    GArray *cells, *footways;
    OddFabric *fabric;
    OddTown *plan;      /* its quarters are the cells' with gates, and no more */
    GPtrArray *pockets; /* by cell */
    CellWork work;
    guint steps;
};

static void importing_clear(Importing *importing)
{
    g_array_unref(importing->cells);
    g_array_unref(importing->footways);
    g_ptr_array_unref(importing->pockets);
    g_clear_pointer(&importing->fabric, odd_fabric_free);
    g_clear_pointer(&importing->plan, odd_town_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Importing, importing_clear)

static void *run_job(guint64 index, void *data)
{
    Importing *importing = data;
    if (!g_cancellable_is_cancelled(importing->control.cancellable))
        importing->work(importing, index);
    return NULL;
}

static bool count_job(guint64 index, void *result, void *data)
{
    Importing *importing = data;
    guint total = N_PASSES * importing->cells->len;
    if (importing->control.progress && importing->steps < total)
        importing->control.progress(++importing->steps, total, importing->control.data);
    return !g_cancellable_set_error_if_cancelled(importing->control.cancellable, importing->error);
}

static bool for_each_cell(Importing *importing, CellWork work)
{
    importing->work = work;
    return odd_jobs_run(&(OddJobs){run_job, count_job, NULL, importing}, importing->cells->len,
                        importing->control.jobs);
}

static void cut_out(Importing *importing, guint index)
{
    OddCell *cell = odd_cell(importing->cells, index);
    g_clear_pointer(&cell->built, odd_quarter_unref);
    if (!cell->bare)
        cell->bare = odd_cut_out(importing->fabric, cell->bounds, importing->style);
}

static void survey_ground(Importing *importing, guint index)
{
    importing->pockets->pdata[index] =
        odd_pockets_by_ground(odd_town_quarter(importing->plan, index));
}

/* Walls the quarter in and lays its paths, unless its gates are as they were the last time. */
static void build(Importing *importing, guint index)
{
    OddCell *cell = odd_cell(importing->cells, index);
    const OddQuarter *planned = odd_town_quarter(importing->plan, index);
    if (cell->built && cell->built->gates->len == planned->gates->len)
        return;
    g_clear_pointer(&cell->built, odd_quarter_unref);
    OddQuarter *quarter = cell->built = odd_quarter_copy(planned);
    bool is_apart = importing->options->topology == ODD_TOPOLOGY_CLASSIC;
    cell->n_trimmed = odd_rim_clear_thresholds(quarter, false);
    odd_rim_close(quarter, is_apart ? G_MAXUINT : odd_cell_outer_sides(importing->cells, index));
    quarter->has_seed = true;
    quarter->seed = odd_quarter_seed(importing->options->seed, quarter->id);
    OddBuildOptions options = odd_build_options(quarter->seed, importing->style);
    odd_quarter_draft_paths(quarter, &options);
    odd_pockets_free(importing->pockets->pdata[index]);
    importing->pockets->pdata[index] = odd_pockets_by_paths(quarter);
}

static bool require_room(const OddQuarter *quarter, GError **error)
{
    return odd_quarter_count_objects(quarter) <= ODD_MAX_OBJECTS ||
           odd_fail(error, ODD_ERROR_LIMIT,
                    _("A quarter would hold more than the limit of %d objects. Ask for smaller "
                      "quarters."),
                    ODD_MAX_OBJECTS);
}

static bool is_folded(OddTopology topology)
{
    return topology == ODD_TOPOLOGY_TORUS || topology == ODD_TOPOLOGY_KLEIN;
}

/* Makes a plan with every gate that the ground allows, and pockets it. */
static bool draw_plan(Importing *importing)
{
    if (!importing->fabric ||
        importing->fabric->changes[ODD_CHANGE_FOOTWAYS] != importing->footways->len) {
        g_clear_pointer(&importing->fabric, odd_fabric_free);
        importing->fabric = odd_fabric_new(importing->place, importing->footways);
        ODD_EACH (OddCell, cell, importing->cells)
            g_clear_pointer(&cell->bare, odd_quarter_unref);
    }
    if (!for_each_cell(importing, cut_out))
        return false;
    if (!importing->plan && importing->options->quarter_size[0] == 0 &&
        odd_merge_blank_cells(importing->cells) && !for_each_cell(importing, cut_out))
        return false;
    ODD_EACH (const OddCell, cell, importing->cells)
        if (!require_room(cell->bare, importing->error))
            return false;
    g_clear_pointer(&importing->plan, odd_town_free);
    importing->plan = odd_town_new("");
    odd_town_open_cuts(importing->plan, importing->cells,
                       importing->junction || is_folded(importing->options->topology));
    g_ptr_array_set_size(importing->pockets, 0);
    g_ptr_array_set_size(importing->pockets, (int)importing->cells->len);
    return for_each_cell(importing, survey_ground);
}

static void choose_links(Importing *importing, const OddReach *reach)
{
    OddTown *plan = importing->plan;
    OddTopology topology = importing->options->topology;
    odd_town_keep_mainland(plan, reach);
    if (importing->junction)
        *importing->junction = odd_town_choose_junction(plan, importing->cells, reach);
    if (is_folded(topology))
        odd_town_fold(plan, importing->cells, reach, topology == ODD_TOPOLOGY_KLEIN);
    if (topology == ODD_TOPOLOGY_CLASSIC) {
        odd_town_keep_street_links(plan, reach);
        g_autoptr(OddReach) by_streets = odd_reach_new(plan, importing->pockets);
        odd_town_keep_mainland(plan, by_streets);
        odd_town_shuffle_links(plan, reach, importing->options->seed);
    }
    if (importing->junction && importing->junction->a.gate)
        odd_town_add_link(plan, importing->junction->a, importing->junction->b, false);
    odd_town_limit_links(plan);
}

/* Gives up the links that no path leads to, until there are none. NULL if it is cancelled. */
static OddReach *settle(Importing *importing)
{
    OddTown *plan = importing->plan;
    while (true) {
        odd_town_remove_unlinked_gates(plan);
        if (!for_each_cell(importing, build))
            return NULL;
        guint n_links = plan->links->len;
        g_autoptr(OddReach) reach = odd_reach_new(plan, importing->pockets);
        odd_town_keep_mainland(plan, reach);
        if (plan->links->len == n_links)
            return g_steal_pointer(&reach);
    }
}

static bool build_cells(Importing *importing)
{
    for (guint round = 1;; round++) {
        if (!draw_plan(importing))
            return false;
        g_autoptr(OddReach) by_ground = odd_reach_new(importing->plan, importing->pockets);
        if (by_ground->n_parts == 0)
            return odd_fail(importing->error, ODD_ERROR_INVALID,
                            _("The area has no ground to walk on. Choose one with streets."));
        if (round < MOST_ROUNDS &&
            odd_improve_access(importing->cells, by_ground, importing->footways))
            continue;
        choose_links(importing, by_ground);
        g_autoptr(OddReach) by_paths = settle(importing);
        if (!by_paths)
            return false;
        if (round == MOST_ROUNDS || by_paths->n_parts == 0 ||
            !odd_improve_access(importing->cells, by_paths, importing->footways))
            return true;
    }
}

static OddTown *assemble(Importing *importing)
{
    OddTown *town = g_steal_pointer(&importing->plan);
    OddVec size = importing->place->size;
    double spacing = sqrt(size.x * size.y / importing->cells->len);
    for (guint i = 0; i < importing->cells->len; i++) {
        OddCell *cell = odd_cell(importing->cells, i);
        cell->built->has_schematic = true;
        cell->built->schematic = odd_point_cm(
            odd_vec_scale(odd_vec_add(cell->bounds.min, cell->bounds.max), 0.5 / spacing));
        odd_town_replace_quarter(town, i, g_steal_pointer(&cell->built));
    }
    odd_town_name_after_place(town, importing->cells, importing->place, importing->options);
    odd_town_carry_style(town, importing->style);
    return town;
}

static void count_changes(const Importing *importing, guint changes[ODD_N_CHANGES])
{
    for (guint i = 0; i < ODD_N_CHANGES; i++)
        changes[i] += importing->place->changes[i] + importing->fabric->changes[i];
    ODD_EACH (const OddCell, cell, importing->cells)
        changes[ODD_CHANGE_TRIMMED_BUILDINGS] += cell->n_trimmed;
}

OddTown *odd_district_import(const OddRealPlace *place, const OddImportOptions *options,
                             double shift, const OddGenerateControl *control, OddLink *junction,
                             guint changes[ODD_N_CHANGES], GError **error)
{
    g_auto(Importing) importing = {
        .place = place,
        .options = options,
        .style = options->style ? options->style : odd_real_place_style(place),
        .control = *control,
        .error = error,
        .junction = junction,
        .cells = odd_cells_new(place, options, shift),
        .footways = odd_place_ways_new(),
        .pockets = g_ptr_array_new_with_free_func((GDestroyNotify)odd_pockets_free),
    };
    if (!build_cells(&importing))
        return NULL;
    ODD_EACH (const OddCell, cell, importing.cells)
        if (!require_room(cell->built, error))
            return NULL;
    count_changes(&importing, changes);
    return assemble(&importing);
}
