#include "generator/quarter/streets.h"

#include "shared/town/gate.h"

#define SHORTEST_STREET 4.0
#define NARROWEST_BLOCK 10.0
#define CUT_SHARE ((OddRange){0.35, 0.65})
#define ALIGN_RANGE 14.0 /* a cut this near the line of another street continues it */
#define PARALLEL 0.05    /* the sine below which two streets run the same way */
#define SIDE_STREET 0.75 /* its road's width, against a main street's */
#define LANE 0.5         /* likewise */
#define CLOSE_DEPTH 0.55 /* how far a close goes into its block, as a share */
#define BORDER_ROOM 4.0  /* the least that the ring road leaves to the border */

enum {
    GATE_SIDEWALK = 200, /* in centimetres; alike in all styles, so that linked streets match */
    MAIN_CUT_DEPTH = 1,  /* deeper cuts are side streets */
    CUT_TRIES = 10,
};

/* A rectangle between the middles of four streets, by axis: x, then y. */
typedef struct {
    OddRange along[2];
} Block;

typedef struct {
    OddSite *site;
    guint n_kept;     /* the quarter's first streets */
    OddStreet main;   /* gives the widths */
    GArray *lines[2]; /* double: by axis, where streets across it run */
} Layout;

static OddVec on_axis(guint axis, double along, double across)
{
    return axis == 0 ? odd_vec(along, across) : odd_vec(across, along);
}

static double coordinate(OddVec point, guint axis)
{
    return axis == 0 ? point.x : point.y;
}

static OddStreet between(OddStreet model, OddVec from, OddVec to)
{
    model.from = odd_point_cm(from);
    model.to = odd_point_cm(to);
    return model;
}

static OddStreet narrowed(OddStreet street, double share)
{
    street.width = MAX(odd_cm(floor(odd_metres(street.width) * share + 0.5)), 1);
    return street;
}

void odd_lay_street(OddSite *site, OddStreet street)
{
    OddFront middle = odd_street_front(&street, 0, 0);
    OddBox box = odd_street_box(&street);
    OddVec end = odd_point_metres(street.to);
    if (middle.length < 1 || !odd_site_has_room(site, &box, 0) ||
        !odd_zone_meets(site->zone, middle.from, middle.from) ||
        !odd_zone_meets(site->zone, end, end))
        return;
    OddRange paved = {-box.half.y, box.half.y};
    OddRange road = {-odd_metres(street.width) / 2, odd_metres(street.width) / 2};
    g_autoptr(GArray) spans = odd_spans_new(middle.length);

    const OddGrid *solids = site->covers[ODD_COVER_SOLIDS];
    OddGridSearch search = odd_grid_search(solids, odd_box_bounds(&box));
    for (guint i; odd_grid_next(&search, &i);)
        if (g_array_index(site->quarter->solids, OddSolid, i).kind != ODD_SOLID_PROP)
            odd_spans_remove_box(spans, &middle, paved, &odd_grid_piece(solids, i)->box, 0);

    const OddGrid *roads = site->covers[ODD_COVER_ROADS];
    search = odd_grid_search(roads, odd_box_bounds(&box));
    for (guint i; odd_grid_next(&search, &i);)
        if (fabs(odd_vec_cross(odd_grid_piece(roads, i)->box.axis, middle.along)) < PARALLEL)
            odd_spans_remove_box(spans, &middle, road, &odd_grid_piece(roads, i)->box, 0);

    ODD_EACH (const OddRange, span, spans)
        if (odd_span_length(*span) >= MIN(SHORTEST_STREET, middle.length))
            odd_site_add_street(site, between(street, odd_front_point(&middle, span->low, 0),
                                              odd_front_point(&middle, span->high, 0)));
}

OddStreet odd_gate_street(const OddQuarter *quarter, const OddGate *gate, double length)
{
    OddCm sidewalk = MIN(GATE_SIDEWALK, gate->width / 6);
    OddStreet street = {.width = gate->width - 2 * sidewalk, .sidewalk = sidewalk};
    OddVec middle = odd_gate_middle(quarter, gate);
    return between(street, middle, odd_vec_step(middle, odd_compass_outward(gate->side), -length));
}

/* In a quarter too narrow for a block, opposite sides of the ring merge into one street. */
static Block place_ring(const Layout *layout)
{
    double reach = odd_street_reach(&layout->main);
    double inset = MAX(ODD_RING_INSET, reach + BORDER_ROOM);
    Block ring;
    for (guint axis = 0; axis < 2; axis++) {
        double side = coordinate(layout->site->size, axis);
        double middle = odd_metres(odd_cm(side / 2));
        bool has_block = side - 2 * (inset + reach) >= NARROWEST_BLOCK;
        ring.along[axis] = has_block ? (OddRange){inset, side - inset} : (OddRange){middle, middle};
    }
    return ring;
}

/* The street across `axis` at `position`, from one side of the block to the other. */
static OddStreet across(OddStreet model, const Block *block, guint axis, double position)
{
    OddRange ends = block->along[1 - axis];
    return between(model, on_axis(axis, position, ends.low), on_axis(axis, position, ends.high));
}

static void lay_ring(Layout *layout, const Block *ring)
{
    for (guint axis = 2; axis-- > 0;) {
        odd_lay_street(layout->site, across(layout->main, ring, axis, ring->along[axis].low));
        odd_lay_street(layout->site, across(layout->main, ring, axis, ring->along[axis].high));
    }
}

static void lay_gate_street(Layout *layout, const Block *ring, const OddGate *gate)
{
    OddSite *site = layout->site;
    guint axis = gate->side == ODD_NORTH || gate->side == ODD_SOUTH ? 0 : 1;
    OddStreet street = odd_gate_street(site->quarter, gate, ring->along[1 - axis].low);
    odd_lay_street(site, street);

    /* A gate near a corner misses the ring, and its street turns to reach it. */
    double offset = odd_metres(gate->offset);
    OddVec end = odd_point_metres(street.to);
    double nearest = CLAMP(offset, ring->along[axis].low, ring->along[axis].high);
    if (nearest != offset)
        odd_lay_street(
            site, between(layout->main, end, on_axis(axis, nearest, coordinate(end, 1 - axis))));
    g_array_append_val(layout->lines[axis], offset);
}

/* Finds the kept street that goes furthest across the block, for a cut to follow. */
static bool find_kept_cut(const Layout *layout, const Block *block, guint *axis, double *position)
{
    double best = 0;
    for (guint i = 0; i < layout->n_kept; i++) {
        const OddStreet *street = &g_array_index(layout->site->quarter->streets, OddStreet, i);
        if (street->from.x != street->to.x && street->from.y != street->to.y)
            continue;
        guint crossed = street->from.x == street->to.x ? 0 : 1;
        OddBounds bounds =
            odd_bounds_around(odd_point_metres(street->from), odd_point_metres(street->to), 0);
        double at = coordinate(bounds.min, crossed);
        double room = odd_street_reach(street) + odd_street_reach(&layout->main);
        OddRange sides = block->along[crossed];
        OddRange ends = block->along[1 - crossed];
        double share = (MIN(coordinate(bounds.max, 1 - crossed), ends.high) -
                        MAX(coordinate(bounds.min, 1 - crossed), ends.low) - room) /
                       MAX(odd_span_length(ends) - room, 1);
        if (at > sides.low + room && at < sides.high - room && share > best) {
            best = share;
            *axis = crossed;
            *position = at;
        }
    }
    return best > 0;
}

static double align(const GArray *lines, double position, OddRange allowed)
{
    double aligned = position;
    double best = ALIGN_RANGE;
    ODD_EACH (const double, line, lines) {
        if (*line >= allowed.low && *line <= allowed.high && fabs(*line - position) < best) {
            best = fabs(*line - position);
            aligned = *line;
        }
    }
    return aligned;
}

/* Whether a street here would just miss the line of another, and make a cramped junction. */
static bool is_staggered(const GArray *lines, double position)
{
    bool is_near = false;
    ODD_EACH (const double, line, lines) {
        if (*line == position)
            return false;
        is_near |= fabs(*line - position) < ALIGN_RANGE;
    }
    return is_near;
}

/* Something kept that the street would run over, or NULL. A prop may stand on a sidewalk. */
static const OddBox *find_obstacle(const OddSite *site, const OddStreet *street, bool spare_props)
{
    OddBox paved = odd_street_box(street);
    paved = odd_box_grow(&paved, -ODD_TOUCH);
    OddBox road = paved;
    road.half.y -= odd_metres(street->sidewalk);
    const OddGrid *solids = site->covers[ODD_COVER_SOLIDS];
    OddGridSearch search = odd_grid_search(solids, odd_box_bounds(&paved));
    for (guint i; odd_grid_next(&search, &i);) {
        bool is_prop = g_array_index(site->quarter->solids, OddSolid, i).kind == ODD_SOLID_PROP;
        if ((!is_prop || spare_props) &&
            odd_boxes_overlap(&odd_grid_piece(solids, i)->box, is_prop ? &road : &paved))
            return &odd_grid_piece(solids, i)->box;
    }
    int area = odd_grid_find_overlap(site->covers[ODD_COVER_AREAS], &(OddConvex){.box = road}, 0);
    return area < 0 ? NULL : &odd_grid_piece(site->covers[ODD_COVER_AREAS], area)->box;
}

static bool place_cut(Layout *layout, const Block *block, guint axis, OddStreet model,
                      double *position)
{
    OddSite *site = layout->site;
    OddRange sides = block->along[axis];
    double reach = odd_street_reach(&model);
    double room = site->style->block.low * site->scale * CUT_SHARE.low + 2 * reach;
    OddRange allowed = {sides.low + room, sides.high - room};
    for (guint try = 0; try < CUT_TRIES; try++) {
        double share = odd_random_real(&site->random, CUT_SHARE.low, CUT_SHARE.high);
        double at =
            align(layout->lines[axis], floor(sides.low + odd_span_length(sides) * share), allowed);
        if (try < CUT_TRIES - 1 && is_staggered(layout->lines[axis], at))
            continue;
        OddStreet street = across(model, block, axis, at);
        bool spare_props = try < CUT_TRIES - 2;
        const OddBox *obstacle = find_obstacle(site, &street, spare_props);
        if (obstacle) {
            /* Passing close by gives a kept building its street again. */
            OddBounds bounds = odd_box_bounds(obstacle);
            at = try % 2 ? coordinate(bounds.min, axis) - reach
                         : coordinate(bounds.max, axis) + reach;
            street = across(model, block, axis, at);
            obstacle = find_obstacle(site, &street, spare_props);
        }
        if (!obstacle && at >= allowed.low && at <= allowed.high) {
            *position = at;
            return true;
        }
    }
    return false;
}

/* That block stays whole, so that there is always one for the landmark. */
static bool holds_middle(const OddSite *site, const Block *block)
{
    OddVec middle = odd_vec_scale(site->size, 0.5);
    return block->along[0].low <= middle.x && middle.x < block->along[0].high &&
           block->along[1].low <= middle.y && middle.y < block->along[1].high;
}

/* Breaks the pattern of an uncut block, with a slanting lane through it or a close into it. */
static void enliven(Layout *layout, const Block *block, guint axis)
{
    OddSite *site = layout->site;
    OddRange sides = block->along[axis];
    OddRange ends = block->along[1 - axis];
    double row = NARROWEST_BLOCK + 2 * site->style->setback.high;
    double spare = odd_span_length(sides) / 2 - 2 * odd_street_reach(&layout->main) - row;
    double choice = odd_random_real(&site->random, 0, 1);
    if (spare <= 0 || holds_middle(site, block) ||
        choice >= site->style->lanes + site->style->closes)
        return;
    if (odd_random_chance(&site->random, 0.5))
        ends = (OddRange){ends.high, ends.low};
    double middle = floor((sides.low + sides.high) / 2);
    double slant = 0;
    if (choice < site->style->lanes)
        slant = floor(MIN(spare + NARROWEST_BLOCK / 2, fabs(odd_span_length(ends)) / 4));
    else
        ends.high = floor(ends.low + odd_span_length(ends) * CLOSE_DEPTH);
    OddStreet street =
        between(narrowed(layout->main, slant > 0 ? LANE : SIDE_STREET),
                on_axis(axis, middle - slant, ends.low), on_axis(axis, middle + slant, ends.high));
    OddBox inner = odd_street_box(&street);
    inner.half.x = MAX(inner.half.x - 2 * odd_street_reach(&layout->main), 1);
    if (!find_obstacle(site, &street, true) && odd_site_has_room(site, &inner, ODD_ROADS))
        odd_lay_street(site, street);
}

static bool wants_cut(Layout *layout, double length)
{
    OddSite *site = layout->site;
    double clear = (length - 2 * odd_street_reach(&layout->main)) / site->scale;
    return clear > odd_random_real(&site->random, site->style->block.low, site->style->block.high);
}

static void cut(Layout *layout, Block block, guint depth)
{
    OddStreet model = depth > MAIN_CUT_DEPTH ? narrowed(layout->main, SIDE_STREET) : layout->main;
    guint axis = odd_span_length(block.along[0]) >= odd_span_length(block.along[1]) ? 0 : 1;
    double position = 0;
    if (!find_kept_cut(layout, &block, &axis, &position) &&
        !(wants_cut(layout, odd_span_length(block.along[axis])) &&
          place_cut(layout, &block, axis, model, &position))) {
        enliven(layout, &block, axis);
        return;
    }
    odd_lay_street(layout->site, across(model, &block, axis, position));
    g_array_append_val(layout->lines[axis], position);
    Block rest = block;
    block.along[axis].high = rest.along[axis].low = position;
    cut(layout, block, depth + 1);
    cut(layout, rest, depth + 1);
}

static OddStreet main_street(const OddSite *site)
{
    const OddStyle *style = site->style;
    double room = MIN(site->size.x, site->size.y) / 2;
    double share = MIN(1, room / (style->road + 2 * style->sidewalk));
    return (OddStreet){.width = MAX(odd_cm(style->road * share), 1),
                       .sidewalk = odd_cm(style->sidewalk * share)};
}

void odd_lay_streets(OddSite *site)
{
    g_autoptr(GArray) xs = g_array_new(false, false, sizeof(double));
    g_autoptr(GArray) ys = g_array_new(false, false, sizeof(double));
    Layout layout = {site, site->quarter->streets->len, main_street(site), {xs, ys}};
    Block ring = place_ring(&layout);
    lay_ring(&layout, &ring);
    ODD_EACH (const OddGate, gate, site->quarter->gates)
        lay_gate_street(&layout, &ring, gate);
    if (odd_span_length(ring.along[0]) > 0 && odd_span_length(ring.along[1]) > 0)
        cut(&layout, ring, 0);
}
