#include "generator/export/quarter-tiles.h"

#include "shared/base/random.h"
#include "shared/draw/picture-file.h"
#include "shared/draw/shapes.h"
#include "shared/town/junction.h"
#include "shared/town/look.h"

OddTileGrid odd_quarter_tile_size(const OddQuarter *quarter)
{
    OddVec size = odd_point_metres(quarter->size);
    return (OddTileGrid){(int)ceil(size.x), (int)ceil(size.y)};
}

/* Fills the cells whose middles lie in a convex quadrilateral, row by row. Its north and west edges
 * count as inside and the other two do not, so a strip one metre wide takes one line of cells. */
static void fill_quad(const OddTileGrid *grid, const OddVec corners[4], OddQuarterTile tile)
{
    double top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < 4; i++) {
        top = MIN(top, corners[i].y);
        bottom = MAX(bottom, corners[i].y);
    }
    for (int y = MAX((int)ceil(top - 0.5), 0); y < grid->height && y + 0.5 < bottom; y++) {
        double level = y + 0.5, left = grid->width, right = 0;
        for (int i = 0; i < 4; i++) {
            OddVec a = corners[i], b = corners[(i + 1) % 4];
            if ((a.y <= level) == (b.y <= level))
                continue;
            double x = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
            left = MIN(left, x);
            right = MAX(right, x);
        }
        for (int x = MAX((int)ceil(left - 0.5), 0); x < grid->width && x + 0.5 < right; x++)
            grid->cells[y * grid->width + x] = tile;
    }
}

/* What is thinner than a cell is widened to one, so that a fence leaves no gap. */
static void fill_box(const OddTileGrid *grid, OddBox box, OddQuarterTile tile)
{
    double least = (fabs(box.axis.x) + fabs(box.axis.y)) / 2;
    box.half = odd_vec(MAX(box.half.x, least), MAX(box.half.y, least));
    OddVec corners[4];
    odd_box_corners(&box, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = odd_point_metres(odd_point_cm(corners[i]));
    fill_quad(grid, corners, tile);
}

static void fill_ground(const OddTileGrid *grid, const OddQuarter *quarter)
{
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->cells[i] = ODD_QUARTER_TILE_GROUND;
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (area->kind != ODD_AREA_CLEAR)
            fill_box(grid, odd_area_box(area),
                     area->kind == ODD_AREA_PARK ? ODD_QUARTER_TILE_PARK : ODD_QUARTER_TILE_PLAZA);
    }
}

static void fill_streets(const OddTileGrid *grid, const OddQuarter *quarter)
{
    g_autoptr(OddJunctions) junctions = odd_junctions_new(quarter);
    ODD_EACH (const OddStreet, street, quarter->streets)
        fill_box(grid, odd_street_box(street), ODD_QUARTER_TILE_SIDEWALK);
    ODD_EACH (const OddBend, bend, junctions->bends)
        fill_quad(grid, bend->paved, ODD_QUARTER_TILE_SIDEWALK);
    ODD_EACH (const OddStreet, street, quarter->streets) {
        OddBox road = odd_street_box(street);
        road.half.y = odd_metres(street->width) / 2;
        fill_box(grid, road, ODD_QUARTER_TILE_ROAD);
    }
    ODD_EACH (const OddBend, bend, junctions->bends)
        fill_quad(grid, bend->road, ODD_QUARTER_TILE_ROAD);
}

static OddQuarterTile tile_of(const OddSolid *solid)
{
    static const OddQuarterTile by_kind[] = {[ODD_SOLID_WALL] = ODD_QUARTER_TILE_WALL,
                                             [ODD_SOLID_FENCE] = ODD_QUARTER_TILE_FENCE,
                                             [ODD_SOLID_PROP] = ODD_QUARTER_TILE_PROP};
    int look = odd_look_find(solid->look);
    if (look >= ODD_LOOK_TREE && look <= ODD_LOOK_HEDGE)
        return ODD_QUARTER_TILE_PLANT;
    if (solid->kind == ODD_SOLID_BUILDING)
        return ODD_QUARTER_TILE_BUILDING + solid->id % ODD_N_BUILDING_TILES;
    return by_kind[solid->kind];
}

static void fill_solids(const OddTileGrid *grid, const OddQuarter *quarter)
{
    ODD_EACH (const OddSolid, solid, quarter->solids)
        fill_box(grid, odd_solid_box(solid), tile_of(solid));
}

OddTileGrid odd_quarter_tiles(const OddQuarter *quarter, OddTileLayer layer)
{
    static void (*const fills[ODD_N_TILE_LAYERS])(const OddTileGrid *, const OddQuarter *) = {
        fill_ground, fill_streets, fill_solids};
    OddTileGrid grid = odd_quarter_tile_size(quarter);
    grid.cells = g_new0(guint32, (gsize)grid.width * grid.height);
    fills[layer](&grid, quarter);
    return grid;
}

/* The tiles. Each pattern has a row of pixels in each number, where it is darker. */

typedef struct {
    const char *name;
    bool round;
    guint16 pattern[ODD_QUARTER_TILE_PIXELS];
} TileArt;

static const TileArt arts[] = {
    [ODD_QUARTER_TILE_GROUND] = {"ground", .pattern = {[2] = 0x1000, [7] = 0x0010, [12] = 0x0400}},
    [ODD_QUARTER_TILE_PARK] = {"park", .pattern = {[3] = 0x2800, 0x1000, [10] = 0x0028, 0x0010}},
    [ODD_QUARTER_TILE_PLAZA] = {"plaza", .pattern = {0xffff, 1, 1, 1, 1, 1, 1, 1, 0xffff, 256, 256,
                                                     256, 256, 256, 256, 256}},
    [ODD_QUARTER_TILE_SIDEWALK] = {"sidewalk", .pattern = {0xffff, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
                                                           1, 1, 1, 1}},
    [ODD_QUARTER_TILE_ROAD] = {"road", .pattern = {[4] = 0x0040, [9] = 0x2000, [14] = 0x0004}},
    [ODD_QUARTER_TILE_WALL] = {"wall", .pattern = {0xffff, 0x0101, 0x0101, 0x0101, 0xffff, 0x1010,
                                                   0x1010, 0x1010, 0xffff, 0x0101, 0x0101, 0x0101,
                                                   0xffff, 0x1010, 0x1010, 0x1010}},
    [ODD_QUARTER_TILE_FENCE] = {"fence", .pattern = {0x1111, 0x1111, 0x1111, 0xffff, 0x1111, 0x1111,
                                                     0x1111, 0x1111, 0x1111, 0x1111, 0x1111, 0x1111,
                                                     0xffff, 0x1111, 0x1111, 0x1111}},
    [ODD_QUARTER_TILE_PROP] = {"prop", true, {[6] = 0x03c0, 0x03c0, 0x03c0, 0x03c0}},
    [ODD_QUARTER_TILE_PLANT] = {"plant", true, {[4] = 0x0600, [8] = 0x0030, [11] = 0x0c00}},
    [ODD_QUARTER_TILE_BUILDING] =
        {"building", .pattern = {[3] = 0xffff, [7] = 0xffff, [11] = 0xffff, [15] = 0xffff}},
};

static const TileArt *art_of(OddQuarterTile tile)
{
    return &arts[MIN(tile, ODD_QUARTER_TILE_BUILDING)];
}

const char *odd_quarter_tile_name(OddQuarterTile tile)
{
    return art_of(tile)->name;
}

static OddColour colour_of(const OddStyle *style, OddQuarterTile tile)
{
    const OddStyleColours *colours = &style->colours;
    if (tile >= ODD_QUARTER_TILE_BUILDING) {
        guint nth = tile - ODD_QUARTER_TILE_BUILDING;
        return g_array_index(colours->roofs, OddColour, nth % colours->roofs->len);
    }
    const OddColour by_tile[] = {
        [ODD_QUARTER_TILE_GROUND] = colours->ground,
        [ODD_QUARTER_TILE_PARK] = colours->grass,
        [ODD_QUARTER_TILE_PLAZA] = colours->plaza,
        [ODD_QUARTER_TILE_SIDEWALK] = colours->sidewalk,
        [ODD_QUARTER_TILE_ROAD] = colours->road,
        [ODD_QUARTER_TILE_WALL] = odd_rgb(0x8d8478),
        [ODD_QUARTER_TILE_FENCE] = odd_rgb(0xa9835a),
        [ODD_QUARTER_TILE_PROP] = colours->accent,
        [ODD_QUARTER_TILE_PLANT] = colours->foliage,
    };
    return by_tile[tile];
}

static void paint_tile(cairo_t *cr, const TileArt *art, OddColour colour)
{
    double side = ODD_QUARTER_TILE_PIXELS;
    if (art->round)
        odd_path_circle(cr, odd_vec(side / 2, side / 2), side / 2);
    else
        cairo_rectangle(cr, 0, 0, side, side);
    odd_fill(cr, colour);
    for (int y = 0; y < ODD_QUARTER_TILE_PIXELS; y++) {
        for (int x = 0; x < ODD_QUARTER_TILE_PIXELS; x++) {
            if (art->pattern[y] >> x & 1)
                cairo_rectangle(cr, x, y, 1, 1);
        }
    }
    odd_fill(cr, odd_colour_shade(colour, -0.14));
}

static void paint_tiles(cairo_t *cr, const void *style)
{
    for (OddQuarterTile tile = 1; tile <= ODD_N_QUARTER_TILES; tile++) {
        paint_tile(cr, art_of(tile), colour_of(style, tile));
        cairo_translate(cr, ODD_QUARTER_TILE_PIXELS, 0);
    }
}

char *odd_quarter_tileset_name(const OddStyle *style)
{
    guint64 hash = 0;
    for (OddQuarterTile tile = 1; tile <= ODD_N_QUARTER_TILES; tile++) {
        OddColour colour = colour_of(style, tile);
        const float channels[] = {colour.red, colour.green, colour.blue};
        for (size_t i = 0; i < G_N_ELEMENTS(channels); i++)
            hash = odd_hash_mix(hash, lroundf(channels[i] * 255));
    }
    return g_strdup_printf("oddtown-tiles-%08x.png", (guint32)hash);
}

bool odd_quarter_tileset_save(const OddStyle *style, const char *path, GError **error)
{
    OddPictureFile picture = {ODD_N_QUARTER_TILES * ODD_QUARTER_TILE_PIXELS,
                              ODD_QUARTER_TILE_PIXELS, paint_tiles, style, .transparent = true};
    return odd_picture_file_save(&picture, ODD_PICTURE_PNG, path, error);
}
