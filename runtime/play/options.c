#include "runtime/play/options.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

#define SMALLEST_WINDOW 64
#define LARGEST_WINDOW 8192

static gboolean parse_seed(const char *option, const char *text, void *data, GError **error)
{
    ((OddPlayOptions *)data)->seed = odd_parse_seed(text);
    return TRUE;
}

static gboolean parse_start(const char *option, const char *text, void *data, GError **error)
{
    OddPlayStart *start = &((OddPlayOptions *)data)->start;
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    if (g_strv_length(parts) != 4)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: “%s” is not Q,X,Y,AZIMUTH"), option, text);
    return odd_parse_int(option, parts[0], 1, G_MAXINT32, &start->quarter, error) &&
           odd_parse_number(option, parts[1], 0, ODD_MAX_QUARTER_METRES, &start->at.x, error) &&
           odd_parse_number(option, parts[2], 0, ODD_MAX_QUARTER_METRES, &start->at.y, error) &&
           odd_parse_number(option, parts[3], -360, 360, &start->azimuth, error);
}

static gboolean parse_size(const char *option, const char *text, void *data, GError **error)
{
    return odd_parse_size(option, text, SMALLEST_WINDOW, LARGEST_WINDOW,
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

bool odd_play_options_parse(OddPlayOptions *options, char **argv, GError **error)
{
    *options = (OddPlayOptions){.seed = 1, .size = {1280, 720}, .quality = -1};
    const GOptionEntry entries[] = {
        {"map", 0, 0, G_OPTION_ARG_STRING, &options->map, N_("Play this map of the pack"),
         N_("NAME")},
        {"seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_seed, N_("Seed the match"), "S"},
        {"start", 0, 0, G_OPTION_ARG_CALLBACK, parse_start, N_("Begin at this place in quarter Q"),
         "Q,X,Y,AZIMUTH"},
        {"size", 0, 0, G_OPTION_ARG_CALLBACK, parse_size, N_("The window's size in pixels"), "WxH"},
        {"quality", 0, 0, G_OPTION_ARG_CALLBACK, parse_quality, N_("The picture's quality"),
         "low|medium|high"},
        {"frames", 0, 0, G_OPTION_ARG_CALLBACK, parse_frames,
         N_("Draw N frames as fast as possible, and exit"), "N"},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options->screenshot, N_("Save the last frame"),
         N_("FILE.png")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_("Print the frames' timings as JSON"),
         NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version"), NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("MAP|PACK"));
    g_option_context_set_summary(context, _("Walk through a town."));
    g_option_context_set_main_group(context, g_option_group_new(NULL, NULL, NULL, options, NULL));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    g_auto(GStrv) arguments = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &arguments, error))
        return false;
    if (!options->version && g_strv_length(arguments) != 2)
        return odd_fail(error, ODD_ERROR_USAGE, _("name one map or pack to play"));
    options->path = g_strdup(arguments[1]);
    return true;
}

void odd_play_options_clear(OddPlayOptions *options)
{
    g_free(options->path);
    g_free(options->map);
    g_free(options->screenshot);
}
