#include "runtime/match/result.h"

#include "shared/base/json-writer.h"

/* Enough to tell every tick. */
#define SECONDS_DECIMALS 6

void odd_json_hash(GString *out, guint64 hash)
{
    char text[sizeof "0123456789abcdef"];
    g_snprintf(text, sizeof text, "%016" G_GINT64_MODIFIER "x", hash);
    odd_json_string(out, text);
}

static OddSide side_ahead(const double scores[ODD_N_SIDES])
{
    if (scores[ODD_BLUE] == scores[ODD_YELLOW])
        return ODD_NO_SIDE;
    return scores[ODD_BLUE] > scores[ODD_YELLOW] ? ODD_BLUE : ODD_YELLOW;
}

OddResult odd_match_result(const OddMatch *match)
{
    const OddStanding *standing = &match->standing;
    bool stopped = !odd_match_is_over(match);
    OddOutcome judged = {ODD_END_TIME, side_ahead(standing->scores)};
    return (OddResult){match->setup.seed, odd_match_hash(match), standing->tick,
                       stopped ? judged : standing->outcome, stopped};
}

static GString *member(GString *out, const char *key)
{
    odd_json_key(out, key);
    return out;
}

void odd_match_write_result(const OddMatch *match, GString *out)
{
    OddResult result = odd_match_result(match);
    OddSide winner = result.outcome.winner;
    g_string_append_c(out, '{');
    odd_json_seed(member(out, "seed"), result.seed);
    odd_json_string(member(out, "winner"), winner == ODD_NO_SIDE ? "draw" : odd_side_names[winner]);
    odd_json_string(member(out, "end"), result.outcome.end == ODD_END_TIME ? "time" : "victory");
    odd_json_number(member(out, "seconds"), (double)result.ticks / ODD_TICKS_PER_SECOND,
                    SECONDS_DECIMALS);
    odd_json_hash(member(out, "hash"), result.hash);
    odd_json_int(member(out, "engine"), ODD_ENGINE_VERSION);
    odd_json_int(member(out, "ticks"), result.ticks);
    odd_json_bool(member(out, "stopped"), result.stopped);
    odd_json_string(member(out, "map"), match->arena->name);
    for (int side = 0; side < ODD_N_SIDES; side++)
        odd_json_string(member(out, odd_side_names[side]), match->setup.players[side]);
    match->arena->game->write_result(match->state, out);
    const OddArenaHashes *hashes = odd_arena_hashes(match->arena);
    odd_json_string(member(out, "map_hash"), hashes->map);
    odd_json_string(member(out, "rules_hash"), hashes->rules);
    odd_json_int(member(out, "max_seconds"), match->setup.max_ticks / ODD_TICKS_PER_SECOND);
    odd_story_write(&match->story, member(out, "story"));
    g_string_append(out, "}\n");
}
