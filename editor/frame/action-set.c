#include "editor/frame/action-set.h"

#include "editor/frame/page.h"
#include "shared/base/i18n.h"

#include <string.h>

typedef struct {
    const OddBoundAction *bound;
    guint key;
    GdkModifierType modifiers;
} Shortcut;

struct OddActionSet {
    GtkWidget *owner;
    const char *prefix;
    OddActionLocator *locate;
    GActionMap *map;
    GPtrArray *actions;
    GArray *shortcuts;
};

OddActionSet *odd_action_set_new(GtkWidget *owner, const char *prefix, OddActionLocator *locate)
{
    OddActionSet *set = g_new(OddActionSet, 1);
    *set = (OddActionSet){
        .owner = owner,
        .prefix = prefix,
        .locate = locate,
        .map = G_ACTION_MAP(g_simple_action_group_new()),
        .actions = g_ptr_array_new_with_free_func(g_free),
        .shortcuts = g_array_new(FALSE, FALSE, sizeof(Shortcut)),
    };
    gtk_widget_insert_action_group(owner, prefix, G_ACTION_GROUP(set->map));
    return set;
}

void odd_action_set_free(OddActionSet *set)
{
    g_object_unref(set->map);
    g_ptr_array_unref(set->actions);
    g_array_unref(set->shortcuts);
    g_free(set);
}

static OddActionContext context_of(const OddBoundAction *bound)
{
    OddActionContext context = {.action = bound->action, .data = bound->data};
    bound->set->locate(bound->set->owner, &context);
    context.document = context.page ? odd_page_document(context.page) : NULL;
    return context;
}

bool odd_bound_action_is_enabled(const OddBoundAction *bound)
{
    OddActionContext context = context_of(bound);
    return !bound->action->enabled || bound->action->enabled(&context);
}

bool odd_bound_action_is_checked(const OddBoundAction *bound)
{
    OddActionContext context = context_of(bound);
    return bound->action->checked && bound->action->checked(&context);
}

void odd_bound_action_run(const OddBoundAction *bound)
{
    if (!odd_bound_action_is_enabled(bound))
        return;
    /* The action may close the page or the window. */
    OddActionContext context = context_of(bound);
    GtkWidget *owner = g_object_ref(bound->set->owner);
    g_autoptr(OddPage) page = context.page ? g_object_ref(context.page) : NULL;
    bound->action->run(&context);
    if (page && gtk_widget_get_mapped(GTK_WIDGET(page)))
        odd_page_update_actions(page);
    else if (gtk_widget_get_mapped(owner))
        odd_action_set_update(bound->set);
    g_object_unref(owner);
}

static void add_shortcuts(OddActionSet *set, const OddBoundAction *bound)
{
    g_auto(GStrv) keys = g_strsplit(bound->action->keys, " ", -1);
    for (char **key = keys; *key; key++) {
        Shortcut shortcut = {bound};
        if (!gtk_accelerator_parse(*key, &shortcut.key, &shortcut.modifiers))
            g_error("The action %s has a bad key: %s", bound->action->name, *key);
        g_array_append_val(set->shortcuts, shortcut);
    }
}

void odd_action_set_add(OddActionSet *set, const OddActionTable *table, void *data)
{
    for (const OddAction *action = table->actions; action < table->actions + table->count;
         action++) {
        if (g_action_map_lookup_action(set->map, action->name))
            g_error("Two actions are called %s", action->name);
        OddBoundAction *bound = g_new(OddBoundAction, 1);
        *bound = (OddBoundAction){set, action, table->group, data};
        g_ptr_array_add(set->actions, bound);
        if (action->keys)
            add_shortcuts(set, bound);

        g_autoptr(GSimpleAction) simple =
            action->checked
                ? g_simple_action_new_stateful(action->name, NULL, g_variant_new_boolean(FALSE))
                : g_simple_action_new(action->name, NULL);
        g_signal_connect_swapped(simple, "activate", G_CALLBACK(odd_bound_action_run), bound);
        g_action_map_add_action(set->map, G_ACTION(simple));
    }
}

const GPtrArray *odd_action_set_list(const OddActionSet *set)
{
    return set->actions;
}

void odd_action_set_update(OddActionSet *set)
{
    for (guint i = 0; i < set->actions->len; i++) {
        const OddBoundAction *bound = set->actions->pdata[i];
        GSimpleAction *simple =
            G_SIMPLE_ACTION(g_action_map_lookup_action(set->map, bound->action->name));
        g_simple_action_set_enabled(simple, odd_bound_action_is_enabled(bound));
        if (bound->action->checked)
            g_simple_action_set_state(simple,
                                      g_variant_new_boolean(odd_bound_action_is_checked(bound)));
    }
}

static const OddAction *find(const OddActionSet *set, const char *name)
{
    for (guint i = 0; i < set->actions->len; i++) {
        const OddBoundAction *bound = set->actions->pdata[i];
        if (g_str_equal(bound->action->name, name))
            return bound->action;
    }
    g_error("No action is called %s", name);
}

GtkWidget *odd_action_set_button(const OddActionSet *set, const char *name)
{
    const OddAction *action = find(set, name);
    g_autofree char *whole_name = g_strconcat(set->prefix, ".", name, NULL);
    g_autofree char *tooltip = odd_action_tooltip(action);
    GtkWidget *button =
        g_object_new(action->checked ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "action-name",
                     whole_name, "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);
    if (action->icon)
        gtk_button_set_icon_name(GTK_BUTTON(button), action->icon);
    else
        gtk_button_set_label(GTK_BUTTON(button), _(action->title));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(action->title), -1);
    return button;
}

GMenuModel *odd_action_set_menu(const OddActionSet *set, const char *names, bool brief)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) section = NULL;
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++) {
        if (g_str_equal(*name, "|")) {
            g_clear_object(&section);
            continue;
        }
        if (!section) {
            section = g_menu_new();
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
        }
        const OddAction *action = find(set, *name);
        g_autofree char *whole_name = g_strconcat(set->prefix, ".", *name, NULL);
        g_autoptr(GMenuItem) item = g_menu_item_new(_(action->title), whole_name);
        g_autofree char *key = odd_action_first_key(action);
        if (key)
            g_menu_item_set_attribute(item, "accel", "s", key);
        if (brief)
            g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
        g_menu_append_item(section, item);
    }
    return G_MENU_MODEL(menu);
}

static char *key_of_item(const OddActionSet *set, GMenuItem *item)
{
    g_autofree char *name = NULL;
    g_menu_item_get_attribute(item, G_MENU_ATTRIBUTE_ACTION, "s", &name);
    const GPtrArray *actions = odd_action_set_list(set);
    for (guint i = 0; name && i < actions->len; i++) {
        const OddAction *action = ((const OddBoundAction *)actions->pdata[i])->action;
        g_autofree char *whole_name = g_strconcat(set->prefix, ".", action->name, NULL);
        if (g_str_equal(whole_name, name))
            return odd_action_first_key(action);
    }
    return NULL;
}

void odd_action_set_show_keys(const OddActionSet *set, GMenu *menu)
{
    for (int s = 0; s < g_menu_model_get_n_items(G_MENU_MODEL(menu)); s++) {
        g_autoptr(GMenuModel) section =
            g_menu_model_get_item_link(G_MENU_MODEL(menu), s, G_MENU_LINK_SECTION);
        for (int i = 0; i < g_menu_model_get_n_items(section); i++) {
            g_autoptr(GMenuItem) item = g_menu_item_new_from_model(section, i);
            g_autofree char *key = key_of_item(set, item);
            if (!key)
                continue;
            g_menu_item_set_attribute(item, "accel", "s", key);
            g_menu_remove(G_MENU(section), i);
            g_menu_insert_item(G_MENU(section), i, item);
        }
    }
}

static OddKeyPhase phase_of(const Shortcut *shortcut)
{
    guint key = shortcut->key;
    bool moves = (key >= GDK_KEY_Home && key <= GDK_KEY_End) || key == GDK_KEY_Tab;
    bool presses = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
    if (shortcut->modifiers & GDK_ALT_MASK || (key >= GDK_KEY_F1 && key <= GDK_KEY_F12))
        return ODD_KEYS_FIRST;
    if (moves || presses)
        return ODD_KEYS_ON_CANVAS;
    if (!(shortcut->modifiers & GDK_CONTROL_MASK))
        return ODD_KEYS_UNUSED;
    bool edits_text = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace ||
                      (key <= 'z' && strchr("acvx", (int)key));
    return edits_text ? ODD_KEYS_UNUSED : ODD_KEYS_FIRST;
}

const OddBoundAction *odd_action_set_match(const OddActionSet *set, GdkEvent *key,
                                           OddKeyPhase phase)
{
    /* A partial match is the same key in another of the user's layouts. */
    const OddBoundAction *partial = NULL;
    ODD_EACH (const Shortcut, shortcut, set->shortcuts) {
        GdkKeyMatch match = gdk_key_event_matches(key, shortcut->key, shortcut->modifiers);
        if (match == GDK_KEY_MATCH_NONE || phase_of(shortcut) != phase ||
            !odd_bound_action_is_enabled(shortcut->bound))
            continue;
        if (match == GDK_KEY_MATCH_EXACT)
            return shortcut->bound;
        partial = partial ? partial : shortcut->bound;
    }
    return partial;
}
