#include "editor/app/preferences.h"

#include "editor/play/play.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"

#define GROUP "window"

enum {
    SMALLEST_SIDE = 320,
    LARGEST_SIDE = 16384
};

static void set_scheme(const OddActionContext *context)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), context->action->value);
}

static bool is_scheme(const OddAction *action)
{
    return (int)adw_style_manager_get_color_scheme(adw_style_manager_get_default()) ==
           action->value;
}

static bool has_scheme(const OddActionContext *context)
{
    return is_scheme(context->action);
}

/* Each `detail` is the style's name in the file. */
static const OddAction styles[] = {
    {"system-style", N_("Follow the System’s Style"), NULL, set_scheme, NULL, has_scheme,
     .value = ADW_COLOR_SCHEME_DEFAULT, .detail = "system"},
    {"light-style", N_("Light Style"), NULL, set_scheme, NULL, has_scheme,
     .value = ADW_COLOR_SCHEME_FORCE_LIGHT, .detail = "light"},
    {"dark-style", N_("Dark Style"), NULL, set_scheme, NULL, has_scheme,
     .value = ADW_COLOR_SCHEME_FORCE_DARK, .detail = "dark"},
};

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "oddtown", "editor.ini", NULL);
}

/* Empty if there is no file that reads. */
static GKeyFile *load(void)
{
    g_autofree char *path = file_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

static void apply(GtkWindow *window)
{
    g_autoptr(GKeyFile) file = load();
    g_autofree char *style = g_key_file_get_string(file, GROUP, "style", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        if (g_strcmp0(style, styles[i].detail) == 0)
            adw_style_manager_set_color_scheme(adw_style_manager_get_default(), styles[i].value);
    int width = g_key_file_get_integer(file, GROUP, "width", NULL);
    int height = g_key_file_get_integer(file, GROUP, "height", NULL);
    if (MIN(width, height) >= SMALLEST_SIDE && MAX(width, height) <= LARGEST_SIDE)
        gtk_window_set_default_size(window, width, height);
    if (g_key_file_get_boolean(file, GROUP, "maximized", NULL))
        gtk_window_maximize(window);
    odd_play_set_peaceful(ODD_WINDOW(window),
                          g_key_file_get_boolean(file, "play", "peaceful", NULL));
}

static void store(GtkWindow *window)
{
    g_autoptr(GKeyFile) file = load();
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        if (is_scheme(&styles[i]))
            g_key_file_set_string(file, GROUP, "style", styles[i].detail);
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(file, GROUP, "width", width);
    g_key_file_set_integer(file, GROUP, "height", height);
    g_key_file_set_boolean(file, GROUP, "maximized", gtk_window_is_maximized(window));
    g_key_file_set_boolean(file, "play", "peaceful", odd_play_is_peaceful(ODD_WINDOW(window)));

    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    gsize size;
    g_autofree char *text = g_key_file_to_data(file, &size, NULL);
    if (!odd_file_write(path, text, size, &error))
        g_printerr("oddtown-editor: %s\n", error->message);
}

void odd_preferences_add(OddWindow *window)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Window"), styles);
    apply(GTK_WINDOW(window));
    odd_window_add_actions(window, &table, NULL);
    g_signal_connect(window, "unmap", G_CALLBACK(store), NULL);
}
