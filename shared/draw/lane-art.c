#include "shared/draw/lane-art.h"

#include "shared/draw/drawings.h"
#include "shared/draw/image-file.h"
#include "shared/draw/shapes.h"

#define ORIGIN ((OddVec){0, 0})

enum {
    IMAGE_SIDE = 256, /* the most pixels that a unit's image keeps */
    RIM_STEPS = 12,
};

static const double damaged_below = 0.5;
static const double usual_size = 30; /* of the unit that the badge and the rim are drawn for */
static const double rim_width = 1.3;
static const OddVec ground_shadow = {1.4, 1.9}, air_shadow = {7, 11};

typedef struct {
    const OddBlockDrawing *drawing;
    double size;
    cairo_surface_t *image; /* takes the drawing's place; or NULL */
} Look;

struct OddLaneArt {
    guint n_looks;
    Look looks[ODD_MAX_UNIT_TYPES];
};

OddLaneArt *odd_lane_art_new(const OddRuleSet *set, const OddUnits *units, GError **error)
{
    g_autoptr(OddLaneArt) art = g_new0(OddLaneArt, 1);
    for (const OddUnitType *type = units->types; type < units->types + units->n_types; type++) {
        Look *look = &art->looks[art->n_looks++];
        *look = (Look){&odd_unit_drawings[type->look], type->size};
        if (!type->image)
            continue;
        const OddRuleFile *file = odd_rule_set_asset(set, type->image, error);
        look->image = file ? odd_image_decode(file->text, file->source, IMAGE_SIDE, error) : NULL;
        if (!look->image)
            return NULL;
    }
    return g_steal_pointer(&art);
}

void odd_lane_art_free(OddLaneArt *art)
{
    for (guint i = 0; art && i < art->n_looks; i++)
        cairo_surface_destroy(art->looks[i].image);
    g_free(art);
}

OddSprite odd_unit_sprite(guint type, OddSide side, const OddUpgrades *upgrades,
                          const guint8 levels[ODD_N_STATS])
{
    static const struct {
        OddStat stat;
        OddKit kit;
    } shows[] = {
        {ODD_STAT_HIT_POINTS, ODD_KIT_ARMOUR}, {ODD_STAT_DAMAGE, ODD_KIT_GUNS},
        {ODD_STAT_ATTACK_TIME, ODD_KIT_GUNS},  {ODD_STAT_RANGE, ODD_KIT_SIGHTS},
        {ODD_STAT_SPEED, ODD_KIT_ENGINE},
    };
    OddSprite sprite = {true, type, side};
    for (guint i = 0; levels && i < G_N_ELEMENTS(shows); i++) {
        /* Few matches reach the last levels, so the top tier comes at three fifths of them. */
        int level = levels[shows[i].stat], most = MAX(upgrades->stats[shows[i].stat].levels, 1);
        int tier = level == 0 ? 0
                              : 1 + (level >= 2 && 10 * level >= 3 * most) +
                                    (level >= 3 && 10 * level >= 6 * most);
        sprite.tiers[shows[i].kit] = MAX(sprite.tiers[shows[i].kit], tier);
    }
    return sprite;
}

OddSprite odd_building_sprite(OddBuildingKind kind, OddSide side, double health)
{
    return (OddSprite){false, kind, side,
                       health <= 0              ? ODD_CONDITION_RUINED
                       : health < damaged_below ? ODD_CONDITION_DAMAGED
                                                : ODD_CONDITION_WHOLE};
}

static Look look_of(const OddLaneArt *art, const OddSprite *sprite)
{
    if (!sprite->is_unit)
        return (Look){&odd_building_drawings[sprite->kind], odd_building_sizes[sprite->kind]};
    g_assert(sprite->kind < art->n_looks);
    return art->looks[sprite->kind];
}

/* From the blocks' lengths to the map's. */
static double scale_of(const Look *look)
{
    return look->size / (look->image ? usual_size : look->drawing->size);
}

static bool has_part(const Look *look, const OddSprite *sprite, OddPart part)
{
    if (part == ODD_PART_SHADOW || part == ODD_PART_HULL)
        return true;
    if (look->image || sprite->condition == ODD_CONDITION_RUINED)
        return false;
    return part == ODD_PART_TURRET ? look->drawing->turret : look->drawing->rotor;
}

/* Built-in drawings */

static void add_wreck(OddBlockFigure *figure, const OddBlockDrawing *drawing)
{
    static const OddBlock scorch[] = {ODD_BLOCK(BLOT, SOOT, {0, 0}, {38, 28}), {0}};
    static const OddBlock remains[] = {
        ODD_BLOCK(BLOT, RUBBER, {4, 1}, {9, 8}),
        ODD_BLOCK(BLOT, FIRE, {4, 1}, {3.4, 3}, .turn = 80),
        ODD_BLOCK(SHARD, SIDE, {9, -10}, {4.5, 3}, 1, 1, 30),
        ODD_BLOCK(SHARD, STEEL, {-8, 10.5}, {3.5, 2.6}, 1, 0.8, 140),
        {0},
    };
    static const OddBlock blades[] = {
        ODD_BLOCK(BOX, IRON, {-2, -6}, {12, 1.2}, 1, 0, 55),
        ODD_BLOCK(BOX, IRON, {4, 7}, {9, 1.2}, 1, 0, -20),
        {0},
    };
    figure->burnt = true;
    odd_block_figure_add(figure, scorch, ORIGIN, 0);
    odd_block_figure_add(figure, drawing->hull, ORIGIN, 0);
    odd_block_figure_add(figure, drawing->turret, odd_vec_add(drawing->turret_at, odd_vec(-2, -2)),
                         -50);
    odd_block_figure_add(figure, drawing->rotor ? blades : NULL, ORIGIN, 0);
    odd_block_figure_add(figure, remains, ORIGIN, 0);
}

static void add_hull(OddBlockFigure *figure, const OddBlockDrawing *drawing)
{
    const OddSprite *sprite = figure->sprite;
    if (sprite->is_unit && sprite->condition == ODD_CONDITION_RUINED) {
        add_wreck(figure, drawing);
        return;
    }
    odd_block_figure_add(figure, drawing->hull, ORIGIN, 0);
    odd_block_figure_add(figure, odd_engine_kit, drawing->stern, 0);
    odd_block_figure_add(figure, drawing->turret ? NULL : odd_sights_kit, drawing->mast, 0);
    figure->fixed = !sprite->is_unit;
    if (figure->fixed && sprite->condition == ODD_CONDITION_DAMAGED)
        odd_block_figure_scar(figure);
    if (sprite->condition == ODD_CONDITION_RUINED)
        odd_block_figure_raze(figure);
}

/* Of a unit with an image, it holds only the badge. */
static OddBlockFigure figure_of(const Look *look, const OddSprite *sprite, OddPart part)
{
    const OddBlockDrawing *drawing = look->drawing;
    OddBlockFigure figure = odd_block_figure(sprite);
    if (look->image) {
        if (part == ODD_PART_HULL && sprite->condition != ODD_CONDITION_RUINED)
            odd_block_figure_add(&figure, odd_badge_kit, odd_vec(-usual_size / 2 + 2, 0), 0);
    } else if (part == ODD_PART_TURRET) {
        odd_block_figure_add(&figure, drawing->turret, ORIGIN, 0);
        odd_block_figure_add(&figure, odd_sights_kit, drawing->mast, 0);
    } else if (part == ODD_PART_ROTOR) {
        odd_block_figure_add(&figure, drawing->rotor, ORIGIN, 0);
    } else {
        add_hull(&figure, drawing);
    }
    return figure;
}

/* Images */

static OddVec image_pixels(cairo_surface_t *image)
{
    return odd_vec(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

/* In the blocks' lengths. Its longer side is the unit's size. */
static OddVec image_size(cairo_surface_t *image)
{
    OddVec pixels = image_pixels(image);
    return odd_vec_scale(pixels, usual_size / MAX(pixels.x, pixels.y));
}

/* Paints the image, or as a `mask` its shape in the colour that is set. */
static void put_image(cairo_t *cr, cairo_surface_t *image, OddVec at, bool mask)
{
    OddVec pixels = image_pixels(image);
    double scale = image_size(image).x / pixels.x;
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, scale, scale);
    if (mask) {
        cairo_mask_surface(cr, image, -pixels.x / 2, -pixels.y / 2);
    } else {
        cairo_set_source_surface(cr, image, -pixels.x / 2, -pixels.y / 2);
        cairo_paint(cr);
    }
    cairo_restore(cr);
}

/* A living unit has a rim in its side's colour, and a wreck is blackened. */
static void paint_image(cairo_t *cr, cairo_surface_t *image, const OddSprite *sprite, OddPart part)
{
    if (part == ODD_PART_SHADOW) {
        odd_set_shadow_colour(cr);
        put_image(cr, image, ORIGIN, true);
        return;
    }
    bool wreck = sprite->condition == ODD_CONDITION_RUINED;
    odd_set_colour(cr, odd_side_colour(sprite->side), 1);
    for (int i = 0; i < RIM_STEPS && !wreck; i++)
        put_image(cr, image, odd_vec_scale(odd_direction(360.0 * i / RIM_STEPS), rim_width), true);
    put_image(cr, image, ORIGIN, false);
    if (wreck) {
        odd_set_colour(cr, odd_rgb(0x2e2a2a), 0.8);
        put_image(cr, image, ORIGIN, true);
    }
}

OddRig odd_sprite_rig(const OddLaneArt *art, const OddSprite *sprite)
{
    Look look = look_of(art, sprite);
    const OddBlockDrawing *drawing = look.drawing;
    double scale = scale_of(&look);
    OddRig rig = {
        .pivots[ODD_PART_TURRET] = odd_vec_scale(drawing->turret_at, scale),
        .pivots[ODD_PART_ROTOR] = odd_vec_scale(drawing->rotor_at, scale),
        .muzzle = look.image ? look.size / 2 : drawing->muzzle * scale,
        .flies = drawing->flies && sprite->condition != ODD_CONDITION_RUINED,
    };
    if (sprite->is_unit)
        rig.shadow = rig.flies ? air_shadow : ground_shadow;
    for (OddPart part = 0; part < ODD_N_PARTS; part++) {
        rig.has[part] = has_part(&look, sprite, part);
        if (!rig.has[part])
            continue;
        g_auto(OddBlockFigure) figure = figure_of(&look, sprite, part);
        OddBounds bounds = odd_block_figure_bounds(&figure);
        if (look.image) {
            OddBounds box = odd_bounds_centred(ORIGIN, image_size(look.image));
            bounds = odd_bounds_union(bounds, odd_bounds_around(box.min, box.max, 2 * rim_width));
        }
        rig.bounds[part] =
            (OddBounds){odd_vec_scale(bounds.min, scale), odd_vec_scale(bounds.max, scale)};
    }
    return rig;
}

void odd_paint_sprite_part(cairo_t *cr, const OddLaneArt *art, const OddSprite *sprite,
                           OddPart part)
{
    Look look = look_of(art, sprite);
    if (!has_part(&look, sprite, part))
        return;
    g_auto(OddBlockFigure) figure = figure_of(&look, sprite, part);
    odd_save_plain(cr);
    cairo_scale(cr, scale_of(&look), scale_of(&look));
    if (look.image)
        paint_image(cr, look.image, sprite, part);
    if (part == ODD_PART_SHADOW)
        odd_paint_figure_shadow(cr, &figure);
    else
        odd_paint_figure(cr, &figure);
    cairo_restore(cr);
}

void odd_paint_sprite(cairo_t *cr, const OddLaneArt *art, const OddSprite *sprite, OddVec at,
                      OddVec facing)
{
    OddRig rig = odd_sprite_rig(art, sprite);
    OddVec east = {1, 0}, heading = sprite->is_unit ? facing : east;
    OddTransform hull = {heading, odd_vec_right(heading), at};
    for (OddPart part = 0; part < ODD_N_PARTS; part++) {
        OddVec axis = part == ODD_PART_TURRET ? facing : heading;
        OddVec origin = part == ODD_PART_SHADOW ? odd_vec_add(at, rig.shadow)
                                                : odd_transform_point(&hull, rig.pivots[part]);
        cairo_save(cr);
        cairo_transform(cr, &(cairo_matrix_t){axis.x, axis.y, -axis.y, axis.x, origin.x, origin.y});
        odd_paint_sprite_part(cr, art, sprite, part);
        cairo_restore(cr);
    }
}
