#include "editor/document/town/clip-picture.h"

#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/town/shape.h"

#define LEAST_SPAN 4.0 /* metres */
#define FILL 0.88      /* the share of the picture that they span */

void odd_paint_clip(cairo_t *cr, int side, OddQuarter *objects, const OddTownDraft *draft)
{
    OddBounds bounds = ODD_NO_BOUNDS;
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        for (guint i = 0; i < objects->lists[list]->len; i++)
            bounds = odd_bounds_union(bounds, odd_object_bounds(objects, list, i));
    OddVec size = odd_bounds_size(bounds);
    double span = MAX(MAX(size.x, size.y), LEAST_SPAN) / FILL;

    /* They go to the middle of a quarter that is just the picture, so that ground fills it. */
    OddPoint by = odd_point_cm(odd_vec_sub(odd_vec(span / 2, span / 2), odd_bounds_centre(bounds)));
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (guint i = 0; i < objects->lists[list]->len; i++)
            odd_object_shift(list, odd_quarter_object(objects, list, i), by);
    objects->size = odd_point_cm(odd_vec(span, span));
    g_autoptr(OddTown) town = odd_town_copy(draft->town);
    guint index = (guint)odd_town_find_quarter(town, draft->selection->quarter);
    objects->style = odd_town_quarter(town, index)->style;
    odd_town_replace_quarter(town, index, objects);

    cairo_scale(cr, side / span, side / span);
    OddLayers layers = ODD_LAYERS_SCENERY | ODD_LAYER_ITEMS;
    odd_paint_quarter(cr, town, NULL, index,
                      objects->solids->len ? layers : layers | ODD_LAYER_PATHS);
}
