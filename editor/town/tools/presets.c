#include "editor/town/tools/presets.h"

#include "shared/base/i18n.h"
#include "shared/base/title.h"
#include "shared/town/known-properties.h"

static const struct {
    const char *title;
    OddPoint size;
    OddCm height;
} looks[ODD_N_LOOKS] = {
    [ODD_LOOK_TOWER] = {N_("Tower"), {1800, 1600}, 4500},
    [ODD_LOOK_OFFICE] = {N_("Office"), {1600, 1300}, 2100},
    [ODD_LOOK_SHOP] = {N_("Shop"), {1100, 1000}, 1000},
    [ODD_LOOK_TOWNHOUSE] = {N_("Townhouse"), {1000, 800}, 900},
    [ODD_LOOK_HOUSE] = {N_("House"), {900, 800}, 650},
    [ODD_LOOK_VILLA] = {N_("Villa"), {1200, 1000}, 800},
    [ODD_LOOK_WAREHOUSE] = {N_("Warehouse"), {2200, 1600}, 900},
    [ODD_LOOK_FACTORY] = {N_("Factory"), {2000, 1500}, 1300},
    [ODD_LOOK_NAVE] = {N_("Nave"), {2400, 1100}, 1500},
    [ODD_LOOK_PAVILION] = {N_("Pavilion"), {1000, 800}, 550},
    [ODD_LOOK_GABLED] = {N_("Gabled house"), {650, 1100}, 1400},
    [ODD_LOOK_APARTMENTS] = {N_("Apartments"), {1800, 1200}, 1700},
    [ODD_LOOK_CLOCK_TOWER] = {N_("Clock tower"), {700, 700}, 3200},
    [ODD_LOOK_SPIRE] = {N_("Spire"), {1300, 1300}, 8500},
    [ODD_LOOK_CHURCH] = {N_("Church"), {1100, 1800}, 2900},
    [ODD_LOOK_WATER_TOWER] = {N_("Water tower"), {800, 800}, 2700},
    [ODD_LOOK_CHIMNEY] = {N_("Chimney"), {500, 500}, 4800},
    [ODD_LOOK_WINDMILL] = {N_("Windmill"), {700, 700}, 2000},
    [ODD_LOOK_OBELISK] = {N_("Obelisk"), {400, 400}, 2700},
    [ODD_LOOK_FOUNTAIN] = {N_("Fountain"), {700, 700}, 550},
    [ODD_LOOK_STATUE] = {N_("Statue"), {300, 300}, 1000},
    [ODD_LOOK_LIGHTHOUSE] = {N_("Lighthouse"), {700, 700}, 2800},
    [ODD_LOOK_TREE] = {N_("Tree"), {50, 50}, 700},
    [ODD_LOOK_PINE] = {N_("Pine"), {50, 50}, 900},
    [ODD_LOOK_BUSH] = {N_("Bush"), {140, 140}, 100},
    [ODD_LOOK_HEDGE] = {N_("Hedge"), {600, 80}, 180},
    [ODD_LOOK_LAMP] = {N_("Lamp"), {30, 30}, 500},
    [ODD_LOOK_BENCH] = {N_("Bench"), {180, 60}, 90},
    [ODD_LOOK_BIN] = {N_("Bin"), {50, 50}, 100},
    [ODD_LOOK_HYDRANT] = {N_("Hydrant"), {40, 40}, 80},
    [ODD_LOOK_CRATE] = {N_("Crate"), {90, 90}, 90},
    [ODD_LOOK_BARREL] = {N_("Barrel"), {70, 70}, 100},
    [ODD_LOOK_CONTAINER] = {N_("Container"), {600, 240}, 260},
    [ODD_LOOK_PLANTER] = {N_("Planter"), {140, 140}, 70},
    [ODD_LOOK_BOAT] = {N_("Boat"), {240, 700}, 160},
    [ODD_LOOK_BOLLARD] = {N_("Bollard"), {30, 30}, 80},
    [ODD_LOOK_STALL] = {N_("Market stall"), {300, 200}, 280},
    [ODD_LOOK_WELL] = {N_("Well"), {200, 200}, 300},
    [ODD_LOOK_CRANE] = {N_("Crane"), {400, 400}, 1400},
    [ODD_LOOK_TOWN_WALL] = {N_("Town wall"), {1200, 180}, 700},
    [ODD_LOOK_WALL_TOWER] = {N_("Wall tower"), {600, 600}, 1300},
    [ODD_LOOK_WALL] = {NULL, {600, 30}, 300},
};

#define SOLID(...) ODD_LIST_SOLIDS, .object.solid = {__VA_ARGS__}
#define AREA(area_kind)                                                                            \
    ODD_PRESETS_AREAS, ODD_DRAWN_AS_GROUND, ODD_LIST_AREAS,                                        \
        .object.area = {.kind = (area_kind), .size = {2000, 1600}}
#define ITEM(item_kind)                                                                            \
    ODD_PRESETS_ITEMS, ODD_DRAWN_NOT, ODD_LIST_ITEMS, .object.item.kind = (item_kind)

const OddPreset odd_building_preset = {
    N_("Townhouse"), ODD_PRESETS_BUILDINGS, ODD_DRAWN_AS_GROUND,
    SOLID(.kind = ODD_SOLID_BUILDING, .size = {1000, 800}, .height = 900, .look = "townhouse")};
const OddPreset odd_wall_preset = {N_("Wall"), ODD_PRESETS_BARRIERS, ODD_DRAWN_AS_LINE,
                                   SOLID(.kind = ODD_SOLID_WALL, .size = {600, 40}, .height = 300)};
const OddPreset odd_fence_preset = {
    N_("Fence"), ODD_PRESETS_BARRIERS, ODD_DRAWN_AS_LINE,
    SOLID(.kind = ODD_SOLID_FENCE, .size = {600, 20}, .height = 120)};
const OddPreset odd_tree_preset = {
    N_("Tree"), ODD_PRESETS_PROPS, ODD_DRAWN_NOT,
    SOLID(.kind = ODD_SOLID_PROP, .size = {50, 50}, .height = 700, .look = "tree")};

const OddPreset odd_plaza_preset = {N_("Plaza"), AREA(ODD_AREA_PLAZA)};
const OddPreset odd_street_preset = {.drawing = ODD_DRAWN_AS_LINE, .list = ODD_LIST_STREETS};

static const OddPreset areas_and_items[] = {
    {N_("Park"), AREA(ODD_AREA_PARK)},         {N_("Plaza"), AREA(ODD_AREA_PLAZA)},
    {N_("Water"), AREA(ODD_AREA_WATER)},       {N_("Clear ground"), AREA(ODD_AREA_CLEAR)},
    {N_("Flag"), ITEM(ODD_ITEM_FLAG)},         {N_("Spawn"), ITEM(ODD_ITEM_SPAWN)},
    {N_("Heal box"), ITEM(ODD_ITEM_HEAL_BOX)}, {N_("Gun box"), ITEM(ODD_ITEM_GUN_BOX)},
};

static void add_look(GArray *presets, const char *name, OddLook model, const char *title)
{
    OddLookGroup group = odd_look_group(model);
    bool building = group == ODD_LOOKS_OF_BUILDINGS;
    OddPreset preset = {
        title, (OddPresetGroup)group, building ? ODD_DRAWN_AS_GROUND : ODD_DRAWN_NOT,
        SOLID(.kind = building ? ODD_SOLID_BUILDING : ODD_SOLID_PROP, .size = looks[model].size,
              .height = looks[model].height, .look = g_intern_string(name))};
    if (model == ODD_LOOK_HEDGE || model == ODD_LOOK_TOWN_WALL || model == ODD_LOOK_WALL_TOWER) {
        preset.group = ODD_PRESETS_BARRIERS;
        preset.drawing = model == ODD_LOOK_WALL_TOWER ? ODD_DRAWN_NOT : ODD_DRAWN_AS_LINE;
        preset.object.solid.kind = model == ODD_LOOK_HEDGE ? ODD_SOLID_FENCE : ODD_SOLID_WALL;
    }
    g_array_append_val(presets, preset);
}

static const OddTitle regions[] = {
    {"downtown", N_("Downtown region")}, {"old-town", N_("Old town region")},
    {"suburb", N_("Suburb region")},     {"industrial", N_("Industrial region")},
    {"park", N_("Park region")},         {"harbour", N_("Harbour region")},
    {"canals", N_("Canals region")},
};

OddPreset odd_region_preset(const char *style)
{
    const OddTitle *region = regions;
    for (guint i = 0; i < G_N_ELEMENTS(regions); i++)
        if (g_str_equal(regions[i].name, style))
            region = &regions[i];
    g_autofree char *properties = g_strdup_printf("{\"" ODD_FILL_KEY "\": \"%s\"}", region->name);
    OddPreset preset = {region->title, AREA(ODD_AREA_CLEAR)};
    preset.object.area.size = (OddPoint){6000, 5000};
    preset.object.area.extras.properties = g_ref_string_new_intern(properties);
    return preset;
}

static void add_regions(GArray *presets)
{
    for (guint i = 0; i < G_N_ELEMENTS(regions); i++) {
        OddPreset preset = odd_region_preset(regions[i].name);
        g_array_append_val(presets, preset);
    }
}

GArray *odd_presets_new(const OddRules *rules)
{
    GArray *presets = g_array_new(FALSE, FALSE, sizeof(OddPreset));
    g_array_append_vals(presets, &odd_wall_preset, 1);
    g_array_append_vals(presets, &odd_fence_preset, 1);
    for (OddLook look = 0; look < ODD_N_LOOKS; look++)
        if (look != ODD_LOOK_WALL) /* which is only a wall that may stand on a street */
            add_look(presets, odd_look_names[look], look, looks[look].title);
    for (guint i = 0; i < rules->content.n_looks; i++) {
        const OddLookContent *look = &rules->content.looks[i];
        if (odd_look_find(look->name) < 0)
            add_look(presets, look->name, look->model, look->name);
    }

    g_array_append_vals(presets, areas_and_items, G_N_ELEMENTS(areas_and_items));
    add_regions(presets);
    for (guint i = 0; i < rules->town.n_guns; i++) {
        const OddGunType *gun = &rules->town.guns[i];
        OddPreset box = {odd_content_gun(&rules->content, gun->name).title, ITEM(ODD_ITEM_GUN_BOX)};
        box.object.item.gun = gun->name;
        if (gun->availability == ODD_FOR_BOXES)
            g_array_append_val(presets, box);
    }
    return presets;
}
