#include "runtime/play/options.h"

#include "runtime/match/match-file.h"
#include "runtime/play/kit/settings.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

static gboolean parse_seed(const char *option, const char *text, void *data, GError **error)
{
    OddPlayOptions *options = data;
    options->has_seed = true;
    options->seed = odd_parse_seed(text);
    return TRUE;
}

static gboolean parse_start(const char *option, const char *text, void *data, GError **error)
{
    OddPlayOptions *options = data;
    OddStart *start = &options->start;
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    options->has_view = g_strv_length(parts) == 2;
    if (options->has_view)
        return odd_parse_number(option, parts[0], G_MININT, G_MAXINT, &options->view.x, error) &&
               odd_parse_number(option, parts[1], G_MININT, G_MAXINT, &options->view.y, error);
    if (g_strv_length(parts) != 4)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: “%s” is not Q,X,Y,AZIMUTH, nor X,Y for a lane map"), option, text);
    return odd_parse_int(option, parts[0], 1, G_MAXINT32, &start->quarter, error) &&
           odd_parse_number(option, parts[1], 0, ODD_MAX_QUARTER_METRES, &start->at.x, error) &&
           odd_parse_number(option, parts[2], 0, ODD_MAX_QUARTER_METRES, &start->at.y, error) &&
           odd_parse_number(option, parts[3], -360, 360, &start->azimuth, error);
}

static gboolean parse_size(const char *option, const char *text, void *data, GError **error)
{
    return odd_parse_size(option, text, ODD_SMALLEST_WINDOW, ODD_LARGEST_WINDOW,
                          ((OddPlayOptions *)data)->size, error);
}

static gboolean parse_quality(const char *option, const char *text, void *data, GError **error)
{
    static const char *const names[] = {"low", "medium", "high", NULL};
    return odd_parse_choice(option, text, names, &((OddPlayOptions *)data)->quality, error);
}

static gboolean parse_frames(const char *option, const char *text, void *data, GError **error)
{
    return odd_parse_int(option, text, 1, G_MAXINT, &((OddPlayOptions *)data)->frames, error);
}

static gboolean parse_skip(const char *option, const char *text, void *data, GError **error)
{
    return odd_parse_int(option, text, 0, G_MAXINT, &((OddPlayOptions *)data)->skip, error);
}

static gboolean parse_bot_timeout(const char *option, const char *text, void *data, GError **error)
{
    return odd_parse_bot_timeout(option, text, &((OddPlayOptions *)data)->bots, error);
}

static bool check_players(const OddPlayOptions *options, GError **error)
{
    OddSide person = odd_play_options_side(options);
    for (int side = 0; side < ODD_MAX_SEATS; side++) {
        const char *player = options->players[side];
        if (side != person && g_strcmp0(player, ODD_HUMAN) == 0)
            return odd_fail(error, ODD_ERROR_USAGE, _("%s: only one person can play"),
                            odd_seat_options[side]);
        if (options->peaceful && player && (side != ODD_BLUE || person != ODD_BLUE))
            return odd_fail(error, ODD_ERROR_USAGE, _("no AI plays in a peaceful match"));
    }
    return true;
}

static bool check(const OddPlayOptions *options, GError **error)
{
    const struct {
        const char *name;
        bool given, needs_map, suits_save;
    } of_match[] = {
        {"MAP", options->path},
        {"--map", options->map, true},
        {"--reload", options->reload, true},
        {"--rules", options->rules},
        {"--seed", options->has_seed},
        {"--blue", options->players[ODD_BLUE], .suits_save = true},
        {"--yellow", options->players[ODD_YELLOW], .suits_save = true},
        {"--red", options->players[ODD_RED], .suits_save = true},
        {"--green", options->players[ODD_GREEN], .suits_save = true},
        {"--teams", options->teams},
        {"--resume", options->resume, .suits_save = true},
        {"--start", options->start.quarter || options->has_view},
        {"--peaceful", options->peaceful},
        {"--record", options->record, .suits_save = true},
    };
    for (guint i = 0; i < G_N_ELEMENTS(of_match); i++) {
        if (of_match[i].given && options->replay)
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("a replay holds its whole match, so it takes no %s"),
                            of_match[i].name);
        if (of_match[i].given && options->resume && !of_match[i].suits_save)
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("a save holds its whole match, so it takes no %s"), of_match[i].name);
        if (of_match[i].given && of_match[i].needs_map && !options->path)
            return odd_fail(error, ODD_ERROR_USAGE, _("%s needs a map or a pack"),
                            of_match[i].name);
    }
    if (options->json && !options->frames)
        return odd_fail(error, ODD_ERROR_USAGE, _("--json needs --frames"));
    if (options->skip && !options->frames)
        return odd_fail(error, ODD_ERROR_USAGE, _("--skip needs --frames"));
    return check_players(options, error);
}

bool odd_play_options_parse(OddPlayOptions *options, char **argv, GError **error)
{
    *options = (OddPlayOptions){.seed = 1, .quality = -1};
    /* What is taken as a file name is not converted, so it is UTF-8 in any locale. */
    const GOptionEntry entries[] = {
        {"map", 0, 0, G_OPTION_ARG_FILENAME, &options->map, N_("Play this map of the pack"),
         N_("NAME")},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &options->rules,
         N_("Take rule files from this folder"), N_("DIR")},
        {"blue", 0, 0, G_OPTION_ARG_FILENAME, &options->players[ODD_BLUE],
         N_("Who plays blue; with an AI, you watch"), "human|AI"},
        {"yellow", 0, 0, G_OPTION_ARG_FILENAME, &options->players[ODD_YELLOW],
         N_("Who plays yellow"), "human|AI"},
        {"red", 0, 0, G_OPTION_ARG_FILENAME, &options->players[ODD_RED],
         N_("A third side, in a town"), "human|AI"},
        {"green", 0, 0, G_OPTION_ARG_FILENAME, &options->players[ODD_GREEN], N_("A fourth side"),
         "human|AI"},
        {"teams", 0, 0, G_OPTION_ARG_FILENAME, &options->teams,
         N_("The sides that play together, as in blue+red,yellow+green"), N_("TEAMS")},
        {"bot-timeout", 0, 0, G_OPTION_ARG_CALLBACK, parse_bot_timeout,
         N_("Let a bot take N seconds over an answer, not 10"), "N"},
        {"bot-log", 0, 0, G_OPTION_ARG_NONE, &options->bots.logs,
         N_("Show what bots write to standard error"), NULL},
        {"seed", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, parse_seed, N_("Seed the match"),
         "S"},
        {"start", 0, 0, G_OPTION_ARG_CALLBACK, parse_start,
         N_("Begin at this place in quarter Q, or look at X,Y of a lane map"), "Q,X,Y,AZIMUTH"},
        {"peaceful", 0, 0, G_OPTION_ARG_NONE, &options->peaceful,
         N_("Walk a town alone, with no enemy, no guards and no clock"), NULL},
        {"reload", 0, 0, G_OPTION_ARG_NONE, &options->reload,
         N_("Restart the match when the map or the rules change"), NULL},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &options->record,
         N_("Save the last match as a replay"), N_("FILE")},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options->replay, N_("Watch a replay"), N_("FILE")},
        {"resume", 0, 0, G_OPTION_ARG_FILENAME, &options->resume, N_("Go on with a saved match"),
         N_("FILE")},
        {"trace", 0, 0, G_OPTION_ARG_FILENAME, &options->trace,
         N_("Write the AI's decisions as JSON Lines"), N_("FILE")},
        {"size", 0, 0, G_OPTION_ARG_CALLBACK, parse_size, N_("The window's size in pixels"), "WxH"},
        {"quality", 0, 0, G_OPTION_ARG_CALLBACK, parse_quality, N_("The picture's quality"),
         "low|medium|high"},
        {"frames", 0, 0, G_OPTION_ARG_CALLBACK, parse_frames,
         N_("Draw N frames as fast as possible, and exit"), "N"},
        {"skip", 0, 0, G_OPTION_ARG_CALLBACK, parse_skip,
         N_("Play N ticks unseen before those frames"), "N"},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options->screenshot, N_("Save the last frame"),
         N_("FILE.png")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_("Print the frames' timings as JSON"),
         NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version"), NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("[MAP|PACK|REPLAY|SAVE]"));
    g_option_context_set_summary(context,
                                 _("Play a map, watch the AI play it, or watch a replay."));
    g_option_context_set_description(context, odd_players_help());
    g_option_context_set_main_group(context, g_option_group_new(NULL, NULL, NULL, options, NULL));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    g_auto(GStrv) arguments = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &arguments, error))
        return false;
    char **operands = arguments + (g_strcmp0(arguments[1], "--") == 0 ? 2 : 1);
    if (g_strv_length(operands) > 1)
        return odd_fail(error, ODD_ERROR_USAGE, _("name at most one map or pack to play"));
    if (*operands && !options->replay && odd_path_has_ending(*operands, ODD_REPLAY_ENDING))
        options->replay = g_strdup(*operands);
    else if (*operands && !options->resume && odd_path_has_ending(*operands, ODD_SAVE_ENDING))
        options->resume = g_strdup(*operands);
    else
        options->path = g_strdup(*operands);
    return check(options, error);
}

void odd_play_options_clear(OddPlayOptions *options)
{
    g_free(options->path);
    g_free(options->map);
    g_free(options->rules);
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        g_free(options->players[side]);
    g_free(options->teams);
    g_free(options->resume);
    g_free(options->record);
    g_free(options->replay);
    g_free(options->trace);
    g_free(options->screenshot);
}

OddSide odd_play_options_side(const OddPlayOptions *options)
{
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        if (g_strcmp0(options->players[side], ODD_HUMAN) == 0)
            return side;
    return options->players[ODD_BLUE] ? ODD_NO_SIDE : ODD_BLUE;
}

bool odd_play_options_skip_menu(const OddPlayOptions *options)
{
    return options->frames || options->start.quarter || options->has_view || options->reload ||
           options->peaceful || odd_play_options_side(options) == ODD_NO_SIDE;
}
