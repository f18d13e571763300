#include "shared/balance/result-line.h"

#include "shared/base/i18n.h"

typedef struct {
    OddResultLine line;
    const char *teams, *winner;
} Words;

#define IN_LINE(member) offsetof(Words, line.member)
#define FORFEIT(name, side)                                                                        \
    {                                                                                              \
        (name), ODD_FIELD_RECORD, (side) * sizeof(OddForfeit), .optional = true,                   \
                                                               .fields = odd_forfeit_fields        \
    }

static OddSide find_winner(OddJsonReader *reader, const OddTeams *teams, const char *name)
{
    for (OddSide team = ODD_BLUE; team < teams->n_seats; team++)
        if (teams->of[team] == team && odd_team_name(teams, team) == name)
            return team;
    if (!g_str_equal(name, "draw"))
        odd_json_fail(
            reader, ODD_ERROR_INVALID,
            _("the “winner” is “%s”, which is neither a side or team of this match nor “draw”"),
            name);
    return ODD_NO_SIDE;
}

static void read_line(OddJsonReader *reader, Words *words)
{
    static const OddField forfeit_fields[] = {
        FORFEIT("blue", ODD_BLUE),
        FORFEIT("yellow", ODD_YELLOW),
        FORFEIT("red", ODD_RED),
        FORFEIT("green", ODD_GREEN),
        {0},
    };
    const OddField fields[] = {
        /* First, since it matters whether it was there. */
        {"story", ODD_FIELD_CUSTOM, IN_LINE(story), .read = odd_story_read, .optional = true},
        {"map", ODD_FIELD_NAME, IN_LINE(map)},
        {"map_hash", ODD_FIELD_NAME, IN_LINE(map_hash), .optional = true},
        {"rules_hash", ODD_FIELD_NAME, IN_LINE(rules_hash), .optional = true},
        {"max_seconds", ODD_FIELD_INT, IN_LINE(max_seconds), .max = G_MAXINT32, .optional = true},
        {"blue", ODD_FIELD_NAME, IN_LINE(players[ODD_BLUE])},
        {"yellow", ODD_FIELD_NAME, IN_LINE(players[ODD_YELLOW])},
        {"red", ODD_FIELD_NAME, IN_LINE(players[ODD_RED]), .optional = true},
        {"green", ODD_FIELD_NAME, IN_LINE(players[ODD_GREEN]), .optional = true},
        ODD_FIELD(Words, teams, NAME, .optional = true),
        {"engine", ODD_FIELD_INT, IN_LINE(engine), .min = 1, .max = G_MAXINT32},
        {"seed", ODD_FIELD_SEED, IN_LINE(result.seed)},
        ODD_FIELD(Words, winner, NAME),
        {"end", ODD_FIELD_OPTION, IN_LINE(result.outcome.end), .choices = ODD_END_NAMES},
        {"ticks", ODD_FIELD_INT, IN_LINE(result.ticks), .max = G_MAXINT32},
        {"stopped", ODD_FIELD_BOOL, IN_LINE(result.stopped)},
        {"forfeits", ODD_FIELD_RECORD, IN_LINE(forfeits), .fields = forfeit_fields,
         .optional = true},
        {0},
    };
    OddResultLine *line = &words->line;
    line->has_story = odd_record_read(reader, fields, words) & 1;
    g_autoptr(GError) fault = NULL;
    if (!odd_teams_parse("teams", words->teams, odd_count_seats(line->players), &line->teams,
                         &fault))
        odd_json_fail(reader, ODD_ERROR_INVALID, "%s", fault->message);
    if (odd_json_reader_ok(reader))
        line->result.outcome.winner = find_winner(reader, &line->teams, words->winner);
}

bool odd_result_lines_read(GBytes *text, const char *name, OddResultLineFunc take, void *data,
                           GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    if (!odd_json_peek(reader))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("there are no result lines here"));
    while (odd_json_peek(reader)) {
        Words words = {0};
        read_line(reader, &words);
        if (odd_json_reader_ok(reader))
            take(&words.line, reader, g_intern_string(name), data);
        odd_story_clear(&words.line.story);
        for (int side = 0; side < ODD_MAX_SEATS; side++)
            odd_forfeit_clear(&words.line.forfeits[side]);
    }
    return odd_json_reader_finish(reader, error);
}
