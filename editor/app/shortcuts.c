#include "editor/app/shortcuts.h"

#include "shared/base/i18n.h"

static GtkWidget *new_row(const OddAction *action, const char *key)
{
    GtkWidget *row = adw_action_row_new();
    GtkWidget *label = gtk_shortcut_label_new(key);
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(action->title));
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    return row;
}

static AdwPreferencesPage *new_list(const GPtrArray *actions)
{
    AdwPreferencesPage *list = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < actions->len; i++) {
        const OddBoundAction *bound = actions->pdata[i];
        g_autofree char *key = odd_action_first_key(bound->action);
        if (!key)
            continue;
        AdwPreferencesGroup *group = g_hash_table_lookup(groups, bound->group);
        if (!group) {
            group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
            adw_preferences_group_set_title(group, _(bound->group));
            adw_preferences_page_add(list, group);
            g_hash_table_insert(groups, (void *)bound->group, group);
        }
        adw_preferences_group_add(group, new_row(bound->action, key));
    }
    return list;
}

/* A preferences window, because it scrolls and searches and can be filled from code. */
void odd_shortcuts_show(OddWindow *window)
{
    g_autoptr(GPtrArray) actions = odd_window_list_actions(window);
    AdwPreferencesWindow *shortcuts =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for",
                     window, "destroy-with-parent", TRUE, "default-width", 520, NULL);
    adw_preferences_window_add(shortcuts, new_list(actions));
    gtk_window_present(GTK_WINDOW(shortcuts));
}
