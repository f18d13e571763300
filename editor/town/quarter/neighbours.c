#include "editor/town/quarter/neighbours.h"

#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/town/gate.h"

#define DEPTH 45.0 /* metres */
#define STRENGTH 0.5
#define SAME_PLACE 0.02 /* metres */

/* Whether both show the same quarter in the same place, as the openings in a cut do. */
static bool show_the_same(const OddPassage *a, const OddPassage *b)
{
    return a && b && a->quarter == b->quarter && a->mirror == b->mirror &&
           odd_vec_distance(a->transform.x_axis, b->transform.x_axis) < SAME_PLACE &&
           odd_vec_distance(a->transform.origin, b->transform.origin) < SAME_PLACE;
}

/* Where the quarter beyond begins and ends, along a level side or an upright one. */
static OddRange span_of(const OddTown *town, const OddPassage *passage, bool level)
{
    OddTransform back = odd_transform_invert(&passage->transform);
    OddVec size = odd_point_metres(odd_town_quarter(town, passage->quarter)->size);
    OddBounds span = odd_bounds_around(back.origin, odd_transform_point(&back, size), 0);
    return level ? (OddRange){span.min.x, span.max.x} : (OddRange){span.min.y, span.max.y};
}

/* Gates that show different things share the side between them evenly, unless they are bare and
 * the quarter beyond ends there. */
static OddBox strip_of(const OddTown *town, const OddAtlas *atlas, guint index, guint which)
{
    const OddQuarter *quarter = odd_town_quarter(town, index);
    const OddGate *gate = &g_array_index(quarter->gates, OddGate, which);
    const OddPassage *passage = odd_atlas_passage(atlas, index, which);
    bool level = gate->side == ODD_NORTH || gate->side == ODD_SOUTH;
    OddRange span = span_of(town, passage, level);
    OddCm low = 0, high = level ? quarter->size.x : quarter->size.y;
    for (guint i = 0; i < quarter->gates->len; i++) {
        const OddGate *other = &g_array_index(quarter->gates, OddGate, i);
        if (other->is_door || other->side != gate->side ||
            show_the_same(passage, odd_atlas_passage(atlas, index, i)))
            continue;
        OddCm between = (gate->offset + other->offset) / 2;
        OddCm first = odd_cm(span.low), last = odd_cm(span.high);
        if (other->offset < gate->offset)
            low = MAX(low, gate->is_bare && first > other->offset ? first : between);
        else
            high = MIN(high, gate->is_bare && last < other->offset ? last : between);
    }
    OddGate middle = {.side = gate->side, .offset = (low + high) / 2};
    OddVec centre =
        odd_vec_step(odd_gate_middle(quarter, &middle), odd_compass_outward(gate->side), DEPTH / 2);
    return odd_box(centre, odd_vec(odd_metres(MAX(high - low, 0)), DEPTH), 90.0 * gate->side);
}

static bool has_strip(const GArray *neighbours, const OddBox *strip)
{
    ODD_EACH (const OddNeighbour, neighbour, neighbours)
        if (odd_vec_distance(neighbour->strip.centre, strip->centre) < SAME_PLACE)
            return true;
    return false;
}

GArray *odd_neighbour_strips_new(const OddTown *town, const OddAtlas *atlas, guint quarter)
{
    GArray *neighbours = g_array_new(FALSE, FALSE, sizeof(OddNeighbour));
    const OddQuarter *here = odd_town_quarter(town, quarter);
    for (guint i = 0; i < here->gates->len; i++) {
        const OddPassage *passage = odd_atlas_passage(atlas, quarter, i);
        if (!passage || g_array_index(here->gates, OddGate, i).is_door)
            continue;
        OddNeighbour neighbour = {*passage, strip_of(town, atlas, quarter, i)};
        if (!has_strip(neighbours, &neighbour.strip))
            g_array_append_val(neighbours, neighbour);
    }
    return neighbours;
}

const OddNeighbour *odd_neighbour_at(const GArray *neighbours, const OddTown *town, OddVec at)
{
    ODD_EACH (const OddNeighbour, neighbour, neighbours) {
        OddPoint size = odd_town_quarter(town, neighbour->passage.quarter)->size;
        if (odd_box_distance(&neighbour->strip, at) == 0 &&
            odd_bounds_hold((OddBounds){.max = odd_point_metres(size)},
                            odd_transform_point(&neighbour->passage.transform, at)))
            return neighbour;
    }
    return NULL;
}

static void paint_neighbour(cairo_t *cr, const OddNeighbour *neighbour, const OddTown *town)
{
    const OddBox *strip = &neighbour->strip;
    cairo_save(cr);
    odd_path_box(cr, strip);
    cairo_clip(cr);
    cairo_push_group(cr);
    OddTransform back = odd_transform_invert(&neighbour->passage.transform);
    cairo_transform(cr, &(cairo_matrix_t){back.x_axis.x, back.x_axis.y, back.y_axis.x,
                                          back.y_axis.y, back.origin.x, back.origin.y});
    odd_paint_quarter(cr, town, NULL, neighbour->passage.quarter, ODD_LAYERS_SCENERY);
    cairo_pop_group_to_source(cr);

    OddVec near = odd_box_to_map(strip, odd_vec(0, strip->half.y));
    OddVec far = odd_box_to_map(strip, odd_vec(0, -strip->half.y));
    cairo_pattern_t *fade = cairo_pattern_create_linear(near.x, near.y, far.x, far.y);
    cairo_pattern_add_color_stop_rgba(fade, 0, 0, 0, 0, STRENGTH);
    cairo_pattern_add_color_stop_rgba(fade, 1, 0, 0, 0, 0);
    cairo_mask(cr, fade);
    cairo_pattern_destroy(fade);
    cairo_restore(cr);
}

void odd_paint_neighbours(cairo_t *cr, const GArray *neighbours, const OddTown *town)
{
    OddBounds clip = odd_clip_bounds(cr);
    ODD_EACH (const OddNeighbour, neighbour, neighbours)
        if (odd_bounds_meet(clip, odd_box_bounds(&neighbour->strip)))
            paint_neighbour(cr, neighbour, town);
}
