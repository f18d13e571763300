#include "runtime/lanes/minimax.h"

#include "runtime/lanes/lookahead.h"
#include "runtime/match/thinker.h"
#include "shared/base/json-writer.h"

enum {
    THINKING_TICKS = 15, /* from a question to its answer */
    PATIENCE = 3,        /* intervals for which it saves before it thinks again */
    SCORE_DECIMALS = 3,
};

/* All that the thinker touches. */
typedef struct {
    OddBattle *battle; /* a snapshot */
    OddLanePlayer player;
    OddSide side;
    guint64 lot; /* chooses among near-equal moves */
    OddDeliberation answer;
} Question;

typedef struct {
    OddCommander commander;
    OddThinker *thinker;
    Question question;
    OddTick asked;
    OddDeliberation last;
} Minimax;

static void think(void *data)
{
    Question *question = data;
    const OddBattlefield *field = question->battle->field;
    const OddLaneSkill *skill = &field->rules.levels[question->player.level];
    g_autoptr(OddLookahead) lookahead = odd_lookahead_new(
        question->battle, question->side, odd_battlefield_ticks(field, skill->horizon),
        question->player.agent->minimax);
    OddGameTree tree = odd_lookahead_tree(lookahead);
    OddSearch search = odd_search(
        &tree, (OddSearchLimits){ODD_MAX_PLIES, skill->nodes, odd_lookahead_margin(lookahead)});

    const OddLine *chosen = &search.lines[question->lot % search.n_near];
    OddDeliberation *answer = &question->answer;
    *answer = (OddDeliberation){question->battle->tick, search.nodes, .n_plies = chosen->n_moves,
                                .n_candidates = search.n_lines};
    odd_lookahead_describe(lookahead, chosen, answer->line);
    for (guint i = 0; i < search.n_lines; i++) {
        const OddLine *line = &search.lines[i];
        OddPly plies[ODD_MAX_PLIES];
        odd_lookahead_describe(lookahead, &(OddLine){.n_moves = 1, .moves = {line->moves[0]}},
                               plies);
        answer->candidates[i] = (OddCandidate){plies[0].purchase, line->score, line->exact};
    }
    answer->forecasts = odd_lookahead_forecasts(lookahead);
}

static void open_move(GString *out, const OddBattlefield *field, OddPurchase purchase, double score)
{
    odd_json_open(out, '{');
    odd_purchase_write(out, field, purchase);
    odd_json_key(out, "score");
    odd_json_number(out, score, SCORE_DECIMALS);
}

static void write_deliberation(GString *out, const OddBattlefield *field,
                               const OddDeliberation *last)
{
    odd_json_key(out, "mistake");
    odd_json_bool(out, last->mistaken);
    odd_json_int_member(out, "nodes", last->nodes);
    odd_json_int_member(out, "forecasts", last->forecasts);
    odd_json_key(out, "candidates");
    odd_json_open(out, '[');
    for (guint i = 0; i < last->n_candidates; i++) {
        open_move(out, field, last->candidates[i].purchase, last->candidates[i].score);
        odd_json_key(out, "exact");
        odd_json_bool(out, last->candidates[i].exact);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
    odd_json_key(out, "line");
    odd_json_open(out, '[');
    for (const OddPly *ply = last->line; ply < last->line + last->n_plies; ply++) {
        open_move(out, field, ply->purchase, ply->score);
        odd_json_key(out, "side");
        odd_json_string(out, odd_side_names[ply->side]);
        odd_json_int_member(out, "tick", last->tick + ply->delay);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

static void ask(Minimax *minimax, const OddBattle *battle)
{
    OddCommission *commission = &minimax->commander.commission;
    g_free(minimax->question.battle);
    minimax->question = (Question){odd_battle_copy(battle), commission->player, commission->side,
                                   odd_random_next(&commission->random)};
    minimax->asked = battle->tick;
    odd_thinker_ask(minimax->thinker, &minimax->question, battle->tick + THINKING_TICKS);
}

static void adopt(Minimax *minimax, const OddBattle *battle, const OddLaneSkill *skill)
{
    OddCommander *commander = &minimax->commander;
    minimax->last = minimax->question.answer;
    minimax->last.mistaken = odd_random_chance(&commander->commission.random, skill->mistakes);
    commander->goal = minimax->last.mistaken ? odd_commander_pick_any(commander, battle)
                                             : minimax->last.line[0].purchase;
    GString *trace = odd_commander_open_trace(commander, battle, commander->goal);
    if (!trace)
        return;
    write_deliberation(trace, battle->field, &minimax->last);
    odd_commander_close_trace(trace);
}

/* It buys nothing while it thinks, since the answer would not know of it. */
static OddPurchase decide(OddCommander *commander, const OddBattle *battle)
{
    Minimax *minimax = (Minimax *)commander;
    const OddLaneSkill *skill = &battle->field->rules.levels[commander->commission.player.level];
    if (odd_thinker_take(minimax->thinker, battle->tick))
        adopt(minimax, battle, skill);
    if (odd_thinker_is_busy(minimax->thinker))
        return (OddPurchase){0};

    OddPurchase purchase = odd_commander_pursue(commander, battle);
    OddTick pause = odd_battlefield_ticks(battle->field, skill->interval) *
                    (commander->goal.kind == ODD_BUY_NOTHING ? 1 : PATIENCE);
    bool due = !minimax->question.battle || battle->tick - minimax->asked >= pause;
    if (due && purchase.kind == ODD_BUY_NOTHING)
        ask(minimax, battle);
    return purchase;
}

static void free_minimax(OddCommander *commander)
{
    Minimax *minimax = (Minimax *)commander;
    odd_thinker_free(minimax->thinker);
    g_free(minimax->question.battle);
    g_free(minimax);
}

OddCommander *odd_minimax_commander_new(const OddCommission *commission)
{
    Minimax *minimax = g_new(Minimax, 1);
    *minimax =
        (Minimax){{*commission, .decide = decide, .free = free_minimax}, odd_thinker_new(think)};
    return &minimax->commander;
}

const OddDeliberation *odd_minimax_deliberation(const OddCommander *commander)
{
    g_assert(commander->decide == decide);
    return &((const Minimax *)commander)->last;
}
