#include "editor/new-map/import-report.h"

static void dismiss(GtkWidget *banner)
{
    gtk_widget_set_visible(banner, FALSE);
}

void odd_import_report_show(OddPage *page, const char *report)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/new-map/import-report.ui");
    GObject *banner = gtk_builder_get_object(builder, "banner");
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "text")), report);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "close"), "clicked",
                             G_CALLBACK(dismiss), banner);
    odd_page_add(page, ODD_SLOT_BANNER, GTK_WIDGET(banner));
}
