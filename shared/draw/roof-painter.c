/* Roofs in light and shade. Their forms are those of the 3D view. */
#include "shared/base/random.h"
#include "shared/draw/figure.h"
#include "shared/town/roof.h"
#include "shared/town/uncut.h"

#define SUNLIGHT odd_rgb(0xffeccb)

enum {
    MOST_CROSSINGS = 16 /* of a face's edge by one row of tiles */
};

static const double course = 0.7; /* from one row of tiles to the next */
static const double tooth = 4, rib = 0.6;
static const double parapet_width = 0.5, gable_width = 0.35;

/* Every slope is either lit or shaded, so a ridge shows even if it points at the sun. */
static OddColour slope_colour(OddColour roof, OddVec outward)
{
    double away = odd_vec_dot(outward, ODD_LIGHT);
    return odd_colour_mix(roof, away < 0 ? SUNLIGHT : ODD_SHADOW, 0.08 + 0.17 * fabs(away));
}

/* Slopes from each side of a ring up to one point. */
static void paint_peak(const OddEasel *easel, OddRing ring, OddVec tip, OddColour colour)
{
    for (guint i = 0; i < ring.count; i++) {
        OddVec from = ring.points[i], to = odd_ring_point(ring, i + 1);
        odd_path_polygon(easel->cr, (OddVec[]){from, to, tip}, 3);
        odd_fill(easel->cr,
                 slope_colour(colour, odd_vec_right(odd_vec_unit(odd_vec_sub(from, to)))));
    }
    odd_path_polygon(easel->cr, ring.points, ring.count);
    odd_stroke(easel->cr, odd_colour_shade(colour, -0.5), odd_easel_line(easel));
}

void odd_paint_pyramid(const OddEasel *easel, const OddBox *box, OddColour colour)
{
    OddVec corners[4];
    odd_box_corners(box, corners);
    paint_peak(easel, (OddRing){corners, 4}, box->centre, colour);
}

/* A dome has a lantern at its top. */
static void paint_cupola(const OddEasel *easel, const OddFigure *figure, const OddCupola *cupola)
{
    OddRing ring = odd_polygon_ring(cupola->plan, 0);
    g_autofree OddVec *points = g_new(OddVec, ring.count);
    for (guint i = 0; i < ring.count; i++)
        points[i] = odd_box_to_map(&figure->frame, ring.points[i]);
    OddVec tip = odd_box_to_map(&figure->frame, cupola->centre);
    OddColour colour = figure->colours.roof;
    paint_peak(easel, (OddRing){points, ring.count}, tip, colour);
    if (cupola->shape == ODD_ROOF_SHAPE_PYRAMIDAL)
        return;
    odd_path_circle(easel->cr, tip, 0.62 * cupola->radius);
    odd_fill_faintly(easel->cr, SUNLIGHT, 0.2);
    odd_path_circle(easel->cr, tip, 0.18 * cupola->radius);
    odd_fill_outlined(easel->cr, odd_colour_mix(colour, SUNLIGHT, 0.5),
                      odd_colour_shade(colour, -0.5), odd_easel_line(easel));
}

static OddVec corner_of(const OddFigure *figure, const OddRoofFace *face, guint index)
{
    return odd_box_to_map(&figure->frame, face->corners[index].at);
}

static void path_face(cairo_t *cr, const OddFigure *figure, const OddRoofFace *face)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < face->count; i++) {
        OddVec at = corner_of(figure, face, i);
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
}

/* Adds the parts of a row of tiles that lie on the face, and says whether there are any. */
static bool path_course(cairo_t *cr, const OddFigure *figure, const OddRoofFace *face, int row)
{
    OddVec start = odd_vec_step(face->corners[0].at, face->outward, -row * course);
    OddVec along = odd_vec_right(face->outward);
    double crossings[MOST_CROSSINGS];
    guint count = 0;
    for (guint i = 0; i < face->count && count < MOST_CROSSINGS; i++) {
        OddVec a = odd_vec_sub(face->corners[i].at, start);
        OddVec b = odd_vec_sub(face->corners[(i + 1) % face->count].at, start);
        double below_a = odd_vec_dot(a, face->outward), below_b = odd_vec_dot(b, face->outward);
        if ((below_a > 0) != (below_b > 0))
            crossings[count++] =
                odd_vec_dot(odd_vec_lerp(a, b, below_a / (below_a - below_b)), along);
    }
    qsort(crossings, count, sizeof *crossings, odd_compare_doubles);
    for (guint i = 1; i < count; i += 2)
        odd_path_segment(
            cr, odd_box_to_map(&figure->frame, odd_vec_step(start, along, crossings[i - 1])),
            odd_box_to_map(&figure->frame, odd_vec_step(start, along, crossings[i])));
    return count > 0;
}

static void paint_slopes(const OddEasel *easel, const OddFigure *figure, const OddRoof *roof,
                         OddColour colour)
{
    for (const OddRoofFace *face = roof->faces; face < roof->faces + roof->n_faces; face++) {
        if (face->is_gable)
            continue;
        OddVec outward =
            odd_vec_sub(odd_box_to_map(&figure->frame, face->outward), figure->frame.centre);
        OddColour lit = slope_colour(colour, outward);
        path_face(easel->cr, figure, face);
        odd_fill(easel->cr, lit);
        if (odd_easel_resolves(easel, course, 4)) {
            for (int row = 1; path_course(easel->cr, figure, face, row);)
                row++;
            odd_stroke(easel->cr, odd_colour_shade(lit, -0.11), 0.7 * easel->pixel);
        }
    }
}

/* Ridges, hips and valleys; and the tops of the gables, in the colour of the walls. */
static void paint_ridges(const OddEasel *easel, const OddFigure *figure, const OddRoof *roof,
                         OddColour colour)
{
    const OddRoofFace *end = roof->faces + roof->n_faces;
    for (const OddRoofFace *face = roof->faces; face < end; face++)
        if (!face->is_gable)
            path_face(easel->cr, figure, face);
    odd_stroke(easel->cr, odd_colour_shade(colour, -0.28), 0.7 * odd_easel_line(easel));
    for (const OddRoofFace *face = roof->faces; face < end; face++) {
        OddVec in = odd_vec_scale(face->outward, -gable_width / 2);
        if (face->is_gable && !face->is_shared)
            odd_path_segment(easel->cr,
                             odd_box_to_map(&figure->frame, odd_vec_add(face->corners[0].at, in)),
                             odd_box_to_map(&figure->frame, odd_vec_add(face->corners[1].at, in)));
    }
    odd_stroke(easel->cr, figure->colours.wall, gable_width);
}

/* A box that stands on the roof, if it lies wholly over the plan. */
static void paint_fitting(const OddEasel *easel, const OddFigure *figure, OddVec local, OddVec half,
                          OddColour colour)
{
    OddBox box = {odd_box_to_map(&figure->frame, local), half, figure->frame.axis};
    double clearance =
        odd_vec_distance(odd_polygon_nearest_edge(figure->plan, box.centre), box.centre);
    if (clearance < odd_vec_length(half) + 0.8 || !odd_polygon_contains(figure->plan, box.centre))
        return;
    OddBox shadow = {odd_vec_step(box.centre, ODD_LIGHT, 0.5), half, box.axis};
    odd_path_box(easel->cr, &shadow);
    odd_fill_faintly(easel->cr, ODD_SHADOW, 0.25);
    odd_path_box(easel->cr, &box);
    odd_fill_outlined(easel->cr, colour, odd_colour_shade(colour, -0.5),
                      0.7 * odd_easel_line(easel));
}

/* Somewhere in the middle half of the frame. */
static OddVec place_on_roof(const OddFigure *figure, int salt)
{
    guint64 hash = ODD_HASH(2, odd_solid_variety(figure->solid), salt);
    return odd_vec(((double)(hash % 101) / 100 - 0.5) * figure->frame.half.x,
                   ((double)(hash / 101 % 101) / 100 - 0.5) * figure->frame.half.y);
}

static void paint_pitched(const OddEasel *easel, const OddFigure *figure, const OddRoof *roof)
{
    double weathering = (double)(ODD_HASH(3, odd_solid_variety(figure->solid)) % 5) * 0.03 - 0.04;
    OddColour colour = odd_colour_shade(figure->colours.roof, weathering);
    paint_slopes(easel, figure, roof, colour);
    if (odd_easel_resolves(easel, 1, 2.5))
        paint_ridges(easel, figure, roof, colour);
    if (roof->knee > 0)
        odd_paint_plan_border(easel, figure, odd_colour_shade(colour, -0.3),
                              roof->knee / roof->slope);
    if (figure->solid->colour)
        odd_paint_plan_border(easel, figure, figure->colours.wall, gable_width);
    if (odd_easel_resolves(easel, 1, 4) && roof->has_chimneys)
        paint_fitting(easel, figure, place_on_roof(figure, 0), odd_vec(0.3, 0.45),
                      odd_colour_mix(figure->colours.wall, colour, 0.3));
}

/* A parapet shows the colour of the walls. */
static void paint_flat(const OddEasel *easel, const OddFigure *figure)
{
    OddColour deck = figure->colours.roof;
    if (figure->look >= 0 && !figure->solid->roof_colour) {
        /* In full sun it is paler than a slope, which also sets it off from asphalt. */
        deck = odd_colour_mix(odd_colour_mix(deck, figure->colours.wall, 0.3), SUNLIGHT, 0.2);
        odd_path_rings(easel->cr, figure->plan);
        odd_fill(easel->cr, deck);
    }
    double width = MIN(parapet_width, MIN(figure->frame.half.x, figure->frame.half.y) / 3);
    if (odd_easel_resolves(easel, 1, 2.5))
        odd_paint_plan_border(easel, figure, odd_colour_shade(deck, -0.13), 2 * width);
    odd_paint_plan_border(easel, figure, figure->colours.wall, width);
    if (figure->look < 0 || !odd_easel_resolves(easel, 1, 2.5))
        return;
    if (figure->look == ODD_LOOK_TOWER) {
        paint_fitting(easel, figure, odd_vec(0, 0), odd_vec_scale(figure->frame.half, 0.45),
                      odd_colour_mix(deck, figure->colours.wall, 0.5));
        return;
    }
    OddVec at = place_on_roof(figure, 0);
    paint_fitting(easel, figure, at, odd_vec(1.5, 1.1), odd_colour_shade(deck, 0.22));
    paint_fitting(easel, figure, odd_vec(at.x - copysign(3.2, at.x), at.y), odd_vec(0.6, 0.6),
                  odd_colour_shade(deck, 0.4));
}

/* Bands across `box`, within the plan. */
static void paint_bands(const OddEasel *easel, const OddFigure *figure, OddBox box, double spacing,
                        OddColour colour)
{
    cairo_save(easel->cr);
    odd_path_rings(easel->cr, figure->plan);
    cairo_clip(easel->cr);
    odd_path_rungs(easel->cr, &box, spacing);
    odd_stroke(easel->cr, odd_colour_shade(figure->colours.roof, -0.18), spacing / 2);
    odd_path_rungs(easel->cr, &box, spacing);
    odd_stroke(easel->cr, colour, spacing / 5);
    cairo_restore(easel->cr);
}

static void paint_skillion(const OddEasel *easel, const OddFigure *figure, const OddRoof *roof)
{
    OddVec uphill = odd_box_to_map(&figure->frame, odd_vec_unit(roof->gradient));
    odd_path_rings(easel->cr, figure->plan);
    odd_fill(easel->cr,
             slope_colour(figure->colours.roof, odd_vec_sub(figure->frame.centre, uphill)));
}

static void paint_form(const OddEasel *easel, const OddFigure *figure, const OddRoof *roof)
{
    if (figure->look == ODD_LOOK_CONTAINER)
        paint_bands(easel, figure, odd_box_lengthwise(&figure->frame), rib, figure->colours.roof);
    else if (roof->form == ODD_ROOF_SAWTOOTH)
        paint_bands(easel, figure, odd_box_turned(&figure->frame), tooth, odd_rgb(0xb4cbd6));
    else if (roof->form == ODD_ROOF_FLAT)
        paint_flat(easel, figure);
    else if (roof->form == ODD_ROOF_SKILLION)
        paint_skillion(easel, figure, roof);
    else if (roof->form != ODD_ROOF_POINTED)
        paint_pitched(easel, figure, roof);
}

/* It stands at the front. */
static void paint_church_tower(const OddEasel *easel, const OddFigure *figure)
{
    double half = 0.55 * MIN(figure->frame.half.x, figure->frame.half.y);
    OddBox tower = {odd_box_to_map(&figure->frame, odd_vec(0, half - figure->frame.half.y)),
                    {half, half},
                    figure->frame.axis};
    if (odd_polygon_contains(figure->plan, tower.centre))
        odd_paint_pyramid(easel, &tower, odd_colour_shade(figure->colours.roof, -0.2));
}

void odd_paint_roof(const OddEasel *easel, const OddFigure *figure, OddNeighbours *neighbours)
{
    if (!neighbours ||
        !odd_easel_resolves(easel, MIN(figure->frame.half.x, figure->frame.half.y), 2)) {
        odd_paint_plan(easel, figure, figure->colours.roof);
        return;
    }
    odd_path_rings(easel->cr, figure->plan);
    odd_fill(easel->cr, figure->colours.roof);
    g_autoptr(OddPolygon) local = odd_footprint_local_polygon(&figure->solid->footprint);
    g_autoptr(OddRoof) roof = odd_roof_new(neighbours, figure->solid, local, figure->look);
    paint_form(easel, figure, roof);
    odd_path_rings(easel->cr, figure->plan);
    odd_stroke(easel->cr, odd_colour_shade(figure->colours.roof, -0.6),
               1.15 * odd_easel_line(easel));
    if (roof->cupola.plan)
        paint_cupola(easel, figure, &roof->cupola);
    else if (figure->look == ODD_LOOK_CHURCH)
        paint_church_tower(easel, figure);
}
