#include "runtime/sim/options.h"

#include "runtime/fair/search.h"
#include "runtime/match/replay.h"
#include "shared/balance/ratings.h"
#include "shared/base/i18n.h"

enum {
    MAX_JOBS = 1024,
    SETTLING_MATCHES = 5000, /* which settle any map */
    LEAST_BUDGET = 40,
    TOURNAMENT_SEEDS = 10,
    MOST_MATCHES = 1000000, /* of a pairing, or of --make-fair, fresh or in its budget */
};

/* Numbers as they were typed. */
typedef struct {
    char *seeds, *jobs, *max_seconds, *budget, *bot_timeout;
} Texts;

static void clear_texts(Texts *texts)
{
    g_free(texts->seeds);
    g_free(texts->jobs);
    g_free(texts->budget);
    g_free(texts->bot_timeout);
    g_free(texts->max_seconds);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Texts, clear_texts)

/* The value is kept as it was typed, whatever the locale's encoding. */
#define TEXT(name, text, placeholder, help)                                                        \
    {                                                                                              \
        (name), 0, 0, G_OPTION_ARG_FILENAME, (text), (help), (placeholder)                         \
    }

static bool read_numbers(OddSimOptions *options, const Texts *texts, GError **error)
{
    options->has_seeds = texts->seeds;
    options->seeds.last = options->make_fair       ? ODD_FRESH_MATCHES
                          : options->entrants      ? TOURNAMENT_SEEDS
                          : options->until_settled ? SETTLING_MATCHES
                                                   : 1;
    if (texts->budget && !odd_parse_int("--budget", texts->budget, LEAST_BUDGET, MOST_MATCHES,
                                        &options->budget, error))
        return false;
    if (texts->bot_timeout &&
        !odd_parse_bot_timeout("--bot-timeout", texts->bot_timeout, &options->bots, error))
        return false;
    if (texts->seeds && !odd_parse_seed_range("--seeds", texts->seeds, &options->seeds, error))
        return false;
    if (texts->jobs && !odd_parse_int("--jobs", texts->jobs, 1, MAX_JOBS, &options->jobs, error))
        return false;
    return !texts->max_seconds ||
           odd_parse_int("--max-seconds", texts->max_seconds, 1,
                         ODD_MAX_REPLAY_TICKS / ODD_TICKS_PER_SECOND, &options->max_seconds, error);
}

static bool is_given(const GOptionEntry *entry)
{
    return entry->arg == G_OPTION_ARG_NONE ? *(const gboolean *)entry->arg_data
                                           : *(void **)entry->arg_data != NULL;
}

static bool has_option(const GOptionEntry *entries, const char *name)
{
    while (!g_str_equal(entries->long_name, name))
        entries++;
    return is_given(entries);
}

/* An option that chooses what is done, and the others that go with it. Each name has a space at
 * both ends. */
typedef struct {
    const char *option, *others;
} Mode;

#define OF_MATCHES " json max-seconds bot-timeout bot-log "
#define OF_A_MAP OF_MATCHES "map rules seeds jobs "

static const Mode modes[] = {
    {"summarise", " json "},
    {"ratings", " json report "},
    {"replay", " json trace "},
    {"resume", OF_MATCHES "blue yellow red green record trace save "},
    {"player", OF_A_MAP "report "},
    {"make-fair", OF_A_MAP "blue yellow report survey budget output "},
    {"red", OF_A_MAP "blue yellow green teams record trace save "},
};

/* Refuses options that belong to another mode, or lack one that they need. */
static bool check_modes(const OddSimOptions *options, const GOptionEntry *entries, GError **error)
{
    const Mode *mode = modes;
    while (mode < modes + G_N_ELEMENTS(modes) && !has_option(entries, mode->option))
        mode++;
    for (const GOptionEntry *entry = entries;
         mode < modes + G_N_ELEMENTS(modes) && entry->long_name; entry++) {
        g_autofree char *word = g_strdup_printf(" %s ", entry->long_name),
                        *other = g_strconcat("--", mode->option, NULL);
        if (is_given(entry) && !strstr(mode->others, word) &&
            !g_str_equal(entry->long_name, mode->option))
            return odd_fail(error, ODD_ERROR_USAGE, _("--%s cannot be used with %s"),
                            entry->long_name, other);
    }
    const struct {
        bool lacks;
        const char *option, *other;
    } needs[] = {
        {options->output && !options->make_fair, "output", "--make-fair"},
        {has_option(entries, "budget") && !options->make_fair, "budget", "--make-fair"},
        {options->go_on && options->report && !options->survey, "go-on --report", "--survey"},
        {options->save && !has_option(entries, "max-seconds"), "save", "--max-seconds"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++)
        if (needs[i].lacks)
            return odd_fail(error, ODD_ERROR_USAGE, _("--%s needs %s"), needs[i].option,
                            needs[i].other);
    return true;
}

static bool check_operands(const OddSimOptions *options, GError **error)
{
    guint count = g_strv_length(options->paths);
    if (options->summarise || options->ratings)
        return count > 0 || odd_fail(error, ODD_ERROR_USAGE,
                                     _("%s needs files of result lines, or - for standard input"),
                                     options->ratings ? "--ratings" : "--summarise");
    if (options->replay)
        return count == 0 ||
               odd_fail(error, ODD_ERROR_USAGE,
                        _("--replay takes no map or pack, since a replay holds its own"));
    if (options->resume)
        return count == 0 ||
               odd_fail(error, ODD_ERROR_USAGE,
                        _("--resume takes no map or pack, since a saved match holds its own"));
    for (int side = 0; side < ODD_MAX_SEATS && count > 1; side++)
        if (options->players[side] && g_str_has_prefix(options->players[side], "bot:"))
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("name one map or pack to play, and put a bot’s whole command in "
                              "quotes, as in 'bot:python3 my_bot.py'"));
    if (!options->entrants)
        return count == 1 || odd_fail(error, ODD_ERROR_USAGE, _("name one map or pack to play"));
    guint entrants = g_strv_length(options->entrants);
    if (entrants < 2 || entrants > ODD_MAX_RATED_PLAYERS)
        return odd_fail(
            error, ODD_ERROR_USAGE,
            _("a tournament has from 2 to %d players, each after a --player of its own"),
            ODD_MAX_RATED_PLAYERS);
    return count > 0 || odd_fail(error, ODD_ERROR_USAGE, _("name the maps or packs to play"));
}

bool odd_sim_options_parse(OddSimOptions *options, char **argv, GError **error)
{
    *options = (OddSimOptions){.seeds = {1, 1}, .budget = ODD_SEARCH_BUDGET};
    g_auto(Texts) texts = {0};
    const GOptionEntry entries[] = {
        TEXT("map", &options->map, N_("NAME"), N_("Play this map of the pack")),
        TEXT("rules", &options->rules, N_("DIR"), N_("Take the rule files that this folder has")),
        TEXT("blue", &options->players[ODD_BLUE], N_("AI"), N_("Blue’s AI")),
        TEXT("yellow", &options->players[ODD_YELLOW], N_("AI"),
             N_("Yellow’s AI, in place of the pack’s opponent")),
        TEXT("red", &options->players[ODD_RED], N_("AI"), N_("A third side, in a town")),
        TEXT("green", &options->players[ODD_GREEN], N_("AI"), N_("A fourth side")),
        TEXT("teams", &options->teams, N_("TEAMS"),
             N_("The sides that play together, as in blue+red,yellow+green")),
        {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&options->entrants,
         N_("Enter this player in a tournament on all the maps that are named"), N_("AI")},
        TEXT("bot-timeout", &texts.bot_timeout, "N",
             N_("Let a bot take N seconds over an answer, not 10")),
        {"bot-log", 0, 0, G_OPTION_ARG_NONE, &options->bots.logs,
         N_("Show what bots write to standard error"), NULL},
        TEXT("seeds", &texts.seeds, "A..B", N_("Play a match for each of these seeds")),
        TEXT("jobs", &texts.jobs, "J", N_("Play J matches at a time, not one on every core")),
        TEXT("max-seconds", &texts.max_seconds, "N",
             N_("Stop a match after N seconds of the game, and judge it by the score")),
        TEXT("record", &options->record, N_("FILE"),
             N_("Save the replay; with several seeds each name gains its seed")),
        TEXT("save", &options->save, N_("FILE"), N_("Save the match that --max-seconds stops")),
        TEXT("resume", &options->resume, N_("FILE"), N_("Go on with a saved match")),
        TEXT("trace", &options->trace, N_("FILE"), N_("Write each AI decision as a JSON line")),
        TEXT("report", &options->report, N_("FILE"),
             N_("Write a report on the balance or the tournament as one HTML page")),
        TEXT("survey", &options->survey, N_("FILE"),
             N_("Write the counts behind the report’s maps as JSON")),
        {"until-settled", 0, 0, G_OPTION_ARG_NONE, &options->until_settled,
         N_("Stop as soon as the verdict on fairness is settled"), NULL},
        TEXT("go-on", &options->go_on, N_("FILE"),
             N_("Go on from the JSON lines of an earlier run, and count them too")),
        {"make-fair", 0, 0, G_OPTION_ARG_NONE, &options->make_fair,
         N_("Look for moves of unpinned starts, gun boxes and towers that even the map out"), NULL},
        TEXT("budget", &texts.budget, "N", N_("Let that search play at most N matches, not 800")),
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
         N_("Save the map with those moves made"), N_("FILE")},
        TEXT("replay", &options->replay, N_("FILE"),
             N_("Check that a replay plays out as recorded")),
        {"summarise", 0, 0, G_OPTION_ARG_NONE, &options->summarise,
         N_("Play nothing, and sum up the files of JSON lines that are named"), NULL},
        {"ratings", 0, 0, G_OPTION_ARG_NONE, &options->ratings,
         N_("Play nothing, and rate the players in the files of JSON lines that are named"), NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json,
         N_("Print a JSON line for each match, and no summary"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version"), NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("MAP|PACK…"));
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_summary(
        context,
        N_("Play AIs and bots against each other, rate them, make a map fair, or check a replay."));
    g_option_context_set_description(context, odd_players_help());
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    g_auto(GStrv) arguments = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &arguments, error))
        return false;
    /* GLib leaves the separator in when an operand after it begins with a dash. */
    char **operands = arguments + (g_strcmp0(arguments[1], "--") == 0 ? 2 : 1);
    options->paths = g_strdupv(operands);
    if (options->version)
        return true;
    if (!check_modes(options, entries, error) || !check_operands(options, error) ||
        !read_numbers(options, &texts, error))
        return false;
    if (options->save && (options->seeds.first != options->seeds.last || options->go_on))
        return odd_fail(error, ODD_ERROR_USAGE, _("--save is for a single match"));
    const char *mode = options->make_fair ? "--make-fair" : options->entrants ? "--player" : NULL;
    return !mode || options->seeds.last - options->seeds.first < MOST_MATCHES ||
           odd_fail(error, ODD_ERROR_USAGE, _("--seeds: %s takes at most %d"), mode, MOST_MATCHES);
}

void odd_sim_options_clear(OddSimOptions *options)
{
    g_strfreev(options->paths);
    g_free(options->map);
    g_free(options->rules);
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        g_free(options->players[side]);
    g_free(options->record);
    g_free(options->trace);
    g_free(options->replay);
    g_free(options->report);
    g_free(options->survey);
    g_free(options->go_on);
    g_free(options->output);
    g_free(options->save);
    g_free(options->resume);
    g_free(options->teams);
    g_strfreev(options->entrants);
}
