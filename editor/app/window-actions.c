#include "editor/app/window-actions.h"

#include "editor/app/shortcuts.h"
#include "shared/base/i18n.h"

static bool can_step(const OddActionContext *context)
{
    return odd_action_is_still(context) &&
           odd_document_step_label(context->document, context->action->value);
}

static void step(const OddActionContext *context)
{
    odd_canvas_cancel(odd_page_canvas(context->page));
    odd_document_step(context->document, context->action->value);
}

static void show_palette(const OddActionContext *context)
{
    odd_window_show_palette(context->window);
}

static void show_shortcuts(const OddActionContext *context)
{
    odd_shortcuts_show(context->window);
}

static void about(const OddActionContext *context)
{
    adw_show_about_window(GTK_WINDOW(context->window), "application-name", g_get_application_name(),
                          "application-icon", gtk_window_get_default_icon_name(), "version",
                          ODD_VERSION, "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void turn_page(const OddActionContext *context)
{
    odd_window_turn_page(context->window, context->action->value);
}

static void close_page(const OddActionContext *context)
{
    odd_window_close_page(context->window);
}

static void quit(const OddActionContext *context)
{
    gtk_window_close(GTK_WINDOW(context->window));
}

static const OddAction edit_actions[] = {
    {"undo", N_("Undo"), "<Control>z", step, can_step, .value = ODD_UNDO},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", step, can_step, .value = ODD_REDO},
};

static const OddAction window_actions[] = {
    {"palette", N_("Find a Command"), "<Control>k <Control><Shift>p", show_palette},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question", show_shortcuts},
    {"next-page", N_("Next Tab"), "<Control>Page_Down", turn_page, odd_action_has_page, .value = 1},
    {"previous-page", N_("Previous Tab"), "<Control>Page_Up", turn_page, odd_action_has_page,
     .value = -1},
    {"about", N_("About Oddtown Editor"), NULL, about},
    {"close-page", N_("Close Tab"), "<Control>w", close_page, odd_action_has_page},
    {"quit", N_("Quit"), "<Control>q", quit},
};

void odd_window_actions_add(OddWindow *window)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("Edit"), edit_actions),
        ODD_ACTION_TABLE(N_("Window"), window_actions),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_window_add_actions(window, &tables[i], NULL);
}
