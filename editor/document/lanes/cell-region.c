#include "editor/document/lanes/cell-region.h"

static OddTmxRect rect_of(cairo_rectangle_int_t box)
{
    return (OddTmxRect){box.x, box.y, box.width, box.height};
}

cairo_region_t *odd_region_of_rect(OddTmxRect cells)
{
    return cairo_region_create_rectangle(
        &(cairo_rectangle_int_t){cells.x, cells.y, cells.width, cells.height});
}

OddTmxRect odd_region_extent(const cairo_region_t *region)
{
    cairo_rectangle_int_t box;
    cairo_region_get_extents(region, &box);
    return rect_of(box);
}

OddTmxRect odd_region_rect(const cairo_region_t *region, int index)
{
    cairo_rectangle_int_t box;
    cairo_region_get_rectangle(region, index, &box);
    return rect_of(box);
}

cairo_region_t *odd_region_of_stamp(const OddTileStamp *stamp, int left, int top)
{
    g_autoptr(GArray) runs = g_array_new(false, false, sizeof(cairo_rectangle_int_t));
    for (int y = 0; y < stamp->height; y++) {
        const guint32 *row = &stamp->gids[(gsize)y * stamp->width];
        for (int x = 0; x < stamp->width; x++) {
            cairo_rectangle_int_t run = {left + x, top + y, 0, 1};
            for (; x < stamp->width && row[x]; x++)
                run.width++;
            if (run.width)
                g_array_append_val(runs, run);
        }
    }
    return cairo_region_create_rectangles((void *)runs->data, (int)runs->len);
}

OddTileStamp *odd_region_mask(const cairo_region_t *region, OddTmxRect area)
{
    OddTileStamp *mask = odd_tile_stamp_new(area.width, area.height);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        OddTmxRect part = odd_tmx_rect_intersection(odd_region_rect(region, i), area);
        for (int y = part.y - area.y; y < part.y - area.y + part.height; y++)
            for (int x = part.x - area.x; x < part.x - area.x + part.width; x++)
                mask->gids[y * area.width + x] = 1;
    }
    return mask;
}
