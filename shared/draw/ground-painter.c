/* What lies flat in a quarter: its ground, parks, plazas and streets. */
#include "shared/draw/scenery.h"

#include "shared/town/junction.h"

static const double paving_slab = 3;
static const double kerb_width = 0.18;

static void paint_paving(const OddEasel *easel, const OddBox *box, OddColour colour)
{
    int columns = (int)(2 * box->half.x / paving_slab), rows = (int)(2 * box->half.y / paving_slab);
    for (int i = 1; i < columns; i++) {
        double x = box->half.x * (2.0 * i / columns - 1);
        odd_path_segment(easel->cr, odd_box_to_map(box, odd_vec(x, -box->half.y)),
                         odd_box_to_map(box, odd_vec(x, box->half.y)));
    }
    for (int i = 1; i < rows; i++) {
        double y = box->half.y * (2.0 * i / rows - 1);
        odd_path_segment(easel->cr, odd_box_to_map(box, odd_vec(-box->half.x, y)),
                         odd_box_to_map(box, odd_vec(box->half.x, y)));
    }
    odd_stroke(easel->cr, odd_colour_shade(colour, -0.08), 0.8 * easel->pixel);
}

void odd_paint_ground(const OddEasel *easel)
{
    const OddStyleColours *colours = &easel->style->colours;
    OddVec size = odd_point_metres(easel->quarter->size);
    cairo_rectangle(easel->cr, 0, 0, size.x, size.y);
    odd_fill(easel->cr, colours->ground);

    ODD_EACH (const OddArea, area, easel->quarter->areas) {
        OddBox box = odd_area_box(area);
        if (area->kind == ODD_AREA_CLEAR || !odd_easel_shows_box(easel, &box))
            continue;
        odd_path_box(easel->cr, &box);
        odd_fill(easel->cr, area->kind == ODD_AREA_PARK ? colours->grass : colours->plaza);
        if (area->kind == ODD_AREA_PLAZA && odd_easel_resolves(easel, paving_slab, 5))
            paint_paving(easel, &box, colours->plaza);
    }
}

/* All polygons of one path must turn the same way, or their overlaps would be holes. */
static void path_clockwise(cairo_t *cr, const OddVec wedge[4])
{
    bool clockwise =
        odd_vec_cross(odd_vec_sub(wedge[1], wedge[0]), odd_vec_sub(wedge[3], wedge[0])) > 0;
    OddVec reversed[] = {wedge[0], wedge[3], wedge[2], wedge[1]};
    odd_path_polygon(cr, clockwise ? wedge : reversed, 4);
}

/* One path for all streets, so that no seam shows where they meet. */
static void path_streets(const OddEasel *easel, const OddJunctions *junctions, bool sidewalks)
{
    ODD_EACH (const OddStreet, street, easel->quarter->streets) {
        OddBox box = odd_street_box(street);
        if (!odd_easel_shows_box(easel, &box))
            continue;
        if (!sidewalks)
            box.half.y = odd_metres(street->width) / 2;
        odd_path_box(easel->cr, &box);
    }
    ODD_EACH (const OddBend, bend, junctions->bends)
        path_clockwise(easel->cr, sidewalks ? bend->paved : bend->road);
}

static void paint_markings(const OddEasel *easel, const GArray *boxes, double alpha)
{
    odd_set_colour(easel->cr, ODD_WHITE, alpha);
    ODD_EACH (const OddBox, box, boxes) {
        if (odd_easel_shows(easel, box->centre, box->half.x + box->half.y)) {
            OddBox visible = *box;
            visible.half.y = MAX(box->half.y, 0.35 * easel->pixel);
            odd_path_box(easel->cr, &visible);
        }
    }
    cairo_fill(easel->cr);
}

void odd_paint_streets(const OddEasel *easel)
{
    const OddStyleColours *colours = &easel->style->colours;
    g_autoptr(OddJunctions) junctions = odd_junctions_new(easel->quarter);
    path_streets(easel, junctions, true);
    odd_fill(easel->cr, colours->sidewalk);

    path_streets(easel, junctions, false);
    if (odd_easel_resolves(easel, kerb_width, 0.7)) {
        /* The road then covers the inner half of this line, and all of it within junctions. */
        odd_set_colour(easel->cr, odd_colour_shade(colours->sidewalk, 0.45), 1);
        cairo_set_line_width(easel->cr, 2 * kerb_width);
        cairo_stroke_preserve(easel->cr);
    }
    odd_fill(easel->cr, colours->road);

    if (odd_easel_resolves(easel, 1, 1.4)) {
        paint_markings(easel, junctions->stripes, 0.75);
        paint_markings(easel, junctions->dashes, 0.7);
    }
}
