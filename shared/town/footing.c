#include "shared/town/footing.h"

#include "shared/town/check.h"
#include "shared/town/shape.h"

typedef struct {
    const OddTown *town;
    const OddAtlas *atlas;
    const OddSeams *seams;
    guint quarter;
    OddBounds surroundings; /* in the sheet: the quarter with its fringe */
} Site;

static bool is_near(const Site *site, guint other)
{
    return odd_bounds_meet(site->surroundings, odd_seams_bounds(site->seams, other));
}

static void add_neighbour(OddGrid *fringe, const Site *site, guint index, double height)
{
    const OddQuarter *quarter = odd_town_quarter(site->town, index);
    OddVec corner = odd_seams_bounds(site->seams, index).min;
    OddBounds near = {odd_vec_sub(site->surroundings.min, corner),
                      odd_vec_sub(site->surroundings.max, corner)};
    g_autoptr(OddGrid) pieces = odd_grid_new(odd_point_metres(quarter->size));
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        if (odd_metres(solid->height) >= height &&
            odd_bounds_meet(near, odd_footprint_bounds(&solid->footprint)))
            odd_footprint_add_to_grid(&solid->footprint, pieces, 0);
    }
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (height == 0 && area->kind == ODD_AREA_WATER &&
            odd_bounds_meet(near, odd_footprint_bounds(&area->footprint)))
            odd_area_add_open_water(quarter, area, pieces, 0);
    }
    OddVec shift = odd_seams_shift(site->seams, index, site->quarter);
    OddGridSearch search = odd_grid_search(pieces, near);
    for (guint i = 0; odd_grid_next(&search, &i);) {
        OddConvex piece = odd_convex_shifted(odd_grid_piece(pieces, i), shift);
        odd_grid_add_piece(fringe, &piece, index);
    }
}

/* One end of a gate, in its sheet, and where a link takes it in the sheet beyond. */
typedef struct {
    OddVec here, outward;
    guint far_sheet;
    OddVec there, onward, right;
} GateEnd;

/* False unless the gate is a bare opening in the rim that leads to another. */
static bool find_bare_end(const Site *site, guint quarter, guint index, int end, GateEnd *found)
{
    const OddPassage *passage = odd_atlas_passage(site->atlas, quarter, index);
    if (!passage)
        return false;
    const OddQuarter *here = odd_town_quarter(site->town, quarter);
    const OddGate *exit = &g_array_index(here->gates, OddGate, index);
    const OddGate *entry = &g_array_index(odd_town_quarter(site->town, passage->quarter)->gates,
                                          OddGate, passage->gate);
    if (!exit->is_bare || !entry->is_bare || exit->is_door || entry->is_door)
        return false;
    OddVec ends[2];
    odd_gate_ends(here, exit, ends);
    OddVec outward = odd_gate_outward(exit);
    *found = (GateEnd){
        .here = odd_vec_add(ends[end], odd_seams_bounds(site->seams, quarter).min),
        .outward = outward,
        .far_sheet = odd_seams_sheet_of(site->seams, passage->quarter),
        .there = odd_vec_add(odd_transform_point(&passage->transform, ends[end]),
                             odd_seams_bounds(site->seams, passage->quarter).min),
        .onward = odd_transform_direction(&passage->transform, outward),
        .right = odd_transform_direction(&passage->transform, odd_vec_right(outward)),
    };
    return true;
}

static bool coincide(OddVec a, OddVec b)
{
    return odd_vec_distance(a, b) < ODD_SLACK;
}

static bool ends_meet(const GateEnd *a, const GateEnd *b)
{
    return coincide(a->here, b->here) && coincide(a->outward, b->outward) &&
           a->far_sheet == b->far_sheet && coincide(a->there, b->there) &&
           coincide(a->onward, b->onward) && coincide(a->right, b->right);
}

static bool needs_post(const Site *site, guint gate, int end)
{
    if (odd_seams_has_gate(site->seams, site->quarter, gate))
        return false;
    GateEnd own;
    if (!find_bare_end(site, site->quarter, gate, end, &own))
        return true;
    const OddSeamSheet *sheet = odd_seams_sheet_with(site->seams, site->quarter);
    for (guint i = 0; i < sheet->n_quarters; i++) {
        guint quarter = sheet->quarters[i];
        if (!is_near(site, quarter))
            continue;
        for (guint next = 0; next < odd_town_quarter(site->town, quarter)->gates->len; next++) {
            GateEnd other;
            if (find_bare_end(site, quarter, next, !end, &other) && ends_meet(&own, &other))
                return false;
        }
    }
    return true;
}

OddFooting *odd_footing_new(const OddTown *town, const OddAtlas *atlas, const OddSeams *seams,
                            guint quarter, double height)
{
    const OddQuarter *own = odd_town_quarter(town, quarter);
    OddFooting *footing = g_malloc(sizeof *footing + own->gates->len * sizeof *footing->has_post);
    footing->atlas = atlas;
    footing->seams = seams;
    footing->obstacles = height > 0 ? odd_obstacles_new_above(own, height) : odd_obstacles_new(own);

    OddBounds ground = odd_seams_bounds(seams, quarter);
    Site site = {town, atlas, seams, quarter,
                 odd_bounds_around(ground.min, ground.max, ODD_FRINGE_DEPTH)};
    const OddSeamSheet *sheet = odd_seams_sheet_with(seams, quarter);
    footing->fringe = sheet->n_quarters > 1 ? odd_grid_new(footing->obstacles->size) : NULL;
    for (guint i = 0; i < sheet->n_quarters; i++) {
        if (sheet->quarters[i] != quarter && is_near(&site, sheet->quarters[i]))
            add_neighbour(footing->fringe, &site, sheet->quarters[i], height);
    }
    for (guint gate = 0; gate < own->gates->len; gate++) {
        for (int end = 0; end < 2; end++)
            footing->has_post[gate][end] = needs_post(&site, gate, end);
    }
    return footing;
}

void odd_footing_free(OddFooting *footing)
{
    if (!footing)
        return;
    odd_obstacles_free(footing->obstacles);
    g_clear_pointer(&footing->fringe, odd_grid_free);
    g_free(footing);
}
