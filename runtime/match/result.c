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

OddResult odd_match_result(const OddMatch *match)
{
    const OddStanding *standing = &match->standing;
    bool stopped = !odd_match_is_over(match);
    OddOutcome judged = {ODD_END_TIME, odd_team_ahead(&match->setup.teams, standing->scores)};
    return (OddResult){match->setup.seed, odd_match_hash(match), standing->tick,
                       stopped ? judged : standing->outcome, stopped};
}

static GString *member(GString *out, const char *key)
{
    odd_json_key(out, key);
    return out;
}

void odd_match_write_forfeits(const OddMatch *match, GString *out)
{
    odd_json_open(out, '{');
    ODD_EACH_SEAT (side, &match->setup)
        if (match->forfeits[side].cause)
            odd_record_write(member(out, odd_seat_names[side]), odd_forfeit_fields,
                             &match->forfeits[side]);
    odd_json_close(out, '}');
}

char *odd_match_describe_forfeits(const OddMatch *match)
{
    GString *text = g_string_new(NULL);
    ODD_EACH_SEAT (side, &match->setup) {
        if (!match->forfeits[side].cause)
            continue;
        g_autofree char *lines =
            odd_forfeit_describe(&match->forfeits[side], side, match->setup.seats[side].name);
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", lines);
    }
    return g_string_free(text, text->len == 0);
}

void odd_match_write_result(const OddMatch *match, GString *out)
{
    OddResult result = odd_match_result(match);
    OddSide winner = result.outcome.winner;
    g_string_append_c(out, '{');
    odd_json_seed(member(out, "seed"), result.seed);
    odd_json_string(member(out, "winner"),
                    winner == ODD_NO_SIDE ? "draw" : odd_team_name(&match->setup.teams, winner));
    odd_json_string(member(out, "end"), ODD_END_NAMES[result.outcome.end - ODD_END_VICTORY]);
    odd_json_number(member(out, "seconds"), (double)result.ticks / ODD_TICKS_PER_SECOND,
                    SECONDS_DECIMALS);
    odd_json_hash(member(out, "hash"), result.hash);
    odd_json_int(member(out, "engine"), ODD_ENGINE_VERSION);
    odd_json_int(member(out, "ticks"), result.ticks);
    odd_json_bool(member(out, "stopped"), result.stopped);
    odd_json_string(member(out, "map"), match->arena->name);
    ODD_EACH_SEAT (side, &match->setup)
        odd_json_string(member(out, odd_seat_names[side]), match->setup.seats[side].name);
    bool is_duel = match->setup.teams.n_seats == ODD_N_SIDES;
    if (!is_duel)
        odd_json_string(member(out, "teams"), odd_teams_name(&match->setup.teams));
    if (result.outcome.end == ODD_END_FORFEIT)
        odd_match_write_forfeits(match, member(out, "forfeits"));
    match->arena->game->write_result(match->state, out);
    const OddArenaHashes *hashes = odd_arena_hashes(match->arena);
    odd_json_string(member(out, "map_hash"), hashes->map);
    odd_json_string(member(out, "rules_hash"), hashes->rules);
    odd_json_int(member(out, "max_seconds"), match->setup.max_ticks / ODD_TICKS_PER_SECOND);
    if (is_duel)
        odd_story_write(&match->story, member(out, "story"));
    g_string_append(out, "}\n");
}
