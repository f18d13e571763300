#include "generator/town/generate.h"

#include "generator/town/fair-start.h"
#include "generator/town/names.h"
#include "generator/town/plots.h"
#include "generator/town/schematic.h"
#include "generator/town/starts.h"
#include "generator/town/styles.h"
#include "generator/town/topology.h"
#include "shared/base/i18n.h"
#include "shared/base/jobs.h"
#include "shared/base/limits.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/town/route-table.h"
#include "shared/town/symmetry.h"

enum {
    LEAST_FILE_BYTES = 50, /* of an object, on average; real towns take 59 to 77 */
    LEAST_MEMORY_BYTES = 40,
    SAMPLE_OBJECTS = 100000, /* enough to tell the size of the whole town by */
};

/* Builds a run of a town's quarters. The town is only read until all of them are done. */
typedef struct {
    const OddTown *town;
    const OddTownOptions *options;
    OddGenerateControl control;
    guint64 seed;
    OddStage from;
    guint first, count;
    GPtrArray *built;
    GPtrArray *tables; /* if not NULL, it gains the OddRouteTable of each */
    guint64 objects;   /* in those that are built */
    GError **error;
} Building;

/* It has a quarter or an error. */
typedef struct {
    OddQuarter *quarter;
    OddRouteTable *table;
    GError *error;
} Outcome;

static void outcome_free(void *data)
{
    Outcome *outcome = data;
    g_clear_pointer(&outcome->quarter, odd_quarter_unref);
    g_clear_pointer(&outcome->table, odd_route_table_unref);
    g_clear_error(&outcome->error);
    g_free(outcome);
}

guint64 odd_quarter_seed(guint64 town_seed, OddId quarter)
{
    OddRandom random = odd_random_stream(town_seed, "quarter", quarter);
    return odd_random_next(&random);
}

static bool build_quarter(const Building *building, OddQuarter *quarter, GError **error)
{
    OddBuildOptions options = odd_build_options(odd_quarter_seed(building->seed, quarter->id),
                                                odd_town_quarter_style(building->town, quarter));
    options.own_styles = building->town->styles;
    options.gun_boxes = building->options->gun_boxes;
    options.heal_boxes = building->options->heal_boxes;
    if (odd_quarter_is_frozen(quarter))
        return true;
    if (building->options->is_empty ? !odd_quarter_empty(quarter, &options, error)
                                    : !odd_quarter_build(quarter, building->from, &options, error))
        return false;
    quarter->has_seed = true;
    quarter->seed = options.seed;
    return true;
}

static void *work(guint64 index, void *data)
{
    const Building *building = data;
    Outcome *outcome = g_new0(Outcome, 1);
    if (g_cancellable_set_error_if_cancelled(building->control.cancellable, &outcome->error))
        return outcome;
    g_autoptr(OddQuarter) quarter =
        odd_quarter_copy(odd_town_quarter(building->town, building->first + index));
    if (build_quarter(building, quarter, &outcome->error))
        outcome->quarter = g_steal_pointer(&quarter);
    if (outcome->quarter && building->tables)
        outcome->table = odd_route_table_new(outcome->quarter);
    return outcome;
}

/* Of the first quarters of the run. */
static double area_of(const Building *building, guint count)
{
    double area = 0;
    for (guint i = 0; i < count; i++) {
        OddVec size = odd_point_metres(odd_town_quarter(building->town, building->first + i)->size);
        area += size.x * size.y;
    }
    return area;
}

/* Judges the whole run by the quarters that are built, each time that they gain another sample. */
static bool check_size(Building *building, const OddQuarter *quarter)
{
    guint64 samples = building->objects / SAMPLE_OBJECTS;
    building->objects += odd_quarter_count_objects(quarter);
    if (building->objects / SAMPLE_OBJECTS == samples)
        return true;
    /* A graph may give its quarters any sizes, so the lesser of two estimates counts. */
    guint done = building->built->len + 1;
    double growth = fmin((double)building->count / done,
                         area_of(building, building->count) / area_of(building, done));
    guint64 expected = (guint64)((double)building->objects * growth);
    if (building->control.must_fit_file && expected * LEAST_FILE_BYTES > ODD_MAX_MAP_BYTES)
        return odd_fail(building->error, ODD_ERROR_LIMIT,
                        _("The town would be larger than the limit of %d MB for a map. Ask for "
                          "fewer or smaller quarters."),
                        ODD_MAX_MAP_BYTES >> 20);
    return odd_memory_require((expected - building->objects) * LEAST_MEMORY_BYTES,
                              building->town->name, building->error);
}

static bool collect(guint64 index, void *result, void *data)
{
    Building *building = data;
    Outcome *outcome = result;
    bool ok = outcome->quarter && check_size(building, outcome->quarter);
    if (ok)
        g_ptr_array_add(building->built, g_steal_pointer(&outcome->quarter));
    else if (outcome->error)
        g_propagate_error(building->error, g_steal_pointer(&outcome->error));
    if (outcome->table)
        g_ptr_array_add(building->tables, g_steal_pointer(&outcome->table));
    outcome_free(outcome);
    if (ok && building->control.progress)
        building->control.progress(index + 1, building->count, building->control.data);
    return ok;
}

/* Replaces all the quarters of the run, or none. */
static bool build_run(OddTown *town, Building building, const OddGenerateControl *control,
                      GError **error)
{
    g_autoptr(GPtrArray) built = g_ptr_array_new_with_free_func((GDestroyNotify)odd_quarter_unref);
    building.town = town;
    building.built = built;
    building.error = error;
    if (control)
        building.control = *control;
    OddJobs jobs = {work, collect, outcome_free, &building};
    if (!odd_jobs_run(&jobs, building.count, building.control.jobs) ||
        g_cancellable_set_error_if_cancelled(building.control.cancellable, error))
        return false;
    for (guint i = 0; i < built->len; i++)
        odd_town_replace_quarter(town, building.first + i, odd_quarter_ref(built->pdata[i]));
    return true;
}

static void choose_patterns(OddTown *town, const OddGraph *graph, const OddTownOptions *options)
{
    for (guint i = 0; i < town->quarters->len; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        OddPattern wishes[] = {
            options->pattern,
            graph->patterns && !options->style ? graph->patterns[i] : ODD_PATTERN_UNSET,
            odd_town_quarter_style(town, quarter)->pattern, ODD_PATTERN_RING_ROAD};
        for (guint k = 0; !quarter->pattern; k++)
            quarter->pattern = wishes[k];
    }
}

static void draw_schematic(OddTown *town, const OddGraph *graph, const OddAdjacency *adjacency,
                           guint64 seed)
{
    g_autofree OddVec *places = odd_schematic_new(graph, adjacency, seed);
    for (guint i = 0; i < graph->n_vertices; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        quarter->has_schematic = true;
        quarter->schematic = odd_point_cm(places[i]);
    }
}

OddTown *odd_town_generate(guint64 seed, const OddTownOptions *options,
                           const OddGenerateControl *control, GError **error)
{
    if (!odd_town_options_check(options, error))
        return NULL;
    g_autoptr(OddGraph) graph =
        options->graph ? odd_graph_copy(options->graph)
                       : odd_topology_graph(options->topology, options->quarters, seed);
    if (!graph->names)
        graph->names = odd_name_quarters(seed, graph->n_vertices);
    g_autoptr(OddAdjacency) adjacency = odd_adjacency_new(graph);

    g_autofree char *name = odd_name_town(seed);
    g_autoptr(OddTown) town = odd_town_new(name);
    town->generator =
        (OddOrigin){ODD_GENERATOR_VERSION, seed, .options = odd_town_options_write(options)};
    odd_town_lay_plots(town, graph, adjacency, options, seed);
    odd_town_toggle_mirrors(town, options->mirrors, seed);
    odd_town_choose_styles(town, graph, adjacency, options->style, seed);
    choose_patterns(town, graph, options);
    draw_schematic(town, graph, adjacency, seed);

    g_autoptr(GPtrArray) tables =
        g_ptr_array_new_with_free_func((GDestroyNotify)odd_route_table_unref);
    Building building = {
        .options = options, .seed = seed, .count = graph->n_vertices, .tables = tables};
    if (!build_run(town, building, control, error))
        return NULL;
    g_autoptr(OddRouter) router =
        odd_router_new_with_tables(town, (OddRouteTable **)tables->pdata, tables->len);
    for (int side = 0; side < ODD_N_SIDES && graph->has_starts; side++)
        town->starts.quarters[side] = odd_town_quarter(town, graph->starts[side])->id;
    if (!graph->has_starts)
        odd_town_choose_starts(town, router, adjacency, seed, control ? control->jobs : 0);
    odd_town_even_starts(town, router, (bool[]){true, true});
    return g_steal_pointer(&town);
}

/* Within one version the record stays true, since each quarter has the seed that it was built from.
 */
static void record_run(OddOrigin *origin, guint64 seed)
{
    if (!origin->version || origin->version == ODD_GENERATOR_VERSION)
        return;
    if (!origin->graph.version)
        origin->graph = (OddRun){origin->version, origin->seed};
    origin->version = ODD_GENERATOR_VERSION;
    origin->seed = seed;
}

static void even_new_starts(OddTown *town, OddId rebuilt)
{
    bool is_new[ODD_N_SIDES];
    for (int side = 0; side < ODD_N_SIDES; side++) {
        int index = odd_town_find_quarter(town, town->starts.quarters[side]);
        is_new[side] = index >= 0 && !odd_quarter_is_frozen(odd_town_quarter(town, index)) &&
                       !odd_quarter_reflection(odd_town_quarter(town, index)).kind &&
                       (rebuilt == ODD_ALL_QUARTERS || rebuilt == town->starts.quarters[side]);
    }
    if (!is_new[ODD_BLUE] && !is_new[ODD_YELLOW])
        return;
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    odd_town_even_starts(town, router, is_new);
}

bool odd_town_regenerate(OddTown *town, guint64 seed, OddId quarter, OddStage from,
                         const OddGenerateControl *control, GError **error)
{
    OddTownOptions options;
    if (!odd_town_options_read(town, &options, error))
        return false;
    Building building = {
        .options = &options, .seed = seed, .from = from, .count = town->quarters->len};
    if (quarter != ODD_ALL_QUARTERS) {
        int index = odd_town_find_quarter(town, quarter);
        if (index < 0)
            return odd_fail(error, ODD_ERROR_INVALID, _("there is no quarter %d"), quarter);
        building.first = index;
        building.count = 1;
    }
    if (!build_run(town, building, control, error))
        return false;
    if (from <= ODD_STAGE_ITEMS)
        even_new_starts(town, quarter);
    record_run(&town->generator, seed);
    return true;
}
