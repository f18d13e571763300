#include "generator/quarter/grounds.h"

#include "generator/quarter/streets.h"

#define SMALLEST_GROUND 12.0 /* a side of an area that has ways */
#define LARGEST_PLAZA 38.0   /* a side; a larger block gives only a corner */
#define ROOMY_GROUND 28.0    /* a side of an area that shows a landmark well */
#define LACK_WEIGHT 6.0      /* metres further from the middle that a metre more of that is worth */
#define LANDMARK_LAWN 5.0    /* round a landmark, where no tree hides it */
#define LOOP_SHARE 0.62      /* of the way from an area's middle to its edge */
#define ENTRANCE_RANGE 5.0   /* from an area's edge to a sidewalk that it joins */
#define LANDMARK_ROOM 1.2    /* between a landmark and anything else */
#define PROBE 0.1            /* how far inside a block its sides are sought from */

enum {
    STREET_SITE_TRIES = 60
};

/* A loop in an area's frame, where its edges are at -1 and 1. */
typedef struct {
    guint n_points, entrance_step;
    OddVec points[8];
} Pattern;

static const Pattern square = {4, 1, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
static const Pattern diamond = {4, 1, {{0, -1.1}, {1.1, 0}, {0, 1.1}, {-1.1, 0}}};
static const Pattern oval = {
    8,
    2,
    {{0, -1}, {0.72, -0.72}, {1, 0}, {0.72, 0.72}, {0, 1}, {-0.72, 0.72}, {-1, 0}, {-0.72, -0.72}},
};
static const Pattern round_square = {
    8,
    2,
    {{-0.7, -0.7},
     {0, -0.95},
     {0.7, -0.7},
     {0.95, 0},
     {0.7, 0.7},
     {0, 0.95},
     {-0.7, 0.7},
     {-0.95, 0}},
};
static const Pattern *const park_patterns[] = {&diamond, &oval, &round_square, &oval};

bool odd_area_walks(const OddArea *area, OddWalks *walks)
{
    if (area->kind == ODD_AREA_CLEAR || MIN(area->size.x, area->size.y) < odd_cm(SMALLEST_GROUND))
        return false;
    guint64 hash = odd_hash_mix((guint32)area->at.x, (guint32)area->at.y);
    const Pattern *pattern =
        area->kind == ODD_AREA_PLAZA ? &square : park_patterns[hash % G_N_ELEMENTS(park_patterns)];
    OddBox box = odd_area_box(area);
    *walks = (OddWalks){pattern->n_points, .entrance_step = pattern->entrance_step};
    for (guint i = 0; i < pattern->n_points; i++) {
        OddVec point = pattern->points[i];
        OddVec local = {point.x * box.half.x, point.y * box.half.y};
        double to_edge = 1 / MAX(fabs(point.x), fabs(point.y));
        walks->loop[i] = odd_box_to_map(
            &box, odd_vec(odd_tidy(local.x * LOOP_SHARE), odd_tidy(local.y * LOOP_SHARE)));
        walks->entrances[i] = odd_box_to_map(&box, odd_vec_scale(local, to_edge));
    }
    return true;
}

/* The rectangle behind a span of `front`, if streets close it and none enters it. */
static bool find_block(const OddSite *site, const OddFront *front, OddRange span, OddBox *block)
{
    const OddGrid *paving = site->covers[ODD_COVER_PAVING];
    double range = site->size.y;
    double depth = PROBE + odd_grid_cast(paving, odd_front_point(front, span.low + PROBE, PROBE),
                                         front->back, range);
    if (depth >= range || MIN(depth, odd_span_length(span)) < SMALLEST_GROUND)
        return false;
    *block = odd_front_box(front, span, (OddRange){0, depth});
    for (int side = -1; side <= 1; side += 2) {
        OddVec beside = odd_box_to_map(block, odd_vec(side * (block->half.x + PROBE), 0));
        if (!odd_grid_blocks(paving, beside, beside, PROBE / 2))
            return false;
    }
    return odd_site_has_room(site, block, ODD_PAVING | ODD_AREAS);
}

static bool is_built_on(const OddSite *site, const OddBox *block)
{
    OddBox core = odd_box_grow(block, -ODD_TOUCH);
    OddGridSearch search = odd_grid_search(site->covers[ODD_COVER_SOLIDS], odd_box_bounds(&core));
    for (guint i; odd_grid_next(&search, &i);)
        if (g_array_index(site->quarter->solids, OddSolid, i).kind == ODD_SOLID_BUILDING)
            return true;
    return false;
}

/* The upright blocks that could be left open, each found from the street on its north side. */
static GArray *list_blocks(const OddSite *site)
{
    GArray *blocks = g_array_new(false, false, sizeof(OddBox));
    ODD_EACH (const OddStreet, street, site->quarter->streets) {
        if (street->from.y != street->to.y)
            continue;
        OddFront front =
            odd_street_front(street, street->from.x > street->to.x, odd_street_reach(street));
        g_autoptr(GArray) spans = odd_spans_new(front.length);
        odd_site_remove_taken(site, spans, &front, (OddRange){0, 1}, ODD_PAVING, 0);
        ODD_EACH (const OddRange, span, spans) {
            OddBox block;
            if (find_block(site, &front, *span, &block) && !is_built_on(site, &block))
                g_array_append_val(blocks, block);
        }
    }
    return blocks;
}

const OddSolid *odd_find_landmark(const OddSite *site)
{
    ODD_EACH (const OddSolid, solid, site->quarter->solids)
        ODD_EACH (const OddStyleSolid, model, site->style->landmarks)
            if (solid->look == model->look)
                return solid;
    return NULL;
}

/* A plaza keeps the corner of the block that is nearest to `focus`. */
static void open_block(OddSite *site, OddBox block, OddAreaKind kind, OddVec focus)
{
    if (kind == ODD_AREA_PLAZA) {
        double largest = odd_tidy(LARGEST_PLAZA * site->scale);
        OddVec spare = {MAX(block.half.x - largest / 2, 0), MAX(block.half.y - largest / 2, 0)};
        /* A sliver of a block would stay empty. */
        spare.x = spare.x > SMALLEST_GROUND / 2 ? spare.x : 0;
        spare.y = spare.y > SMALLEST_GROUND / 2 ? spare.y : 0;
        block.centre.x += focus.x < block.centre.x ? -spare.x : spare.x;
        block.centre.y += focus.y < block.centre.y ? -spare.y : spare.y;
        block.half = odd_vec_sub(block.half, spare);
    }
    if (odd_site_has_room(site, &block, ODD_AREAS))
        odd_site_add_area(site, (OddArea){.kind = kind,
                                          .at = odd_point_cm(block.centre),
                                          .size = odd_point_cm(odd_vec_scale(block.half, 2))});
}

static bool has_grounds(const OddSite *site)
{
    OddWalks walks;
    ODD_EACH (const OddArea, area, site->quarter->areas)
        if (odd_area_walks(area, &walks))
            return true;
    return false;
}

/* How ill a block suits the landmark: by its distance and, for a new landmark, its want of room. */
static double remoteness(const OddBox *block, OddVec focus, bool is_kept)
{
    double lack = MAX(ROOMY_GROUND - 2 * MIN(block->half.x, block->half.y), 0);
    return odd_box_distance(block, focus) + (is_kept ? 0 : LACK_WEIGHT * lack);
}

void odd_open_grounds(OddSite *site)
{
    const OddStyle *style = site->style;
    g_autoptr(GArray) blocks = list_blocks(site);
    const OddSolid *landmark = odd_find_landmark(site);
    OddVec focus = landmark ? odd_point_metres(landmark->at) : odd_vec_scale(site->size, 0.5);

    /* The landmark's block comes first, and is open whatever the style's shares. */
    const OddBox *heart = NULL;
    ODD_EACH (const OddBox, block, blocks)
        if (!heart || remoteness(block, focus, landmark) < remoteness(heart, focus, landmark))
            heart = block;
    if (heart && !has_grounds(site))
        open_block(site, *heart, style->parks > style->plazas ? ODD_AREA_PARK : ODD_AREA_PLAZA,
                   focus);

    ODD_EACH (const OddBox, block, blocks) {
        double choice = odd_random_real(&site->random, 0, 1);
        if (block != heart && choice < style->parks + style->plazas)
            open_block(site, *block, choice < style->parks ? ODD_AREA_PARK : ODD_AREA_PLAZA, focus);
    }
}

static void trace_area(OddNetwork *network, const OddWalks *walks)
{
    for (guint i = 0; i < walks->n_points; i++) {
        guint joint = odd_network_place(network, walks->loop[i]);
        OddSpot spot = {.distance = ENTRANCE_RANGE};
        if (joint == ODD_NONE || i % walks->entrance_step != 0 ||
            !odd_network_find_spot(network, walks->entrances[i], ODD_NONE, &spot) ||
            !odd_zone_meets(network->site->zone, walks->loop[i], spot.at))
            continue;
        /* So that planning the paths again, among the solids, finds the same spot. */
        odd_site_reserve(network->site, walks->entrances[i], spot.at);
        guint kerb = odd_network_tap(network, &spot, spot.at);
        odd_network_run(network, odd_joint(network, joint)->at, odd_joint(network, kerb)->at);
    }
    for (guint i = 0; i < walks->n_points; i++)
        odd_network_run(network, walks->loop[i], walks->loop[(i + 1) % walks->n_points]);
}

static bool is_in_zone(const OddSite *site, const OddArea *area)
{
    if (!site->zone)
        return true;
    OddBox box = odd_area_box(area);
    box = odd_box_grow(&box, ENTRANCE_RANGE);
    ODD_EACH (const OddBox, part, site->zone)
        if (odd_boxes_overlap(part, &box))
            return true;
    return false;
}

void odd_trace_walks(OddNetwork *network)
{
    OddWalks walks;
    ODD_EACH (const OddArea, area, network->site->quarter->areas)
        if (is_in_zone(network->site, area) && odd_area_walks(area, &walks))
            trace_area(network, &walks);
}

static void pave(OddSite *site, guint n_kept, OddVec from, OddVec to)
{
    OddFront front = odd_front(from, to);
    double overlap = ODD_WALK_WIDTH / 4; /* closes the notch at a bend */
    OddSolid plot = odd_front_solid(&front, (OddRange){-overlap, front.length + overlap},
                                    (OddRange){-ODD_WALK_WIDTH / 2, ODD_WALK_WIDTH / 2});
    OddArea strip = {
        .kind = ODD_AREA_PLAZA, .at = plot.at, .size = plot.size, .azimuth = plot.azimuth};
    OddBox box = odd_area_box(&strip);
    OddGridSearch search = odd_grid_search(site->covers[ODD_COVER_AREAS],
                                           odd_bounds_around(box.centre, box.centre, 0));
    for (guint i; odd_grid_next(&search, &i);) {
        const OddArea *other = &g_array_index(site->quarter->areas, OddArea, i);
        if (i < n_kept && other->kind != ODD_AREA_PARK)
            return;
    }
    if (odd_site_has_room(site, &box, 0) && odd_zone_meets(site->zone, box.centre, box.centre))
        odd_site_add_area(site, strip);
}

void odd_pave_walks(OddSite *site)
{
    for (guint i = 0, count = site->quarter->areas->len; i < count; i++) {
        const OddArea *area = &g_array_index(site->quarter->areas, OddArea, i);
        OddWalks walks;
        if (area->kind != ODD_AREA_PARK || !odd_area_walks(area, &walks))
            continue;
        for (guint k = 0; k < walks.n_points; k++) {
            pave(site, count, walks.loop[k], walks.loop[(k + 1) % walks.n_points]);
            if (k % walks.entrance_step == 0)
                pave(site, count, walks.loop[k], walks.entrances[k]);
        }
    }
}

/* It stays inside the loop, so as to leave the benches their room. */
static void keep_lawn(OddSite *site, const OddArea *area, const OddSolid *landmark)
{
    OddBox lawn = odd_area_box(area);
    double reach = odd_metres(MAX(landmark->size.x, landmark->size.y)) / 2 + LANDMARK_LAWN;
    lawn.half = odd_vec(MIN(lawn.half.x * LOOP_SHARE, reach), MIN(lawn.half.y * LOOP_SHARE, reach));
    odd_grid_add(site->covers[ODD_COVER_WAYS], &lawn);
}

/* In open ground a landmark is a prop, since no building is generated there. */
static bool raise_in_grounds(OddSite *site, const OddStyleSolid *model, OddVec size)
{
    static const double shares[] = {1, 0.85, 0.7, 0.55, 0.4};
    for (guint k = 0; k < G_N_ELEMENTS(shares); k++) {
        ODD_EACH (const OddArea, area, site->quarter->areas) {
            OddWalks walks;
            if (!odd_area_walks(area, &walks))
                continue;
            bool turned = area->size.x > area->size.y;
            OddSolid solid = {
                .at = area->at,
                .size = {odd_cm(odd_tidy(size.x * shares[k])),
                         odd_cm(odd_tidy(size.y * shares[k]))},
                .azimuth = (area->azimuth + (turned ? 9000 : 18000)) % 36000,
            };
            if (odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_PROP, model),
                                   ODD_SOLIDS | ODD_PAVING | ODD_WAYS, LANDMARK_ROOM)) {
                keep_lawn(site, area, &solid);
                return true;
            }
        }
    }
    return false;
}

static void raise_by_street(OddSite *site, const OddStyleSolid *model, OddVec size)
{
    const GArray *streets = site->quarter->streets;
    for (guint try = 0; try < STREET_SITE_TRIES && streets->len > 0; try++) {
        guint choice = odd_random_below(&site->random, 2 * streets->len);
        const OddStreet *street = &g_array_index(streets, OddStreet, choice / 2);
        OddFront front =
            odd_street_front(street, choice % 2, odd_street_reach(street) + LANDMARK_ROOM);
        /* The later tries settle for a smaller one. */
        double share = 1 - 0.5 * try / STREET_SITE_TRIES;
        double start = odd_site_draw(site, (OddRange){0, front.length});
        OddSolid solid =
            odd_front_solid(&front, (OddRange){start, start + odd_tidy(size.x * share)},
                            (OddRange){0, odd_tidy(size.y * share)});
        /* Only the last tries may stand in the border, where it is far from everything. */
        OddBox heartland = {odd_point_metres(solid.at), {ODD_RING_INSET, ODD_RING_INSET}, {1, 0}};
        if (try < STREET_SITE_TRIES * 3 / 4 && !odd_site_has_room(site, &heartland, 0))
            continue;
        if (odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_BUILDING, model),
                               ODD_ANYTHING, LANDMARK_ROOM))
            return;
    }
}

void odd_raise_landmark(OddSite *site)
{
    if (odd_find_landmark(site))
        return;
    const OddStyleSolid *model = odd_site_choose(site, site->style->landmarks);
    /* One draw for both sides keeps a round landmark round. */
    double share = odd_random_real(&site->random, 0, 1);
    OddVec size = {model->width.low + odd_span_length(model->width) * share,
                   model->depth.low + odd_span_length(model->depth) * share};
    if (!raise_in_grounds(site, model, size))
        raise_by_street(site, model, size);
}
