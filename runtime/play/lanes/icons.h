/* The small pictures on a lane map's panels. */
#pragma once

#include "shared/draw/lane-art.h"

/* An OddStat is an icon too. */
typedef enum {
    ODD_ICON_COIN = ODD_N_STATS,
    ODD_ICON_SHOP,
    ODD_ICON_LEVELS,
    ODD_ICON_THOUGHTS,
    ODD_ICON_PAUSE,
    ODD_ICON_PLAY,
    ODD_ICON_MENU,
    ODD_N_ICONS,
} OddIcon;

void odd_paint_icon(cairo_t *cr, OddIcon icon, OddVec centre, double radius, OddColour colour);

/* A unit or a building, made to fit a square of that `side`. */
void odd_paint_portrait(cairo_t *cr, const OddLaneArt *art, const OddSprite *sprite, OddVec centre,
                        double side);

/* Copies the members and not the padding, for a panel's content. */
static inline void odd_sprite_store(OddSprite *place, OddSprite sprite)
{
    place->is_unit = sprite.is_unit;
    place->kind = sprite.kind;
    place->side = sprite.side;
    place->condition = sprite.condition;
    memcpy(place->tiers, sprite.tiers, sizeof sprite.tiers);
}
