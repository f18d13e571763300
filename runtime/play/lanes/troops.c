#include "runtime/play/lanes/troops.h"

#include "runtime/play/kit/theme.h"
#include "runtime/play/lanes/fireworks.h"
#include "shared/base/trig.h"
#include "shared/draw/shapes.h"

#define TURN_SPEED 420.0 /* degrees a second, as are the next two */
#define ROTOR_SPEED 1100.0
#define FAN_SPEED 110.0
#define LINGER 3.0   /* seconds for which a gun stays on its last target */
#define RECOIL 0.25  /* seconds */
#define KICK 3.0     /* pixels */
#define ROLL_OUT 0.7 /* seconds from the factory's door to the lane */
#define SMOKING 0.5  /* the share of its health below which a thing smokes */
#define BAR 4.0      /* canvas units */
#define BADGE 12.0   /* likewise: the radius of the picture of a factory's unit */

/* Seen from farther off than the first zoom, units are drawn larger than life. */
#define LIFE_SIZE_ZOOM 0.85
#define MOST_MAGNIFIED 1.4

typedef struct {
    OddVec target, door;
    double born, fired; /* seconds of the match */
    double aim, aimed;  /* an azimuth, and when it last turned; not a number before that */
} Memory;

/* Something as it is drawn in this frame. */
typedef struct {
    OddSprite sprite;
    OddRig rig;
    OddVec at, facing, aim;
    double size, health;   /* the second is a share */
    double scale;          /* of its sprite; `size` has it already */
    double recoil, spin;   /* pixels, and an azimuth */
    const OddForce *force; /* a factory's */
} Figure;

struct OddTroops {
    const OddBattle *battle;
    GHashTable *memories; /* by key_of() */
    GArray *figures;
};

OddTroops *odd_troops_new(const OddBattle *battle)
{
    OddTroops *troops = g_new(OddTroops, 1);
    *troops = (OddTroops){battle, g_hash_table_new_full(NULL, NULL, NULL, g_free),
                          g_array_new(FALSE, FALSE, sizeof(Figure))};
    return troops;
}

void odd_troops_free(OddTroops *troops)
{
    g_hash_table_unref(troops->memories);
    g_array_unref(troops->figures);
    g_free(troops);
}

static void *key_of(OddPiece piece)
{
    guint number = piece.kind == ODD_PIECE_UNIT ? piece.id : 0;
    if (piece.kind == ODD_PIECE_POST)
        number = piece.lane * ODD_MAX_POSTS + piece.index;
    return GUINT_TO_POINTER(number << 3 | (guint)piece.side << 2 | piece.kind);
}

static Memory *memory_of(OddTroops *troops, OddPiece piece)
{
    Memory *memory = g_hash_table_lookup(troops->memories, key_of(piece));
    if (!memory) {
        memory = g_new(Memory, 1);
        *memory = (Memory){.born = -INFINITY, .fired = -INFINITY, .aim = NAN};
        g_hash_table_insert(troops->memories, key_of(piece), memory);
    }
    return memory;
}

void odd_troops_see_tick(OddTroops *troops, const GArray *events, double now)
{
    const OddBattlefield *field = troops->battle->field;
    ODD_EACH (const OddBattleEvent, event, events) {
        if (event->kind == ODD_BATTLE_FALL) {
            g_hash_table_remove(troops->memories, key_of(event->actor));
        } else if (event->kind == ODD_BATTLE_SHOT) {
            Memory *memory = memory_of(troops, event->actor);
            memory->target = odd_piece_at(field, event->target);
            memory->fired = now;
        } else if (event->kind == ODD_BATTLE_SPAWN) {
            const OddHalf *half = &field->courses[event->actor.lane].halves[event->actor.side];
            Memory *memory = memory_of(troops, event->actor);
            memory->door = half->posts[half->factory].at;
            memory->born = now;
        }
    }
}

/* Turns the figure's gun toward its last target, or else toward `rest`. */
static void take_aim(Figure *figure, Memory *memory, OddVec rest, double now)
{
    double since = fmax(now - memory->fired, 0);
    double wanted = odd_azimuth(since < LINGER ? odd_vec_sub(memory->target, figure->at) : rest);
    /* A shot leaves at once, so the gun must be round by then. */
    double most = TURN_SPEED * fabs(now - memory->aimed) * (since < RECOIL ? 4 : 1);
    if (isnan(memory->aim))
        memory->aim = wanted;
    memory->aim += fmax(-most, fmin(odd_wrap_degrees(wanted - memory->aim), most));
    memory->aimed = now;
    figure->aim = odd_direction(memory->aim);
    figure->recoil = KICK * fmax(1 - since / RECOIL, 0);
}

static void add_building(OddTroops *troops, const OddBattleEasel *easel, OddPiece piece,
                         OddBuildingKind kind, gint32 health)
{
    const OddBattlefield *field = troops->battle->field;
    Figure figure = {.at = odd_piece_at(field, piece),
                     .facing = {1, 0},
                     .size = odd_building_sizes[kind],
                     .scale = 1,
                     .health = (double)health / field->buildings[kind].hit_points,
                     .spin = FAN_SPEED * easel->now};
    figure.sprite = odd_building_sprite(kind, piece.side, figure.health);
    figure.rig = odd_sprite_rig(easel->art, &figure.sprite);
    if (kind == ODD_FACTORY)
        figure.force = &troops->battle->fronts[piece.lane].forces[piece.side];
    take_aim(&figure, memory_of(troops, piece),
             odd_vec_sub(field->bases[odd_side_other(piece.side)], figure.at), easel->now);
    g_array_append_val(troops->figures, figure);
}

static void add_unit(OddTroops *troops, const OddBattleEasel *easel, OddPiece piece,
                     const OddUnit *unit, double fraction)
{
    const OddBattlefield *field = troops->battle->field;
    Memory *memory = memory_of(troops, piece);
    OddStance stance = odd_battlefield_stance(
        field, piece.lane, piece.side, unit->place - (1 - fraction) * unit->stride, unit->file);
    double scale = CLAMP(LIFE_SIZE_ZOOM * easel->unit, 1, MOST_MAGNIFIED);
    Figure figure = {odd_unit_sprite(unit->type, piece.side, &field->rules.upgrades, unit->levels),
                     .at = stance.at,
                     .facing = stance.facing,
                     .size = scale * field->rules.units.types[unit->type].size,
                     .scale = scale,
                     .health = (double)unit->health / unit->stats.hit_points,
                     .spin = ROTOR_SPEED * easel->now + 37 * unit->id};
    figure.rig = odd_sprite_rig(easel->art, &figure.sprite);
    double inside = 1 - (easel->now - memory->born) / ROLL_OUT;
    if (inside > 0) {
        OddVec out = odd_vec_unit(odd_vec_sub(stance.at, memory->door));
        figure.at = odd_vec_lerp(stance.at, memory->door, inside * inside);
        figure.facing = odd_direction(odd_azimuth(odd_vec_lerp(stance.facing, out, inside)));
    }
    take_aim(&figure, memory, figure.facing, easel->now);
    if (figure.rig.flies)
        figure.at.y += 1.2 * sin(2.5 * easel->now + unit->id);
    if (!figure.rig.has[ODD_PART_TURRET])
        figure.facing = figure.aim;
    g_array_append_val(troops->figures, figure);
}

static void add_side(OddTroops *troops, const OddBattleEasel *easel, OddSide side, double fraction)
{
    const OddBattle *battle = troops->battle;
    add_building(troops, easel, (OddPiece){ODD_PIECE_BASE, side}, ODD_BASE,
                 battle->camps[side].base.health);
    for (guint lane = 0; lane < battle->field->n_lanes; lane++) {
        const OddHalf *half = &battle->field->courses[lane].halves[side];
        const OddForce *force = &battle->fronts[lane].forces[side];
        for (guint i = 0; i < half->n_posts; i++)
            add_building(troops, easel, (OddPiece){ODD_PIECE_POST, side, lane, i},
                         half->posts[i].kind, force->posts[i].health);
        for (guint i = 0; i < force->n_units; i++)
            add_unit(troops, easel, odd_unit_piece(force, lane, side, i), &force->units[i],
                     fraction);
    }
}

/* Units drive out from under a factory's roof, and over a ruin. */
typedef enum {
    RUINS,
    VEHICLES,
    BUILDINGS,
    AIRCRAFT,
    N_STOREYS,
} Storey;

static Storey storey_of(const Figure *figure)
{
    if (figure->sprite.is_unit)
        return figure->rig.flies ? AIRCRAFT : VEHICLES;
    return figure->health > 0 ? BUILDINGS : RUINS;
}

static void draw_body(const OddBattleEasel *easel, const Figure *figure)
{
    const OddVec turns[ODD_N_PARTS] = {[ODD_PART_HULL] = figure->facing,
                                       [ODD_PART_TURRET] = figure->aim,
                                       [ODD_PART_ROTOR] = odd_direction(figure->spin)};
    for (OddPart part = ODD_PART_HULL; part < ODD_N_PARTS; part++) {
        OddVec at = odd_pivot_at(&figure->rig, part, figure->at,
                                 odd_vec_scale(figure->facing, figure->scale));
        if (part == ODD_PART_TURRET)
            at = odd_vec_step(at, figure->aim, -figure->recoil);
        odd_draw_part(easel, &figure->sprite, &figure->rig, part, at,
                      odd_vec_scale(turns[part], figure->scale), ODD_NO_TINT);
    }
}

void odd_troops_draw(OddTroops *troops, const OddBattleEasel *easel, double fraction)
{
    if (troops->figures->len > 0)
        g_array_set_size(troops->figures, 0);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        add_side(troops, easel, side, fraction);

    for (Storey storey = 0; storey < N_STOREYS; storey++) {
        ODD_EACH (const Figure, figure, troops->figures)
            if (storey_of(figure) == storey)
                odd_draw_part(easel, &figure->sprite, &figure->rig, ODD_PART_SHADOW,
                              odd_vec_add(figure->at, figure->rig.shadow),
                              odd_vec_scale(figure->facing, figure->scale), ODD_NO_TINT);
        ODD_EACH (const Figure, figure, troops->figures)
            if (storey_of(figure) == storey)
                draw_body(easel, figure);
    }
    ODD_EACH (const Figure, figure, troops->figures)
        if (!figure->sprite.is_unit && figure->health < SMOKING)
            odd_draw_smoke(easel, odd_vec_step(figure->at, odd_vec(0.2, -0.15), figure->size),
                           0.7 * figure->size,
                           figure->health > 0 ? 1 - 0.6 * figure->health / SMOKING : 0.3);
}

static void draw_bar(const OddBattleEasel *easel, OddVec centre, double width, double share,
                     OddColour colour)
{
    OddBounds bar = odd_bounds_centred(centre, odd_vec(width, (BAR - 1) * easel->unit));
    odd_decals_fill(easel->decals, odd_bounds_around(bar.min, bar.max, easel->unit),
                    odd_tint(ODD_THEME_GROUND, 0.85));
    bar.max.x = bar.min.x + width * share;
    odd_decals_fill(easel->decals, bar, odd_tint(colour, 1));
}

static void draw_work(const OddBattleEasel *easel, const OddBattlefield *field,
                      const Figure *factory)
{
    const OddForce *force = factory->force;
    /* Both keep within the factory's width, and so off the lane beside it. */
    double radius = fmin(BADGE * easel->unit, factory->size / 3);
    OddVec below = {factory->at.x + radius, factory->at.y + factory->size / 2 + 0.6 * radius};
    draw_bar(easel, below, factory->size - 2 * radius,
             (double)force->progress / force->stats.spawn_ticks, ODD_THEME_TEXT);

    OddVec badge = {below.x - factory->size / 2, below.y};
    OddSprite unit =
        odd_unit_sprite(force->unit, factory->sprite.side, &field->rules.upgrades, force->levels);
    odd_dab(easel, ODD_BRUSH_DISC, badge, radius, odd_tint(ODD_THEME_GROUND, 0.85));
    odd_draw_sprite(easel, &unit, badge,
                    odd_vec(1.4 * radius / field->rules.units.types[force->unit].size, 0),
                    ODD_NO_TINT);
}

void odd_troops_draw_gauges(const OddTroops *troops, const OddBattleEasel *easel)
{
    ODD_EACH (const Figure, figure, troops->figures) {
        if (figure->health == 0)
            continue;
        /* A unit's is close, to keep it off the next file. */
        double reach = figure->size * (figure->sprite.is_unit ? 0.3 : 0.5);
        OddVec above = {figure->at.x, figure->at.y - reach - BAR * easel->unit};
        if (figure->health < 1)
            draw_bar(easel, above, 0.8 * figure->size, figure->health,
                     figure->health < SMOKING / 2
                         ? ODD_THEME_DANGER
                         : odd_colour_shade(odd_side_colour(figure->sprite.side), 0.25));
        if (figure->force)
            draw_work(easel, troops->battle->field, figure);
    }
}
