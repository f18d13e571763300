#include "generator/import/access.h"

#include "generator/quarter/line.h"

#define LEAST_WORTH 15.0 /* of a cell's ground on the mainland */
#define WORTH_A_WAY 80.0 /* of ground that is cut off */
#define FOOTWAY_WIDTH 2.6

/* OddVec in the place: the footholds of one set of parts. */
static GArray *list_footholds(const GArray *cells, const OddReach *reach, guint set)
{
    GArray *places = odd_line_new();
    for (guint i = 0; i < cells->len; i++) {
        ODD_EACH (const OddFoothold, foothold,
                  ((const OddPockets *)reach->pockets->pdata[i])->footholds) {
            OddVec at = odd_vec_add(foothold->at, odd_cell(cells, i)->bounds.min);
            if (reach->sets[reach->first_part[i] + foothold->part] == set)
                g_array_append_val(places, at);
        }
    }
    return places;
}

/* The shortest between two sets of places. Those of `to` then join `from`. */
static void lay_footway(GArray *footways, GArray *from, const GArray *to)
{
    OddVec ends[2];
    double least = INFINITY;
    ODD_EACH (const OddVec, a, from) {
        ODD_EACH (const OddVec, b, to) {
            OddVec way = odd_vec_sub(*b, *a);
            if (odd_vec_dot(way, way) < least) {
                least = odd_vec_dot(way, way);
                ends[0] = *a;
                ends[1] = *b;
            }
        }
    }
    OddPlaceWay way = {.points = g_array_append_vals(odd_line_new(), ends, 2),
                       .rank = ODD_WAY_PATH,
                       .width = FOOTWAY_WIDTH,
                       .surface = ODD_SURFACE_GRAVEL,
                       .is_passage = true};
    g_array_append_val(footways, way);
    g_array_append_vals(from, to->data, to->len);
}

static void join_cut_off_ground(GArray *cells, const OddReach *reach, GArray *mainland,
                                GArray *footways)
{
    g_autofree bool *is_joined = g_new0(bool, reach->n_parts);
    for (guint i = 0; i < cells->len; i++) {
        OddCell *cell = odd_cell(cells, i);
        int part = odd_reach_best_part(reach, i, false);
        if (!cell->is_barren || cell->has_footway || part < 0 || reach->worths[part] < LEAST_WORTH)
            continue;
        guint set = reach->sets[part];
        if (is_joined[set] || reach->set_worths[set] < WORTH_A_WAY)
            continue;
        g_autoptr(GArray) island = list_footholds(cells, reach, set);
        lay_footway(footways, mainland, island);
        is_joined[set] = cell->has_footway = true;
    }
}

static void lay_causeways(GArray *cells, const OddReach *reach, GArray *mainland, GArray *footways)
{
    for (guint i = 0; i < cells->len; i++) {
        OddCell *cell = odd_cell(cells, i);
        if (cell->has_causeway || odd_reach_best_part(reach, i, true) >= 0)
            continue;
        OddVec middle = odd_vec_lerp(cell->bounds.min, cell->bounds.max, 0.5);
        g_autoptr(GArray) goal = g_array_append_val(odd_line_new(), middle);
        lay_footway(footways, mainland, goal);
        cell->has_causeway = true;
    }
}

bool odd_merge_blank_cells(GArray *cells)
{
    guint count = cells->len;
    ODD_EACH (OddCell, cell, cells) {
        cell->is_barren = cell->bare->streets->len == 0;
        ODD_EACH (const OddSolid, solid, cell->bare->solids)
            cell->is_barren &= solid->kind != ODD_SOLID_BUILDING;
    }
    odd_cells_merge_barren(cells);
    return cells->len < count;
}

bool odd_improve_access(GArray *cells, const OddReach *reach, GArray *footways)
{
    bool any = false;
    for (guint i = 0; i < cells->len; i++) {
        int part = odd_reach_best_part(reach, i, true);
        odd_cell(cells, i)->is_barren = part < 0 || reach->worths[part] < LEAST_WORTH;
        any |= odd_cell(cells, i)->is_barren;
    }
    if (!any)
        return false;
    guint n_cells = cells->len;
    guint n_footways = footways->len;
    g_autoptr(GArray) mainland = list_footholds(cells, reach, reach->mainland);
    join_cut_off_ground(cells, reach, mainland, footways);
    if (footways->len == n_footways)
        odd_cells_merge_barren(cells);
    if (footways->len == n_footways && cells->len == n_cells)
        lay_causeways(cells, reach, mainland, footways);
    return footways->len > n_footways || cells->len < n_cells;
}
