#include "editor/forms/form-pages.h"

#include "shared/base/array.h"
#include "shared/base/i18n.h"

enum {
    MOST_FOUND = 60
};

static bool is_page(const OddFormItem *item)
{
    if (odd_field_is_value(item->field))
        return false;
    return !item->parent || !item->parent->parent ||
           (item->field->type == ODD_FIELD_RECORD && item->parent->field->type != ODD_FIELD_RECORD);
}

static bool has_values(const OddFormItem *item)
{
    for (guint i = 0; i < item->children->len; i++)
        if (!is_page(odd_form_child(item, i)))
            return true;
    return false;
}

const OddFormItem *odd_form_page_of(const OddFormItem *item)
{
    while (!is_page(item))
        item = item->parent;
    return item->parent || has_values(item) ? item : odd_form_child(item, 0);
}

char *odd_form_page_title(const OddFormItem *page)
{
    return page->parent ? odd_form_title(page) : g_strdup(_("General"));
}

/* What a matching item holds is not listed too. */
static void search_below(GPtrArray *found, const OddFormItem *item, const char *words, bool in_help)
{
    for (guint i = 0; i < item->children->len && found->len < MOST_FOUND; i++) {
        OddFormItem *child = item->children->pdata[i];
        g_autofree char *place = odd_form_place(child);
        const char *help = in_help && child->field->help ? _(child->field->help) : "";
        g_autofree char *text = g_strjoin(" ", place, help, child->key, NULL);
        if (!g_str_match_string(words, text, TRUE))
            search_below(found, child, words, in_help);
        else
            g_ptr_array_add(found, child);
    }
}

GPtrArray *odd_form_search(const OddForm *form, const char *words)
{
    GPtrArray *found = g_ptr_array_new();
    search_below(found, form->root, words, false);
    if (found->len == 0)
        search_below(found, form->root, words, true);
    return found;
}

static void list_below(GPtrArray *pages, const OddFormItem *item, const OddFormItem *open)
{
    for (guint i = 0; i < item->children->len; i++) {
        const OddFormItem *child = odd_form_child(item, i);
        if (!is_page(child))
            continue;
        g_ptr_array_add(pages, (void *)child);
        if (child == open || child == open->parent)
            list_below(pages, child, open);
    }
}

GPtrArray *odd_form_list_pages(const OddFormItem *open)
{
    const OddFormItem *root = open;
    while (root->parent)
        root = root->parent;
    GPtrArray *pages = g_ptr_array_new();
    if (has_values(root))
        g_ptr_array_add(pages, (void *)root);
    list_below(pages, root, open);
    return pages;
}

static void clear_group(void *group)
{
    g_ptr_array_unref(((OddFormGroup *)group)->items);
}

/* The rows of that group, which is added if it is not there yet. */
static GPtrArray *rows_of(GArray *groups, const char *title, const OddFormItem *owner)
{
    ODD_EACH (OddFormGroup, group, groups)
        if (group->owner == owner && g_strcmp0(group->title, title) == 0)
            return group->items;
    OddFormGroup group = {title, owner, g_ptr_array_new()};
    g_array_append_val(groups, group);
    return group.items;
}

GArray *odd_form_groups(const OddFormItem *page)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(OddFormGroup));
    g_array_set_clear_func(groups, clear_group);
    const char *section = NULL;
    for (guint i = 0; i < page->children->len; i++) {
        OddFormItem *child = page->children->pdata[i];
        if (child->field == &odd_unknown_field)
            section = N_("Unknown Keys");
        else if (child->field->section)
            section = child->field->section;
        if (!odd_field_is_value(child->field) && !is_page(child))
            g_ptr_array_extend(rows_of(groups, child->field->title, child), child->children, NULL,
                               NULL);
        else if (page->parent || !is_page(child))
            g_ptr_array_add(rows_of(groups, section, NULL), child);
    }
    return groups;
}
