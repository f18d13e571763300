#include "editor/document/forms/form.h"

#include "shared/base/i18n.h"
#include "shared/rules/rule-xml.h"

/* No more are shown, so that a huge file cannot hold up the editor. */
enum {
    MOST_MEMBERS = 500
};

const OddField odd_unknown_field = {
    .type = ODD_FIELD_JSON,
    .optional = true,
    .help = N_("Oddtown does not know this. It stays in the file as it is."),
};

bool odd_field_is_numeric(const OddField *field)
{
    return field->type == ODD_FIELD_INT || field->type == ODD_FIELD_NUMBER ||
           field->type == ODD_FIELD_RANGE ||
           (field->type == ODD_FIELD_LIST && field->fields->type == ODD_FIELD_NUMBER);
}

bool odd_field_is_value(const OddField *field)
{
    return odd_field_is_numeric(field) || !field->fields;
}

bool odd_form_has_entries(const OddFormItem *item)
{
    return !odd_field_is_value(item->field) && item->field->type != ODD_FIELD_RECORD &&
           !item->field->choices;
}

bool odd_form_is_entry(const OddFormItem *item)
{
    return item->parent && odd_form_has_entries(item->parent);
}

bool odd_form_is_part(const OddFormItem *item)
{
    return item->parent->parent || odd_field_is_value(item->field);
}

bool odd_form_is_element_group(const OddForm *form, const OddFormItem *item)
{
    return form->source->xml &&
           (item->field->type == ODD_FIELD_LIST || item->field->type == ODD_FIELD_MAP);
}

bool odd_form_has_shape(const OddForm *form, const OddFormItem *item)
{
    bool is_list = item->field->type == ODD_FIELD_LIST && !form->source->xml;
    return item->node && item->node->kind == (is_list ? ODD_SOURCE_LIST : ODD_SOURCE_OBJECT);
}

int odd_form_version(const OddForm *form)
{
    const OddSourceNode *node = odd_source_child(form->source->root, "version");
    return node && node->text ? (int)g_ascii_strtoll(node->text, NULL, 10) : G_MAXINT;
}

/* Building */

static void free_item(void *data)
{
    OddFormItem *item = data;
    g_ptr_array_unref(item->children);
    g_free(item->path);
    g_free(item->key);
    g_free(item->value);
    g_free(item);
}

static char *value_of(const OddSource *source, const OddField *field, const OddSourceNode *node)
{
    if (node->text)
        return g_strdup(node->text);
    if (node->kind != ODD_SOURCE_LIST || !odd_field_is_numeric(field))
        return odd_source_slice(source, node->value);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < node->children->len; i++) {
        g_autofree char *part = value_of(source, &odd_unknown_field, node->children->pdata[i]);
        g_string_append_printf(text, "%s%s", i ? ", " : "", part);
    }
    return g_string_free(text, FALSE);
}

static void add_item(const OddForm *form, OddFormItem *parent, const OddField *field,
                     const char *key, const OddSourceNode *node);

static bool is_claimed(const OddFormItem *item, const OddSourceNode *node)
{
    for (guint i = 0; i < item->children->len; i++) {
        const OddFormItem *child = odd_form_child(item, i);
        if (child->node == node || (child->node == item->node && is_claimed(child, node)))
            return true;
    }
    return false;
}

/* What the file has and the form leaves out, such as its version. */
static bool is_hidden(const OddForm *form, const OddFormItem *item, const char *key)
{
    if (form->source->xml && g_str_equal(key, item->parent ? ODD_NAME_ATTRIBUTE : "version"))
        return !item->parent || item->parent->field->type == ODD_FIELD_MAP;
    if (form->source->xml)
        return g_str_has_prefix(key, "xmlns");
    for (const OddField *field = item->field->fields;
         item->field->type == ODD_FIELD_RECORD && field->key; field++)
        if (!field->title && g_str_equal(field->key, key))
            return true;
    return false;
}

static void add_unknown(const OddForm *form, OddFormItem *item, const OddSourceNode *node)
{
    for (guint i = 0; node && i < MIN(node->children->len, MOST_MEMBERS); i++) {
        const OddSourceNode *child = node->children->pdata[i];
        if (!is_claimed(item, child) && !is_hidden(form, item, child->key))
            add_item(form, item, &odd_unknown_field, child->key, child);
    }
}

static void add_members(const OddForm *form, OddFormItem *item, const OddSourceNode *node)
{
    for (const OddField *field = item->field->fields; field->key; field++) {
        bool is_group = form->source->xml && field->fields && field->type != ODD_FIELD_RECORD;
        const OddSourceNode *child =
            field->since > odd_form_version(form) ? NULL : odd_source_child(node, field->key);
        if (field->title)
            add_item(form, item, field, field->key, is_group ? node : child);
    }
    add_unknown(form, item, node);
}

static const OddSourceNode *find_element(const OddSourceNode *root, const char *tag,
                                         const char *name)
{
    for (guint i = 0; i < root->children->len; i++) {
        const OddSourceNode *node = root->children->pdata[i];
        const OddSourceNode *own = odd_source_child(node, ODD_NAME_ATTRIBUTE);
        if (own && g_str_equal(node->key, tag) && g_strcmp0(own->text, name) == 0)
            return node;
    }
    return NULL;
}

static void add_named(const OddForm *form, OddFormItem *item, const OddSourceNode *node)
{
    bool is_xml = form->source->xml && node;
    for (const char *const *name = item->field->choices; *name; name++)
        add_item(form, item, item->field->fields, *name,
                 is_xml ? find_element(node, item->key, *name) : odd_source_child(node, *name));
    if (!is_xml)
        add_unknown(form, item, node);
}

static void add_entries(const OddForm *form, OddFormItem *item, const OddSourceNode *node)
{
    for (guint i = 0; node && i < MIN(node->children->len, MOST_MEMBERS); i++) {
        const OddSourceNode *child = node->children->pdata[i];
        if (!form->source->xml)
            add_item(form, item, item->field->fields, child->key, child);
        else if (child->kind == ODD_SOURCE_OBJECT && g_str_equal(child->key, item->key))
            add_item(form, item, item->field->fields, NULL, child);
    }
}

static OddFormItem *new_item(const OddForm *form, OddFormItem item)
{
    OddFormItem *made = g_memdup2(&item, sizeof item);
    made->children = g_ptr_array_new_with_free_func(free_item);
    const OddSourceNode *inside = odd_form_has_shape(form, made) ? made->node : NULL;
    if (odd_field_is_value(made->field))
        made->value = made->node ? value_of(form->source, made->field, made->node) : NULL;
    else if (made->field->type == ODD_FIELD_RECORD)
        add_members(form, made, inside);
    else if (made->field->choices)
        add_named(form, made, inside);
    else
        add_entries(form, made, inside);
    return made;
}

/* What the user names goes by its number, so that its path outlasts a change of name. */
static void add_item(const OddForm *form, OddFormItem *parent, const OddField *field,
                     const char *key, const OddSourceNode *node)
{
    const char *slash = parent->parent ? "/" : "";
    char *path = odd_form_has_entries(parent) || field == &odd_unknown_field
                     ? g_strdup_printf("%s%s%u", parent->path, slash, parent->children->len)
                     : g_strconcat(parent->path, slash, key, NULL);
    g_ptr_array_add(parent->children, new_item(form, (OddFormItem){field, path, g_strdup(key), node,
                                                                   .parent = parent}));
}

/* Counterparts */

static bool is_paired(const OddFormItem *item, const OddFormItem *usual)
{
    for (guint i = 0; i < item->children->len; i++)
        if (odd_form_child(item, i)->usual == usual)
            return true;
    return false;
}

static const char *identity_of(const OddFormItem *item)
{
    const char *name = odd_form_entry_name(item);
    return name ? name : item->value;
}

static const OddFormItem *find_counterpart(const OddFormItem *item)
{
    const OddFormItem *usual = item->parent->usual;
    for (guint i = 0; i < usual->children->len; i++) {
        const OddFormItem *other = odd_form_child(usual, i);
        bool matches = item->key ? g_str_equal(item->key, other->key)
                                 : g_strcmp0(identity_of(item), identity_of(other)) == 0;
        if (matches && other->field == item->field && !is_paired(item->parent, other))
            return other;
    }
    return NULL;
}

static void pair(OddFormItem *item)
{
    for (guint i = 0; i < item->children->len; i++) {
        OddFormItem *child = item->children->pdata[i];
        child->usual = find_counterpart(child);
    }
    for (guint i = 0; i < item->children->len; i++) {
        OddFormItem *child = item->children->pdata[i];
        /* An entry with no name, such as a colour, is the one that stood in its place. */
        const OddFormItem *other = odd_form_child(item->usual, i);
        if (!child->usual && !child->key && child->value && other && !is_paired(item, other))
            child->usual = other;
        if (child->usual)
            pair(child);
    }
}

void odd_form_update(OddForm *form)
{
    g_clear_pointer(&form->root, free_item);
    if (!form->source->root)
        return;
    form->root =
        new_item(form, (OddFormItem){form->format->record, g_strdup(""), NULL, form->source->root});
    form->root->usual = form->usual ? form->usual->root : NULL;
    if (form->root->usual)
        pair(form->root);
}

OddForm *odd_form_new(const OddRuleFormat *format, const char *name, GBytes *text, GBytes *usual)
{
    OddForm *form = g_new(OddForm, 1);
    *form = (OddForm){format, odd_source_new(text, name, format->root),
                      .usual = usual ? odd_form_new(format, name, usual, NULL) : NULL};
    odd_form_update(form);
    return form;
}

void odd_form_free(OddForm *form)
{
    g_clear_pointer(&form->root, free_item);
    g_clear_pointer(&form->usual, odd_form_free);
    odd_source_free(form->source);
    g_free(form);
}

/* Questions */

static const OddFormItem *descend(const OddFormItem *item, const char *path)
{
    for (guint i = 0; i < item->children->len; i++) {
        const OddFormItem *child = odd_form_child(item, i);
        if (g_str_has_prefix(path, child->path) && strchr("/", path[strlen(child->path)]))
            return descend(child, path);
    }
    return item;
}

const OddFormItem *odd_form_find_nearest(const OddForm *form, const char *path)
{
    return form->root ? descend(form->root, path) : NULL;
}

const OddFormItem *odd_form_find(const OddForm *form, const char *path)
{
    const OddFormItem *item = odd_form_find_nearest(form, path);
    return item && g_str_equal(item->path, path) ? item : NULL;
}

const OddFormItem *odd_form_member(const OddFormItem *item, const char *key)
{
    for (guint i = 0; i < item->children->len; i++)
        if (g_strcmp0(odd_form_child(item, i)->key, key) == 0)
            return odd_form_child(item, i);
    return NULL;
}

guint odd_form_index(const OddFormItem *item)
{
    guint index = 0;
    g_ptr_array_find(item->parent->children, item, &index);
    return index;
}

const char *odd_form_entry_name(const OddFormItem *item)
{
    if (!odd_form_is_entry(item))
        return NULL;
    return item->field->type == ODD_FIELD_RECORD ? odd_form_child(item, 0)->value : item->key;
}

char *odd_form_title(const OddFormItem *item)
{
    const char *name = odd_form_entry_name(item);
    if (name && *name)
        return g_strdup(name);
    if (odd_form_is_entry(item))
        return g_strdup_printf("%s %u", _(item->field->title), odd_form_index(item) + 1);
    return g_strdup(item->field->title ? _(item->field->title) : item->key);
}

char *odd_form_place(const OddFormItem *item)
{
    g_autofree char *title = odd_form_title(item);
    if (!item->parent || !item->parent->parent)
        return g_steal_pointer(&title);
    g_autofree char *above = odd_form_place(item->parent);
    return g_strconcat(above, " › ", title, NULL);
}

static bool numbers_equal(const char *a, const char *b)
{
    while (*a && *b) {
        char *a_end = NULL, *b_end = NULL;
        if (g_ascii_strtod(a, &a_end) != g_ascii_strtod(b, &b_end) || a_end == a || b_end == b)
            break;
        a = a_end + strspn(a_end, ", ");
        b = b_end + strspn(b_end, ", ");
    }
    return g_str_equal(a, b);
}

bool odd_form_values_equal(const OddField *field, const char *a, const char *b)
{
    const char *absent = field->optional ? field->initial : NULL;
    a = a ? a : absent;
    b = b ? b : absent;
    if (!a || !b)
        return a == b;
    if (odd_field_is_numeric(field))
        return numbers_equal(a, b);
    return field->type == ODD_FIELD_COLOUR ? g_ascii_strcasecmp(a, b) == 0 : g_str_equal(a, b);
}

static bool differs(const OddFormItem *item)
{
    if (odd_field_is_value(item->field))
        return !item->field->unique &&
               !odd_form_values_equal(item->field, item->value, item->usual->value);
    for (guint i = 0; i < item->children->len; i++) {
        const OddFormItem *child = odd_form_child(item, i);
        if (!odd_form_is_part(child))
            continue;
        if (odd_form_state(child) != ODD_FORM_USUAL ||
            (item->field->ordered && child->usual != odd_form_child(item->usual, i)))
            return true;
    }
    return odd_form_has_entries(item) && item->children->len != item->usual->children->len;
}

OddFormState odd_form_state(const OddFormItem *item)
{
    if (item->usual)
        return differs(item) ? ODD_FORM_CHANGED : ODD_FORM_USUAL;
    return odd_form_is_entry(item) && item->parent->usual ? ODD_FORM_ADDED : ODD_FORM_USUAL;
}
