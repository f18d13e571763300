#include "runtime/sim/options.h"

#include "runtime/fair/search.h"
#include "runtime/games.h"
#include "runtime/match/command-log.h"
#include "shared/base/i18n.h"

enum {
    MAX_JOBS = 1024,
    SETTLING_MATCHES = 5000, /* which settle any map */
    LEAST_BUDGET = 40,
    MOST_MATCHES = 1000000, /* of --make-fair, fresh or in its budget */
};

/* Numbers as they were typed. */
typedef struct {
    char *seeds, *jobs, *max_seconds, *budget;
} Texts;

static void clear_texts(Texts *texts)
{
    g_free(texts->seeds);
    g_free(texts->jobs);
    g_free(texts->budget);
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
                          : options->until_settled ? SETTLING_MATCHES
                                                   : 1;
    if (texts->budget && !odd_parse_int("--budget", texts->budget, LEAST_BUDGET, MOST_MATCHES,
                                        &options->budget, error))
        return false;
    if (texts->seeds && !odd_parse_seed_range("--seeds", texts->seeds, &options->seeds, error))
        return false;
    if (texts->jobs && !odd_parse_int("--jobs", texts->jobs, 1, MAX_JOBS, &options->jobs, error))
        return false;
    return !texts->max_seconds ||
           odd_parse_int("--max-seconds", texts->max_seconds, 1,
                         ODD_MAX_REPLAY_TICKS / ODD_TICKS_PER_SECOND, &options->max_seconds, error);
}

/* Refuses each option with a value, but for the two whose texts are `allowed`. */
static bool refuse_others(const GOptionEntry *entries, const char *mode, char *const *allowed[2],
                          GError **error)
{
    for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
        char **text = entry->arg_data;
        if (entry->arg == G_OPTION_ARG_FILENAME && *text && text != allowed[0] &&
            text != allowed[1])
            return odd_fail(error, ODD_ERROR_USAGE, _("--%s cannot be used with %s"),
                            entry->long_name, mode);
    }
    return true;
}

/* Refuses options that belong to another mode, or lack one that they need. */
static bool check_modes(const OddSimOptions *options, const Texts *texts, GError **error)
{
    const char *mode = options->summarise ? "--summarise" : options->replay ? "--replay" : NULL;
    const struct {
        bool is_wrong, needs;
        const char *option, *other;
    } pairs[] = {
        {mode && options->make_fair, false, "make-fair", mode},
        {mode && options->until_settled, false, "until-settled", mode},
        {options->make_fair && options->until_settled, false, "until-settled", "--make-fair"},
        {options->make_fair && options->go_on, false, "go-on", "--make-fair"},
        {options->make_fair && options->record, false, "record", "--make-fair"},
        {options->make_fair && options->trace, false, "trace", "--make-fair"},
        {!mode && !options->make_fair && options->output, true, "output", "--make-fair"},
        {!mode && !options->make_fair && texts->budget, true, "budget", "--make-fair"},
        {!mode && options->go_on && options->report && !options->survey, true, "go-on --report",
         "--survey"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (pairs[i].is_wrong)
            return odd_fail(error, ODD_ERROR_USAGE,
                            pairs[i].needs ? _("--%s needs %s") : _("--%s cannot be used with %s"),
                            pairs[i].option, pairs[i].other);
    return true;
}

static bool check_replay(const OddSimOptions *options, const GOptionEntry *entries, GError **error)
{
    if (options->path)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--replay takes no map or pack, since a replay holds its own"));
    return refuse_others(entries, "--replay", (char *const *[]){&options->replay, &options->trace},
                         error);
}

static bool take_shards(OddSimOptions *options, char **operands, const GOptionEntry *entries,
                        GError **error)
{
    if (!operands[0])
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--summarise needs files of result lines, or - for standard input"));
    options->shards = g_strdupv(operands);
    return refuse_others(entries, "--summarise", (char *const *[]){NULL, NULL}, error);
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
        TEXT("seeds", &texts.seeds, "A..B", N_("Play a match for each of these seeds")),
        TEXT("jobs", &texts.jobs, "J", N_("Play J matches at a time, not one on every core")),
        TEXT("max-seconds", &texts.max_seconds, "N",
             N_("Stop a match after N seconds of the game, and judge it by the score")),
        TEXT("record", &options->record, N_("FILE"),
             N_("Save the replay; with several seeds each name gains its seed")),
        TEXT("trace", &options->trace, N_("FILE"), N_("Write each AI decision as a JSON line")),
        TEXT("report", &options->report, N_("FILE"), N_("Write a balance report as one HTML page")),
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
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json,
         N_("Print a JSON line for each match, and no summary"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version"), NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("MAP|PACK"));
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_summary(context,
                                 N_("Play AI against AI, make a map fair, or check a replay."));
    g_option_context_set_description(context, odd_games_players_help());
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    g_auto(GStrv) arguments = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &arguments, error))
        return false;
    /* GLib leaves the separator in when an operand after it begins with a dash. */
    char **operands = arguments + (g_strcmp0(arguments[1], "--") == 0 ? 2 : 1);
    options->path = g_strdup(operands[0]);
    if (options->version)
        return true;
    if (!check_modes(options, &texts, error))
        return false;
    if (options->summarise)
        return take_shards(options, operands, entries, error);
    if (options->replay)
        return check_replay(options, entries, error);
    if (g_strv_length(operands) != 1)
        return odd_fail(error, ODD_ERROR_USAGE, _("name one map or pack to play"));
    if (!read_numbers(options, &texts, error))
        return false;
    return !options->make_fair || options->seeds.last - options->seeds.first < MOST_MATCHES ||
           odd_fail(error, ODD_ERROR_USAGE, _("--seeds: --make-fair takes at most %d"),
                    MOST_MATCHES);
}

void odd_sim_options_clear(OddSimOptions *options)
{
    g_free(options->path);
    g_free(options->map);
    g_free(options->rules);
    for (int side = 0; side < ODD_N_SIDES; side++)
        g_free(options->players[side]);
    g_free(options->record);
    g_free(options->trace);
    g_free(options->replay);
    g_free(options->report);
    g_free(options->survey);
    g_free(options->go_on);
    g_free(options->output);
    g_strfreev(options->shards);
}
