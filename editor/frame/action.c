#include "editor/frame/action.h"

#include "shared/base/i18n.h"

#include <string.h>

bool odd_action_has_page(const OddActionContext *context)
{
    return context->page != NULL;
}

bool odd_action_is_still(const OddActionContext *context)
{
    return context->page && !odd_document_is_previewing(context->document);
}

bool odd_action_has_maps(const OddActionContext *context)
{
    return context->page && odd_document_draft_type(context->document)->add_to_pack;
}

char *odd_action_first_key(const OddAction *action)
{
    return action->keys ? g_strndup(action->keys, strcspn(action->keys, " ")) : NULL;
}

char *odd_action_key_label(const OddAction *action)
{
    g_autofree char *first = odd_action_first_key(action);
    if (!first)
        return NULL;
    guint key;
    GdkModifierType modifiers;
    gtk_accelerator_parse(first, &key, &modifiers);
    return gtk_accelerator_get_label(key, modifiers);
}

char *odd_action_tooltip(const OddAction *action)
{
    g_autofree char *key = odd_action_key_label(action);
    /* Translators: a tooltip, from an action's title and its shortcut. */
    return key ? g_strdup_printf(_("%s (%s)"), _(action->title), key) : g_strdup(_(action->title));
}
