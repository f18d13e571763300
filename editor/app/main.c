/* oddtown-editor: starts the application, and hands it the files of the command line. */
#include "editor/app/features.h"
#include "editor/files/files.h"
#include "editor/files/recovery-offer.h"
#include "shared/base/i18n.h"
#include "shared/base/process.h"

#define APPLICATION_ID "org.oddtown.Editor"

enum {
    CARRY_ON = -1,
    EXIT_USAGE = 2,
};

static OddWindow *present_window(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    if (!window)
        window = GTK_WINDOW(odd_features_new_window(application));
    gtk_window_present(window);
    return ODD_WINDOW(window);
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    odd_files_open(present_window(application), files, count);
}

static void *keep_window(const void *window, void *unused)
{
    return g_object_ref((void *)window);
}

static void on_signal(void *application)
{
    /* Windows may close meanwhile. */
    g_autolist(GtkWindow) windows =
        g_list_copy_deep(gtk_application_get_windows(application), keep_window, NULL);
    for (const GList *each = windows; each; each = each->next)
        if (ODD_IS_WINDOW(each->data))
            odd_recovery_offer_flush(each->data);
    odd_process_obey_signal();
}

static void on_startup(GtkApplication *application)
{
    odd_process_on_signal(on_signal, application);
    gtk_window_set_default_icon_name(APPLICATION_ID);
}

/* Leaves only the files in `arguments`. Returns an exit status, or CARRY_ON. */
static int parse_options(char ***arguments)
{
    gboolean version = FALSE;
    const GOptionEntry entries[] = {
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version and exit"), NULL},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("[MAP|PACK…]"));
    g_option_context_set_summary(context,
                                 _("Make and edit towns and lane maps, and export them as packs."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, arguments, &error)) {
        g_printerr("oddtown-editor: %s\n", error->message);
        return EXIT_USAGE;
    }
    if (g_strv_contains((const char *const *)*arguments, "-")) {
        g_printerr("oddtown-editor: %s\n",
                   _("the editor works on files, so it cannot open standard input"));
        return EXIT_USAGE;
    }
    if (!version)
        return CARRY_ON;
    g_print("oddtown-editor %s\n", ODD_VERSION);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    odd_window_choose_renderer();
    odd_process_init("oddtown-editor");
    g_auto(GStrv) arguments = g_strdupv(argv);
    int status = parse_options(&arguments);
    if (status != CARRY_ON)
        return status;

    g_set_application_name(_("Oddtown Editor"));
    g_autoptr(AdwApplication) application =
        adw_application_new(APPLICATION_ID, G_APPLICATION_HANDLES_OPEN);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(present_window), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(G_APPLICATION(application), (int)g_strv_length(arguments), arguments);
}
