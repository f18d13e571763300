#include "editor/town/quarter/neighbours.h"

#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/town/gate.h"

#define DEPTH 45.0 /* metres */
#define STRENGTH 0.5

/* Each gate has the part of its side that is nearer to it than to another. */
static OddBox strip_of(const OddQuarter *quarter, const OddGate *gate)
{
    bool level = gate->side == ODD_NORTH || gate->side == ODD_SOUTH;
    OddCm low = 0, high = level ? quarter->size.x : quarter->size.y;
    ODD_EACH (const OddGate, other, quarter->gates) {
        if (other->is_door)
            continue;
        OddCm between = (gate->offset + other->offset) / 2;
        if (other->side == gate->side && other->offset < gate->offset)
            low = MAX(low, between);
        else if (other->side == gate->side && other->offset > gate->offset)
            high = MIN(high, between);
    }
    OddGate middle = {.side = gate->side, .offset = (low + high) / 2};
    OddVec centre =
        odd_vec_step(odd_gate_middle(quarter, &middle), odd_compass_outward(gate->side), DEPTH / 2);
    return odd_box(centre, odd_vec(odd_metres(MAX(high - low, 0)), DEPTH), 90.0 * gate->side);
}

GArray *odd_neighbour_strips_new(const OddTown *town, const OddAtlas *atlas, guint quarter)
{
    GArray *neighbours = g_array_new(FALSE, FALSE, sizeof(OddNeighbour));
    const OddQuarter *here = odd_town_quarter(town, quarter);
    for (guint i = 0; i < here->gates->len; i++) {
        const OddPassage *passage = odd_atlas_passage(atlas, quarter, i);
        if (!passage || g_array_index(here->gates, OddGate, i).is_door)
            continue;
        OddNeighbour neighbour = {*passage,
                                  strip_of(here, &g_array_index(here->gates, OddGate, i))};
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
