#include "runtime/ai/lanes/lookahead.h"

#include "runtime/ai/lanes/forecast.h"

#include <stdlib.h>

/* In the rules' seconds. */
#define SLICE_SECONDS 3
#define PAYBACK_SECONDS 400 /* for which income is counted, before the persona's weight */

/* A score is a hundred times the forecast's. */
#define POINTS 100

/* A coin is worth this share of what it gains in the side's best few bargains. */
#define THRIFT 0.6
#define LEAST_COIN_WORTH 1e-6

/* An upgrade keeps this share of its price as wealth, because it still counts when the enemy has
 * answered a change of unit or undone a repair. */
#define LASTING_SHARE 0.75

enum {
    N_BARGAINS = 4,
    N_SHORTLISTED = 5,
    MARGIN_COINS = 2,
};

/* A move, and what takes it back. */
typedef struct {
    OddPly ply;
    OddTick clock;
    OddCamp camp;
    OddForce force;
} Turn;

typedef struct {
    guint64 key; /* the hash of the lane and its deliveries */
    double score;
} Memo;

typedef struct {
    OddTick clock;
    double coin_worth;
    guint n_shortlisted;
    OddPurchase shortlist[N_SHORTLISTED + 1]; /* likeliest first, with waiting among them */
} Player;

struct OddLookahead {
    const OddBattle *battle;
    OddBattle *ledger; /* the battle with the line's purchases made, which gives their prices */
    OddSide side;
    OddMinimaxWeights weights;
    OddTick slice, horizon, payback;
    double first_score;
    Player players[ODD_N_SIDES];
    guint n_turns;
    Turn turns[ODD_MAX_PLIES];
    GHashTable *memos; /* a set of Memo */
};

static OddSide side_to_move(const OddLookahead *lookahead)
{
    return lookahead->n_turns % 2 ? odd_side_other(lookahead->side) : lookahead->side;
}

static bool is_on_lane(OddPurchase purchase)
{
    return purchase.kind != ODD_BUY_NOTHING && purchase.kind != ODD_BUY_INCOME;
}

/* What the side has at `time`, or had if that is before its clock. */
static gint64 money_at(const OddLookahead *lookahead, OddSide side, OddTick time)
{
    const OddBattle *ledger = lookahead->ledger;
    const OddCamp *camp = &ledger->camps[side];
    OddTick period = ledger->field->income_ticks;
    gint64 payments =
        (ledger->tick + time) / period - (ledger->tick + lookahead->players[side].clock) / period;
    return camp->money + payments * odd_battle_income(ledger, side, camp->income_level);
}

/* Returns false if it is not on sale, or the side cannot save enough within the horizon. */
static bool schedule(const OddLookahead *lookahead, OddSide side, OddPurchase purchase, OddPly *ply)
{
    *ply = (OddPly){side, purchase, .delay = lookahead->players[side].clock};
    if (purchase.kind == ODD_BUY_NOTHING)
        return true;
    OddOffer offer = odd_shop_offer(lookahead->ledger, side, purchase);
    ply->price = offer.price;
    while (ply->delay < lookahead->horizon && money_at(lookahead, side, ply->delay) < offer.price)
        ply->delay += lookahead->slice;
    return offer.sale == ODD_ON_SALE && ply->delay < lookahead->horizon;
}

static void make(OddLookahead *lookahead, OddPly ply)
{
    OddCamp *camp = &lookahead->ledger->camps[ply.side];
    Player *player = &lookahead->players[ply.side];
    lookahead->turns[lookahead->n_turns++] = (Turn){
        ply, player->clock, *camp, lookahead->ledger->fronts[ply.purchase.lane].forces[ply.side]};
    OddTick until = ply.delay + (ply.purchase.kind == ODD_BUY_NOTHING ? lookahead->slice : 0);
    camp->money = (gint32)MIN(money_at(lookahead, ply.side, until), G_MAXINT32);
    player->clock = until;
    odd_shop_buy(lookahead->ledger, ply.side, ply.purchase);
}

static void undo(void *game)
{
    OddLookahead *lookahead = game;
    const Turn *turn = &lookahead->turns[--lookahead->n_turns];
    OddSide side = turn->ply.side;
    lookahead->players[side].clock = turn->clock;
    lookahead->ledger->camps[side] = turn->camp;
    lookahead->ledger->fronts[turn->ply.purchase.lane].forces[side] = turn->force;
}

/* The line's purchases on the lane, soonest first. Returns how many there are. */
static guint list_deliveries(const OddLookahead *lookahead, guint lane,
                             OddDelivery deliveries[ODD_MAX_PLIES])
{
    guint count = 0;
    for (guint i = 0; i < lookahead->n_turns; i++) {
        const OddPly *ply = &lookahead->turns[i].ply;
        if (!is_on_lane(ply->purchase) || ply->purchase.lane != lane)
            continue;
        guint slot = count++;
        for (; slot > 0 && deliveries[slot - 1].delay > ply->delay; slot--)
            deliveries[slot] = deliveries[slot - 1];
        deliveries[slot] = (OddDelivery){ply->side, ply->purchase, ply->delay};
    }
    return count;
}

/* Lanes do not affect each other, so most of a position's forecasts have been made before. */
static double score_lane(OddLookahead *lookahead, guint lane)
{
    OddDelivery deliveries[ODD_MAX_PLIES];
    guint count = list_deliveries(lookahead, lane, deliveries);
    Memo memo = {ODD_HASH(0, lane)};
    for (const OddDelivery *item = deliveries; item < deliveries + count; item++)
        memo.key =
            ODD_HASH(memo.key, item->side, item->purchase.kind, item->purchase.which, item->delay);
    const Memo *known = g_hash_table_lookup(lookahead->memos, &memo);
    if (known)
        return known->score;

    OddForecast forecast =
        odd_forecast(lookahead->battle, lane, lookahead->horizon, deliveries, count);
    double won = forecast.gains[lookahead->side].total;
    double lost = forecast.gains[odd_side_other(lookahead->side)].total;
    memo.score = POINTS * (lookahead->weights.attack * won - lookahead->weights.defence * lost);
    g_hash_table_add(lookahead->memos, g_memdup2(&memo, sizeof memo));
    return memo.score;
}

static double wealth_of(const OddLookahead *lookahead, OddSide side)
{
    double wealth = (double)money_at(lookahead, side, lookahead->payback);
    for (guint i = 0; i < lookahead->n_turns; i++) {
        const OddPly *ply = &lookahead->turns[i].ply;
        if (ply->side == side && ply->purchase.kind == ODD_BUY_UPGRADE)
            wealth += LASTING_SHARE * ply->price;
    }
    return wealth;
}

static double score(void *game)
{
    OddLookahead *lookahead = game;
    double sum = 0;
    for (guint lane = 0; lane < lookahead->battle->field->n_lanes; lane++)
        sum += score_lane(lookahead, lane);
    OddSide own = lookahead->side, other = odd_side_other(own);
    return sum + lookahead->players[own].coin_worth * wealth_of(lookahead, own) -
           lookahead->players[other].coin_worth * wealth_of(lookahead, other) -
           lookahead->first_score;
}

static guint list_moves(const OddLookahead *lookahead, OddPly moves[ODD_MAX_MOVES])
{
    OddSide side = side_to_move(lookahead);
    const Player *player = &lookahead->players[side];
    guint count = 0;
    for (guint i = 0; i < player->n_shortlisted; i++)
        count += schedule(lookahead, side, player->shortlist[i], &moves[count]);
    return count;
}

static guint count_moves(void *game)
{
    OddPly moves[ODD_MAX_MOVES];
    return list_moves(game, moves);
}

static void play(void *game, guint move)
{
    OddPly moves[ODD_MAX_MOVES];
    list_moves(game, moves);
    make(game, moves[move]);
}

/* What one purchase does for its side when nobody buys anything else. */
typedef struct {
    OddPurchase purchase;
    double gain; /* on its lane */
    double cost; /* in coins, less what it earns */
    double merit;
    guint order;
} Option;

static int compare_options(const void *first, const void *second)
{
    const Option *a = first, *b = second;
    return a->merit != b->merit ? ODD_COMPARE(b->merit, a->merit) : ODD_COMPARE(a->order, b->order);
}

static Option try_out(OddLookahead *lookahead, OddPly ply, guint order)
{
    double before = score_lane(lookahead, ply.purchase.lane);
    double wealth = wealth_of(lookahead, ply.side);
    make(lookahead, ply);
    double rise = score_lane(lookahead, ply.purchase.lane) - before;
    Option option = {ply.purchase, ply.side == lookahead->side ? rise : -rise,
                     wealth - wealth_of(lookahead, ply.side), .order = order};
    undo(lookahead);
    return option;
}

/* Money is worth what it can buy, which falls as the prices rise. */
static double appraise_coin(Option *options, guint count)
{
    for (Option *option = options; option < options + count; option++)
        option->merit = is_on_lane(option->purchase) ? option->gain / MAX(option->cost, 1) : 0;
    qsort(options, count, sizeof(Option), compare_options);
    double gain = 0, cost = 1;
    for (guint i = 0; i < MIN(count, N_BARGAINS) && options[i].merit > 0; i++) {
        gain += options[i].gain;
        cost += options[i].cost;
    }
    return MAX(THRIFT * gain / cost, LEAST_COIN_WORTH);
}

/* Tries all that the side can save for, to find what its money is worth and which moves are worth
 * searching. */
static void survey(OddLookahead *lookahead, OddSide side)
{
    OddOffer offers[ODD_MAX_OFFERS];
    guint n_offers = odd_shop_offers(lookahead->ledger, side, offers);
    Option options[ODD_MAX_OFFERS + 1];
    guint count = 0;
    for (guint i = 0; i < n_offers; i++) {
        OddPly ply;
        if (schedule(lookahead, side, offers[i].purchase, &ply))
            options[count++] = try_out(lookahead, ply, i + 1);
    }
    Player *player = &lookahead->players[side];
    player->coin_worth = appraise_coin(options, count);
    for (Option *option = options; option < options + count; option++)
        option->merit = option->gain - player->coin_worth * option->cost;
    qsort(options, count, sizeof(Option), compare_options);

    count = MIN(count, N_SHORTLISTED);
    options[count++] = (Option){{ODD_BUY_NOTHING}};
    qsort(options, count, sizeof(Option), compare_options);
    player->n_shortlisted = count;
    for (guint i = 0; i < count; i++)
        player->shortlist[i] = options[i].purchase;
}

OddLookahead *odd_lookahead_new(const OddBattle *battle, OddSide side, OddTick horizon,
                                OddMinimaxWeights weights)
{
    const OddBattlefield *field = battle->field;
    OddTick left = MAX(1, field->time_limit - battle->tick);
    OddTick payback = odd_battlefield_ticks(field, PAYBACK_SECONDS * weights.income);
    OddLookahead *lookahead = g_new(OddLookahead, 1);
    *lookahead = (OddLookahead){
        .battle = battle,
        .ledger = odd_battle_copy(battle),
        .side = side,
        .weights = weights,
        .slice = odd_battlefield_ticks(field, SLICE_SECONDS),
        .horizon = MIN(horizon, left),
        .payback = MIN(payback, left),
        .memos = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
    };
    survey(lookahead, side);
    survey(lookahead, odd_side_other(side));
    lookahead->first_score = score(lookahead);
    return lookahead;
}

void odd_lookahead_free(OddLookahead *lookahead)
{
    if (!lookahead)
        return;
    g_hash_table_unref(lookahead->memos);
    g_free(lookahead->ledger);
    g_free(lookahead);
}

OddGameTree odd_lookahead_tree(OddLookahead *lookahead)
{
    return (OddGameTree){lookahead, count_moves, play, undo, score};
}

double odd_lookahead_margin(const OddLookahead *lookahead)
{
    return MARGIN_COINS * lookahead->players[lookahead->side].coin_worth;
}

void odd_lookahead_describe(OddLookahead *lookahead, const OddLine *line,
                            OddPly plies[ODD_MAX_PLIES])
{
    for (guint i = 0; i < line->n_moves; i++) {
        play(lookahead, line->moves[i]);
        plies[i] = lookahead->turns[i].ply;
        plies[i].score = score(lookahead);
    }
    while (lookahead->n_turns > 0)
        undo(lookahead);
}

guint odd_lookahead_forecasts(const OddLookahead *lookahead)
{
    return g_hash_table_size(lookahead->memos);
}
