#include "runtime/play/app.h"

#include "runtime/games/games.h"
#include "runtime/match/match-file.h"
#include "runtime/play/archive.h"
#include "runtime/play/line-up.h"
#include "runtime/play/pages/pages.h"
#include "runtime/play/presentation.h"
#include "runtime/play/sound/sound.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/pack/file-type.h"

static void report(OddApp *app, const char *heading, const GError *error)
{
    odd_play_notice_post(&app->notice, ODD_NOTICE_FAULT, heading, error->message);
}

/* Pages */

void odd_app_open_page(OddApp *app, const OddMenuPage *page)
{
    g_assert(app->depth < ODD_DEEPEST_MENU);
    if (app->depth > 0)
        app->focuses[app->depth - 1] = odd_menu_focus(app->menu);
    app->pages[app->depth++] = page;
    odd_menu_reset(app->menu, 0);
}

void odd_app_close_page(OddApp *app)
{
    g_assert(app->depth > 0);
    app->depth--;
    odd_menu_reset(app->menu, app->depth > 0 ? app->focuses[app->depth - 1] : 0);
    odd_input_reset(app->context.input);
}

/* Settings */

static void load_settings(OddApp *app)
{
    const OddPlayOptions *options = app->options;
    app->settings = odd_settings_new();
    app->stored = odd_settings_new();
    g_autofree char *path = odd_settings_path();
    g_autoptr(GError) error = NULL;
    /* Timings and pictures from --frames are the same for everybody. */
    if (!options->frames) {
        g_autoptr(GString) unknown = g_string_new(NULL);
        odd_settings_load(app->stored, path, NULL, NULL);
        bool whole = odd_settings_load(app->settings, path, unknown, &error);
        if (unknown->len)
            odd_play_notice_post(&app->notice, ODD_NOTICE_FAULT,
                                 _("Some settings are unknown, and have no effect"), unknown->str);
        if (!whole)
            report(app, _("Some settings could not be read, and are back at their defaults"),
                   error);
    }
    if (options->size[0]) {
        memcpy(app->settings->size, options->size, sizeof options->size);
        app->settings->full_screen = false;
    }
    if (options->quality >= 0)
        app->settings->quality = options->quality;
}

void odd_app_save_settings(OddApp *app)
{
    const OddPlayOptions *options = app->options;
    if (options->frames)
        return;
    /* What the command line set holds for this run only. */
    OddSettings kept = *app->settings;
    if (!kept.full_screen && memcmp(kept.size, options->size, sizeof kept.size) == 0) {
        memcpy(kept.size, app->stored->size, sizeof kept.size);
        kept.full_screen = app->stored->full_screen;
    }
    if (options->quality >= 0 && kept.quality == options->quality)
        kept.quality = app->stored->quality;

    g_autofree char *path = odd_settings_path();
    g_autoptr(GError) error = NULL;
    if (!odd_settings_save(&kept, path, &error))
        report(app, _("The settings could not be saved"), error);
}

/* Matches */

static bool save_record(const OddApp *app, GError **error)
{
    return !app->options->record || !app->session || app->session->file ||
           odd_match_save_replay(app->session->match, app->options->record, error);
}

/* Matches that an edit of the map cuts short would crowd the others out. */
void odd_app_keep_replay(OddApp *app)
{
    OddSession *session = app->session;
    if (!session || session->file || app->options->frames || app->reloading ||
        odd_session_length(session) <= session->kept)
        return;
    if (!session->kept_path)
        session->kept_path =
            odd_archive_new_path(ODD_FOLDER_RECENT, odd_arena_title(session->match->arena));
    session->kept = odd_session_length(session);
    g_autoptr(GError) error = NULL;
    if (odd_match_save_replay(session->match, session->kept_path, &error))
        odd_archive_prune();
    else
        report(app, _("The replay could not be saved"), error);
}

/* Takes `session`, which may be NULL, and closes every page. */
static void show_session(OddApp *app, OddSession *session)
{
    g_autoptr(GError) error = NULL;
    odd_app_keep_replay(app);
    /* A stream takes only one, so it waits for the match that is on show at the end. */
    if (!odd_output_is_stream(app->options->record) && !save_record(app, &error))
        report(app, _("The replay could not be saved"), error);
    g_clear_pointer(&app->session, odd_session_free);
    g_clear_pointer(&app->backdrop, odd_screen_free);
    app->session = session;
    app->over_for = 0;
    while (app->depth > 0)
        odd_app_close_page(app);
    odd_sound_stop(app->context.sound);
}

static void renew_backdrop(OddApp *app)
{
    OddArena *arena = app->shelf->arena;
    if (!arena)
        return;
    g_clear_pointer(&app->backdrop, odd_screen_free);
    g_autoptr(GError) error = NULL;
    OddScreenContext context = app->context;
    context.arena = arena;
    app->backdrop = odd_presentation_of(arena)->new_backdrop(&context, &error);
    if (!app->backdrop)
        report(app, _("The map cannot be drawn"), error);
}

void odd_app_go_home(OddApp *app)
{
    show_session(app, NULL);
    app->wish = ODD_WISH_NONE;
    if (!app->shelf->answers && !app->shelf->loading)
        odd_shelf_choose(app->shelf, ODD_RANDOM_MAP);
    renew_backdrop(app);
    g_clear_pointer(&app->replays, g_array_unref);
    g_clear_pointer(&app->saves, g_array_unref);
    app->replays = odd_archive_replays();
    app->saves = odd_archive_saves();
    odd_app_open_page(app, &odd_home_page);
}

/* A match from the menu is a new one each time, unless --seed says otherwise. */
static guint64 match_seed(const OddPlayOptions *options)
{
    return options->has_seed || odd_play_options_skip_menu(options)
               ? options->seed
               : (guint64)odd_menu_random_seed();
}

/* Takes `match`, which is NULL after a failure. `file` is as in a session. */
static bool show_match(OddApp *app, OddScreenContext context, OddMatch *match, const char *file,
                       GError **error)
{
    OddSession *session = match ? odd_session_new(context, match, file, error) : NULL;
    if (session)
        show_session(app, session);
    return session != NULL;
}

/* After a reload, blue stays where it walked to. If an edit has built over that place it goes back
 * to --start, and failing that to its spawn. */
static OddMatch *renew_match(const OddApp *app, OddSetup setup, GError **error)
{
    const OddMatch *old = app->session->match;
    const OddPresentation *presentation = odd_presentation_of(old->arena);
    bool walks = presentation->whereabouts && app->session->side == ODD_BLUE;
    const OddStart starts[] = {walks ? presentation->whereabouts(old) : (OddStart){0}, setup.start};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        setup.start = starts[i];
        OddMatch *match =
            setup.start.quarter ? odd_match_new(app->shelf->arena, &setup, NULL) : NULL;
        if (match)
            return match;
    }
    setup.start = (OddStart){0};
    return odd_match_new(app->shelf->arena, &setup, error);
}

static bool start_match(OddApp *app, OddWish wish, GError **error)
{
    const OddPlayOptions *options = app->options;
    OddSetup setup = {match_seed(options), .trace = app->trace, .is_real_time = true,
                      .bots = options->bots};
    if (!odd_line_up_seat(app, wish, &setup, error))
        return false;
    /* --start is a place on the map that the command line names. */
    const OddPackMap *map = odd_shelf_map(app->shelf, app->shelf->chosen);
    OddScreenContext context = app->context;
    if (g_strcmp0(map ? app->shelf->path : NULL, options->path) == 0 &&
        (!map || map == odd_pack_find_map(app->shelf->pack, options->map, NULL))) {
        setup.start = options->start;
        context.view = options->has_view ? &options->view : NULL;
    }
    OddMatch *match = app->reloading && app->session
                          ? renew_match(app, setup, error)
                          : odd_match_new(app->shelf->arena, &setup, error);
    return show_match(app, context, match, NULL, error);
}

void odd_app_restart(OddApp *app)
{
    OddSession *session = app->session;
    if (session->file) {
        odd_session_seek(session, 0);
        session->clock.paused = false;
        odd_app_close_page(app);
        return;
    }
    OddSetup setup = session->match->setup;
    setup.seed = match_seed(app->options);
    g_autoptr(GError) error = NULL;
    if (!show_match(app, app->context, odd_match_new(session->match->arena, &setup, &error), NULL,
                    &error))
        report(app, _("The match cannot begin"), error);
}

static OddOpening opening_of(const OddApp *app)
{
    return (OddOpening){odd_games, app->trace, .is_real_time = true, .bots = app->options->bots,
                        .scope = ODD_ALSO_HUMAN | ODD_ALSO_BOT};
}

static OddMatch *open_replay(const OddApp *app, const char *path, GError **error)
{
    OddOpening opening = opening_of(app);
    return odd_match_open_replay(path, &opening, error);
}

static OddMatch *open_save(OddApp *app, const char *path, GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    OddOpening opening = opening_of(app);
    opening.warnings = warnings;
    opening.keeps_players = path != app->options->resume;
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        opening.line_up.players[side] = app->options->players[side];
    OddMatch *match = odd_match_open_save(path, &opening, error);
    g_autofree char *text = g_strjoinv("\n", (char **)warnings->pdata);
    if (match && *text)
        odd_play_notice_post(&app->notice, ODD_NOTICE_FAULT, _("A saved player cannot take part"),
                             text);
    return match;
}

/* It waits in the pause menu, so that nobody is shot before finding the keys. */
static bool show_save(OddApp *app, OddMatch *match, GError **error)
{
    if (!show_match(app, app->context, match, NULL, error))
        return false;
    if (!app->options->frames)
        odd_app_open_page(app, &odd_pause_page);
    return true;
}

void odd_app_open_file(OddApp *app, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (odd_path_has_ending(path, ODD_REPLAY_ENDING)) {
        show_match(app, app->context, open_replay(app, path, &error), path, &error);
    } else if (odd_path_has_ending(path, ODD_SAVE_ENDING)) {
        show_save(app, open_save(app, path, &error), &error);
    } else if (odd_shelf_open(app->shelf, path, NULL, &error)) {
        g_clear_pointer(&app->watch, odd_file_watch_free);
        odd_app_go_home(app);
    }
    if (error)
        report(app, _("That file cannot be opened"), error);
}

void odd_app_save_match(OddApp *app)
{
    OddMatch *match = app->session->match;
    /* Translators: a saved match, by its map and the minute that is being played. */
    g_autofree char *title = g_strdup_printf(_("%s, minute %d"), odd_arena_title(match->arena),
                                             match->standing.tick / odd_ticks(60) + 1);
    g_autofree char *path = odd_archive_new_path(ODD_FOLDER_SAVES, title);
    g_autoptr(GError) error = NULL;
    if (odd_match_save(match, path, &error))
        odd_play_notice_post(&app->notice, ODD_NOTICE_NEWS, _("The match is saved"), path);
    else
        report(app, _("The match could not be saved"), error);
}

void odd_app_watch_replay(OddApp *app)
{
    g_autofree char *path =
        odd_archive_new_path(ODD_FOLDER_REPLAYS, odd_arena_title(app->session->match->arena));
    g_autoptr(GError) error = NULL;
    if (!odd_match_save_replay(app->session->match, path, &error)) {
        report(app, _("The replay could not be saved"), error);
        return;
    }
    odd_play_notice_post(&app->notice, ODD_NOTICE_NEWS, _("The replay is saved"), path);
    odd_app_open_file(app, path);
}

static void grant_wish(OddApp *app)
{
    OddWish wish = app->wish;
    app->wish = ODD_WISH_NONE;
    if (app->notice.kind == ODD_NOTICE_LASTING)
        odd_play_notice_clear(&app->notice);
    g_autoptr(GError) error = NULL;
    /* Whoever has left the game to edit its map comes back to a match that has not run on. */
    bool paused = app->reloading && app->depth > 0 && app->pages[0] == &odd_pause_page;
    bool begun = odd_shelf_wait(app->shelf, &error) && start_match(app, wish, &error);
    app->reloading = false;
    if (begun && paused)
        odd_app_open_page(app, &odd_pause_page);
    if (begun)
        return;
    if (app->session && app->watch)
        odd_play_notice_post(&app->notice, ODD_NOTICE_LASTING,
                             _("The edit cannot be played, so the old map stays"), error->message);
    else
        report(app, _("The match cannot begin"), error);
}

static void reload(OddApp *app)
{
    OddShelf *shelf = app->shelf;
    g_autofree char *path = g_strdup(shelf->path);
    g_autofree char *map = g_strdup(odd_shelf_map(shelf, shelf->chosen)->name);
    /* If the pack does not open now, the worker meets the same fault and answers with it. */
    if (!odd_shelf_open(shelf, path, map, NULL))
        odd_shelf_choose(shelf, shelf->chosen);
    app->reloading = app->session && !app->session->file;
    if (app->reloading)
        app->wish = app->session->watching ? ODD_WISH_WATCH : ODD_WISH_PLAY;
}

static void write_trace(OddApp *app)
{
    if (!app->trace_file || app->trace->len == 0)
        return;
    if (!app->trace_fault)
        odd_output_add(app->trace_file, app->trace->str, app->trace->len, &app->trace_fault);
    g_string_truncate(app->trace, 0);
}

void odd_app_keep_up(OddApp *app)
{
    OddShelf *shelf = app->shelf;
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    if (app->watch && odd_file_watch_take_change(app->watch) && shelf->chosen != ODD_RANDOM_MAP)
        reload(app);
    if (app->wish != ODD_WISH_NONE && !shelf->loading)
        grant_wish(app);
    if (!app->session && app->answers != shelf->answers)
        renew_backdrop(app);
    app->answers = shelf->answers;
    write_trace(app);
}

/* Beginning and end */

/* Better now than after the match. */
static bool prepare_outputs(OddApp *app, const OddArena *arena, GError **error)
{
    const OddPlayOptions *options = app->options;
    const OddOutputOption outputs[] = {
        {"--record", options->record, ODD_REPLAY_FILE},
        {"--trace", options->trace, ODD_TRACE_FILE},
        {"--screenshot", options->screenshot, ODD_PNG_FILE},
    };
    if (!odd_check_outputs(outputs, G_N_ELEMENTS(outputs), options->json, error))
        return false;
    g_autoptr(OddPackBuilder) trial = odd_pack_builder_new(NULL);
    if (options->record && !odd_arena_pack(arena, trial, error))
        return false;
    app->trace_file = options->trace ? odd_output_open(options->trace, error) : NULL;
    return !options->trace || app->trace_file;
}

static bool load_first_map(OddApp *app, GError **error)
{
    const OddPlayOptions *options = app->options;
    if (!options->path)
        odd_shelf_choose(app->shelf, ODD_RANDOM_MAP);
    else if (!odd_shelf_open(app->shelf, options->path, options->map, error))
        return false;
    if (options->reload)
        app->watch = odd_file_watch_new(app->shelf);
    if (!odd_shelf_wait(app->shelf, error))
        return false;
    app->answers = app->shelf->answers;
    if (options->has_view && app->shelf->arena->game->kind != ODD_MAP_LANES)
        return odd_fail(error, ODD_ERROR_USAGE, _("--start: a place in a town is Q,X,Y,AZIMUTH"));
    if (options->peaceful && app->shelf->arena->game->kind != ODD_MAP_TOWN)
        return odd_fail(error, ODD_ERROR_USAGE, _("--peaceful is for a town, not a lane map"));
    return odd_line_up_check(app, error);
}

static bool open_window(OddApp *app, GError **error)
{
    app->window = odd_play_window_new(app->settings, !app->options->frames, error);
    app->context.canvas = app->window ? odd_play_canvas_new(error) : NULL;
    if (!app->context.canvas)
        return false;
    app->context.settings = app->settings;
    app->context.input = odd_input_new(app->settings);
    app->context.sound = app->options->frames ? NULL : odd_sound_new();
    odd_sound_set_volume(app->context.sound, app->settings->volume / 100.0);
    app->menu = odd_menu_new(app->context.canvas);
    return true;
}

static bool begin(OddApp *app, GError **error)
{
    const OddPlayOptions *options = app->options;
    if (options->replay || options->resume) {
        g_autoptr(OddMatch) match = options->replay ? open_replay(app, options->replay, error)
                                                    : open_save(app, options->resume, error);
        if (!match || !prepare_outputs(app, match->arena, error) || !open_window(app, error))
            return false;
        return options->resume ? show_save(app, g_steal_pointer(&match), error)
                               : show_match(app, app->context, g_steal_pointer(&match),
                                            odd_input_title(options->replay), error);
    }
    if (!load_first_map(app, error) || !prepare_outputs(app, app->shelf->arena, error) ||
        !open_window(app, error))
        return false;
    bool watches = odd_play_options_side(options) == ODD_NO_SIDE;
    if (odd_play_options_skip_menu(options))
        return start_match(app, watches ? ODD_WISH_WATCH : ODD_WISH_PLAY, error);
    odd_app_go_home(app);
    return true;
}

OddApp *odd_app_new(const OddPlayOptions *options, GError **error)
{
    g_autoptr(OddApp) app = g_new0(OddApp, 1);
    app->options = options;
    app->side = MAX(odd_play_options_side(options), ODD_BLUE);
    app->shelf = odd_shelf_new(options->rules, match_seed(options));
    app->examples = odd_examples_find();
    load_settings(app);
    app->trace = options->trace ? g_string_new(NULL) : NULL;
    return begin(app, error) ? g_steal_pointer(&app) : NULL;
}

bool odd_app_finish(OddApp *app, GError **error)
{
    odd_app_save_settings(app);
    odd_app_keep_replay(app);
    write_trace(app);
    if (app->trace_file && !app->trace_fault)
        odd_output_commit(app->trace_file, &app->trace_fault);
    if (!save_record(app, error))
        return false;
    if (app->trace_fault)
        g_propagate_error(error, g_error_copy(app->trace_fault));
    return !app->trace_fault;
}

void odd_app_free(OddApp *app)
{
    g_clear_pointer(&app->session, odd_session_free);
    g_clear_pointer(&app->backdrop, odd_screen_free);
    g_clear_pointer(&app->watch, odd_file_watch_free);
    g_clear_pointer(&app->menu, odd_menu_free);
    g_clear_pointer(&app->context.sound, odd_sound_free);
    g_clear_pointer(&app->context.input, odd_input_free);
    g_clear_pointer(&app->context.canvas, odd_play_canvas_free);
    g_clear_pointer(&app->window, odd_play_window_free);
    g_clear_pointer(&app->trace_file, odd_output_free);
    g_clear_error(&app->trace_fault);
    g_clear_pointer(&app->replays, g_array_unref);
    g_clear_pointer(&app->saves, g_array_unref);
    if (app->trace)
        g_string_free(app->trace, TRUE);
    odd_shelf_free(app->shelf);
    g_array_unref(app->examples);
    odd_play_notice_clear(&app->notice);
    odd_settings_free(app->stored);
    odd_settings_free(app->settings);
    g_free(app);
}
