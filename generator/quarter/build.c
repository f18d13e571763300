#include "generator/quarter/build.h"

#include "generator/quarter/border.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/gate-place.h"
#include "generator/quarter/grounds.h"
#include "generator/quarter/items.h"
#include "generator/quarter/lots.h"
#include "generator/quarter/paths.h"
#include "generator/quarter/props.h"
#include "generator/quarter/sidewalks.h"
#include "generator/quarter/streets.h"

#define SCALE_STEP 1.4 /* halves the number of objects */

enum {
    DEFAULT_GUN_BOXES = 3,
    DEFAULT_HEAL_BOXES = 1,
    MAX_ATTEMPTS = 6,
};

const char *const odd_stage_names[] = {"streets", "buildings", "items", "paths", NULL};

/* The stage that makes each list. */
static const OddStage makers[ODD_N_LISTS] = {
    [ODD_LIST_STREETS] = ODD_STAGE_STREETS, [ODD_LIST_SOLIDS] = ODD_STAGE_BUILDINGS,
    [ODD_LIST_AREAS] = ODD_STAGE_BUILDINGS, [ODD_LIST_ITEMS] = ODD_STAGE_ITEMS,
    [ODD_LIST_NODES] = ODD_STAGE_PATHS,
};

OddBuildOptions odd_build_options(guint64 seed, const OddStyle *style)
{
    return (OddBuildOptions){seed, style, DEFAULT_GUN_BOXES, DEFAULT_HEAL_BOXES};
}

static bool is_unpinned(const OddQuarter *draft, OddList list, const OddObject *object,
                        const void *data)
{
    ODD_EACH (const OddGate, gate, draft->gates)
        if (list == ODD_LIST_NODES && gate->pinned && gate->node == object->id)
            return false;
    return !object->pinned;
}

static OddQuarter *strip(const OddQuarter *quarter, OddStage from)
{
    OddQuarter *draft = odd_quarter_copy(quarter);
    for (OddList list = ODD_LIST_STREETS; list < ODD_LIST_EDGES; list++)
        if (makers[list] >= from)
            odd_draft_remove(draft, list, is_unpinned, NULL);
    odd_draft_remove_loose_edges(draft);
    return draft;
}

static void begin_stage(OddSite *site, OddStage stage, guint64 seed, guint attempt)
{
    site->random = odd_random_stream(seed, odd_stage_names[stage], attempt);
}

static void build_solids(OddSite *site)
{
    odd_raise_landmark(site);
    odd_build_border(site, (OddBounds){{0, 0}, site->size});
    odd_close_rim(site);
    odd_build_rows(site);
    odd_furnish(site);
    odd_pave_walks(site);
}

static void run_stages(OddSite *site, OddStage from, const OddBuildOptions *options, guint attempt)
{
    begin_stage(site, ODD_STAGE_STREETS, options->seed, attempt);
    if (from <= ODD_STAGE_STREETS)
        odd_lay_streets(site);
    odd_site_pave_bends(site);

    begin_stage(site, ODD_STAGE_BUILDINGS, options->seed, attempt);
    if (from <= ODD_STAGE_BUILDINGS)
        odd_open_grounds(site);
    g_autoptr(OddPaths) paths = odd_paths_new(site);
    odd_trace_sidewalks(paths->network);
    odd_trace_walks(paths->network);
    odd_paths_complete(paths);
    if (from <= ODD_STAGE_BUILDINGS)
        build_solids(site);

    begin_stage(site, ODD_STAGE_ITEMS, options->seed, attempt);
    if (from <= ODD_STAGE_ITEMS)
        odd_place_items(paths->network, options->gun_boxes, options->heal_boxes);

    begin_stage(site, ODD_STAGE_PATHS, options->seed, attempt);
    odd_network_subdivide(paths->network);
    odd_paths_write(paths);
}

/* A bare quarter of the full form is sound by construction, and checking it would add a third to
 * the time of a large town. */
static bool is_plain(const OddQuarter *draft)
{
    if (odd_quarter_count_objects(draft) > draft->gates->len ||
        MIN(draft->size.x, draft->size.y) < ODD_MIN_QUARTER_SIDE)
        return false;
    ODD_EACH (const OddGate, gate, draft->gates) {
        if (gate->pinned || gate->width != ODD_GATE_WIDTH || odd_gate_spare_room(draft, gate) < 0)
            return false;
    }
    return true;
}

bool odd_quarter_build(OddQuarter *quarter, OddStage from, const OddBuildOptions *options,
                       GError **error)
{
    g_assert(from < ODD_N_STAGES && options->style);
    double scale = odd_draft_scale(quarter);
    for (guint attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        g_autoptr(OddQuarter) draft = strip(quarter, from);
        bool is_trusted = from == ODD_STAGE_STREETS && is_plain(draft);
        g_autoptr(OddSite) site = odd_site_new(draft, options->style, scale);
        run_stages(site, from, options, attempt);
        GError **last_error = attempt + 1 == MAX_ATTEMPTS ? error : NULL;
        if (!odd_draft_require_room(draft, last_error)) {
            scale *= SCALE_STEP;
        } else if (is_trusted || odd_draft_judge(draft, quarter, false, last_error)) {
            odd_draft_adopt(quarter, draft);
            return true;
        }
    }
    return false;
}
