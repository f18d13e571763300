#include "shared/draw/shapes.h"

void odd_path_line(cairo_t *cr, const OddVec *points, guint count)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < count; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
}

void odd_path_segment(cairo_t *cr, OddVec from, OddVec to)
{
    odd_path_line(cr, (OddVec[]){from, to}, 2);
}

void odd_path_polygon(cairo_t *cr, const OddVec *corners, guint count)
{
    odd_path_line(cr, corners, count);
    cairo_close_path(cr);
}

void odd_path_box(cairo_t *cr, const OddBox *box)
{
    OddVec corners[4];
    odd_box_corners(box, corners);
    odd_path_polygon(cr, corners, 4);
}

void odd_path_circle(cairo_t *cr, OddVec centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void odd_path_rounded(cairo_t *cr, OddBounds bounds, double radius)
{
    OddBounds inner = odd_bounds_around(bounds.min, bounds.max, -radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.max.x, inner.min.y, radius, -G_PI_2, 0);
    cairo_arc(cr, inner.max.x, inner.max.y, radius, 0, G_PI_2);
    cairo_arc(cr, inner.min.x, inner.max.y, radius, G_PI_2, G_PI);
    cairo_arc(cr, inner.min.x, inner.min.y, radius, G_PI, G_PI + G_PI_2);
    cairo_close_path(cr);
}

void odd_path_convex(cairo_t *cr, const OddConvex *convex)
{
    OddVec corners[ODD_MAX_CORNERS];
    if (convex->kind == ODD_CONVEX_DISC)
        odd_path_circle(cr, convex->disc.centre, convex->disc.radius);
    else
        odd_path_polygon(cr, corners, (guint)odd_convex_corners(convex, corners));
}

void odd_path_rings(cairo_t *cr, const OddPolygon *polygon)
{
    for (guint i = 0; i < odd_polygon_count_rings(polygon); i++) {
        OddRing ring = odd_polygon_ring(polygon, i);
        odd_path_polygon(cr, ring.points, ring.count);
    }
}

void odd_path_rungs(cairo_t *cr, const OddBox *box, double spacing)
{
    int count = (int)(2 * box->half.x / spacing);
    for (int i = 1; i < count; i++) {
        double x = box->half.x * (2.0 * i / count - 1);
        odd_path_segment(cr, odd_box_to_map(box, odd_vec(x, -box->half.y)),
                         odd_box_to_map(box, odd_vec(x, box->half.y)));
    }
}

void odd_fill(cairo_t *cr, OddColour colour)
{
    odd_fill_faintly(cr, colour, 1);
}

void odd_fill_faintly(cairo_t *cr, OddColour colour, double alpha)
{
    odd_set_colour(cr, colour, alpha);
    cairo_fill(cr);
}

void odd_stroke(cairo_t *cr, OddColour colour, double width)
{
    odd_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void odd_fill_outlined(cairo_t *cr, OddColour fill, OddColour outline, double width)
{
    odd_set_colour(cr, fill, 1);
    cairo_fill_preserve(cr);
    odd_stroke(cr, outline, width);
}

void odd_set_dashes(cairo_t *cr, double on, double off)
{
    cairo_set_dash(cr, (double[]){on, off}, off > 0 ? 2 : 0, 0);
}

OddBounds odd_clip_bounds(cairo_t *cr)
{
    OddBounds clip;
    cairo_clip_extents(cr, &clip.min.x, &clip.min.y, &clip.max.x, &clip.max.y);
    return clip;
}

double odd_pixel_size(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    double area = fabs(matrix.xx * matrix.yy - matrix.xy * matrix.yx);
    return area > 0 ? 1 / sqrt(area) : 0;
}

void odd_save_upright(cairo_t *cr, OddVec at)
{
    cairo_user_to_device(cr, &at.x, &at.y);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_translate(cr, at.x, at.y);
}

void odd_save_plain(cairo_t *cr)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
}

void odd_fit_into(cairo_t *cr, OddBounds content, OddBounds room)
{
    OddVec size = odd_bounds_size(content), most = odd_bounds_size(room);
    OddVec from = odd_bounds_centre(content), to = odd_bounds_centre(room);
    double scale = fmin(most.x / fmax(size.x, 1), most.y / fmax(size.y, 1));
    cairo_translate(cr, to.x, to.y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -from.x, -from.y);
}
