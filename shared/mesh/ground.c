#include "shared/mesh/ground.h"

#include "shared/base/clip.h"
#include "shared/mesh/bridge.h"
#include "shared/mesh/kerbs.h"
#include "shared/mesh/triangles.h"
#include "shared/town/palette.h"
#include "shared/town/shape.h"

#define LAYER_STEP 0.006

enum {
    MOST_OVERLAPS = 64, /* of the areas that are cut out of one */
    MOST_TRIES = 1024,
    MOST_DECKS = 256, /* stretches with planks, of one surface */
};

/* From the top down. */
typedef enum {
    LAYER_MARKING,
    LAYER_ROAD, /* one for each surface */
    LAYER_SIDEWALK = LAYER_ROAD + 4,
    LAYER_PATH, /* one for gravel, and one for dirt */
    LAYER_AREA = LAYER_PATH + 2,
    LAYER_EARTH,
} Layer;

typedef struct {
    double level;
    OddColour colour;
    OddFinish finish;
} Coat;

static Coat coat_at(int layer, OddColour colour, OddFinish finish)
{
    return (Coat){-LAYER_STEP * layer, colour, finish};
}

static void add_polygon(OddMesh *mesh, const OddPolygon *polygon, Coat coat)
{
    guint first = mesh->vertices->len;
    ODD_EACH (const OddVec, point, polygon->points) {
        OddVertex vertex = odd_vertex(odd_vec3_above(*point, coat.level), coat.colour, 1);
        vertex.finish = (guint8)coat.finish;
        g_array_append_val(mesh->vertices, vertex);
    }
    g_autoptr(GArray) indices = odd_polygon_triangulate(polygon);
    for (guint i = indices->len; i-- > 0;) {
        guint32 index = first + g_array_index(indices, guint, i);
        g_array_append_val(mesh->indices, index);
    }
}

/* Streets */

static const OddFinish finishes[] = {[ODD_SURFACE_ASPHALT] = ODD_FINISH_GRIT,
                                     [ODD_SURFACE_COBBLES] = ODD_FINISH_COBBLES,
                                     [ODD_SURFACE_GRAVEL] = ODD_FINISH_GRAVEL,
                                     [ODD_SURFACE_DIRT] = ODD_FINISH_DIRT};

static Coat road_coat(const OddStyle *style, OddSurface surface, bool is_path)
{
    int layer = is_path ? LAYER_PATH + (int)surface - ODD_SURFACE_GRAVEL
                        : LAYER_ROAD + (int)surface - ODD_SURFACE_ASPHALT;
    return coat_at(layer, odd_surface_colour(style, surface), finishes[surface]);
}

static void add_planks(OddMesh *mesh, const OddPolygon *deck, const OddBox *stretch, double level)
{
    guint first = mesh->vertices->len;
    add_polygon(mesh, deck, (Coat){level, ODD_PLANK_COLOUR, ODD_FINISH_PLANKS});
    for (guint i = first; i < mesh->vertices->len; i++) {
        OddVertex *vertex = &g_array_index(mesh->vertices, OddVertex, i);
        double along =
            ODD_ALONG_STEPS * odd_box_to_local(stretch, odd_vec(vertex->at.x, vertex->at.z)).x;
        vertex->along = (gint16)lround(CLAMP(along, -G_MAXINT16, G_MAXINT16));
    }
}

/* Lays planks across each stretch where the roads lie over water. Returns the rest of them. */
static OddPolygon *add_decks(OddMesh *mesh, const OddPaving *paving, const OddWater *water,
                             const OddPolygon *roads, OddSurface surface, double level)
{
    OddPolygon *rest = odd_polygon_subtract(roads, water->all);
    g_autoptr(OddPolygon) bare = odd_polygon_intersect(roads, water->all);
    g_autoptr(GArray) stretches = odd_quarter_stretches(paving->quarter);
    guint count = 0;
    ODD_EACH (const OddStretch, stretch, stretches) {
        const OddStreet *street =
            &g_array_index(paving->quarter->streets, OddStreet, stretch->street);
        OddConvex reach = odd_convex_box(odd_box_grow(&stretch->road, ODD_SEAM_OVERLAP));
        reach.box.half.x += reach.box.half.y;
        if (street->surface != surface || !odd_water_is_near(water, odd_convex_bounds(&reach)) ||
            count++ >= MOST_DECKS)
            continue;
        g_autoptr(OddPolygon) ground = odd_polygon_new();
        odd_polygon_add_convex(ground, &reach);
        g_autoptr(OddPolygon) deck = odd_polygon_intersect(bare, ground);
        add_planks(mesh, deck, &stretch->road, level);
        g_autoptr(OddPolygon) was = bare;
        bare = odd_polygon_subtract(was, ground);
    }
    odd_polygon_add(rest, bare);
    return rest;
}

static void add_roads(OddMesh *mesh, const OddPaving *paving, const OddWater *water, bool paths)
{
    for (OddSurface surface = ODD_SURFACE_ASPHALT; surface <= ODD_SURFACE_DIRT; surface++) {
        g_autoptr(OddPolygon) roads =
            odd_paving_polygon(paving, (OddPavingChoice){!paths, paths, .surface = surface});
        Coat coat = road_coat(paving->style, surface, paths);
        bool has_decks = odd_bridge_is_wooden(surface) && roads->points->len > 0 &&
                         water->bridged->points->len > 0;
        g_autoptr(OddPolygon) dry =
            has_decks ? add_decks(mesh, paving, water, roads, surface, coat.level) : NULL;
        add_polygon(mesh, dry ? dry : roads, coat);
    }
}

/* The bits of road that rounded kerbs leave at the corners of junctions. */
static void add_corners(OddMesh *mesh, const OddPaving *paving, const OddPolygon *corners)
{
    for (guint r = 0; r < odd_polygon_count_rings(corners); r++) {
        OddRing ring = odd_polygon_ring(corners, r);
        const OddStreet *street = odd_paving_find(paving, ring.points[0], ODD_SEAM_OVERLAP);
        g_autoptr(OddPolygon) corner = odd_polygon_new();
        g_array_append_vals(corner->points, ring.points, ring.count);
        odd_polygon_close_ring(corner, false);
        if (street)
            add_polygon(mesh, corner,
                        road_coat(paving->style, odd_street_surface(paving->style, street), false));
    }
}

static void add_sidewalks(OddMesh *mesh, const OddPaving *paving)
{
    bool has_any = false;
    ODD_EACH (const OddStreet, street, paving->quarter->streets)
        has_any |= street->sidewalk > 0;
    if (!has_any)
        return;
    g_autoptr(OddPolygon) pavement =
        odd_paving_polygon(paving, (OddPavingChoice){.roads = true, .with_sidewalks = true});
    OddColour colour = odd_colour_scale(paving->style->colours.sidewalk, 0.95F);
    add_polygon(mesh, pavement, coat_at(LAYER_SIDEWALK, colour, ODD_FINISH_SLABS));
}

/* Areas */

static OddFinish earth_finish(OddColour colour)
{
    return odd_is_green(colour) ? ODD_FINISH_TURF : ODD_FINISH_EARTH;
}

static Coat area_coat(const OddStyle *style, const OddArea *area, double water_level)
{
    OddColour colour = odd_area_colour(style, area);
    if (area->kind == ODD_AREA_WATER)
        return (Coat){water_level, colour, ODD_FINISH_PLAIN};
    if (odd_area_surface(area))
        return coat_at(LAYER_AREA, colour, finishes[area->surface]);
    return coat_at(LAYER_AREA, colour,
                   area->kind == ODD_AREA_PLAZA ? ODD_FINISH_FLAGSTONES : earth_finish(colour));
}

/* Two that look alike may overlap, as nobody can tell which shows. */
static bool hides(const OddArea *later, const OddArea *area)
{
    return (later->kind == ODD_AREA_WATER) == (area->kind == ODD_AREA_WATER) &&
           (later->kind != area->kind || later->colour != area->colour ||
            later->surface != area->surface);
}

/* What shows of an area: a later one lies over it, and water cuts through it. `later` holds the
 * bounds of those, with their indices as owners. */
static OddPolygon *visible_part(const OddQuarter *quarter, const OddArea *area,
                                const OddGrid *later, const OddWater *water)
{
    g_autoptr(OddPolygon) whole = odd_footprint_polygon(&area->footprint);
    OddBounds bounds = odd_polygon_bounds(whole);
    g_autoptr(OddPolygon) over = odd_polygon_new();
    if (area->kind != ODD_AREA_WATER && odd_water_is_near(water, bounds))
        odd_polygon_add(over, water->all);
    OddGridSearch search = odd_grid_search(later, bounds);
    for (guint piece, count = 0, tries = 0;
         count < MOST_OVERLAPS && tries < MOST_TRIES && odd_grid_next(&search, &piece); tries++) {
        const OddArea *other =
            &g_array_index(quarter->areas, OddArea, odd_grid_owner(later, piece));
        if (!hides(other, area))
            continue;
        g_autoptr(OddPolygon) polygon = odd_footprint_polygon(&other->footprint);
        odd_polygon_add(over, polygon);
        count++;
    }
    return over->points->len > 0 ? odd_polygon_subtract(whole, over) : g_steal_pointer(&whole);
}

static void add_areas(OddMesh *const tiers[ODD_N_TIERS], const OddPaving *paving,
                      const OddWater *water)
{
    const OddQuarter *quarter = paving->quarter;
    g_autoptr(OddGrid) later = odd_grid_new(odd_point_metres(quarter->size));
    for (guint i = quarter->areas->len; i-- > 0;) {
        const OddArea *area = &g_array_index(quarter->areas, OddArea, i);
        if (area->kind == ODD_AREA_CLEAR && !area->colour)
            continue;
        g_autoptr(OddPolygon) visible = visible_part(quarter, area, later, water);
        add_polygon(tiers[area->kind == ODD_AREA_WATER ? ODD_TIER_WATER : ODD_TIER_GROUND], visible,
                    area_coat(paving->style, area, water->levels[i]));
        OddConvex box = odd_convex_box(odd_area_box(area));
        odd_grid_add_piece(later, &box, i);
    }
}

/* Where water reaches the rim, the overlap past it would leave a thread of earth. */
static void add_earth(OddMesh *mesh, const OddPaving *paving, const OddWater *water)
{
    g_autoptr(OddPolygon) ground = water->all->points->len > 0
                                       ? odd_quarter_ground(paving->quarter)
                                       : odd_seamless_ground(paving->quarter);
    g_autoptr(OddPolygon) earth = odd_polygon_subtract(ground, water->all);
    OddColour colour = paving->style->colours.ground;
    add_polygon(mesh, earth, coat_at(LAYER_EARTH, colour, earth_finish(colour)));
}

void odd_ground_build(OddMesh *const tiers[ODD_N_TIERS], const OddPaving *paving,
                      const OddWater *water)
{
    OddPen pen = odd_pen_on_map(tiers[ODD_TIER_FACE]);
    g_autoptr(OddPolygon) corners = odd_polygon_new();
    if (!paving->is_tangled)
        odd_add_kerbs(&pen, paving, corners);

    OddMesh *mesh = tiers[ODD_TIER_GROUND];
    add_roads(mesh, paving, water, false);
    add_corners(mesh, paving, corners);
    add_sidewalks(mesh, paving);
    add_roads(mesh, paving, water, true);
    add_areas(tiers, paving, water);
    add_earth(mesh, paving, water);
    odd_add_shores(tiers, paving, water);
}

void odd_ground_add_marking(OddMesh *mesh, const OddBox *marking)
{
    OddVec corners[4];
    odd_box_corners(marking, corners);
    OddVertex *vertices = odd_mesh_add_polygon(mesh, 4);
    for (int i = 0; i < 4; i++)
        vertices[i] = odd_vertex(odd_vec3_above(corners[3 - i], 0), odd_rgb(0xe9e6dc), 1);
}
