#include "editor/window/message-dialogs.h"

#include <adwaita.h>

/* In pixels, and more than any letter of a heading takes. */
#define LEAST_HEADING_WIDTH 64

/* libadwaita 1.7 has a large heading that does not wrap and a small one that does, and measures
 * both at every width that the small one can take. So the two must be able to be equally narrow. */
static void wrap_heading(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) && (gtk_widget_has_css_class(widget, "title-2") ||
                                 gtk_widget_has_css_class(widget, "title-4")))
        g_object_set(widget, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-request",
                     LEAST_HEADING_WIDTH, NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        wrap_heading(child);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GObject) window = g_list_model_get_item(windows, i);
        if (ADW_IS_MESSAGE_DIALOG(window))
            wrap_heading(GTK_WIDGET(window));
    }
}

void odd_message_dialogs_init(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
