/* What lies flat in a quarter: its ground, parks, plazas and streets. */
#include "shared/draw/scenery.h"

#include "shared/town/junction.h"

static const double paving_slab = 3;
static const double kerb_width = 0.18;

static void paint_paving(const OddCanvas *canvas, const OddBox *box, OddColour colour)
{
    int columns = (int)(2 * box->half.x / paving_slab), rows = (int)(2 * box->half.y / paving_slab);
    for (int i = 1; i < columns; i++) {
        double x = box->half.x * (2.0 * i / columns - 1);
        odd_path_segment(canvas->cr, odd_box_to_map(box, odd_vec(x, -box->half.y)),
                         odd_box_to_map(box, odd_vec(x, box->half.y)));
    }
    for (int i = 1; i < rows; i++) {
        double y = box->half.y * (2.0 * i / rows - 1);
        odd_path_segment(canvas->cr, odd_box_to_map(box, odd_vec(-box->half.x, y)),
                         odd_box_to_map(box, odd_vec(box->half.x, y)));
    }
    odd_stroke(canvas->cr, odd_colour_shade(colour, -0.08), 0.8 * canvas->pixel);
}

void odd_paint_ground(const OddCanvas *canvas)
{
    const OddStyleColours *colours = &canvas->style->colours;
    OddVec size = odd_point_metres(canvas->quarter->size);
    cairo_rectangle(canvas->cr, 0, 0, size.x, size.y);
    odd_fill(canvas->cr, colours->ground);

    ODD_EACH (const OddArea, area, canvas->quarter->areas) {
        OddBox box = odd_area_box(area);
        if (area->kind == ODD_AREA_CLEAR || !odd_canvas_shows_box(canvas, &box))
            continue;
        odd_path_box(canvas->cr, &box);
        odd_fill(canvas->cr, area->kind == ODD_AREA_PARK ? colours->grass : colours->plaza);
        if (area->kind == ODD_AREA_PLAZA && odd_canvas_resolves(canvas, paving_slab, 5))
            paint_paving(canvas, &box, colours->plaza);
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
static void path_streets(const OddCanvas *canvas, const OddJunctions *junctions, bool sidewalks)
{
    ODD_EACH (const OddStreet, street, canvas->quarter->streets) {
        OddBox box = odd_street_box(street);
        if (!odd_canvas_shows_box(canvas, &box))
            continue;
        if (!sidewalks)
            box.half.y = odd_metres(street->width) / 2;
        odd_path_box(canvas->cr, &box);
    }
    ODD_EACH (const OddBend, bend, junctions->bends)
        path_clockwise(canvas->cr, sidewalks ? bend->paved : bend->road);
}

static void paint_markings(const OddCanvas *canvas, const GArray *boxes, double alpha)
{
    odd_set_colour(canvas->cr, ODD_WHITE, alpha);
    ODD_EACH (const OddBox, box, boxes) {
        if (odd_canvas_shows(canvas, box->centre, box->half.x + box->half.y)) {
            OddBox visible = *box;
            visible.half.y = MAX(box->half.y, 0.35 * canvas->pixel);
            odd_path_box(canvas->cr, &visible);
        }
    }
    cairo_fill(canvas->cr);
}

void odd_paint_streets(const OddCanvas *canvas)
{
    const OddStyleColours *colours = &canvas->style->colours;
    g_autoptr(OddJunctions) junctions = odd_junctions_new(canvas->quarter);
    path_streets(canvas, junctions, true);
    odd_fill(canvas->cr, colours->sidewalk);

    path_streets(canvas, junctions, false);
    if (odd_canvas_resolves(canvas, kerb_width, 0.7)) {
        /* The road then covers the inner half of this line, and all of it within junctions. */
        odd_set_colour(canvas->cr, odd_colour_shade(colours->sidewalk, 0.45), 1);
        cairo_set_line_width(canvas->cr, 2 * kerb_width);
        cairo_stroke_preserve(canvas->cr);
    }
    odd_fill(canvas->cr, colours->road);

    if (odd_canvas_resolves(canvas, 1, 1.4)) {
        paint_markings(canvas, junctions->stripes, 0.75);
        paint_markings(canvas, junctions->dashes, 0.7);
    }
}
