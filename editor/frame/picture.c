#include "editor/frame/picture.h"

/* A view pays for each call, so more spoilt rectangles than this are painted as one. */
#define MOST_PARTS 4

struct OddPicture {
    OddOutlook outlook;
    cairo_surface_t *pixels, *spare; /* both NULL when all is spoilt; `spare` also until a pan */
    cairo_region_t *spoilt;          /* in pixels from the map's origin, so panning leaves it */
    void (*paint)(OddView *view, cairo_t *cr, bool dark); /* during an update */
};

OddPicture *odd_picture_new(void)
{
    OddPicture *picture = g_new0(OddPicture, 1);
    picture->spoilt = cairo_region_create();
    return picture;
}

void odd_picture_spoil(OddPicture *picture)
{
    g_clear_pointer(&picture->pixels, cairo_surface_destroy);
    g_clear_pointer(&picture->spare, cairo_surface_destroy);
}

void odd_picture_free(OddPicture *picture)
{
    odd_picture_spoil(picture);
    cairo_region_destroy(picture->spoilt);
    g_free(picture);
}

static cairo_rectangle_int_t extent_of(const OddOutlook *outlook)
{
    return (cairo_rectangle_int_t){outlook->left, outlook->top, outlook->width, outlook->height};
}

void odd_picture_spoil_area(OddPicture *picture, OddBounds area, double margin)
{
    const OddOutlook *now = &picture->outlook;
    double left = fmax(floor(area.min.x * now->scale - margin), now->left);
    double top = fmax(floor(area.min.y * now->scale - margin), now->top);
    double right = fmin(ceil(area.max.x * now->scale + margin), now->left + now->width);
    double bottom = fmin(ceil(area.max.y * now->scale + margin), now->top + now->height);
    if (left < right && top < bottom)
        cairo_region_union_rectangle(
            picture->spoilt, &(cairo_rectangle_int_t){(int)left, (int)top, (int)(right - left),
                                                      (int)(bottom - top)});
}

void odd_outlook_enter(const OddOutlook *outlook, cairo_t *cr)
{
    cairo_translate(cr, -outlook->left, -outlook->top);
    cairo_scale(cr, outlook->scale, outlook->scale);
}

static cairo_surface_t *new_surface(const OddOutlook *outlook)
{
    int density = outlook->density;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, outlook->width * density, outlook->height * density);
    cairo_surface_set_device_scale(surface, density, density);
    return surface;
}

static bool differs_only_in_place(const OddOutlook *a, const OddOutlook *b)
{
    return a->width == b->width && a->height == b->height && a->scale == b->scale &&
           a->density == b->density && a->dark == b->dark;
}

static void shift(OddPicture *picture, const OddOutlook *to)
{
    const OddOutlook *from = &picture->outlook;
    cairo_surface_t *shifted = picture->spare ? picture->spare : new_surface(to);
    cairo_t *cr = cairo_create(shifted);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cr, picture->pixels, from->left - to->left, from->top - to->top);
    cairo_paint(cr);
    cairo_destroy(cr);
    picture->spare = picture->pixels;
    picture->pixels = shifted;

    cairo_rectangle_int_t was = extent_of(from), is = extent_of(to);
    cairo_region_t *uncovered = cairo_region_create_rectangle(&is);
    cairo_region_subtract_rectangle(uncovered, &was);
    cairo_region_union(picture->spoilt, uncovered);
    cairo_region_destroy(uncovered);
}

static void paint_part(OddPicture *picture, OddView *view, cairo_rectangle_int_t part)
{
    const OddOutlook *outlook = &picture->outlook;
    cairo_t *cr = cairo_create(picture->pixels);
    cairo_rectangle(cr, part.x - outlook->left, part.y - outlook->top, part.width, part.height);
    cairo_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    odd_outlook_enter(outlook, cr);
    picture->paint(view, cr, outlook->dark);
    cairo_destroy(cr);
}

static void paint_spoilt(OddPicture *picture, OddView *view)
{
    cairo_rectangle_int_t part = extent_of(&picture->outlook);
    cairo_region_intersect_rectangle(picture->spoilt, &part);
    int count = cairo_region_num_rectangles(picture->spoilt);
    if (count > MOST_PARTS) {
        cairo_region_get_extents(picture->spoilt, &part);
        paint_part(picture, view, part);
    } else {
        for (int i = 0; i < count; i++) {
            cairo_region_get_rectangle(picture->spoilt, i, &part);
            paint_part(picture, view, part);
        }
    }
    cairo_region_destroy(picture->spoilt);
    picture->spoilt = cairo_region_create();
}

static cairo_surface_t *update(OddPicture *picture, OddView *view, const OddOutlook *outlook)
{
    if (!differs_only_in_place(&picture->outlook, outlook))
        odd_picture_spoil(picture);
    if (!picture->pixels) {
        cairo_rectangle_int_t all = extent_of(outlook);
        picture->pixels = new_surface(outlook);
        cairo_region_union_rectangle(picture->spoilt, &all);
    } else if (outlook->left != picture->outlook.left || outlook->top != picture->outlook.top) {
        shift(picture, outlook);
    }
    picture->outlook = *outlook;
    paint_spoilt(picture, view);
    return picture->pixels;
}

cairo_surface_t *odd_picture_update(OddPicture *picture, OddView *view, const OddOutlook *outlook)
{
    picture->paint = view->type->paint;
    return update(picture, view, outlook);
}

cairo_surface_t *odd_picture_update_overlay(OddPicture *picture, OddView *view,
                                            const OddOutlook *outlook)
{
    picture->paint = view->type->paint_overlay;
    return update(picture, view, outlook);
}
