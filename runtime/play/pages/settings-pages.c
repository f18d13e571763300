/* The settings and the keys. A change takes effect at once, and is saved when its page closes. */
#include "runtime/play/pages/pages.h"
#include "runtime/play/sound/sound.h"
#include "shared/base/i18n.h"

static void declare_back(OddApp *app)
{
    bool back = odd_menu_button(app->menu, _("Back"), NULL);
    if (!odd_menu_end(app->menu) && !back)
        return;
    odd_app_save_settings(app);
    odd_app_close_page(app);
}

static void bind_key(OddApp *app, OddPlayAction action, int slot, OddBinding binding)
{
    OddPlayAction loser = odd_settings_bind(app->settings, action, slot, binding);
    if (loser == ODD_N_ACTIONS)
        return;
    g_autofree char *key = odd_binding_label(binding);
    g_autofree char *text =
        g_strdup_printf(_("%s is no longer “%s”."), key, _(odd_action_info(loser)->label));
    odd_play_notice_post(&app->notice, ODD_NOTICE_NEWS, _("Key moved"), text);
}

static void declare_keys(OddApp *app, const char *title, OddActionGames game)
{
    odd_menu_begin(app->menu, title, NULL);
    for (OddPlayAction action = 0; action < ODD_N_ACTIONS; action++) {
        /* Without it there might be no way out of a match. */
        if (action == ODD_ACTION_MENU || !(odd_action_games(action) & game))
            continue;
        OddBinding binding;
        int slot = odd_menu_keys(app->menu, odd_action_info(action),
                                 app->settings->bindings[action], &binding);
        if (slot >= 0)
            bind_key(app, action, slot, binding);
    }
    if (odd_menu_button(app->menu, _("Restore the usual keys"), NULL))
        odd_settings_reset_bindings(app->settings);
    declare_back(app);
}

static void declare_town_keys(OddApp *app)
{
    declare_keys(app, _("Keys in towns"), ODD_IN_TOWNS);
}

static void declare_lane_keys(OddApp *app)
{
    declare_keys(app, _("Keys on lane maps"), ODD_ON_LANES);
}

/* To the next usual size that fits the desktop, going up or down, and round. */
static void step_size(int size[2], int way)
{
    static const int usual[][2] = {{640, 360},   {800, 600},   {960, 540},
                                   {1280, 720},  {1366, 768},  {1600, 900},
                                   {1920, 1080}, {2560, 1440}, {3840, 2160}};
    SDL_DisplayMode desktop = {0};
    SDL_GetDesktopDisplayMode(0, &desktop);
    int count = 1;
    while (count < (int)G_N_ELEMENTS(usual) && usual[count][0] <= desktop.w &&
           usual[count][1] <= desktop.h)
        count++;
    int next = way > 0 ? 0 : count - 1;
    for (int i = next; i >= 0 && i < count; i += way) {
        if ((usual[i][0] - size[0]) * way > 0) {
            next = i;
            break;
        }
    }
    memcpy(size, usual[next], sizeof usual[next]);
}

static void declare_picture(OddApp *app)
{
    static const char *const qualities[] = {N_("Automatic"), N_("Low"), N_("Medium"), N_("High")};
    const int n_qualities = G_N_ELEMENTS(qualities);
    OddMenu *menu = app->menu;
    OddSettings *settings = app->settings;

    g_autofree char *size = g_strdup_printf("%d × %d", settings->size[0], settings->size[1]);
    int step = odd_menu_choice(menu, _("Resolution"), size);
    odd_menu_explain(menu, _("The window's size. Full screen takes the desktop's."));
    if (step)
        step_size(settings->size, step);
    if (odd_menu_switch(menu, _("Full screen"), &settings->full_screen) || step)
        odd_play_window_apply(app->window, settings);

    step = odd_menu_choice(menu, _("Quality"), _(qualities[settings->quality + 1]));
    odd_menu_explain(menu, _("Low draws the view smaller and scales it up, for a machine with no "
                             "graphics card. High smooths the edges."));
    settings->quality = (settings->quality + 1 + n_qualities + step) % n_qualities - 1;
    odd_menu_slider(menu, _("Field of view"), &settings->field_of_view,
                    (OddNotches){ODD_NARROWEST_VIEW, ODD_WIDEST_VIEW, 5}, "°");
    odd_menu_explain(menu, _("From the top of the picture to its bottom."));
}

static void declare_settings(OddApp *app)
{
    static const OddMenuPage town_keys = {declare_town_keys};
    static const OddMenuPage lane_keys = {declare_lane_keys};
    const OddMenuPage *next = NULL;
    OddMenu *menu = app->menu;
    OddSettings *settings = app->settings;

    odd_menu_begin(menu, _("Settings"), NULL);
    declare_picture(app);
    if (odd_menu_slider(menu, _("Volume"), &settings->volume, (OddNotches){0, 100, 5}, "%"))
        odd_sound_set_volume(app->context.sound, settings->volume / 100.0);
    odd_menu_slider(menu, _("Sensitivity"), &settings->sensitivity,
                    (OddNotches){ODD_LEAST_SENSITIVITY, ODD_MOST_SENSITIVITY, 10}, "%");
    odd_menu_explain(menu, _("How fast the mouse and the right stick turn you."));
    odd_menu_switch(menu, _("Invert left and right"), &settings->invert_x);
    odd_menu_switch(menu, _("Invert up and down"), &settings->invert_y);
    if (odd_menu_button(menu, _("Keys in towns"), NULL))
        next = &town_keys;
    odd_menu_explain(menu, _("See and change what each key and button does."));
    if (odd_menu_button(menu, _("Keys on lane maps"), NULL))
        next = &lane_keys;
    odd_menu_explain(menu, _("See and change what each key and button does."));
    if (odd_menu_button(menu, _("Show the hints again"), NULL)) {
        g_ptr_array_set_size(settings->hints, 0);
        odd_play_notice_post(&app->notice, ODD_NOTICE_NEWS, _("Hints"),
                             _("Your next match explains itself again."));
    }
    declare_back(app);
    if (next)
        odd_app_open_page(app, next);
}

const OddMenuPage odd_settings_page = {declare_settings};
