#include "runtime/play/lanes/brushes.h"

#include "shared/draw/shapes.h"

static void paint_fading(cairo_t *cr, double solid, double halfway)
{
    cairo_pattern_t *fade = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    cairo_pattern_add_color_stop_rgba(fade, solid, 1, 1, 1, 1);
    cairo_pattern_add_color_stop_rgba(fade, halfway, 1, 1, 1, 0.45);
    cairo_pattern_add_color_stop_rgba(fade, 1, 1, 1, 1, 0);
    cairo_set_source(cr, fade);
    cairo_paint(cr);
    cairo_pattern_destroy(fade);
}

static void paint_brush(cairo_t *cr, const OddDecal *decal)
{
    static const OddVec star[] = {{1, 0},  {0.1, 0.25},  {0.05, 0.9},  {-0.4, 0.3},
                                  {-1, 0}, {-0.4, -0.3}, {0.05, -0.9}, {0.1, -0.25}};
    static const OddVec chevron[] = {{0.8, 0}, {-0.2, 1},  {-0.8, 1},
                                     {0.2, 0}, {-0.8, -1}, {-0.2, -1}};
    cairo_scale(cr, decal->reach, decal->reach);
    switch ((OddBrush)decal->numbers[0]) {
    case ODD_BRUSH_GLOW:
        paint_fading(cr, 0, 0.4);
        return;
    case ODD_BRUSH_PUFF:
        paint_fading(cr, 0.45, 0.78);
        return;
    case ODD_BRUSH_RING:
        odd_path_circle(cr, odd_vec(0, 0), 0.96);
        odd_stroke(cr, ODD_WHITE, 0.06);
        return;
    case ODD_BRUSH_DISC:
        odd_path_circle(cr, odd_vec(0, 0), 1);
        break;
    case ODD_BRUSH_STAR:
        odd_path_polygon(cr, star, G_N_ELEMENTS(star));
        break;
    case ODD_BRUSH_CHEVRON:
        odd_path_polygon(cr, chevron, G_N_ELEMENTS(chevron));
        break;
    }
    odd_fill(cr, ODD_WHITE);
}

static OddDecal decal_of(OddBrush brush)
{
    /* About the radius at which each is used. */
    static const double reaches[] = {
        [ODD_BRUSH_GLOW] = 12, [ODD_BRUSH_PUFF] = 12, [ODD_BRUSH_DISC] = 12,
        [ODD_BRUSH_RING] = 48, [ODD_BRUSH_STAR] = 8,  [ODD_BRUSH_CHEVRON] = 7,
    };
    return (OddDecal){paint_brush, .reach = reaches[brush], .numbers = {brush}};
}

void odd_dab(const OddBattleEasel *easel, OddBrush brush, OddVec at, double radius, OddTint tint)
{
    OddDecal decal = decal_of(brush);
    odd_decals_stretch(easel->decals, &decal, &(OddBox){at, {radius, radius}, {1, 0}}, tint);
}

void odd_streak(const OddBattleEasel *easel, OddBrush brush, OddVec from, OddVec to, double width,
                OddTint tint)
{
    OddDecal decal = decal_of(brush);
    OddBox box = odd_box_between(from, to, width);
    odd_decals_stretch(easel->decals, &decal, &box, tint);
}

/* What a part's decal keeps among its numbers. */
typedef struct {
    OddPart part;
    int is_unit;
    guint kind;
    OddSide side;
    OddSpriteCondition condition;
    guint8 tiers[ODD_N_KITS];
} Part;
G_STATIC_ASSERT(sizeof(Part) <= sizeof((OddDecal){0}.numbers));

static void paint_part(cairo_t *cr, const OddDecal *decal)
{
    Part part;
    memcpy(&part, decal->numbers, sizeof part);
    OddSprite sprite = {part.is_unit, part.kind, part.side, part.condition};
    memcpy(sprite.tiers, part.tiers, sizeof sprite.tiers);
    odd_paint_sprite_part(cr, decal->data, &sprite, part.part);
}

void odd_draw_part(const OddBattleEasel *easel, const OddSprite *sprite, const OddRig *rig,
                   OddPart part, OddVec at, OddVec facing, OddTint tint)
{
    if (!rig->has[part])
        return;
    OddBounds bounds = rig->bounds[part];
    OddDecal decal = {paint_part, easel->art,
                      fmax(fmax(-bounds.min.x, bounds.max.x), fmax(-bounds.min.y, bounds.max.y))};
    Part key = {part, sprite->is_unit, sprite->kind, sprite->side, sprite->condition};
    memcpy(key.tiers, sprite->tiers, sizeof key.tiers);
    memcpy(decal.numbers, &key, sizeof key);
    odd_decals_show(easel->decals, &decal, at, facing, tint);
}

void odd_draw_sprite(const OddBattleEasel *easel, const OddSprite *sprite, OddVec at, OddVec facing,
                     OddTint tint)
{
    OddRig rig = odd_sprite_rig(easel->art, sprite);
    for (OddPart part = ODD_PART_HULL; part < ODD_N_PARTS; part++)
        odd_draw_part(easel, sprite, &rig, part, odd_pivot_at(&rig, part, at, facing), facing,
                      tint);
}
