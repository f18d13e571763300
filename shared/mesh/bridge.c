#include "shared/mesh/bridge.h"

#include "shared/mesh/water.h"

#define SIDE_WIDTH 0.36 /* from the pavement to the outer face */
#define DECK_DEPTH 0.25
#define VAULT_DEPTH 1.6 /* as far in under the deck as an eye above it can see */
#define SPAN 8.0
#define PILE_SPACING 3.0
#define POST_RADIUS 0.19
#define POST_HEIGHT 0.95
#define PIER_SHARE 0.1 /* of a span */
#define SHORTEST 1.0   /* a side that is shorter gets no parapet or railing */

enum {
    SPAN_STEPS = 10,
    MOST_SPANS = 200,
};

static const OddColour iron = ODD_RGB(0x39464a), wood = ODD_RGB(0x8a6a48);

static double track_length(OddTrack track)
{
    double length = 0;
    for (guint i = 0; i < odd_track_count_sides(track); i++)
        length += odd_vec_distance(track.points[i], track.points[(i + 1) % track.count]);
    return length;
}

/* `steps` + 1 points at even distances along a track, to g_free(). */
static OddVec *resample(OddTrack track, guint steps)
{
    OddVec *points = g_new(OddVec, steps + 1);
    double step = track_length(track) / steps, passed = 0;
    for (guint i = 0, side = 0; i <= steps;) {
        OddVec a = track.points[side], b = track.points[(side + 1) % track.count];
        double length = odd_vec_distance(a, b);
        if (i * step > passed + length && side + 1 < odd_track_count_sides(track)) {
            passed += length;
            side++;
        } else {
            points[i] = odd_vec_step(a, odd_vec_unit(odd_vec_sub(b, a)), i * step - passed);
            i++;
        }
    }
    return points;
}

/* The height of an arch's underside, at a step along its span. */
static double soffit(guint step)
{
    double across = (2.0 * (step % SPAN_STEPS) / SPAN_STEPS - 1) / (1 - PIER_SHARE);
    return ODD_WATER_BED + (-DECK_DEPTH - 0.08 - ODD_WATER_BED) * sqrt(MAX(1 - across * across, 0));
}

static void add_arches(const OddPen *pen, OddTrack edge, OddColour stone)
{
    guint steps = SPAN_STEPS * (guint)CLAMP(lround(track_length(edge) / SPAN), 1, MOST_SPANS);
    g_autofree OddVec *points = resample(edge, steps);
    OddTrack track = {points, steps + 1};
    for (guint i = 0; i < steps; i++) {
        OddVec3 top[2], outer[2], inner[2];
        for (guint end = 0; end < 2; end++) {
            OddVec at = points[i + end], out = odd_track_mitre(track, i + end);
            top[end] = odd_vec3_above(odd_vec_step(at, out, SIDE_WIDTH - 0.06), -DECK_DEPTH);
            outer[end] = odd_vec3(top[end].x, soffit(i + end), top[end].z);
            inner[end] = odd_vec3_above(odd_vec_step(at, out, -VAULT_DEPTH), soffit(i + end));
        }
        odd_pen_face(pen, stone, (OddVec3[]){outer[1], outer[0], top[0], top[1]}, 4);
        odd_pen_face(pen, odd_colour_scale(stone, 0.6F),
                     (OddVec3[]){inner[1], inner[0], outer[0], outer[1]}, 4);
    }
}

static void add_piles(const OddPen *pen, OddTrack edge)
{
    guint steps = (guint)CLAMP(lround(track_length(edge) / PILE_SPACING), 1, MOST_SPANS);
    g_autofree OddVec *points = resample(edge, steps);
    for (guint i = 0; i <= steps; i++)
        odd_pen_block(pen, odd_colour_scale(wood, 0.7F), odd_vec3_above(points[i], ODD_WATER_BED),
                      odd_vec3(0.28, -DECK_DEPTH - ODD_WATER_BED, 0.28));
}

/* The edge of the deck, up to a height. */
static void add_beam(const OddPen *pen, OddTrack edge, OddColour colour, double top)
{
    OddColour light = odd_colour_scale(colour, 1.12F);
    OddProfilePoint profile[] = {{SIDE_WIDTH, -DECK_DEPTH, light},
                                 {SIDE_WIDTH, -0.04, light},
                                 {SIDE_WIDTH - 0.06, 0, colour},
                                 {SIDE_WIDTH - 0.06, top, light},
                                 {0, top, colour},
                                 {0, -DECK_DEPTH}};
    odd_pen_sweep(pen, edge, profile, G_N_ELEMENTS(profile));
}

static void add_end_posts(const OddPen *pen, OddTrack edge, OddColour stone)
{
    static const double half = 0.25;
    for (guint end = 0; end < 2 && !edge.is_closed; end++) {
        guint index = end ? edge.count - 1 : 0;
        OddVec out = odd_track_mitre(edge, index);
        OddVec at = odd_vec_step(edge.points[index], out, half - 0.04);
        OddPen post = odd_pen_along(pen, odd_vec_sub(at, out), odd_vec_add(at, out));
        OddSection sections[] = {{half, half, ODD_WATER_BED},
                                 {half, half, 1.12},
                                 {half + 0.05, half + 0.05, 1.18},
                                 {0, 0, 1.36}};
        odd_pen_loft(&post, odd_colour_scale(stone, 1.1F), 4, sections, G_N_ELEMENTS(sections));
    }
}

static void add_railings(const OddPen *body, const OddPen *trim, OddTrack edge,
                         const OddRailing *railing)
{
    for (guint i = 0; i < odd_track_count_sides(edge); i++) {
        guint next = (i + 1) % edge.count;
        OddVec a = odd_track_offset(edge, i, SIDE_WIDTH / 2);
        OddVec b = odd_track_offset(edge, next, SIDE_WIDTH / 2);
        odd_pen_railing(body, trim, a, b, railing);
        odd_pen_railing(body, trim, b, a, railing);
    }
}

void odd_add_bridge_side(OddMesh *const tiers[ODD_N_TIERS], OddTrack edge, OddSurface surface,
                         OddColour stone)
{
    OddPen body = odd_pen_on_map(tiers[ODD_TIER_BODY]);
    OddPen trim = odd_pen_on_map(tiers[ODD_TIER_TRIM]);
    OddPen masonry = odd_pen_finished(&body, ODD_FINISH_ASHLAR);
    bool is_long = track_length(edge) > SHORTEST, is_wooden = odd_bridge_is_wooden(surface);
    if (is_wooden) {
        add_piles(&body, edge);
        add_beam(&body, edge, wood, 0.05);
    } else {
        add_arches(&masonry, edge, stone);
        add_beam(&masonry, edge, stone, is_long && surface == ODD_SURFACE_COBBLES ? 0.9 : 0.14);
    }
    if (is_long && !is_wooden)
        add_end_posts(&masonry, edge, stone);
    if (is_long && surface != ODD_SURFACE_COBBLES)
        add_railings(&body, &trim, edge,
                     is_wooden ? &(OddRailing){wood, 1.1, 0.14}
                               : &(OddRailing){iron, 1.15, 0.1, 0.05});
}

static void add_post(const OddPen *pen, OddVec at)
{
    OddPen post = odd_pen_moved(pen, at.x, 0, at.y);
    OddSection trunk[] = {{POST_RADIUS, POST_RADIUS, ODD_WATER_BED},
                          {POST_RADIUS, POST_RADIUS, POST_HEIGHT - 0.12}};
    OddSection cap[] = {trunk[1],
                        {POST_RADIUS, POST_RADIUS, POST_HEIGHT - 0.03},
                        {POST_RADIUS / 2, POST_RADIUS / 2, POST_HEIGHT}};
    odd_pen_loft(&post, odd_colour_scale(wood, 0.75F), 6, trunk, G_N_ELEMENTS(trunk));
    odd_pen_loft(&post, odd_rgb(0xe9e6dc), 6, cap, G_N_ELEMENTS(cap));
}

void odd_add_pier_side(OddMesh *const tiers[ODD_N_TIERS], OddTrack edge)
{
    OddPen body = odd_pen_on_map(tiers[ODD_TIER_BODY]);
    add_beam(&body, edge, wood, 0.08);
    for (guint i = 0; i < odd_track_count_sides(edge); i++) {
        guint next = (i + 1) % edge.count;
        OddVec a = odd_track_offset(edge, i, POST_RADIUS);
        OddVec b = odd_track_offset(edge, next, POST_RADIUS);
        int count = (int)MIN(lround(odd_vec_distance(a, b) / PILE_SPACING), MOST_SPANS);
        for (int k = 0; k < count; k++)
            add_post(&body, odd_vec_lerp(a, b, (double)k / count));
        if (next == edge.count - 1 && !edge.is_closed)
            add_post(&body, b);
    }
}
