#include "generator/export/quarter-tiles.h"

#include "shared/base/output.h"
#include "shared/base/random.h"
#include "shared/town/look.h"
#include "shared/town/palette.h"
#include "shared/town/street-ends.h"

#include <png.h>

OddTileGrid odd_quarter_tile_size(const OddQuarter *quarter)
{
    OddVec size = odd_point_metres(quarter->size);
    return (OddTileGrid){(int)ceil(size.x), (int)ceil(size.y)};
}

/* The lines through the middles of a grid's rows, or of its columns. */
typedef struct {
    const OddTileGrid *grid;
    bool is_by_column;
    bool keeps_thin; /* a stretch that holds no cell's middle takes the cell that it lies in */
} Scan;

/* With x along the scan's lines. */
static OddVec scan_point(const Scan *scan, OddVec point)
{
    return scan->is_by_column ? odd_vec(point.y, point.x) : point;
}

/* Where a line crosses the polygon's sides, in order. */
static void find_crossings(const Scan *scan, const OddPolygon *polygon, double level,
                           GArray *places)
{
    g_array_set_size(places, 0);
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec a = scan_point(scan, ring.points[i]);
            OddVec b = scan_point(scan, odd_ring_point(ring, i + 1));
            if ((a.y <= level) == (b.y <= level))
                continue;
            double x = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
            g_array_append_val(places, x);
        }
    }
    g_array_sort(places, odd_compare_doubles);
}

static void fill_stretch(const Scan *scan, int line, const double ends[2], OddQuarterTile tile)
{
    const OddTileGrid *grid = scan->grid;
    int first = (int)ceil(ends[0] - 0.5), end = (int)ceil(ends[1] - 0.5);
    if (first == end && ends[0] < ends[1] && scan->keeps_thin) {
        first = (int)floor((ends[0] + ends[1]) / 2);
        end = first + 1;
    }
    end = MIN(end, scan->is_by_column ? grid->height : grid->width);
    for (int i = MAX(first, 0); i < end; i++)
        grid->cells[scan->is_by_column ? i * grid->width + line : line * grid->width + i] = tile;
}

/* Fills the cells whose middles lie in a polygon. Its north and west edges count as inside and the
 * others do not, so a strip one metre wide takes one line of cells. */
static void scan_polygon(const Scan *scan, const OddPolygon *polygon, OddQuarterTile tile)
{
    if (polygon->points->len == 0)
        return;
    OddBounds bounds = odd_polygon_bounds(polygon);
    int end = MIN((int)ceil(scan_point(scan, bounds.max).y - 0.5),
                  scan->is_by_column ? scan->grid->width : scan->grid->height);
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(double));
    for (int line = MAX((int)ceil(scan_point(scan, bounds.min).y - 0.5), 0); line < end; line++) {
        find_crossings(scan, polygon, line + 0.5, places);
        for (guint i = 0; i + 1 < places->len; i += 2)
            fill_stretch(scan, line, &g_array_index(places, double, i), tile);
    }
}

/* No step along a row or a column leads over it, however thin it is. */
static void fill_barrier(const OddTileGrid *grid, const OddPolygon *polygon, OddQuarterTile tile)
{
    scan_polygon(&(Scan){grid, false, true}, polygon, tile);
    scan_polygon(&(Scan){grid, true, true}, polygon, tile);
}

/* A box that is thinner than a cell is widened to one, so that a fence leaves no gap. */
static void fill_convex(const OddTileGrid *grid, OddConvex convex, OddQuarterTile tile)
{
    if (convex.kind == ODD_CONVEX_BOX) {
        OddBox *box = &convex.box;
        double least = (fabs(box->axis.x) + fabs(box->axis.y)) / 2;
        box->half = odd_vec(MAX(box->half.x, least), MAX(box->half.y, least));
    }
    g_autoptr(OddPolygon) polygon = odd_polygon_new();
    odd_polygon_add_convex(polygon, &convex);
    ODD_EACH (OddVec, corner, polygon->points)
        *corner = odd_point_metres(odd_point_cm(*corner));
    scan_polygon(&(Scan){grid}, polygon, tile);
}

/* An outline that is smaller than a cell could lie between all the lines, so it counts as a box. */
static void fill_footprint(const OddTileGrid *grid, const OddFootprint *footprint,
                           OddQuarterTile tile)
{
    if (!footprint->outline || odd_metres(MAX(footprint->size.x, footprint->size.y)) <= G_SQRT2) {
        fill_convex(grid, odd_convex_box(odd_footprint_box(footprint)), tile);
        return;
    }
    g_autoptr(OddPolygon) polygon = odd_footprint_polygon(footprint);
    fill_barrier(grid, polygon, tile);
}

static void fill_ground(const OddTileGrid *grid, const OddQuarter *quarter)
{
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->cells[i] = ODD_QUARTER_TILE_GROUND;
    ODD_EACH (const OddArea, area, quarter->areas)
        if (area->kind == ODD_AREA_PARK || area->kind == ODD_AREA_PLAZA)
            fill_footprint(grid, &area->footprint,
                           area->kind == ODD_AREA_PARK ? ODD_QUARTER_TILE_PARK
                                                       : ODD_QUARTER_TILE_PLAZA);
    ODD_EACH (const OddArea, area, quarter->areas)
        if (area->kind == ODD_AREA_WATER)
            fill_footprint(grid, &area->footprint, ODD_QUARTER_TILE_WATER);
}

static void fill_street(const OddTileGrid *grid, const OddStreetEnds *ends, guint street,
                        OddStreetPart part, OddQuarterTile tile)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_street_ends_cut_up(ends, street, part, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        fill_convex(grid, *piece, tile);
}

static OddQuarterTile road_tile(const OddStreet *street)
{
    static const OddQuarterTile by_surface[] = {
        [ODD_SURFACE_UNSET] = ODD_QUARTER_TILE_ROAD,
        [ODD_SURFACE_ASPHALT] = ODD_QUARTER_TILE_ROAD,
        [ODD_SURFACE_COBBLES] = ODD_QUARTER_TILE_COBBLES,
        [ODD_SURFACE_GRAVEL] = ODD_QUARTER_TILE_GRAVEL,
        [ODD_SURFACE_DIRT] = ODD_QUARTER_TILE_DIRT,
    };
    return by_surface[street->surface];
}

/* Paths lie under sidewalks, and those under roads. */
static void fill_streets(const OddTileGrid *grid, const OddQuarter *quarter)
{
    g_autoptr(OddStreetEnds) ends = odd_street_ends_new(quarter, ODD_SURFACE_ASPHALT);
    const OddStreet *streets = (const void *)quarter->streets->data;
    for (guint i = 0; i < quarter->streets->len; i++)
        if (odd_street_is_path(&streets[i]))
            fill_street(grid, ends, i, ODD_STREET_ROAD, road_tile(&streets[i]));
    for (guint i = 0; i < quarter->streets->len; i++)
        if (streets[i].sidewalk > 0)
            fill_street(grid, ends, i, ODD_STREET_PAVEMENT, ODD_QUARTER_TILE_SIDEWALK);
    for (guint i = 0; i < quarter->streets->len; i++)
        if (!odd_street_is_path(&streets[i]))
            fill_street(grid, ends, i, ODD_STREET_ROAD, road_tile(&streets[i]));
}

static OddQuarterTile tile_of(const OddSolid *solid)
{
    static const OddQuarterTile by_kind[] = {[ODD_SOLID_WALL] = ODD_QUARTER_TILE_WALL,
                                             [ODD_SOLID_FENCE] = ODD_QUARTER_TILE_FENCE,
                                             [ODD_SOLID_PROP] = ODD_QUARTER_TILE_PROP};
    int look = odd_look_find(solid->look);
    if (look >= ODD_LOOK_TREE && look <= ODD_LOOK_HEDGE)
        return ODD_QUARTER_TILE_PLANT;
    if (solid->kind == ODD_SOLID_BUILDING || odd_solid_is_landmark(solid))
        return ODD_QUARTER_TILE_BUILDING + solid->id % ODD_N_BUILDING_TILES;
    return by_kind[solid->kind];
}

static void fill_blocked(const OddTileGrid *grid, const OddQuarter *quarter)
{
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (area->kind != ODD_AREA_WATER)
            continue;
        g_autoptr(OddPolygon) open = odd_area_open_water(quarter, area);
        fill_barrier(grid, open, ODD_QUARTER_TILE_WATER);
    }
    ODD_EACH (const OddSolid, solid, quarter->solids)
        fill_footprint(grid, &solid->footprint, tile_of(solid));
}

OddTileGrid odd_quarter_tiles(const OddQuarter *quarter, OddTileLayer layer)
{
    static void (*const fills[ODD_N_TILE_LAYERS])(const OddTileGrid *, const OddQuarter *) = {
        fill_ground, fill_streets, fill_blocked};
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
    [ODD_QUARTER_TILE_WATER] = {"water", .pattern = {[3] = 0x0c00, 0x1200, [11] = 0x0018, 0x0024}},
    [ODD_QUARTER_TILE_COBBLES] = {"cobbles",
                                  .pattern = {0xbbbb, 0x1111, 0x1111, 0x1111, 0xeeee, 0x4444,
                                              0x4444, 0x4444, 0xbbbb, 0x1111, 0x1111, 0x1111,
                                              0xeeee, 0x4444, 0x4444, 0x4444}},
    [ODD_QUARTER_TILE_GRAVEL] = {"gravel", .pattern =
                                               {[1] = 0x2104,
                                                [4] = 0x0820,
                                                [6] = 0x4002,
                                                [9] = 0x0290,
                                                [12] = 0x8404,
                                                [14] = 0x1040}},
    [ODD_QUARTER_TILE_DIRT] = {"dirt", .pattern = {[5] = 0x0e00, [13] = 0x001c}},
};

static bool is_building(OddQuarterTile tile)
{
    return tile >= ODD_QUARTER_TILE_BUILDING &&
           tile < ODD_QUARTER_TILE_BUILDING + ODD_N_BUILDING_TILES;
}

static const TileArt *art_of(OddQuarterTile tile)
{
    return &arts[is_building(tile) ? ODD_QUARTER_TILE_BUILDING : tile];
}

const char *odd_quarter_tile_name(OddQuarterTile tile)
{
    return art_of(tile)->name;
}

static OddColour colour_of(const OddStyle *style, OddQuarterTile tile)
{
    const OddStyleColours *colours = &style->colours;
    if (is_building(tile)) {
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
        [ODD_QUARTER_TILE_WATER] = colours->water,
        [ODD_QUARTER_TILE_COBBLES] = odd_surface_colour(style, ODD_SURFACE_COBBLES),
        [ODD_QUARTER_TILE_GRAVEL] = odd_surface_colour(style, ODD_SURFACE_GRAVEL),
        [ODD_QUARTER_TILE_DIRT] = odd_surface_colour(style, ODD_SURFACE_DIRT),
    };
    return by_tile[tile];
}

typedef struct {
    guint8 red, green, blue, alpha;
} Pixel;

static Pixel pixel_of(const TileArt *art, OddColour colour, int x, int y)
{
    double radius = ODD_QUARTER_TILE_PIXELS / 2.0;
    double inside = radius - odd_vec_distance(odd_vec(x + 0.5, y + 0.5), odd_vec(radius, radius));
    double cover = art->round ? CLAMP(inside + 0.5, 0, 1) : 1;
    if (art->pattern[y] >> x & 1)
        colour = odd_colour_shade(colour, -0.14);
    return (Pixel){lroundf(colour.red * 255), lroundf(colour.green * 255),
                   lroundf(colour.blue * 255), lround(cover * 255)};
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
    enum {
        SIDE = ODD_QUARTER_TILE_PIXELS,
        WIDTH = ODD_N_QUARTER_TILES * SIDE,
    };
    Pixel pixels[SIDE][WIDTH];
    for (int x = 0; x < WIDTH; x++) {
        OddQuarterTile tile = 1 + x / SIDE;
        for (int y = 0; y < SIDE; y++)
            pixels[y][x] = pixel_of(art_of(tile), colour_of(style, tile), x % SIDE, y);
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = SIDE, .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, false, pixels, 0, NULL))
        g_error("%s", image.message);
    return odd_file_write(path, bytes, size, error);
}
