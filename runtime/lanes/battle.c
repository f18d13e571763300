#include "runtime/lanes/battle.h"

#include "runtime/lanes/combat.h"
#include "runtime/lanes/march.h"
#include "runtime/lanes/shop.h"

static gsize size_on(const OddBattlefield *field)
{
    return sizeof(OddBattle) + field->n_lanes * sizeof(OddLaneFront);
}

static void muster(const OddBattlefield *field, const OddHalf *half, OddForce *force)
{
    force->front = ODD_FAR_BEHIND;
    force->unit = half->unit;
    force->stats = odd_battlefield_stats(field, force->unit, force->levels);
    force->progress = force->stats.spawn_ticks;
    for (guint i = 0; i < half->n_posts; i++)
        force->posts[i].health = field->buildings[half->posts[i].kind].hit_points;
}

OddBattle *odd_battle_new(const OddBattlefield *field)
{
    OddBattle *battle = g_malloc0(size_on(field));
    battle->field = field;
    battle->n_lanes = field->n_lanes;
    battle->outcome.winner = ODD_NO_SIDE;
    for (int side = 0; side < ODD_N_SIDES; side++) {
        battle->camps[side] = (OddCamp){.money = field->rules.money,
                                        .income_factor = 1,
                                        .base = {field->buildings[ODD_BASE].hit_points}};
        for (guint lane = 0; lane < field->n_lanes; lane++)
            muster(field, &field->courses[lane].halves[side], &battle->fronts[lane].forces[side]);
    }
    return battle;
}

OddBattle *odd_battle_copy(const OddBattle *battle)
{
    return g_memdup2(battle, size_on(battle->field));
}

gint32 odd_battle_income(const OddBattle *battle, OddSide side, int level)
{
    const OddLaneRules *rules = &battle->field->rules;
    return (gint32)lround(rules->income * odd_upgrade_factor(&rules->upgrades.income, level) *
                          battle->camps[side].income_factor);
}

bool odd_battle_is_overrun(const OddBattle *battle, guint lane, OddSide side, OddSpan place)
{
    const OddForce *enemy = &battle->fronts[lane].forces[odd_side_other(side)];
    for (guint i = 0; i < enemy->n_units; i++)
        if (enemy->units[i].place + place >= battle->field->courses[lane].length)
            return true;
    return false;
}

OddUnit *odd_battle_add_unit(OddBattle *battle, guint lane, OddSide side, OddSpan place, guint file)
{
    OddForce *force = &battle->fronts[lane].forces[side];
    g_assert(force->n_units < ODD_MAX_UNITS);
    OddUnit *unit = &force->units[force->n_units++];
    *unit = (OddUnit){.id = ++battle->camps[side].last_id,
                      .type = force->unit,
                      .file = file,
                      .stats = force->stats,
                      .place = place,
                      .health = force->stats.hit_points};
    memcpy(unit->levels, force->levels, sizeof unit->levels);
    force->front = MAX(force->front, odd_unit_nose(unit));
    return unit;
}

OddVec odd_piece_at(const OddBattlefield *field, OddPiece piece)
{
    if (piece.kind == ODD_PIECE_UNIT)
        return odd_battlefield_stance(field, piece.lane, piece.side, piece.place, piece.file).at;
    if (piece.kind == ODD_PIECE_POST)
        return field->courses[piece.lane].halves[piece.side].posts[piece.index].at;
    return field->bases[piece.side];
}

static void trade(OddBattle *battle, OddSide side, const OddPurchase *purchases, GArray *events)
{
    OddCamp *camp = &battle->camps[side];
    OddPiece base = {ODD_PIECE_BASE, side};
    gint32 before = camp->money;
    if (purchases && purchases[side].kind && odd_shop_buy(battle, side, purchases[side]))
        odd_battle_tell(events,
                        (OddBattleEvent){ODD_BATTLE_PURCHASE, base, .purchase = purchases[side],
                                         .amount = before - camp->money});
    if ((battle->tick + 1) % battle->field->income_ticks == 0) {
        gint32 income = odd_battle_income(battle, side, camp->income_level);
        camp->money = (gint32)MIN((gint64)camp->money + income, ODD_MOST_MONEY);
        odd_battle_tell(events, (OddBattleEvent){ODD_BATTLE_INCOME, base, .amount = income});
    }
}

static bool has_won(const OddBattle *battle, OddSide side)
{
    OddSide other = odd_side_other(side);
    if (battle->field->rules.victory == ODD_VICTORY_DESTROY)
        return battle->camps[other].base.health == 0;
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        if (odd_battle_is_overrun(battle, lane, other, 0))
            return true;
    return false;
}

static OddSide side_with_more(gint32 blue, gint32 yellow)
{
    if (blue == yellow)
        return ODD_NO_SIDE;
    return blue > yellow ? ODD_BLUE : ODD_YELLOW;
}

static void judge(OddBattle *battle)
{
    bool blue = has_won(battle, ODD_BLUE);
    bool yellow = has_won(battle, ODD_YELLOW);
    if (blue || yellow)
        battle->outcome = (OddOutcome){ODD_END_VICTORY, side_with_more(blue, yellow)};
    else if (battle->tick >= battle->field->time_limit)
        battle->outcome =
            (OddOutcome){ODD_END_TIME, side_with_more(battle->camps[ODD_BLUE].base.health,
                                                      battle->camps[ODD_YELLOW].base.health)};
}

void odd_battle_step(OddBattle *battle, const OddPurchase purchases[ODD_N_SIDES], GArray *events)
{
    if (battle->outcome.end != ODD_END_NOT_YET)
        return;
    for (int side = 0; side < ODD_N_SIDES; side++)
        trade(battle, side, purchases, events);
    odd_combat_step(battle, events);
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        odd_march_step(battle, lane, events);
    battle->tick++;
    judge(battle);
}
