/* The lane game in numbers. docs/learning.md lists them, and they know no more than a bot. */
#include "runtime/games/lane-parts.h"
#include "runtime/lanes/match.h"

/* What counts as 1. */
#define MONEY 1000.0F
#define HEALTH 1000.0F
#define LENGTH (2000.0F * ODD_SPAN_PER_PIXEL)

enum {
    N_STRETCHES = 8, /* of a lane, from the side's own base on */
    N_GENERAL = 5,
    N_OF_FORCE = 2 + N_STRETCHES, /* and one for each type of unit */
    FIRST_LANE_ACTION = 2,
};

static const OddBattle *battle_of(const void *state)
{
    return ((const OddLaneMatch *)state)->battle;
}

static guint count_features(const void *state, bool steers)
{
    const OddBattlefield *field = battle_of(state)->field;
    return N_GENERAL +
           field->n_lanes * (2 + ODD_N_STATS + 2 * (N_OF_FORCE + field->rules.units.n_types));
}

static guint count_lane_actions(const OddBattlefield *field)
{
    return ODD_N_STATS + field->rules.units.n_types + ODD_MAX_POSTS;
}

static guint count_actions(const void *state)
{
    const OddBattlefield *field = battle_of(state)->field;
    return FIRST_LANE_ACTION + field->n_lanes * count_lane_actions(field);
}

static float share(gint32 part, gint32 whole)
{
    return (float)part / (float)MAX(whole, 1);
}

/* Returns the feature after its last. */
static float *encode_force(const OddBattle *battle, guint lane, OddSide side, bool is_own,
                           float *features)
{
    const OddBattlefield *field = battle->field;
    const OddHalf *half = &field->courses[lane].halves[side];
    const OddForce *force = &battle->fronts[lane].forces[side];
    gint32 towers = 0;
    for (guint i = 0; i < half->n_posts; i++)
        towers += (int)i == half->factory ? 0 : force->posts[i].health;
    features[1] = share(towers, field->buildings[ODD_TOWER].hit_points);

    float *stretches = features + 2;
    float per_span = N_STRETCHES / ((float)field->courses[lane].length + 1);
    for (const OddUnit *unit = force->units; unit < force->units + force->n_units; unit++) {
        int stretch = MIN((int)((float)unit->place * per_span), N_STRETCHES - 1);
        stretches[is_own ? stretch : N_STRETCHES - 1 - stretch] +=
            (float)unit->health * (1 / HEALTH);
    }
    if (half->factory != ODD_NO_POST) {
        features[0] =
            share(force->posts[half->factory].health, field->buildings[ODD_FACTORY].hit_points);
        features[N_OF_FORCE + force->unit] = 1;
    }
    return features + N_OF_FORCE + field->rules.units.n_types;
}

static void encode(const void *state, OddSide side, bool steers, float *features, bool *legal)
{
    const OddBattle *battle = battle_of(state);
    const OddBattlefield *field = battle->field;
    const OddCamp *camp = &battle->camps[side];
    OddSide other = odd_side_other(side);
    *features++ = share(battle->tick, field->time_limit);
    *features++ = (float)camp->money * (1 / MONEY);
    *features++ = (float)camp->income_level * 0.1F;
    *features++ = share(camp->base.health, field->buildings[ODD_BASE].hit_points);
    *features++ = share(battle->camps[other].base.health, field->buildings[ODD_BASE].hit_points);
    legal[0] = true;
    legal[1] = odd_shop_can_buy(battle, side, (OddPurchase){ODD_BUY_INCOME});

    for (guint lane = 0; lane < battle->n_lanes; lane++) {
        const OddForce *force = &battle->fronts[lane].forces[side];
        *features++ = (float)field->courses[lane].length * (1 / LENGTH);
        *features++ = share(force->progress, force->stats.spawn_ticks);
        for (int stat = 0; stat < ODD_N_STATS; stat++)
            *features++ = (float)force->levels[stat] * 0.1F;
        features = encode_force(battle, lane, side, true, features);
        features = encode_force(battle, lane, other, false, features);
        odd_shop_mark_affordable(battle, side, lane,
                                 legal + FIRST_LANE_ACTION + lane * count_lane_actions(field));
    }
}

static void decode(const void *state, OddSide side, guint action, OddIntent *intent)
{
    const OddBattlefield *field = battle_of(state)->field;
    if (action < FIRST_LANE_ACTION) {
        intent->command.buy = (OddPurchase){action ? ODD_BUY_INCOME : ODD_BUY_NOTHING};
        return;
    }
    guint lane = (action - FIRST_LANE_ACTION) / count_lane_actions(field);
    guint which = (action - FIRST_LANE_ACTION) % count_lane_actions(field);
    guint first_repair = ODD_N_STATS + field->rules.units.n_types;
    intent->command.buy = which < ODD_N_STATS ? (OddPurchase){ODD_BUY_UPGRADE, lane, which}
                          : which < first_repair
                              ? (OddPurchase){ODD_BUY_UNIT, lane, which - ODD_N_STATS}
                              : (OddPurchase){ODD_BUY_REPAIR, lane, which - first_repair};
}

const OddEncoding odd_lane_encoding = {count_features, count_actions, encode, decode};
