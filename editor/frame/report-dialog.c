#include "editor/frame/report-dialog.h"

#include "shared/base/i18n.h"

#include <adwaita.h>

void odd_report_dialog_show(GtkWindow *parent, const char *heading, const char *details)
{
    g_autofree char *text = g_utf8_make_valid(details, -1);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "selectable", TRUE, "can-focus", FALSE,
                     "width-chars", 50, "max-width-chars", 50, NULL);
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
        "propagate-natural-height", TRUE, "max-content-height", 320, NULL);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, NULL));
    adw_message_dialog_set_extra_child(dialog, scroller);
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void odd_report_dialog_show_lines(GtkWindow *parent, const char *heading, const GPtrArray *lines)
{
    if (lines->len == 0)
        return;
    g_autofree char *details = g_strjoinv("\n", (char **)lines->pdata);
    odd_report_dialog_show(parent, heading, details);
}
