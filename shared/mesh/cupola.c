/* Roofs that rise to a point: pyramids, cones and domes. */
#include "shared/mesh/facade.h"
#include "shared/mesh/roofing.h"

#define BRIM 0.3
#define BOARD 0.16

enum {
    MOST_RINGS = 8,
    LANTERN_SIDES = 8,
};

/* From the bottom up, in shares of the plan and of the rise. */
typedef struct {
    guint count;
    OddVec rings[MOST_RINGS];
} Profile;

static const Profile profiles[] = {
    [ODD_ROOF_SHAPE_PYRAMIDAL] = {2, {{1, 0}, {0, 1}}},
    [ODD_ROOF_SHAPE_DOME] =
        {6, {{1, 0}, {0.95, 0.24}, {0.82, 0.46}, {0.61, 0.64}, {0.34, 0.76}, {0, 0.81}}},
    [ODD_ROOF_SHAPE_ONION] = {8,
                              {{1, 0},
                               {0.68, 0.07},
                               {0.95, 0.2},
                               {1, 0.33},
                               {0.8, 0.48},
                               {0.36, 0.62},
                               {0.1, 0.76},
                               {0, 1}}},
};

static const OddColour paint = ODD_RGB(0xf2eee2);

static void add_drum(const OddModel *model, const OddCupola *cupola)
{
    OddRing ring = odd_polygon_ring(cupola->plan, 0);
    double top = cupola->base, sill = top - 0.75 * cupola->radius;
    OddProfilePoint profile[] = {{0, cupola->foot, model->wall}, {0, top}};
    odd_pen_sweep(&model->body, odd_track_round(ring), profile, G_N_ELEMENTS(profile));
    for (guint i = 0; i < ring.count && sill > cupola->foot; i += 2) {
        OddPen pen = odd_pen_along(&model->face, ring.points[i], odd_ring_point(ring, i + 1));
        odd_add_pane(&pen, odd_upright(0, 0.1 * cupola->radius, sill, top - 0.2 * cupola->radius),
                     model->variety);
    }
}

/* It takes the last of a dome's rise. */
static void add_lantern(const OddModel *model, const OddCupola *cupola)
{
    OddPen pen = odd_pen_moved(&model->body, cupola->centre.x, 0, cupola->centre.y);
    pen.finish = ODD_FINISH_PLAIN;
    double rise = model->height - cupola->base, half = MIN(0.14 * cupola->radius, 0.12 * rise);
    double eaves = cupola->base + 0.92 * rise;
    odd_pen_taper(&pen, paint, LANTERN_SIDES, (OddSection){half, half, cupola->base + 0.75 * rise},
                  (OddSection){half, half, eaves});
    odd_pen_taper(&pen, model->roof, LANTERN_SIDES, (OddSection){1.3 * half, 1.3 * half, eaves},
                  (OddSection){0, 0, model->height});
}

static OddVec3 on_ring(const OddModel *model, const OddCupola *cupola, OddVec edge, OddVec share)
{
    return odd_vec3_above(odd_vec_lerp(cupola->centre, edge, share.x),
                          cupola->base + share.y * (model->height - cupola->base));
}

void odd_add_cupola(const OddModel *model, const OddCupola *cupola)
{
    if (cupola->foot < cupola->base)
        add_drum(model, cupola);
    OddTrack track = odd_track_round(odd_polygon_ring(cupola->plan, 0));
    OddPen plain = odd_pen_finished(&model->body, ODD_FINISH_PLAIN);
    OddProfilePoint cornice[] = {{0, cupola->base - 3 * BOARD, paint},
                                 {BRIM, cupola->base - BOARD, paint},
                                 {BRIM, cupola->base}};
    odd_pen_sweep(&plain, track, cornice, G_N_ELEMENTS(cornice));

    const Profile *profile = &profiles[cupola->shape];
    OddPen pen = odd_pen_finished(&model->body, cupola->shape == ODD_ROOF_SHAPE_PYRAMIDAL
                                                    ? ODD_FINISH_TILES
                                                    : ODD_FINISH_PLAIN);
    for (guint i = 0; i < track.count; i++) {
        OddVec a = odd_track_offset(track, i, BRIM);
        OddVec b = odd_track_offset(track, (i + 1) % track.count, BRIM);
        for (const OddVec *low = profile->rings; low + 1 < profile->rings + profile->count; low++) {
            OddVec3 corners[] = {
                on_ring(model, cupola, b, low[0]), on_ring(model, cupola, a, low[0]),
                on_ring(model, cupola, a, low[1]), on_ring(model, cupola, b, low[1])};
            odd_pen_face(&pen, model->roof, corners, low[1].x > 0 ? 4 : 3);
        }
    }
    if (cupola->shape == ODD_ROOF_SHAPE_DOME)
        add_lantern(model, cupola);
}
