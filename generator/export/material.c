#include "generator/export/material.h"

#include "shared/base/json-writer.h"
#include "shared/mesh/pen.h"
#include "shared/town/look.h"

/* The least y of the normal of a roof, and of a flat one. */
#define ROOF_RISE 0.2
#define FLAT_RISE 0.995

#define HIDDEN "\"alphaMode\": \"MASK\""

/* The colours are in the vertices, so each of these is white. */
static const struct {
    const char *name;
    double roughness;
    OddMaterial merged;
    const char *more; /* members of its JSON */
} materials[ODD_N_MATERIALS] = {
    [ODD_MATERIAL_WALL] = {"Wall", 0.9, ODD_MATERIAL_WALL},
    [ODD_MATERIAL_BRICK] = {"Brick", 0.9, ODD_MATERIAL_WALL},
    [ODD_MATERIAL_STONE] = {"Stone", 0.85, ODD_MATERIAL_STONE},
    [ODD_MATERIAL_ROOF] = {"Roof", 0.75, ODD_MATERIAL_ROOF},
    [ODD_MATERIAL_FLAT_ROOF] = {"Flat roof", 0.95, ODD_MATERIAL_ROOF},
    [ODD_MATERIAL_GLASS] = {"Glass", 0.08, ODD_MATERIAL_GLASS},
    [ODD_MATERIAL_TRIM] = {"Trim", 0.65, ODD_MATERIAL_TRIM},
    [ODD_MATERIAL_PROP] = {"Prop", 0.8, ODD_MATERIAL_TRIM},
    [ODD_MATERIAL_LAMP] = {"Lamp", 0.4, ODD_MATERIAL_TRIM, "\"emissiveFactor\": [1, 0.85, 0.5]"},
    [ODD_MATERIAL_FOLIAGE] = {"Foliage", 0.9, ODD_MATERIAL_FOLIAGE},
    [ODD_MATERIAL_BARK] = {"Bark", 0.95, ODD_MATERIAL_TRIM},
    [ODD_MATERIAL_ASPHALT] = {"Asphalt", 0.9, ODD_MATERIAL_ASPHALT},
    [ODD_MATERIAL_MARKINGS] = {"Markings", 0.7, ODD_MATERIAL_TRIM},
    [ODD_MATERIAL_COBBLES] = {"Cobbles", 0.8, ODD_MATERIAL_COBBLES},
    [ODD_MATERIAL_PAVING] = {"Paving", 0.85, ODD_MATERIAL_PAVING},
    [ODD_MATERIAL_FLAGSTONES] = {"Flagstones", 0.8, ODD_MATERIAL_PAVING},
    [ODD_MATERIAL_PLANKS] = {"Planks", 0.8, ODD_MATERIAL_TRIM},
    [ODD_MATERIAL_GRAVEL] = {"Gravel", 1, ODD_MATERIAL_EARTH},
    [ODD_MATERIAL_DIRT] = {"Dirt", 1, ODD_MATERIAL_EARTH},
    [ODD_MATERIAL_EARTH] = {"Earth", 1, ODD_MATERIAL_EARTH},
    [ODD_MATERIAL_GRASS] = {"Grass", 1, ODD_MATERIAL_GRASS},
    [ODD_MATERIAL_WATER] = {"Water", 0.1, ODD_MATERIAL_WATER},
    [ODD_MATERIAL_SHADOWS] = {"Shadows", 1, ODD_MATERIAL_SHADOWS, "\"alphaMode\": \"BLEND\""},
    [ODD_MATERIAL_COLLISION] = {"Collision", 1, ODD_MATERIAL_COLLISION, HIDDEN},
    [ODD_MATERIAL_WALKABLE] = {"Walkable", 1, ODD_MATERIAL_WALKABLE, HIDDEN},
};

bool odd_solid_is_plant(const OddSolid *solid)
{
    int look = odd_look_find(solid->look);
    return look == ODD_LOOK_TREE || look == ODD_LOOK_PINE || look == ODD_LOOK_BUSH ||
           look == ODD_LOOK_HEDGE;
}

static bool is_green(const OddVertex *vertex)
{
    return odd_is_green((OddColour){vertex->colour[0], vertex->colour[1], vertex->colour[2]});
}

static OddMaterial choose_for_building(OddTier tier, double rise)
{
    if (tier != ODD_TIER_BODY || rise < -ROOF_RISE)
        return ODD_MATERIAL_TRIM;
    return rise > FLAT_RISE   ? ODD_MATERIAL_FLAT_ROOF
           : rise > ROOF_RISE ? ODD_MATERIAL_ROOF
                              : ODD_MATERIAL_WALL;
}

static OddMaterial choose_for_solid(const OddFaceSource *source, const OddVertex *vertex,
                                    double rise)
{
    const OddSolid *solid = source->solid;
    if (solid->kind == ODD_SOLID_BUILDING)
        return choose_for_building(source->tier, rise);
    if (odd_solid_is_plant(solid))
        return vertex->colour[1] >= vertex->colour[0] ? ODD_MATERIAL_FOLIAGE : ODD_MATERIAL_BARK;
    return solid->kind == ODD_SOLID_WALL ? ODD_MATERIAL_STONE : ODD_MATERIAL_PROP;
}

/* For a face whose finish does not tell. */
static OddMaterial choose_by_place(const OddFaceSource *source, const OddVertex *vertex,
                                   double rise)
{
    if (source->tier == ODD_TIER_SHADOW)
        return ODD_MATERIAL_SHADOWS;
    if (source->tier == ODD_TIER_WATER)
        return ODD_MATERIAL_WATER;
    if (source->solid)
        return choose_for_solid(source, vertex, rise);
    if (source->piece == ODD_MESH_PIECE_MARKINGS)
        return ODD_MATERIAL_MARKINGS;
    if (source->piece == ODD_MESH_PIECE_GATE)
        return source->tier == ODD_TIER_BODY ? ODD_MATERIAL_STONE : ODD_MATERIAL_TRIM;
    /* Kerbs, shores and bridges. */
    if (is_green(vertex))
        return ODD_MATERIAL_GRASS;
    bool is_brown = vertex->colour[0] > 1.4 * vertex->colour[2];
    return is_brown ? ODD_MATERIAL_TRIM : ODD_MATERIAL_STONE;
}

OddMaterial odd_material_choose(const OddFaceSource *source, const OddVertex *vertex, double rise)
{
    static const OddMaterial by_finish[] = {
        [ODD_FINISH_GLOWING] = ODD_MATERIAL_LAMP,
        [ODD_FINISH_GLASS] = ODD_MATERIAL_GLASS,
        [ODD_FINISH_SLABS] = ODD_MATERIAL_PAVING,
        [ODD_FINISH_FLAGSTONES] = ODD_MATERIAL_FLAGSTONES,
        [ODD_FINISH_COBBLES] = ODD_MATERIAL_COBBLES,
        [ODD_FINISH_TURF] = ODD_MATERIAL_GRASS,
        [ODD_FINISH_GRIT] = ODD_MATERIAL_ASPHALT,
        [ODD_FINISH_EARTH] = ODD_MATERIAL_EARTH,
        [ODD_FINISH_GRAVEL] = ODD_MATERIAL_GRAVEL,
        [ODD_FINISH_DIRT] = ODD_MATERIAL_DIRT,
        [ODD_FINISH_PLANKS] = ODD_MATERIAL_PLANKS,
        [ODD_FINISH_TILES] = ODD_MATERIAL_ROOF,
        [ODD_FINISH_BRICKS] = ODD_MATERIAL_BRICK,
        [ODD_FINISH_ASHLAR] = ODD_MATERIAL_STONE,
        [ODD_FINISH_LEAVES] = ODD_MATERIAL_FOLIAGE,
    };
    g_assert(vertex->finish < G_N_ELEMENTS(by_finish));
    return vertex->finish == ODD_FINISH_PLAIN ? choose_by_place(source, vertex, rise)
                                              : by_finish[vertex->finish];
}

OddMaterial odd_material_merged(OddMaterial material)
{
    return materials[material].merged;
}

void odd_material_write(GString *out, OddMaterial material, bool is_unlit)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "name", materials[material].name);
    odd_json_open_member(out, "pbrMetallicRoughness", '{');
    if (odd_material_is_invisible(material))
        odd_json_raw(out, "\"baseColorFactor\": [1, 1, 1, 0]");
    odd_json_int_member(out, "metallicFactor", 0);
    odd_json_number_member(out, "roughnessFactor", materials[material].roughness, 2);
    odd_json_close(out, '}');
    if (materials[material].more)
        odd_json_raw(out, materials[material].more);
    if (is_unlit)
        odd_json_raw(out, "\"extensions\": {\"KHR_materials_unlit\": {}}");
    odd_json_close(out, '}');
}
