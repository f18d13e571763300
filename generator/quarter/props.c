#include "generator/quarter/props.h"

#include "generator/quarter/border.h"
#include "generator/quarter/grounds.h"
#include "generator/quarter/plan.h"

#define KERB_DISTANCE 0.1
#define CORNER_ROOM 3.0      /* kept clear of props at a street corner */
#define NARROWEST_STREET 4.4 /* that has props but no sidewalk */
#define PROP_ROOM 0.3
#define SCATTER_ROOM 1.3 /* round a prop in the open: a walker passes on every side */
#define WALK_SPACING 14.0
#define QUAY_SPACING 9.0
#define BOAT_SPACING 20.0
#define MARKET_SPACING 5.0
#define FULL_MARKET 35.0 /* across */
#define MEADOW_SPARSENESS 1.5

static OddVec draw_size(OddSite *site, const OddStyleSolid *model)
{
    double width = odd_site_draw(site, model->width);
    bool is_round = model->width.low == model->depth.low && model->width.high == model->depth.high;
    return odd_vec(width, is_round ? width : odd_site_draw(site, model->depth));
}

/* Props at steps along one line after another. */
typedef struct {
    const GArray *models;
    double spacing;
    guint covers; /* that they keep off */
    bool floats;
    double due; /* how far along the next line the next one stands */
} Row;

static bool is_afloat(const OddSite *site, const OddBox *box)
{
    OddVec corners[4];
    odd_box_corners(box, corners);
    for (int i = 0; i < 4; i++)
        if (!odd_site_covers(site, ODD_COVER_WATER, corners[i]))
            return false;
    return true;
}

/* Each faces the line, with its front `back` from it; or with its back there, if `is_before`. */
static void line_up(OddSite *site, Row *row, const OddFront *front, OddRange span, double back,
                    bool is_before)
{
    double at = span.low + row->due;
    while (row->models && at < span.high) {
        const OddStyleSolid *model = odd_site_choose(site, row->models);
        OddVec size = draw_size(site, model);
        double near = is_before ? back - size.y : back;
        OddSolid solid = odd_front_solid(front, (OddRange){at - size.x / 2, at + size.x / 2},
                                         (OddRange){near, near + size.y});
        OddBox box = odd_solid_box(&solid);
        OddBox spaced = odd_box_grow(&box, is_before ? 0 : PROP_ROOM);
        if (odd_site_has_room(site, &spaced, ODD_SOLIDS) &&
            (!row->floats || is_afloat(site, &spaced)))
            odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_PROP, model),
                               row->covers, 0);
        at += row->spacing * site->scale;
    }
    row->due = MAX(at - MAX(span.high, span.low), 0);
}

static void furnish_frontages(OddSite *site, const OddBlocks *blocks)
{
    const OddStyle *style = site->style;
    Row kerb = {style->street_props, odd_site_draw(site, style->prop_spacing),
                ODD_WAYS | ODD_WATER | ODD_STOPS};
    Row quay = {style->quay_props, QUAY_SPACING, ODD_WAYS | ODD_WATER | ODD_PAVING};
    Row boats = {style->water_props, BOAT_SPACING, ODD_PAVING, true};
    ODD_EACH (const OddFrontage, frontage, blocks->frontages) {
        const OddFront *line = &frontage->line;
        const OddStreet *street = odd_frontage_street(site, frontage);
        OddRange span = {odd_vec_length(frontage->walls[0]) > 0 ? 0 : CORNER_ROOM,
                         line->length - (odd_vec_length(frontage->walls[1]) > 0 ? 0 : CORNER_ROOM)};
        if (odd_site_covers(site, ODD_COVER_WATER,
                            odd_front_point(line, line->length / 2, ODD_VERGE + 1))) {
            line_up(site, &boats, line, span, ODD_VERGE + 0.5, false);
            if (quay.models) {
                line_up(site, &quay, line, span, ODD_VERGE - 0.1, true);
                continue;
            }
        }
        if (street->sidewalk > 0)
            line_up(site, &kerb, line, span, KERB_DISTANCE - odd_metres(street->sidewalk), false);
        else if (odd_metres(street->width) >= NARROWEST_STREET || style->setback.low > 0)
            line_up(site, &kerb, line, span, style->setback.low > 0 ? 0.2 : -KERB_DISTANCE,
                    style->setback.low == 0);
    }
}

/* The area that lies uppermost at a place, or NULL. */
static const OddArea *area_at(const OddSite *site, OddVec at)
{
    const OddGrid *areas = site->covers[ODD_COVER_AREAS];
    const OddArea *top = NULL;
    OddGridSearch search = odd_grid_search(areas, odd_bounds_around(at, at, 0));
    for (guint i; odd_grid_next_unordered(&search, &i);) {
        const OddArea *area =
            &g_array_index(site->quarter->areas, OddArea, odd_grid_owner(areas, i));
        if ((!top || area->kind > top->kind) &&
            odd_convex_distance(odd_grid_piece(areas, i), at) == 0)
            top = area;
    }
    return top;
}

/* Tries one prop at a random place in each cell of the area, which spreads them evenly. With no
 * area, it is the ground that none covers. */
static void scatter(OddSite *site, const OddBlocks *blocks, const OddArea *area, double spacing,
                    const GArray *models)
{
    OddBox ground =
        area ? odd_area_box(area) : odd_box(odd_vec_scale(site->size, 0.5), site->size, 0);
    guint covers = area ? ODD_ANYTHING & ~ODD_AREAS : ODD_ANYTHING;
    guint columns = MAX((guint)(2 * ground.half.x / (spacing * site->scale) + 0.5), 1);
    guint rows = MAX((guint)(2 * ground.half.y / (spacing * site->scale) + 0.5), 1);
    bool in_rows = area && area->kind == ODD_AREA_PLAZA;
    double jitter = in_rows ? 0 : 0.4;
    for (guint cell = 0; cell < rows * columns; cell++) {
        guint row = cell / columns;
        double x =
            (cell % columns + 0.5 + odd_random_real(&site->random, -jitter, jitter)) / columns;
        double y = (row + 0.5 + odd_random_real(&site->random, -jitter, jitter)) / rows;
        OddVec at = odd_box_to_map(
            &ground, odd_vec((2 * x - 1) * ground.half.x, (2 * y - 1) * ground.half.y));
        /* Most places are taken, and these are the quickest ways to tell. */
        if ((!area && odd_grid_blocks(site->covers[ODD_COVER_SOLIDS], at, at, SCATTER_ROOM)) ||
            area_at(site, at) != area ||
            odd_grid_blocks(site->covers[ODD_COVER_PAVING], at, at, SCATTER_ROOM))
            continue;
        const OddStyleSolid *model = odd_site_choose(site, models);
        OddSolid solid = {.at = odd_point_cm(odd_vec(odd_tidy(at.x), odd_tidy(at.y))),
                          .size = odd_point_cm(draw_size(site, model))};
        if (in_rows) {
            solid.azimuth = (area->azimuth + (row % 2 ? 0 : 18000)) % 36000;
        } else if (solid.size.x != solid.size.y && blocks->frontages->len > 0) {
            OddVec edge = odd_polygon_nearest_edge(blocks->pavement, at);
            solid.azimuth = 100 * (OddCentidegrees)odd_azimuth(odd_vec_sub(edge, at));
        }
        odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_PROP, model), covers,
                           in_rows ? SCATTER_ROOM * 0.7 : SCATTER_ROOM);
    }
}

static const GArray *yard_props(const OddStyle *style)
{
    return style->yard_props ? style->yard_props : style->park_props;
}

static void furnish_walks(OddSite *site, const OddArea *area, const OddWalks *walks)
{
    const OddStyle *style = site->style;
    Row row = {style->walk_props ? style->walk_props : style->street_props,
               area->kind == ODD_AREA_PLAZA ? WALK_SPACING * 0.7 : WALK_SPACING,
               ODD_PAVING | ODD_WAYS | ODD_WATER, .due = 2};
    for (guint i = ODD_WALK_POINTS; i > 0; i--) {
        /* Against the loop's direction, so that the props stand outside it and face the middle. */
        OddFront front = odd_front(walks->loop[i % ODD_WALK_POINTS], walks->loop[i - 1]);
        line_up(site, &row, &front, (OddRange){0, front.length},
                area->kind == ODD_AREA_PLAZA ? 0.6 : ODD_WALK_WIDTH / 2, false);
    }
}

/* An author's square may be far larger than any generated one, and gets no more stalls. */
static double market_spacing(const OddStyle *style, const OddArea *square)
{
    OddVec size = odd_point_metres(square->size);
    double stretch = square->pinned ? MAX(sqrt(size.x * size.y) / FULL_MARKET, 1) : 1;
    return MARKET_SPACING * stretch * (style->market_props ? 1 : 2);
}

void odd_furnish(OddSite *site, const OddBlocks *blocks)
{
    const OddStyle *style = site->style;
    bool has_streets = blocks->frontages->len > 0;
    if (has_streets)
        furnish_frontages(site, blocks);
    ODD_EACH (const OddArea, area, site->quarter->areas) {
        if (!has_streets && !area->pinned)
            continue;
        OddWalks walks;
        bool has_walks = odd_area_walks(site, area, &walks);
        if (has_walks)
            furnish_walks(site, area, &walks);
        bool is_meadow = odd_area_is_meadow(site->quarter, area);
        if (area->kind == ODD_AREA_PARK)
            scatter(site, blocks, area, style->park_spacing * (is_meadow ? MEADOW_SPARSENESS : 1),
                    style->park_props);
        else if (has_walks)
            scatter(site, blocks, area, market_spacing(style, area),
                    style->market_props ? style->market_props : yard_props(style));
    }
    if (has_streets)
        scatter(site, blocks, NULL, style->yard_spacing, yard_props(style));
}
