/* Grass, sand and water: bands of flat colour between contours. */
#include "generator/tileset/contour.h"

static void add_tuft(cairo_t *cr, OddVec root)
{
    for (int blade = -1; blade <= 1; blade++) {
        OddVec foot = {root.x + blade * 1.8, root.y};
        OddVec tip = {foot.x + blade * 1.4, foot.y - (blade ? 3.5 : 5.5)};
        odd_path_polygon(cr, (OddVec[]){{foot.x - 1, foot.y}, tip, {foot.x + 1, foot.y}}, 3);
    }
}

static void scatter_specks(OddTileSketch *tile, guint32 colour, double alpha)
{
    for (int i = 0; i < 3; i++)
        odd_path_lozenge(tile->cr, odd_tile_spot(tile, 12), odd_vec(2.2 - i * 0.4, 1.2));
    odd_set_colour(tile->cr, odd_rgb(colour), alpha);
    cairo_fill(tile->cr);
}

void odd_tile_draw_ground(OddTileSketch *tile)
{
    static const double heights[] = {0, 1, 0, 2}; /* grass lies between the lush and the dry */
    static const OddBand bands[] = {{-1, 0x74ae62, 1}, {0.48, 0x7fb767, 1}, {1.48, 0x8bbe6b, 1}};
    OddRelief relief = odd_relief_of(tile, heights);
    odd_fill_bands(tile->cr, &relief, bands, G_N_ELEMENTS(bands));
    if (tile->variant == 0 || !odd_tile_is_plain(tile))
        return;
    if (tile->variant % 3 == 0) {
        scatter_specks(tile, 0xe9f5b0, 0.35);
        return;
    }
    for (int i = 0; i < tile->variant % 3; i++)
        add_tuft(tile->cr, odd_tile_spot(tile, 10));
    odd_set_colour(tile->cr, odd_rgb(0x2f7a48), 0.3);
    cairo_fill(tile->cr);
}

void odd_tile_draw_water(OddTileSketch *tile)
{
    static const double heights[] = {0, 1, 2, 3};
    static const OddBand bands[] = {
        {0.40, 0x2f6f48, 0.22}, /* the turf's edge */
        {0.48, 0xe6d8a8, 1},    /* sand */
        {1.22, 0xd3c391, 1},    /* wet sand */
        {1.38, 0xf4fbf4, 1},    /* foam */
        {1.48, 0x93d8cf, 1},    /* shallows */
        {1.76, 0x66c0c6, 1},    /* water */
        {2.36, 0x58b2c0, 1},    /* the shelf */
        {2.70, 0x4ca4b8, 1},    /* deep water */
    };
    OddRelief relief = odd_relief_of(tile, heights);
    odd_fill_bands(tile->cr, &relief, bands, G_N_ELEMENTS(bands));
    if (tile->variant == 0 || !odd_tile_is_plain(tile))
        return;
    if (tile->colour[0] == 1) {
        scatter_specks(tile, 0xa8925f, 0.4);
        return;
    }
    OddVec at = odd_tile_spot(tile, 7);
    odd_path_lozenge(tile->cr, at, odd_vec(7, 1.1));
    if (tile->variant % 2)
        odd_path_lozenge(tile->cr, odd_vec(at.x + 4, at.y + 4), odd_vec(4, 0.9));
    odd_set_colour(tile->cr, ODD_WHITE, 0.35);
    cairo_fill(tile->cr);
}
