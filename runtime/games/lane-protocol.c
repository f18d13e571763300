/* The lane game in JSON. An observation holds all that shows on the map, and the side's own money
 * and factories. Lengths are pixels, and times are seconds of the match. */
#include "runtime/games/lane-parts.h"
#include "runtime/lanes/match.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/parse.h"

enum {
    DECIMALS = 2
};

static void write_span(GString *out, const char *key, double span)
{
    odd_json_number_member(out, key, span / ODD_SPAN_PER_PIXEL, DECIMALS);
}

static void write_seconds(GString *out, const char *key, OddTick ticks)
{
    odd_json_number_member(out, key, ticks * ODD_TICK_SECONDS, DECIMALS);
}

static void write_weapon(GString *out, const OddStats *stats)
{
    odd_json_int_member(out, "hit_points", stats->hit_points);
    odd_json_int_member(out, "damage", stats->damage);
    write_seconds(out, "attack_time", stats->attack_ticks);
    write_span(out, "range", stats->range);
}

static void write_stats(GString *out, const OddStats *stats)
{
    write_weapon(out, stats);
    write_span(out, "speed", (double)stats->speed * ODD_TICKS_PER_SECOND);
    write_seconds(out, "spawn_time", stats->spawn_ticks);
}

/* The map and the rules */

static void write_unit_type(GString *out, const OddBattlefield *field, guint index)
{
    const OddUnits *units = &field->rules.units;
    const OddUnitType *type = &units->types[index];
    OddStats stats = odd_battlefield_stats(field, index, (const guint8[ODD_N_STATS]){0});
    odd_json_open_member(out, type->id, '{');
    odd_json_int_member(out, "price", type->price);
    write_stats(out, &stats);
    odd_json_number_member(out, "against_buildings", type->against[ODD_CLASS_BUILDING], DECIMALS);
    odd_json_open_member(out, "against", '{');
    for (guint other = 0; other < units->n_types; other++)
        odd_json_number_member(out, units->types[other].id,
                               type->against[units->types[other].class], DECIMALS);
    odd_json_close(out, '}');
    odd_json_close(out, '}');
}

static void write_upgrade(GString *out, const char *name, const OddUpgrade *upgrade)
{
    odd_json_open_member(out, name, '{');
    odd_json_number_member(out, "step", upgrade->step, 2 * DECIMALS);
    odd_json_open_member(out, "prices", '[');
    for (int level = 0; level < upgrade->levels; level++)
        odd_json_int(out, upgrade->prices[level]);
    odd_json_close(out, ']');
    odd_json_close(out, '}');
}

static void write_rules(GString *out, const OddBattlefield *field)
{
    const OddLaneRules *rules = &field->rules;
    odd_json_open_member(out, "rules", '{');
    odd_json_string_member(out, "victory",
                           rules->victory == ODD_VICTORY_DESTROY ? "destroy" : "reach");
    write_seconds(out, "time_limit", field->time_limit);
    write_seconds(out, "income_time", field->income_ticks);
    odd_json_int_member(out, "most_units", rules->most_units);
    for (int kind = 0; kind < ODD_N_BUILDING_KINDS; kind++) {
        odd_json_open_member(out, odd_building_kind_names[kind], '{');
        write_weapon(out, &field->buildings[kind]);
        odd_json_close(out, '}');
    }
    odd_json_close(out, '}');
    odd_json_open_member(out, "units", '{');
    for (guint type = 0; type < rules->units.n_types; type++)
        write_unit_type(out, field, type);
    odd_json_close(out, '}');
    odd_json_open_member(out, "upgrades", '{');
    write_upgrade(out, "income", &rules->upgrades.income);
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        write_upgrade(out, odd_upgrade_names[stat], &rules->upgrades.stats[stat]);
    odd_json_close(out, '}');
}

static void describe(const void *state, GString *out)
{
    const OddBattlefield *field = ((const OddLaneMatch *)state)->battle->field;
    write_rules(out, field);
    odd_json_open_member(out, "lanes", '[');
    for (guint i = 0; i < field->n_lanes; i++) {
        const OddLane *lane = odd_layout_lane(field->layout, i);
        odd_json_open(out, '{');
        odd_json_string_member(out, "name", lane->name);
        write_span(out, "length", field->courses[i].length);
        odd_json_open_member(out, "points", '[');
        ODD_EACH (const OddVec, point, lane->points)
            odd_json_vec(out, *point, DECIMALS);
        odd_json_close(out, ']');
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

/* Observations */

static void write_piece(GString *out, const OddBattlefield *field, OddPiece piece, gint32 health)
{
    odd_json_int_member(out, "health", health);
    write_span(out, "place", piece.place);
    odd_json_vec_member(out, "at", odd_piece_at(field, piece), 0);
    odd_json_close(out, '}');
}

static void write_factory(GString *out, const OddForce *force)
{
    odd_json_open_member(out, "levels", '{');
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        odd_json_int_member(out, odd_upgrade_names[stat], force->levels[stat]);
    odd_json_close(out, '}');
    odd_json_open_member(out, "stats", '{');
    write_stats(out, &force->stats);
    odd_json_close(out, '}');
    write_seconds(out, "next_unit_in", force->stats.spawn_ticks - force->progress);
}

static void write_force(GString *out, const OddBattle *battle, guint lane, OddSide side,
                        bool is_own)
{
    const OddBattlefield *field = battle->field;
    const OddHalf *half = &field->courses[lane].halves[side];
    const OddForce *force = &battle->fronts[lane].forces[side];
    const OddUnitType *types = field->rules.units.types;
    odd_json_open_member(out, is_own ? "you" : "enemy", '{');
    odd_json_string_member(out, "makes",
                           half->factory == ODD_NO_POST ? NULL : types[force->unit].id);
    if (is_own && half->factory != ODD_NO_POST)
        write_factory(out, force);
    odd_json_open_member(out, "posts", '[');
    for (guint i = 0; i < half->n_posts; i++) {
        odd_json_open(out, '{');
        odd_json_string_member(out, "kind", odd_building_kind_names[half->posts[i].kind]);
        write_piece(out, field,
                    (OddPiece){ODD_PIECE_POST, side, lane, i, .place = half->posts[i].place},
                    force->posts[i].health);
    }
    odd_json_close(out, ']');
    odd_json_open_member(out, "units", '[');
    for (guint i = 0; i < force->n_units; i++) {
        odd_json_open(out, '{');
        odd_json_int_member(out, "id", force->units[i].id);
        odd_json_string_member(out, "unit", types[force->units[i].type].id);
        write_piece(out, field, odd_unit_piece(force, lane, side, i), force->units[i].health);
    }
    odd_json_close(out, ']');
    odd_json_close(out, '}');
}

/* Those that cost `most` or less. */
static void write_offers(GString *out, const char *key, const OddBattle *battle, OddSide side,
                         gint32 most)
{
    OddOffer offers[ODD_MAX_OFFERS];
    guint count = odd_shop_offers(battle, side, offers);
    odd_json_open_member(out, key, '[');
    for (const OddOffer *offer = offers; offer < offers + count; offer++) {
        if (offer->price > most)
            continue;
        odd_json_open(out, '{');
        odd_purchase_write(out, battle->field, offer->purchase);
        odd_json_int_member(out, "price", offer->price);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

static void observe(const void *state, OddSide side, GString *out)
{
    const OddBattle *battle = ((const OddLaneMatch *)state)->battle;
    const OddCamp *camp = &battle->camps[side];
    odd_json_open_member(out, "you", '{');
    odd_json_int_member(out, "base", camp->base.health);
    odd_json_int_member(out, "money", camp->money);
    odd_json_int_member(out, "income", odd_battle_income(battle, side, camp->income_level));
    odd_json_int_member(out, "income_level", camp->income_level);
    odd_json_close(out, '}');
    odd_json_open_member(out, "enemy", '{');
    odd_json_int_member(out, "base", battle->camps[odd_side_other(side)].base.health);
    odd_json_close(out, '}');
    odd_json_open_member(out, "lanes", '[');
    for (guint lane = 0; lane < battle->n_lanes; lane++) {
        odd_json_open(out, '{');
        odd_json_string_member(out, "name", odd_layout_lane(battle->field->layout, lane)->name);
        write_force(out, battle, lane, side, true);
        write_force(out, battle, lane, odd_side_other(side), false);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
    write_offers(out, "offers", battle, side, G_MAXINT32);
    write_offers(out, "legal", battle, side, camp->money);
}

/* Orders */

typedef struct {
    char *buy, *lane, *unit;
    gint32 post;
} Words;

/* Returns what the words lack, untranslated, or NULL. */
static const char *find_purchase(const OddBattlefield *field, OddSide side, const Words *words,
                                 OddPurchase *purchase)
{
    int stat = odd_choice_index(odd_upgrade_names, words->buy);
    int lane = odd_layout_find_lane(field->layout, words->lane);
    int unit = words->unit ? odd_units_find(&field->rules.units, words->unit) : -1;
    if (g_str_equal(words->buy, "income")) {
        *purchase = (OddPurchase){ODD_BUY_INCOME};
        return NULL;
    }
    if (stat >= 0) {
        *purchase = (OddPurchase){ODD_BUY_UPGRADE, lane, stat};
    } else if (g_str_equal(words->buy, "unit")) {
        *purchase = (OddPurchase){ODD_BUY_UNIT, lane, unit};
        if (unit < 0)
            return N_("“unit” must name one of the rules’ units");
    } else if (g_str_equal(words->buy, "repair")) {
        *purchase = (OddPurchase){ODD_BUY_REPAIR, lane, words->post};
        if (lane >= 0 && (guint)words->post >= field->courses[lane].halves[side].n_posts)
            return N_("“post” must be the index of one of your buildings on that lane");
    } else {
        return N_("“buy” must be “income”, “unit”, “repair” or the name of an upgrade");
    }
    return lane < 0 ? N_("“lane” must be the “name” of one of the first line’s “lanes”, with its "
                         "capitals")
                    : NULL;
}

static void read_order(const void *state, OddSide side, OddJsonReader *reader, OddIntent *intent)
{
    static const OddField fields[] = {
        ODD_FIELD(Words, buy, TEXT),
        ODD_FIELD(Words, lane, TEXT, .optional = true),
        ODD_FIELD(Words, unit, TEXT, .optional = true),
        ODD_FIELD(Words, post, INT, .max = G_MAXINT32, .optional = true),
        ODD_IGNORED_FIELD("price"),
        {0},
    };
    Words words = {.post = -1};
    odd_record_read(reader, fields, &words);
    const char *lack = odd_json_reader_ok(reader)
                           ? find_purchase(((const OddLaneMatch *)state)->battle->field, side,
                                           &words, &intent->command.buy)
                           : NULL;
    if (lack)
        odd_json_fail(reader, ODD_ERROR_INVALID, "%s", _(lack));
    odd_record_clear(fields, &words);
}

const OddProtocol odd_lane_protocol = {1, false, describe, observe, read_order};
