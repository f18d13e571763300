#include "generator/tileset/tileset.h"

#include "generator/tileset/tile.h"

enum {
    COLUMNS = 32,
    MAX_COLOURS = 4
};

typedef struct {
    const char *name;
    void (*draw)(OddTileSketch *tile);
    bool opaque; /* the others also have corners of no colour, where they are clear */
    /* How many tiles have the same corners: all alike, split straight across, or any other way. */
    int plain_variants, straight_variants, other_variants;
    int plainest_odds; /* of a plain tile, against 1 for each of its variants */
    struct {
        const char *name, *swatch;
    } colours[MAX_COLOURS + 1];
} Terrain;

/* Maps know tiles by their place, so new ones go after the last of the scenery. */
/* clang-format off */
static const Terrain terrains[] = {
    {"Ground", odd_tile_draw_ground, true, 7, 3, 1, 6,
     {{"Grass", "#7fb767"}, {"Lush grass", "#3c8652"}, {"Dry grass", "#c9d67c"}}},
    {"Water", odd_tile_draw_water, false, 5, 3, 1, 5,
     {{"Sand", "#e6d8a8"}, {"Water", "#66c0c6"}, {"Deep water", "#2d7fa0"}}},
    {"Cliffs", odd_tile_draw_cliff, false, 1, 5, 2, 1, {{"Plateau", "#b5a189"}}},
    {"Woods", odd_tile_draw_woods, false, 8, 3, 1, 1,
     {{"Broadleaf", "#5ba252"}, {"Pine", "#2a6b58"}}},
    {"Roads", odd_tile_draw_road, false, 1, 3, 1, 1,
     {{"Road", "#c3af8b"}, {"Bridge", "#96683f"}, {"Shoulder", "#e8dcc0"},
      {"Bridge shoulder", "#d9b483"}}},
    {"Paving", odd_tile_draw_paving, false, 1, 1, 1, 1, {{"Paving", "#c9c8bf"}}},
};
/* clang-format on */

static const struct {
    const char *type;
    void (*draw)(OddTileSketch *tile);
    int variants;
} scenery[] = {
    {"tree", odd_tile_draw_tree, 6},       {"pine", odd_tile_draw_pine, 3},
    {"bush", odd_tile_draw_bush, 6},       {"rock", odd_tile_draw_rock, 6},
    {"flowers", odd_tile_draw_flowers, 6}, {"reeds", odd_tile_draw_reeds, 3},
    {"lilies", odd_tile_draw_lilies, 2},
};

typedef struct {
    OddTileSketch sketch;
    void (*draw)(OddTileSketch *tile); /* NULL for a gap */
} Slot;

typedef struct {
    GArray *slots; /* Slot, by tile id */
    GString *tiles, *sets;
} Plan;

static guint add_slot(Plan *plan, const OddTileSketch *sketch, void (*draw)(OddTileSketch *))
{
    guint id = plan->slots->len;
    Slot slot = {*sketch, draw};
    slot.sketch.random = odd_random_stream(0, "tile", id);
    g_array_append_val(plan->slots, slot);
    return id;
}

static void end_row(Plan *plan)
{
    g_array_set_size(plan->slots, (plan->slots->len + COLUMNS - 1) / COLUMNS * COLUMNS);
}

static void plan_variants(Plan *plan, const Terrain *terrain, OddTileSketch sketch, int count)
{
    const int *c = sketch.colour;
    for (sketch.variant = 0; sketch.variant < count; sketch.variant++) {
        guint id = add_slot(plan, &sketch, terrain->draw);
        g_string_append_printf(plan->sets,
                               "   <wangtile tileid=\"%u\" wangid=\"0,%d,0,%d,0,%d,0,%d\"/>\n", id,
                               c[ODD_TILE_NE], c[ODD_TILE_SE], c[ODD_TILE_SW], c[ODD_TILE_NW]);
        if (sketch.variant == 0 && odd_tile_is_plain(&sketch) && terrain->plainest_odds > 1)
            g_string_append_printf(plan->tiles, " <tile id=\"%u\" probability=\"%d\"/>\n", id,
                                   terrain->plainest_odds);
    }
}

/* The plain tiles come first, where someone who paints by hand looks for them. */
static void plan_terrain(Plan *plan, const Terrain *terrain)
{
    guint first = plan->slots->len;
    g_string_append_printf(plan->sets, "  <wangset name=\"%s\" type=\"corner\" tile=\"%u\">\n",
                           terrain->name, first);
    int colours = 0;
    for (; terrain->colours[colours].name; colours++)
        g_string_append_printf(
            plan->sets, "   <wangcolor name=\"%s\" color=\"%s\" tile=\"%u\" probability=\"1\"/>\n",
            terrain->colours[colours].name, terrain->colours[colours].swatch,
            first + colours * terrain->plain_variants);
    for (int c = 1; c <= colours; c++)
        plan_variants(plan, terrain, (OddTileSketch){.colour = {c, c, c, c}},
                      terrain->plain_variants);

    int base = colours + !terrain->opaque;
    for (int code = 0; code < base * base * base * base; code++) {
        OddTileSketch sketch = {0};
        const int *c = sketch.colour;
        for (int i = 0, rest = code; i < ODD_TILE_CORNERS; i++, rest /= base)
            sketch.colour[i] = rest % base + terrain->opaque;
        bool straight = (c[0] == c[1] && c[2] == c[3]) || (c[0] == c[3] && c[1] == c[2]);
        if (!odd_tile_is_plain(&sketch))
            plan_variants(plan, terrain, sketch,
                          straight ? terrain->straight_variants : terrain->other_variants);
    }
    g_string_append(plan->sets, "  </wangset>\n");
    end_row(plan);
}

static void plan_scenery(Plan *plan)
{
    for (guint i = 0; i < G_N_ELEMENTS(scenery); i++) {
        for (int variant = 0; variant < scenery[i].variants; variant++) {
            guint id = add_slot(plan, &(OddTileSketch){.variant = variant}, scenery[i].draw);
            g_string_append_printf(plan->tiles, " <tile id=\"%u\" type=\"%s\"/>\n", id,
                                   scenery[i].type);
        }
    }
    end_row(plan);
}

static cairo_surface_t *draw_slots(const GArray *slots)
{
    cairo_surface_t *picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, COLUMNS * ODD_TILE_PIXELS, slots->len / COLUMNS * ODD_TILE_PIXELS);
    for (guint id = 0; id < slots->len; id++) {
        Slot slot = g_array_index(slots, Slot, id);
        if (!slot.draw)
            continue;
        guint row = id / COLUMNS;
        cairo_t *cr = slot.sketch.cr = cairo_create(picture);
        cairo_translate(cr, id % COLUMNS * ODD_TILE_PIXELS, row * ODD_TILE_PIXELS);
        cairo_rectangle(cr, 0, 0, ODD_TILE_PIXELS, ODD_TILE_PIXELS);
        cairo_clip(cr);
        slot.draw(&slot.sketch);
        cairo_destroy(cr);
    }
    return picture;
}

cairo_surface_t *odd_tileset_draw(char **tsx)
{
    g_autoptr(GArray) slots = g_array_new(FALSE, TRUE, sizeof(Slot));
    g_autoptr(GString) tiles = g_string_new(NULL);
    g_autoptr(GString) sets = g_string_new(NULL);
    Plan plan = {slots, tiles, sets};
    for (guint i = 0; i < G_N_ELEMENTS(terrains); i++)
        plan_terrain(&plan, &terrains[i]);
    plan_scenery(&plan);

    cairo_surface_t *picture = draw_slots(slots);
    *tsx = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<tileset version=\"1.8\" name=\"oddtown-terrain\" tilewidth=\"%d\" tileheight=\"%d\""
        " tilecount=\"%u\" columns=\"%d\">\n"
        " <image source=\"oddtown-terrain.png\" width=\"%d\" height=\"%d\"/>\n"
        "%s <wangsets>\n%s </wangsets>\n</tileset>\n",
        ODD_TILE_PIXELS, ODD_TILE_PIXELS, slots->len, COLUMNS,
        cairo_image_surface_get_width(picture), cairo_image_surface_get_height(picture), tiles->str,
        sets->str);
    return picture;
}
