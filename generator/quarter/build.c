#include "generator/quarter/build.h"

#include "generator/quarter/border.h"
#include "generator/quarter/design.h"
#include "generator/quarter/doors.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/grounds.h"
#include "generator/quarter/imported.h"
#include "generator/quarter/items.h"
#include "generator/quarter/lots.h"
#include "generator/quarter/mirroring.h"
#include "generator/quarter/paths.h"
#include "generator/quarter/props.h"
#include "generator/quarter/region.h"
#include "generator/quarter/shortcuts.h"
#include "generator/quarter/sidewalks.h"
#include "generator/quarter/streets.h"
#include "generator/quarter/strip.h"
#include "shared/town/known-properties.h"

#define SCALE_STEP 1.4 /* halves the number of objects */

enum {
    DEFAULT_GUN_BOXES = 3,
    DEFAULT_HEAL_BOXES = 1,
    MAX_ATTEMPTS = 6,
};

const char *const odd_stage_names[] = {"streets", "buildings", "items", "paths", NULL};

OddBuildOptions odd_build_options(guint64 seed, const OddStyle *style)
{
    return (OddBuildOptions){seed, style, DEFAULT_GUN_BOXES, DEFAULT_HEAL_BOXES};
}

static void begin_stage(OddSite *site, OddStage stage, guint64 seed, guint attempt)
{
    site->random = odd_random_stream(seed, odd_stage_names[stage], attempt);
}

static void build_solids(OddSite *site, const OddBlocks *blocks, OddPaths *paths)
{
    g_autoptr(OddPolygon) outside = odd_build_border(site, blocks);
    odd_raise_mirrored_landmark(site, blocks);
    odd_build_mirrored(site, blocks, odd_build_lots, true);
    odd_place_doors(site);
    odd_paths_serve_doors(paths);
    odd_sow_meadows(site, outside);
    odd_build_mirrored(site, blocks, odd_furnish, true);
    odd_pave_walks(site);
}

/* With no street to follow, the paths would end at the gates and every item would stand there. A
 * flag in the middle draws them across the quarter. */
static void flag_open_ground(OddSite *site)
{
    OddQuarter *quarter = site->quarter;
    OddVec middle = odd_vec_scale(site->size, 0.5);
    if (quarter->pattern < ODD_PATTERN_DRAWN || quarter->streets->len > 0 ||
        quarter->pattern == ODD_PATTERN_IMPORTED || odd_quarter_find_item(quarter, ODD_ITEM_FLAG) ||
        !odd_site_is_walkable(site, middle, middle))
        return;
    OddItem flag = {
        .id = odd_site_take_id(site), .kind = ODD_ITEM_FLAG, .at = odd_point_cm(middle)};
    g_array_append_val(quarter->items, flag);
}

static void place_items(OddPaths *paths, const OddBuildOptions *options)
{
    guint copies = paths->network->site->reflection.kind ? 2 : 1;
    odd_place_items(paths->network, (options->gun_boxes + copies - 1) / copies,
                    (options->heal_boxes + copies - 1) / copies);
    odd_mirror_items(paths);
}

/* A region that allows no sound result is left empty. */
static void fill_regions(OddQuarter *quarter, OddStage from, const OddBuildOptions *options)
{
    g_autoptr(OddQuarter) empty = NULL;
    ODD_EACH (const OddArea, area, quarter->areas)
        if (!empty && from <= ODD_STAGE_BUILDINGS && odd_area_fill(area))
            empty = odd_quarter_copy(quarter);
    for (guint i = 0; empty && i < empty->areas->len; i++) {
        const OddArea *area = &g_array_index(empty->areas, OddArea, i);
        for (guint attempt = 0; odd_area_fill(area) && attempt < MAX_ATTEMPTS; attempt++) {
            g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
            if (odd_quarter_fill_region(draft, area, options->seed + attempt,
                                        from == ODD_STAGE_STREETS, options, NULL) &&
                odd_draft_judge(draft, quarter, false, NULL)) {
                odd_draft_adopt(quarter, draft);
                break;
            }
        }
    }
}

static void run_stages(OddSite *site, OddStage from, const OddBuildOptions *options, guint attempt)
{
    begin_stage(site, ODD_STAGE_STREETS, options->seed, attempt);
    if (from <= ODD_STAGE_STREETS && site->quarter->pattern < ODD_PATTERN_DRAWN) {
        odd_lay_streets(site);
        odd_site_survey_stops(site);
        odd_mirror_streets(site, options);
    }

    begin_stage(site, ODD_STAGE_BUILDINGS, options->seed, attempt);
    g_autoptr(OddBlocks) blocks = from <= ODD_STAGE_BUILDINGS ? odd_blocks_new(site) : NULL;
    if (blocks) {
        guint n_areas = site->quarter->areas->len;
        odd_open_grounds(site, blocks);
        odd_mirror_areas(site, n_areas);
    }
    /* The middle may be walled in, so later attempts do without it. */
    if (from <= ODD_STAGE_ITEMS && attempt == 0)
        flag_open_ground(site);
    g_autoptr(OddPaths) paths = odd_paths_new(site);
    if (site->quarter->pattern == ODD_PATTERN_IMPORTED) {
        odd_trace_centre_lines(paths->network);
    } else {
        odd_trace_sidewalks(paths->network);
        odd_trace_walks(paths->network);
    }
    odd_paths_complete(paths);
    if (site->quarter->pattern == ODD_PATTERN_IMPORTED)
        odd_add_shortcuts(paths->network);
    if (blocks)
        build_solids(site, blocks, paths);
    else
        odd_paths_serve_doors(paths);

    begin_stage(site, ODD_STAGE_ITEMS, options->seed, attempt);
    if (from <= ODD_STAGE_ITEMS)
        place_items(paths, options);

    begin_stage(site, ODD_STAGE_PATHS, options->seed, attempt);
    /* An image may join up paths that nothing needed, and whose ground has been built on. */
    if (attempt < MAX_ATTEMPTS / 2)
        odd_mirror_paths(paths);
    odd_network_subdivide(paths->network);
    odd_paths_write(paths);
    odd_thin_drawn_paths(site, 0);
}

bool odd_quarter_build(OddQuarter *quarter, OddStage from, const OddBuildOptions *options,
                       GError **error)
{
    g_assert(from < ODD_N_STAGES && options->style);
    if (odd_quarter_is_frozen(quarter))
        return true;
    if (quarter->pattern == ODD_PATTERN_IMPORTED)
        from = MAX(from, ODD_STAGE_ITEMS);
    double scale = odd_draft_scale(quarter);
    for (guint attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        g_autoptr(OddQuarter) draft = odd_quarter_strip(quarter, from);
        g_autoptr(OddSite) site = odd_site_new(draft, options->style, options->seed, scale);
        run_stages(site, from, options, attempt);
        GError **last_error = attempt + 1 == MAX_ATTEMPTS ? error : NULL;
        if (!odd_draft_require_room(draft, last_error)) {
            scale *= SCALE_STEP;
        } else if (odd_draft_judge(draft, quarter, false, last_error)) {
            odd_draft_adopt(quarter, draft);
            fill_regions(quarter, from, options);
            return true;
        }
    }
    return false;
}

void odd_quarter_draft_paths(OddQuarter *quarter, const OddBuildOptions *options)
{
    g_autoptr(OddQuarter) draft = odd_quarter_strip(quarter, ODD_STAGE_ITEMS);
    g_autoptr(OddSite) site =
        odd_site_new(draft, options->style, options->seed, odd_draft_scale(quarter));
    run_stages(site, ODD_STAGE_ITEMS, options, 0);
    odd_draft_adopt(quarter, draft);
}

bool odd_quarter_empty(OddQuarter *quarter, const OddBuildOptions *options, GError **error)
{
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    draft->pattern = ODD_PATTERN_DRAWN;
    for (OddList list = ODD_LIST_STREETS; list < ODD_N_LISTS; list++)
        g_array_set_size(draft->lists[list], 0);
    ODD_EACH (OddGate, gate, draft->gates)
        gate->node = 0;
    OddBuildOptions no_boxes = {options->seed, options->style};
    if (!odd_quarter_build(draft, ODD_STAGE_STREETS, &no_boxes, error))
        return false;
    quarter->pattern = ODD_PATTERN_DRAWN;
    odd_draft_adopt(quarter, draft);
    return true;
}
