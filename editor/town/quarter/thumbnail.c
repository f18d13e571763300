#include "editor/town/quarter/thumbnail.h"

#include "shared/draw/scenery.h"
#include "shared/draw/symbols.h"
#include "shared/mesh/quarter-mesh.h"
#include "shared/town/palette.h"

enum {
    OVERSAMPLING = 3
};

#define FILL 0.94     /* the share of the picture that its subject spans */
#define BEARING 145.0 /* of the eye's gaze, so that it sees the front, which faces north */
#define SLOPE 0.42    /* of the gaze, in radians */

/* A vertex in the picture. */
typedef struct {
    OddVec at;
    double depth;
    guint8 colour[3];
} Corner;

typedef struct {
    guint32 *pixels;
    double *depths;
    int size;
} Raster;

static Corner project(const OddVertex *vertex)
{
    OddVec place = {vertex->at.x, vertex->at.z}, gaze = odd_direction(BEARING);
    double ahead = odd_vec_dot(place, gaze), height = vertex->at.y;
    return (Corner){
        {odd_vec_dot(place, odd_vec_right(gaze)), -height * cos(SLOPE) - ahead * sin(SLOPE)},
        ahead * cos(SLOPE) - height * sin(SLOPE),
        {vertex->colour[0], vertex->colour[1], vertex->colour[2]}};
}

/* Three to a triangle. */
static GArray *project_solid(const OddSolid *solid, const OddStyle *style,
                             const OddWardrobe *wardrobe)
{
    g_autoptr(OddQuarter) quarter = odd_quarter_new(1, "", (OddPoint){100, 100});
    odd_quarter_append(quarter, ODD_LIST_SOLIDS, &solid->object);
    g_autoptr(OddQuarterMesh) mesh = odd_quarter_mesh_new(quarter, style, wardrobe);
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    for (OddTier tier = ODD_TIER_BODY; tier <= ODD_TIER_TRIM; tier++) {
        ODD_EACH (const guint32, index, mesh->tiers[tier]->indices) {
            Corner corner = project(&g_array_index(mesh->tiers[tier]->vertices, OddVertex, *index));
            g_array_append_val(corners, corner);
        }
    }
    return corners;
}

static void fill_triangle(const Raster *raster, const Corner corners[3])
{
    OddVec origin = corners[0].at;
    OddVec u = odd_vec_sub(corners[1].at, origin), v = odd_vec_sub(corners[2].at, origin);
    double area = odd_vec_cross(u, v);
    if (area >= 0)
        return;
    OddBounds bounds = odd_bounds_union(odd_bounds_around(origin, corners[1].at, 0),
                                        odd_bounds_around(origin, corners[2].at, 0));
    for (int y = (int)bounds.min.y; y <= (int)bounds.max.y; y++) {
        for (int x = (int)bounds.min.x; x <= (int)bounds.max.x; x++) {
            OddVec arm = odd_vec_sub(odd_vec(x + 0.5, y + 0.5), origin);
            double b = odd_vec_cross(arm, v) / area, c = odd_vec_cross(u, arm) / area;
            double a = 1 - b - c;
            double depth = a * corners[0].depth + b * corners[1].depth + c * corners[2].depth;
            int index = y * raster->size + x;
            if (a < 0 || b < 0 || c < 0 || (raster->pixels[index] && depth > raster->depths[index]))
                continue;
            guint32 pixel = 0xff;
            for (int i = 0; i < 3; i++)
                pixel = pixel << 8 | (guint32)(a * corners[0].colour[i] + b * corners[1].colour[i] +
                                               c * corners[2].colour[i]);
            raster->pixels[index] = pixel;
            raster->depths[index] = depth;
        }
    }
}

static void paint_solid(cairo_t *cr, const OddSolid *solid, const OddStyle *style,
                        const OddWardrobe *wardrobe, int pixels)
{
    g_autoptr(GArray) corners = project_solid(solid, style, wardrobe);
    OddBounds bounds = ODD_NO_BOUNDS;
    ODD_EACH (const Corner, corner, corners)
        bounds = odd_bounds_union(bounds, (OddBounds){corner->at, corner->at});
    int size = OVERSAMPLING * pixels;
    OddVec span = odd_bounds_size(bounds);
    ODD_EACH (Corner, corner, corners)
        corner->at = odd_vec_step(odd_vec(size / 2.0, size / 2.0),
                                  odd_vec_sub(corner->at, odd_bounds_centre(bounds)),
                                  FILL * size / MAX(span.x, span.y));

    cairo_surface_t *large = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
    g_autofree double *depths = g_new0(double, (gsize)size *size);
    Raster raster = {(guint32 *)cairo_image_surface_get_data(large), depths, size};
    for (guint i = 0; i < corners->len; i += 3)
        fill_triangle(&raster, &g_array_index(corners, Corner, i));
    cairo_surface_mark_dirty(large);
    cairo_scale(cr, 1.0 / OVERSAMPLING, 1.0 / OVERSAMPLING);
    cairo_set_source_surface(cr, large, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(large);
}

static void paint_area(cairo_t *cr, const OddArea *area, const OddStyle *style, int pixels)
{
    OddColour colour = odd_area_colour(style, area);
    cairo_scale(cr, pixels, pixels);
    if (area->kind == ODD_AREA_CLEAR)
        odd_set_dashes(cr, 0.1, 0.07);
    odd_path_rounded(cr, (OddBounds){{0.1, 0.18}, {0.9, 0.82}}, 0.05);
    odd_fill_outlined(cr, colour, odd_colour_shade(colour, -0.45), 0.025);
}

cairo_surface_t *odd_thumbnail_new(const OddPreset *preset, const OddWardrobe *wardrobe,
                                   const OddStyle *style, int pixels)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(image);
    if (preset->list == ODD_LIST_SOLIDS) {
        paint_solid(cr, &preset->object.solid, style, wardrobe, pixels);
    } else if (preset->list == ODD_LIST_AREAS) {
        paint_area(cr, &preset->object.area, style, pixels);
    } else {
        odd_paint_item_symbol(cr, preset->object.item.kind, odd_vec(pixels / 2.0, pixels / 2.0),
                              pixels * 0.3);
    }
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}
