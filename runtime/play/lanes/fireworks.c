#include "runtime/play/lanes/fireworks.h"

#include "shared/base/random.h"

/* Seconds. */
#define FLASH 0.09
#define SPARK 0.25
#define BLAST 1.5
#define SMOULDER 6.0
#define WRECK 14.0
#define HALO 0.7

#define FIRE odd_rgb(0xff8a24)
#define FLAME odd_rgb(0xffe38a)
#define SOOT odd_rgb(0x2b2a2e)
#define STEAM odd_rgb(0xdcdcd8)
#define WIND odd_vec(0.45, -0.9)

typedef struct {
    double speed;         /* pixels a second */
    double length, width; /* of a round */
    int rounds;
    double arc;   /* the height of its flight, as a share of the distance */
    double burst; /* the radius of its impact */
    bool trails;
} Weapon;

static const Weapon weapons[] = {
    [ODD_UNIT_LOOK_TANK] = {600, 13, 3.5, 1, 0, 9},
    [ODD_UNIT_LOOK_HELICOPTER] = {420, 10, 3.5, 1, 0, 11, true},
    [ODD_UNIT_LOOK_FLAK] = {800, 12, 2.2, 3, 0, 5},
    [ODD_UNIT_LOOK_BUGGY] = {800, 9, 2, 2, 0, 4},
    [ODD_UNIT_LOOK_ARTILLERY] = {480, 7, 6, 1, 0.22, 17, true},
};
static const Weapon building_gun = {650, 16, 4.5, 1, 0, 11};

typedef enum {
    SHOT,
    FALL,
    GIFT, /* something was bought for a building */
} Kind;

typedef struct {
    Kind kind;
    double born, lifetime;
    guint64 seed;
    OddVec at;
    OddVec to; /* a shot's target, or the facing of what fell */
    double size;
    const Weapon *weapon;
    OddSprite sprite;
} Firework;

struct OddFireworks {
    const OddBattlefield *field;
    const OddLaneArt *art;
    GArray *all; /* Firework, oldest first */
    guint64 count;
};

OddFireworks *odd_fireworks_new(const OddBattlefield *field, const OddLaneArt *art)
{
    OddFireworks *fireworks = g_new(OddFireworks, 1);
    *fireworks = (OddFireworks){field, art, g_array_new(FALSE, FALSE, sizeof(Firework))};
    return fireworks;
}

void odd_fireworks_free(OddFireworks *fireworks)
{
    g_array_unref(fireworks->all);
    g_free(fireworks);
}

/* From 0 to 1, and always the same for the same three. */
static double scatter(guint64 seed, int particle, int use)
{
    return (double)(ODD_HASH(seed, particle, use) >> 40) / (1 << 24);
}

static OddVec scatter_direction(guint64 seed, int particle)
{
    return odd_direction(360 * scatter(seed, particle, 0));
}

static OddTint glowing(OddColour colour, double strength)
{
    OddTint tint = odd_tint(colour, strength);
    tint.alpha *= 0.5F;
    return tint;
}

static OddSprite sprite_of(const OddBattlefield *field, OddPiece piece)
{
    if (piece.kind == ODD_PIECE_UNIT)
        return odd_unit_sprite(piece.type, piece.side, NULL, NULL);
    OddBuildingKind kind = ODD_BASE;
    if (piece.kind == ODD_PIECE_POST)
        kind = field->courses[piece.lane].halves[piece.side].posts[piece.index].kind;
    return odd_building_sprite(kind, piece.side, 1);
}

static double size_of(const OddBattlefield *field, const OddSprite *sprite)
{
    return sprite->is_unit ? field->rules.units.types[sprite->kind].size
                           : odd_building_sizes[sprite->kind];
}

static Firework shot_of(const OddFireworks *fireworks, const OddBattleEvent *event)
{
    const OddBattlefield *field = fireworks->field;
    OddSprite shooter = sprite_of(field, event->actor), target = sprite_of(field, event->target);
    OddVec from = odd_piece_at(field, event->actor);
    OddVec to = odd_vec_step(odd_piece_at(field, event->target),
                             scatter_direction(fireworks->count, 0), size_of(field, &target) / 5);
    from = odd_vec_step(from, odd_vec_unit(odd_vec_sub(to, from)),
                        odd_sprite_rig(fireworks->art, &shooter).muzzle);
    const Weapon *weapon =
        shooter.is_unit ? &weapons[field->rules.units.types[shooter.kind].look] : &building_gun;
    return (Firework){SHOT, .lifetime = odd_vec_distance(from, to) / weapon->speed + 3 * SPARK,
                      .at = from, .to = to, .weapon = weapon};
}

static Firework fall_of(const OddBattlefield *field, OddPiece piece)
{
    Firework fall = {FALL, .lifetime = WRECK, .at = odd_piece_at(field, piece),
                     .sprite = sprite_of(field, piece)};
    fall.size = size_of(field, &fall.sprite);
    fall.sprite.condition = ODD_CONDITION_RUINED;
    if (fall.sprite.is_unit)
        fall.to =
            odd_battlefield_stance(field, piece.lane, piece.side, piece.place, piece.file).facing;
    return fall;
}

static Firework gift_of(const OddBattlefield *field, OddSide side, OddPurchase purchase)
{
    OddPiece piece = {ODD_PIECE_BASE, side};
    if (purchase.kind != ODD_BUY_INCOME) {
        int post = purchase.kind == ODD_BUY_REPAIR
                       ? purchase.which
                       : field->courses[purchase.lane].halves[side].factory;
        piece = (OddPiece){ODD_PIECE_POST, side, purchase.lane, (guint8)post};
    }
    OddSprite sprite = sprite_of(field, piece);
    return (Firework){GIFT, .lifetime = HALO, .at = odd_piece_at(field, piece),
                      .size = size_of(field, &sprite), .sprite = sprite};
}

void odd_fireworks_see_tick(OddFireworks *fireworks, const GArray *events, double now)
{
    guint kept = 0;
    ODD_EACH (const Firework, firework, fireworks->all)
        if (now - firework->born < firework->lifetime)
            g_array_index(fireworks->all, Firework, kept++) = *firework;
    if (kept < fireworks->all->len)
        g_array_set_size(fireworks->all, kept);

    ODD_EACH (const OddBattleEvent, event, events) {
        Firework firework;
        if (event->kind == ODD_BATTLE_SHOT)
            firework = shot_of(fireworks, event);
        else if (event->kind == ODD_BATTLE_FALL)
            firework = fall_of(fireworks->field, event->actor);
        else if (event->kind == ODD_BATTLE_PURCHASE)
            firework = gift_of(fireworks->field, event->actor.side, event->purchase);
        else
            continue;
        firework.born = now;
        firework.seed = fireworks->count++;
        g_array_append_val(fireworks->all, firework);
    }
}

void odd_draw_smoke(const OddBattleEasel *easel, OddVec at, double size, double strength)
{
    const int puffs = 7;
    const double rise_seconds = 2.2;
    guint64 seed = ODD_HASH(0, lround(at.x), lround(at.y));
    for (int i = 0; i < puffs; i++) {
        double turns = easel->now / rise_seconds + (double)i / puffs + scatter(seed, 0, 1);
        double age = turns - floor(turns);
        OddVec drift = odd_vec_step(WIND, scatter_direction(seed, i + puffs * (int)turns), 0.25);
        odd_dab(easel, ODD_BRUSH_PUFF, odd_vec_step(at, drift, 1.3 * size * age),
                size * (0.12 + 0.3 * age),
                odd_tint(odd_colour_mix(SOOT, STEAM, 0.45 * age),
                         0.7 * strength * (1 - age) * fmin(8 * age, 1)));
    }
    double flicker =
        size * (0.24 + 0.04 * sin(17 * easel->now + at.x) + 0.03 * sin(29 * easel->now));
    odd_dab(easel, ODD_BRUSH_GLOW, at, 1.4 * flicker, glowing(FIRE, 4 * strength - 2));
    odd_dab(easel, ODD_BRUSH_GLOW, at, 0.7 * flicker, glowing(FLAME, 4 * strength - 2));
}

static OddVec flight_at(const Firework *shot, double share)
{
    OddVec at = odd_vec_lerp(shot->at, shot->to, share);
    at.y -= 4 * share * (1 - share) * shot->weapon->arc * odd_vec_distance(shot->at, shot->to);
    return at;
}

static void draw_round(const OddBattleEasel *easel, const Firework *shot, double age)
{
    const Weapon *weapon = shot->weapon;
    double distance = fmax(odd_vec_distance(shot->at, shot->to), 1);
    double flight = distance / weapon->speed;
    if (age < FLASH) {
        OddVec onward = odd_vec_unit(odd_vec_sub(flight_at(shot, 0.1), shot->at));
        odd_dab(easel, ODD_BRUSH_GLOW, shot->at, 3.5 * weapon->width, glowing(FIRE, 0.8));
        odd_streak(easel, ODD_BRUSH_STAR, odd_vec_step(shot->at, onward, -weapon->width / 2),
                   odd_vec_step(shot->at, onward, 4 * weapon->width), 3 * weapon->width,
                   odd_tint(FLAME, 1));
    }
    if (age < flight) {
        OddVec head = flight_at(shot, age / flight);
        OddVec tail = flight_at(shot, fmax(age / flight - weapon->length / distance, -0.01));
        odd_streak(easel, ODD_BRUSH_PUFF, odd_vec_lerp(head, tail, 1.5),
                   odd_vec_lerp(tail, head, 1.2), 2.2 * weapon->width, odd_tint(FIRE, 0.8));
        odd_streak(easel, ODD_BRUSH_DISC, tail, head, weapon->width, odd_tint(FLAME, 1));
        return;
    }
    double spent = (age - flight) / SPARK;
    if (spent >= 1)
        return;
    double radius = weapon->burst * (0.5 + 0.7 * sqrt(spent));
    odd_dab(easel, ODD_BRUSH_PUFF, shot->to, radius,
            odd_tint(odd_colour_mix(FIRE, SOOT, spent * spent), 1 - spent));
    odd_dab(easel, ODD_BRUSH_GLOW, shot->to, radius, glowing(FLAME, 1.5 - 2.5 * spent));
}

static void draw_shot(const OddBattleEasel *easel, const Firework *shot, double age)
{
    const int puffs = 12;
    const double between_rounds = 0.06;
    double flight = odd_vec_distance(shot->at, shot->to) / shot->weapon->speed;
    for (int i = 0; shot->weapon->trails && i < puffs; i++) {
        double thinned = (age - flight * i / puffs) / (2 * SPARK);
        if (thinned > 0 && thinned < 1)
            odd_dab(easel, ODD_BRUSH_PUFF, flight_at(shot, (double)i / puffs), 3 + 4 * thinned,
                    odd_tint(STEAM, 0.55 * (1 - thinned)));
    }
    for (int i = 0; i < shot->weapon->rounds && age >= i * between_rounds; i++)
        draw_round(easel, shot, age - i * between_rounds);
}

static void draw_blast(const OddBattleEasel *easel, const Firework *fall, double age)
{
    const int balls = 9, sparks = 10;
    double size = fall->size;
    double early = age / (BLAST / 4);
    if (early < 1)
        odd_dab(easel, ODD_BRUSH_RING, fall->at, size * (0.4 + 1.2 * sqrt(early)),
                odd_tint(FLAME, 0.7 * (1 - early)));
    for (int i = 0; i < balls; i++) {
        double burnt = (age - 0.2 * scatter(fall->seed, i, 1)) / (BLAST - 0.2);
        if (burnt < 0 || burnt > 1)
            continue;
        double spread = 1 - pow(1 - burnt, 4);
        OddVec at = odd_vec_step(fall->at, scatter_direction(fall->seed, i),
                                 size * 0.6 * spread * scatter(fall->seed, i, 2));
        at = odd_vec_step(at, WIND, size * 0.6 * burnt * burnt);
        double radius = size * (0.18 + 0.3 * spread);
        odd_dab(
            easel, ODD_BRUSH_PUFF, at, radius,
            odd_tint(odd_colour_mix(FIRE, SOOT, CLAMP(4 * burnt - 0.7, 0, 1)), 1.3 * (1 - burnt)));
        odd_dab(easel, ODD_BRUSH_GLOW, at, radius, glowing(FLAME, 1.2 - 4 * burnt));
    }
    for (int i = 0; i < sparks && early < 1.5; i++) {
        OddVec way = scatter_direction(fall->seed, balls + i);
        double out = size * (0.7 + scatter(fall->seed, i, 3)) * sqrt(early);
        odd_streak(easel, ODD_BRUSH_DISC, odd_vec_step(fall->at, way, out),
                   odd_vec_step(fall->at, way, out + size / 6), 2, odd_tint(FLAME, 1.5 - early));
    }
    if (early < 1)
        odd_dab(easel, ODD_BRUSH_GLOW, fall->at, 1.4 * size, glowing(FLAME, 1 - early));
}

void odd_fireworks_draw_wrecks(const OddFireworks *fireworks, const OddBattleEasel *easel)
{
    ODD_EACH (const Firework, fall, fireworks->all) {
        if (fall->kind != FALL)
            continue;
        double left = fmin((WRECK - (easel->now - fall->born)) / (WRECK - SMOULDER), 1);
        odd_dab(easel, ODD_BRUSH_GLOW, fall->at, fall->size, odd_tint(SOOT, 0.6 * left));
        OddVec askew = odd_direction(odd_azimuth(fall->to) + 70 * scatter(fall->seed, 0, 4) - 35);
        if (fall->sprite.is_unit)
            odd_draw_sprite(easel, &fall->sprite, fall->at, askew, odd_tint(ODD_WHITE, left));
    }
}

void odd_fireworks_draw(const OddFireworks *fireworks, const OddBattleEasel *easel)
{
    ODD_EACH (const Firework, firework, fireworks->all) {
        double age = fmax(easel->now - firework->born, 0);
        if (firework->kind == SHOT)
            draw_shot(easel, firework, age);
        if (firework->kind == FALL && age < SMOULDER)
            odd_draw_smoke(easel, firework->at, firework->size, 1 - age / SMOULDER);
        if (firework->kind == FALL && age < BLAST)
            draw_blast(easel, firework, age);
        if (firework->kind == GIFT)
            odd_dab(easel, ODD_BRUSH_RING, firework->at, firework->size * (0.5 + 0.7 * age / HALO),
                    odd_tint(odd_colour_shade(odd_side_colour(firework->sprite.side), 0.6),
                             1.5 * (1 - age / HALO)));
    }
}
