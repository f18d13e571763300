/* GTK 4.8 fills a shortcuts window only from a builder's text, so that text is written here. */
#include "editor/app/shortcuts.h"

#include "shared/base/i18n.h"

G_GNUC_PRINTF(2, 3) static void append_markup(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(text, markup);
}

static void append_group(GString *text, const char *group, const GPtrArray *actions)
{
    append_markup(text,
                  "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
                  _(group));
    for (guint i = 0; i < actions->len; i++) {
        const OddBoundAction *bound = actions->pdata[i];
        g_autofree char *key = odd_action_first_key(bound->action);
        if (key && g_str_equal(bound->group, group))
            append_markup(text,
                          "<child><object class='GtkShortcutsShortcut'>"
                          "<property name='title'>%s</property>"
                          "<property name='accelerator'>%s</property></object></child>",
                          _(bound->action->title), key);
    }
    g_string_append(text, "</object></child>");
}

void odd_shortcuts_show(OddWindow *window)
{
    g_autoptr(GPtrArray) actions = odd_window_list_actions(window);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) text =
        g_string_new("<interface><object class='GtkShortcutsWindow' id='shortcuts'><child>"
                     "<object class='GtkShortcutsSection'><property name='max-height'>13</property>"
                     "<property name='section-name'>shortcuts</property>");
    for (guint i = 0; i < actions->len; i++) {
        const OddBoundAction *bound = actions->pdata[i];
        if (bound->action->keys && g_hash_table_add(listed, (void *)bound->group))
            append_group(text, bound->group, actions);
    }
    g_string_append(text, "</object></child></object></interface>");

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(text->str, (gssize)text->len);
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_title(shortcuts, _("Keyboard Shortcuts"));
    gtk_window_set_transient_for(shortcuts, GTK_WINDOW(window));
    gtk_window_set_modal(shortcuts, TRUE);
    gtk_window_set_destroy_with_parent(shortcuts, TRUE);
    gtk_window_present(shortcuts);
}
