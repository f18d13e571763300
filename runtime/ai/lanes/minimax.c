#include "runtime/ai/lanes/minimax.h"

#include "runtime/ai/lanes/lookahead.h"
#include "runtime/ai/thinker.h"
#include "shared/base/json-writer.h"

enum {
    THINKING_TICKS = 15, /* from a question to its answer */
    PATIENCE = 3,        /* intervals for which it saves before it thinks again */
    SCORE_DECIMALS = 3,
};

/* What the thinker reads. */
typedef struct {
    OddBattle *battle; /* a snapshot */
    guint64 lot;       /* chooses among near-equal moves */
} Question;

typedef struct {
    OddCommander commander;
    bool has_asked, is_waiting;
    OddTick asked;
    OddDeliberation answer; /* which the thinker writes */
    OddDeliberation last;   /* that was adopted */
    OddThinker thinker;
    Question question;
} Minimax;

static void *think(void *data)
{
    Minimax *minimax = data;
    const Question *question = &minimax->question;
    const OddLaneSkill *skill = odd_commander_skill(&minimax->commander, question->battle);
    g_autoptr(OddLookahead) lookahead =
        odd_lookahead_new(question->battle, minimax->commander.controller.side,
                          odd_battlefield_ticks(question->battle->field, skill->horizon),
                          minimax->commander.agent->minimax);
    OddGameTree tree = odd_lookahead_tree(lookahead);
    OddSearch search = odd_search(
        &tree, (OddSearchLimits){ODD_MAX_PLIES, skill->nodes, odd_lookahead_margin(lookahead)});

    const OddLine *chosen = &search.lines[question->lot % search.n_near];
    OddDeliberation *answer = &minimax->answer;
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
    return NULL;
}

static void open_move(GString *out, const OddBattlefield *field, OddPurchase purchase, double score)
{
    odd_json_open(out, '{');
    odd_purchase_write(out, field, purchase);
    odd_json_number_member(out, "score", score, SCORE_DECIMALS);
}

static void write_deliberation(GString *out, const OddBattlefield *field,
                               const OddDeliberation *last)
{
    odd_json_bool_member(out, "mistake", last->mistaken);
    odd_json_int_member(out, "nodes", last->nodes);
    odd_json_int_member(out, "forecasts", last->forecasts);
    odd_json_open_member(out, "candidates", '[');
    for (guint i = 0; i < last->n_candidates; i++) {
        open_move(out, field, last->candidates[i].purchase, last->candidates[i].score);
        odd_json_bool_member(out, "exact", last->candidates[i].exact);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
    odd_json_open_member(out, "line", '[');
    for (const OddPly *ply = last->line; ply < last->line + last->n_plies; ply++) {
        open_move(out, field, ply->purchase, ply->score);
        odd_json_string_member(out, "side", odd_side_names[ply->side]);
        odd_json_int_member(out, "tick", last->tick + ply->delay);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

static void ask(Minimax *minimax, const OddBattle *battle)
{
    g_free(minimax->question.battle);
    minimax->question =
        (Question){odd_battle_copy(battle), odd_random_next(&minimax->commander.random)};
    minimax->has_asked = minimax->is_waiting = true;
    minimax->asked = battle->tick;
    odd_thinker_ask(&minimax->thinker, think, minimax,
                    minimax->commander.controller.setup->is_real_time);
}

static void adopt(Minimax *minimax, const OddBattle *battle, const OddLaneSkill *skill)
{
    OddCommander *commander = &minimax->commander;
    odd_thinker_wait(&minimax->thinker);
    minimax->is_waiting = false;
    minimax->last = minimax->answer;
    minimax->last.mistaken = odd_random_chance(&commander->random, skill->mistakes);
    commander->goal = minimax->last.mistaken ? odd_commander_pick_any(commander, battle)
                                             : minimax->last.line[0].purchase;
    GString *trace = odd_commander_open_trace(commander, battle, commander->goal);
    if (!trace)
        return;
    write_deliberation(trace, battle->field, &minimax->last);
    odd_trace_close(trace);
}

/* It buys nothing while it thinks, since the answer would not know of it. */
static void decide(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
    Minimax *minimax = (Minimax *)controller;
    OddCommander *commander = &minimax->commander;
    const OddBattle *battle = odd_observed_battle(observation);
    const OddLaneSkill *skill = odd_commander_skill(commander, battle);
    if (minimax->is_waiting && battle->tick >= minimax->asked + THINKING_TICKS)
        adopt(minimax, battle, skill);
    if (minimax->is_waiting)
        return;

    intent->command.buy = odd_commander_pursue(commander, battle);
    OddTick pause = odd_battlefield_ticks(battle->field, skill->interval) *
                    (commander->goal.kind == ODD_BUY_NOTHING ? 1 : PATIENCE);
    bool due = !minimax->has_asked || battle->tick - minimax->asked >= pause;
    if (due && intent->command.buy.kind == ODD_BUY_NOTHING)
        ask(minimax, battle);
}

static void settle(OddController *controller)
{
    odd_thinker_wait(&((Minimax *)controller)->thinker);
}

static void clear(OddController *controller)
{
    settle(controller);
    g_free(((Minimax *)controller)->question.battle);
}

static const OddMember ply_members[] = {
    ODD_ONE(OddPly, side, .max = ODD_YELLOW),
    ODD_ONE(OddPly, purchase, .record = &odd_purchase_state),
    ODD_ONE(OddPly, price),
    ODD_ONE(OddPly, delay, .max = ODD_MOST_TICKS),
    ODD_ONE(OddPly, score, .max = INFINITY),
    {0},
};
static const OddStateType ply_state = {ply_members, .is_flat = true};

static const OddMember candidate_members[] = {
    ODD_ONE(OddCandidate, purchase, .record = &odd_purchase_state),
    ODD_ONE(OddCandidate, score, .max = INFINITY),
    ODD_ONE(OddCandidate, exact),
    {0},
};
static const OddStateType candidate_state = {candidate_members, .is_flat = true};

static const OddMember deliberation_members[] = {
    ODD_ONE(OddDeliberation, tick, .max = ODD_MOST_TICKS),
    ODD_ONE(OddDeliberation, nodes),
    ODD_ONE(OddDeliberation, forecasts),
    ODD_FILLED(OddDeliberation, line, n_plies, .record = &ply_state),
    ODD_FILLED(OddDeliberation, candidates, n_candidates, .record = &candidate_state),
    ODD_ONE(OddDeliberation, mistaken),
    {0},
};
static const OddStateType deliberation_state = {deliberation_members, .is_flat = true};

static const OddMember members[] = {
    ODD_ONE(Minimax, commander, .record = &odd_commander_state),
    ODD_ONE(Minimax, has_asked),
    ODD_ONE(Minimax, is_waiting),
    ODD_ONE(Minimax, asked, .max = ODD_MOST_TICKS),
    ODD_ONE(Minimax, answer, .record = &deliberation_state),
    ODD_ONE(Minimax, last, .record = &deliberation_state),
    ODD_OUTSIDE(Minimax, thinker),
    ODD_OUTSIDE(Minimax, question),
    {0},
};
static const OddStateType memory = {members};
static const OddControllerType type = {decide, .memory = &memory, .settle = settle, .clear = clear};

OddController *odd_minimax_commander_new(const OddAgent *agent, const OddSetup *setup, OddSide side)
{
    return odd_commander_new(sizeof(Minimax), &type, agent, setup, side);
}

const OddDeliberation *odd_minimax_deliberation(const OddController *controller)
{
    const Minimax *minimax = (const Minimax *)controller;
    return controller && controller->type == &type && minimax->last.n_plies > 0 ? &minimax->last
                                                                                : NULL;
}
