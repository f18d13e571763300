#include "shared/draw/lane-art.h"

#include "shared/base/error.h"
#include "shared/rules/lane-rules.h"
#include "tests/shared/draw/mosaics.h"
#include "tests/support/environment.h"

enum {
    SIDE = 160 /* of a picture, whose middle is the origin */
};

static const OddBounds whole_picture = {{0, 0}, {SIDE, SIDE}};

/* Of the embedded units. With an `image`, the first has that from the scratch folder, and is 40
 * long. */
static OddLaneArt *new_art(const char *image, GError **error)
{
    OddLaneRules rules = odd_lane_rules_default();
    g_autofree char *file = test_path("unit"), *folder = g_path_get_dirname(file);
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, NULL, NULL, NULL);
    rules.units.types[0].image = image;
    rules.units.types[0].size = image ? 40 : rules.units.types[0].size;
    return odd_lane_art_new(set, &rules.units, error);
}

static cairo_t *centred_picture(void)
{
    cairo_t *cr = test_picture(SIDE, SIDE);
    cairo_translate(cr, SIDE / 2.0, SIDE / 2.0);
    return cr;
}

static cairo_t *picture_of(const OddLaneArt *art, OddSprite sprite)
{
    cairo_t *cr = centred_picture();
    odd_paint_sprite(cr, art, &sprite, odd_vec(0, 0), odd_vec(1, 0));
    return cr;
}

static guint count_differences(const OddLaneArt *art, OddSprite a, OddSprite b)
{
    g_autoptr(cairo_t) first = picture_of(art, a), second = picture_of(art, b);
    return test_count_differences(first, second, whole_picture);
}

static GArray *list_sprites(void)
{
    GArray *sprites = g_array_new(FALSE, FALSE, sizeof(OddSprite));
    guint types = odd_lane_rules_default().units.n_types;
    for (guint i = 0; i < (types + ODD_N_BUILDING_KINDS) * ODD_N_SIDES * 3; i++) {
        guint kind = i / 6;
        OddSprite sprite = {kind < types, kind < types ? kind : kind - types, i % 2, i / 2 % 3};
        if (sprite.is_unit && sprite.condition == ODD_CONDITION_DAMAGED)
            memset(sprite.tiers, ODD_TOP_TIER, sizeof sprite.tiers);
        g_array_append_val(sprites, sprite);
    }
    return sprites;
}

static void test_parts_lie_within_their_bounds(void)
{
    test_put_mosaic("unit.png", "gggg gggg");
    g_autoptr(OddLaneArt) art = new_art("unit.png", NULL);
    g_autoptr(GArray) sprites = list_sprites();
    ODD_EACH (const OddSprite, sprite, sprites) {
        OddRig rig = odd_sprite_rig(art, sprite);
        for (OddPart part = 0; part < ODD_N_PARTS; part++) {
            g_autoptr(cairo_t) cr = centred_picture();
            odd_paint_sprite_part(cr, art, sprite, part);
            OddBounds painted = test_painted_bounds(cr), bounds = rig.bounds[part];
            g_assert_cmpint(painted.min.x < painted.max.x, ==, rig.has[part]);
            OddVec middle = odd_bounds_centre(whole_picture);
            bounds = odd_bounds_around(odd_vec_add(bounds.min, middle),
                                       odd_vec_add(bounds.max, middle), 1);
            g_assert_true(!rig.has[part] || test_bounds_within(painted, bounds));
        }
    }
}

/* A shadow has no side's colour. */
static void test_sides_differ_in_shape(void)
{
    g_autoptr(OddLaneArt) art = new_art(NULL, NULL);
    g_autoptr(GArray) sprites = list_sprites();
    ODD_EACH (OddSprite, sprite, sprites) {
        if (sprite->side != ODD_BLUE || sprite->condition != ODD_CONDITION_WHOLE)
            continue;
        g_autoptr(cairo_t) blue = centred_picture(), yellow = centred_picture();
        for (sprite->side = ODD_BLUE; sprite->side <= ODD_YELLOW; sprite->side++) {
            cairo_t *cr = sprite->side == ODD_BLUE ? blue : yellow;
            odd_set_colour(cr, ODD_WHITE, 1);
            cairo_paint(cr);
            odd_paint_sprite_part(cr, art, sprite, ODD_PART_SHADOW);
        }
        g_assert_cmpuint(test_count_differences(blue, yellow, whole_picture), >=, 5);
    }
}

static void test_each_tier_shows(void)
{
    g_autoptr(OddLaneArt) art = new_art(NULL, NULL);
    for (guint type = 0; type < odd_lane_rules_default().units.n_types; type++) {
        for (int i = 0; i < ODD_N_KITS * ODD_TOP_TIER; i++) {
            OddSprite before = {true, type, ODD_YELLOW}, after = before;
            before.tiers[i / ODD_TOP_TIER] = i % ODD_TOP_TIER;
            after.tiers[i / ODD_TOP_TIER] = i % ODD_TOP_TIER + 1;
            g_assert_cmpuint(count_differences(art, before, after), >=, 3);
        }
    }
}

static void test_levels_make_tiers(void)
{
    static const int tiers[] = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3};
    OddUpgrades upgrades = {.stats[ODD_STAT_ATTACK_TIME].levels = 10};
    for (guint level = 0; level < G_N_ELEMENTS(tiers); level++) {
        guint8 levels[ODD_N_STATS] = {[ODD_STAT_ATTACK_TIME] = level};
        OddSprite sprite = odd_unit_sprite(0, ODD_BLUE, &upgrades, levels);
        g_assert_cmpint(sprite.tiers[ODD_KIT_GUNS], ==, tiers[level]);
        g_assert_cmpint(sprite.tiers[ODD_KIT_ARMOUR], ==, 0);
    }
}

static void test_buildings_show_damage(void)
{
    for (OddBuildingKind kind = 0; kind < ODD_N_BUILDING_KINDS; kind++) {
        OddSprite whole = odd_building_sprite(kind, ODD_BLUE, 1);
        OddSprite damaged = odd_building_sprite(kind, ODD_BLUE, 0.3);
        g_assert_cmpuint(count_differences(NULL, whole, damaged), >, 50);
        g_assert_cmpuint(count_differences(NULL, damaged, odd_building_sprite(kind, ODD_BLUE, 0)),
                         >, 500);
    }
}

/* Each is twice as long as wide, so 40 by 20 on the map. */
static void test_image_takes_size_and_side(void)
{
    test_put_mosaic("unit.png", "gggggggg gggggggg gggggggg gggggggg");
    g_free(test_write("unit.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='1'>"
                                  "<rect width='2' height='1' fill='lime'/></svg>"));
    for (const char *const *name = (const char *[]){"unit.png", "unit.svg", NULL}; *name; name++) {
        g_autoptr(OddLaneArt) art = new_art(*name, NULL);
        g_autoptr(cairo_t) cr = picture_of(art, odd_unit_sprite(0, ODD_YELLOW, NULL, NULL));
        g_assert_true(test_pixel_is(cr, odd_vec(19, 9), odd_rgb(0x00ff00)));
        g_assert_true(test_pixel_is(cr, odd_vec(20.5, 0), odd_side_colour(ODD_YELLOW)));
        g_assert_true(test_pixel_is(cr, odd_vec(0, -10.5), odd_side_colour(ODD_YELLOW)));
        g_assert_true(test_pixel_is(cr, odd_vec(0, -13), odd_rgb(0)));
    }
}

static void test_names_a_broken_image(void)
{
    static const char *const texts[] = {"", "No picture.", "\x89PNG\r\n\x1a\n", "<svg><rect"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_free(test_write("unit.png", texts[i]));
        g_autoptr(GError) error = NULL;
        g_assert_null(new_art("unit.png", &error));
        g_assert_error(error, ODD_ERROR, ODD_ERROR_SYNTAX);
        assert_contains(error->message, "unit.png");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/lane-art/parts-lie-within-their-bounds",
                    test_parts_lie_within_their_bounds);
    g_test_add_func("/draw/lane-art/sides-differ-in-shape", test_sides_differ_in_shape);
    g_test_add_func("/draw/lane-art/each-tier-shows", test_each_tier_shows);
    g_test_add_func("/draw/lane-art/levels-make-tiers", test_levels_make_tiers);
    g_test_add_func("/draw/lane-art/buildings-show-damage", test_buildings_show_damage);
    g_test_add_func("/draw/lane-art/image-takes-size-and-side", test_image_takes_size_and_side);
    g_test_add_func("/draw/lane-art/names-a-broken-image", test_names_a_broken_image);
    return g_test_run();
}
