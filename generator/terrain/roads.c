#include "generator/terrain/roads.h"

/* In tiles. */
#define SLACK 1e-6
#define ROAD_REACH 0.4 /* from a lane to its corners of road */
#define SHOULDER_REACH 0.88
#define PAVING_REACH 0.75 /* of the flagstones past their corner */

static OddVec to_grid(const OddTerrainCanvas *canvas, OddVec at)
{
    return odd_vec((at.x - canvas->origin.x) / canvas->pitch.x,
                   (at.y - canvas->origin.y) / canvas->pitch.y);
}

/* The corners within the bounds, ties included, so that a mirror image gets the mirrored ones. */
static OddTmxRect corners_in(const OddCornerField *field, OddBounds bounds)
{
    int left = (int)CLAMP(ceil(bounds.min.x - SLACK), 0, field->width);
    int top = (int)CLAMP(ceil(bounds.min.y - SLACK), 0, field->height);
    int right = (int)CLAMP(floor(bounds.max.x + SLACK) + 1, left, field->width);
    int bottom = (int)CLAMP(floor(bounds.max.y + SLACK) + 1, top, field->height);
    return (OddTmxRect){left, top, right - left, bottom - top};
}

static void lay_piece(OddCornerField *roads, OddVec from, OddVec to)
{
    OddVec way = odd_vec_sub(to, from);
    OddTmxRect rows = corners_in(roads, odd_bounds_around(from, to, 1));
    for (int y = rows.y; y < rows.y + rows.height; y++) {
        double enter = way.y == 0 ? 0 : (y - 1 - from.y) / way.y;
        double leave = way.y == 0 ? 1 : (y + 1 - from.y) / way.y;
        OddVec a = odd_vec_step(from, way, CLAMP(enter, 0, 1));
        OddVec b = odd_vec_step(from, way, CLAMP(leave, 0, 1));
        OddTmxRect near = corners_in(roads, odd_bounds_around(a, b, 1));
        for (int x = near.x; x < near.x + near.width; x++) {
            guint8 *colour = &roads->values[y * roads->width + x];
            OddVec corner = {x, y};
            double away = odd_vec_distance(corner, odd_segment_nearest(from, to, corner));
            if (away < SHOULDER_REACH && *colour != ODD_ROAD)
                *colour = away < ROAD_REACH ? ODD_ROAD : ODD_SHOULDER;
        }
    }
}

OddCornerField *odd_roads_plan(const OddTerrainCanvas *canvas, const OddLayout *layout)
{
    OddCornerField *roads = odd_corner_field_new(canvas->columns + 1, canvas->rows + 1);
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        for (guint i = 1; i < line.count; i++)
            lay_piece(roads, to_grid(canvas, line.points[i - 1]), to_grid(canvas, line.points[i]));
    }
    return roads;
}

static OddCornerField *plan_plots(const OddTerrainCanvas *canvas, const OddLayout *layout,
                                  bool bases_only)
{
    OddCornerField *paving = odd_corner_field_new(canvas->columns + 1, canvas->rows + 1);
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        if (bases_only && building->kind != ODD_BASE)
            continue;
        double half = odd_building_sizes[building->kind] / 2;
        OddVec at = to_grid(canvas, building->at);
        OddVec reach = {MAX(0, half / canvas->pitch.x - PAVING_REACH) + 0.5,
                        MAX(0, half / canvas->pitch.y - PAVING_REACH) + 0.5};
        OddTmxRect pad =
            corners_in(paving, (OddBounds){odd_vec_sub(at, reach), odd_vec_add(at, reach)});
        for (int y = pad.y; y < pad.y + pad.height; y++)
            for (int x = pad.x; x < pad.x + pad.width; x++)
                paving->values[y * paving->width + x] = ODD_PAVING;
    }
    return paving;
}

OddCornerField *odd_plots_plan(const OddTerrainCanvas *canvas, const OddLayout *layout)
{
    return plan_plots(canvas, layout, false);
}

OddCornerField *odd_paving_plan(const OddTerrainCanvas *canvas, const OddLayout *layout)
{
    return plan_plots(canvas, layout, true);
}

static bool names_water(const char *name)
{
    static const char *const words[] = {"water", "river", "lake", "sea", "ocean", "pond", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_auto(GStrv) parts = g_strsplit_set(lower, " _-", -1);
    for (char **part = parts; *part; part++)
        if (g_strv_contains(words, *part) || g_str_has_suffix(*part, "water"))
            return true;
    return false;
}

/* What a tile says of each place on its border. */
enum {
    SILENT,
    DRY,
    WET
};

static OddWangId survey_tile(const OddTerrainCanvas *canvas, guint32 gid)
{
    const OddWangId everywhere = 0x0101010101010101U;
    OddTmxTileRef ref = odd_tmx_tile(canvas->map, gid);
    if (!ref.tileset)
        return SILENT;
    if (ref.tile && names_water(ref.tile->type))
        return WET * everywhere;
    OddWangId found = 0;
    ODD_EACH (const OddTmxWangSet, set, ref.tileset->wang_sets) {
        ODD_EACH (const OddTmxWangTile, tile, set->tiles) {
            for (int place = 0; tile->tile == ref.id && place < ODD_WANG_PLACES; place++) {
                /* An edge set has no corners: each goes with the edge before it. */
                guint8 colour = tile->colours[set->kind == ODD_TMX_WANG_EDGE ? place & ~1 : place];
                if (colour == 0 || colour > set->colours->len || odd_wang_colour(found, place))
                    continue;
                const char *name = g_array_index(set->colours, OddTmxWangColour, colour - 1).name;
                found |= odd_wang_only(place, names_water(name) ? WET : DRY);
            }
        }
    }
    /* An unknown tile hides the water under it, but the project's lilies and reeds do not. */
    bool ours = ref.tileset->first_gid == canvas->first_gid;
    return found || ours ? odd_wang_flip(found, gid) : DRY * everywhere;
}

typedef struct {
    const OddTerrainCanvas *canvas;
    const OddTmxLayer *roads, *paving;
    GHashTable *tiles; /* from a gid to its survey_tile() */
} Survey;

static guint8 survey_layer(Survey *survey, const OddTmxLayer *layer, OddVec at)
{
    const OddTmx *map = survey->canvas->map;
    OddVec cell = {(at.x - layer->look.offset.x) / map->tile_width,
                   (at.y - layer->look.offset.y) / map->tile_height};
    int x = (int)CLAMP(floor(cell.x), G_MININT / 2, G_MAXINT / 2);
    int y = (int)CLAMP(floor(cell.y), G_MININT / 2, G_MAXINT / 2);
    guint32 gid = odd_tmx_cells_get(odd_tmx_cells(map, layer->id), x, y);
    OddWangId *found = g_hash_table_lookup(survey->tiles, GUINT_TO_POINTER(gid));
    if (!found) {
        found = g_new(OddWangId, 1);
        *found = survey_tile(survey->canvas, gid);
        g_hash_table_insert(survey->tiles, GUINT_TO_POINTER(gid), found);
    }
    static const OddWangPlace nearest[2][2] = {{ODD_WANG_NW, ODD_WANG_NE},
                                               {ODD_WANG_SW, ODD_WANG_SE}};
    return odd_wang_colour(*found, nearest[cell.y - y > 0.5][cell.x - x > 0.5]);
}

/* The topmost layer that says anything decides. */
static bool is_wet(Survey *survey, int x, int y)
{
    const OddTerrainCanvas *canvas = survey->canvas;
    /* Just inside a tile, also at the map's far edges. */
    OddVec at = {canvas->origin.x + CLAMP(x + 0.01, 0, canvas->columns - 0.01) * canvas->pitch.x,
                 canvas->origin.y + CLAMP(y + 0.01, 0, canvas->rows - 0.01) * canvas->pitch.y};
    for (guint i = canvas->map->layers->len; i-- > 0;) {
        const OddTmxLayer *layer = odd_tmx_layer_at(canvas->map, i);
        if (layer->kind != ODD_TMX_TILE_LAYER || layer == survey->roads ||
            layer == survey->paving || !layer->look.visible)
            continue;
        guint8 found = survey_layer(survey, layer, at);
        if (found != SILENT)
            return found == WET;
    }
    return false;
}

void odd_roads_bridge(const OddTerrainCanvas *canvas, OddCornerField *roads)
{
    g_autoptr(GHashTable) tiles = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Survey survey = {canvas, odd_terrain_layer(canvas->map, ODD_TERRAIN_ROADS),
                     odd_terrain_layer(canvas->map, ODD_TERRAIN_PAVING), tiles};
    for (int y = 0; y < roads->height; y++) {
        for (int x = 0; x < roads->width; x++) {
            guint8 *colour = &roads->values[y * roads->width + x];
            for (int near = 0; near < 9 && *colour != 0 && !odd_is_bridge(*colour); near++)
                if (odd_corner_field_get(roads, x + near % 3 - 1, y + near / 3 - 1) != 0 &&
                    is_wet(&survey, x + near % 3 - 1, y + near / 3 - 1))
                    *colour = *colour == ODD_ROAD ? ODD_BRIDGE : ODD_BRIDGE_SHOULDER;
        }
    }
}
