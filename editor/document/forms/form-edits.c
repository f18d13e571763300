/* Every change to the source replaces the items, so what makes several goes by paths. */
#include "editor/document/forms/form-edits.h"

#include "editor/document/forms/form-text.h"
#include "shared/base/i18n.h"

typedef struct {
    OddForm *form;
    const char *text;
    char *shown; /* the path of what to show next */
    GError *error;
} Editing;

typedef void Edit(Editing *editing, const char *path);

/* NULL once the editing has failed. */
static const OddFormItem *find(const Editing *editing, const char *path)
{
    return editing->error ? NULL : odd_form_find(editing->form, path);
}

static void update(Editing *editing)
{
    odd_form_update(editing->form);
    if (!editing->form->root && !editing->error)
        editing->error = g_error_copy(editing->form->source->mistake);
}

static void replace(Editing *editing, OddTextSpan span, const char *text)
{
    odd_source_replace(editing->form->source, span, text);
    update(editing);
}

static void take_out(Editing *editing, const OddSourceNode *node)
{
    odd_source_remove(editing->form->source, node);
    update(editing);
}

static char *entry_path(const char *list, guint index)
{
    return g_strdup_printf("%s/%u", list, index);
}

static void show(Editing *editing, char *path)
{
    g_free(editing->shown);
    editing->shown = path;
}

/* Versions */

/* The first unknown key that `version` gives a meaning, or NULL. */
static const OddFormItem *find_clash(const OddFormItem *item, int version)
{
    const OddFormItem *known =
        item->field == &odd_unknown_field ? odd_form_member(item->parent, item->key) : NULL;
    if (known && !known->node && known->field->since <= version)
        return item;
    const OddFormItem *found = NULL;
    for (guint i = 0; !found && i < item->children->len; i++)
        found = find_clash(odd_form_child(item, i), version);
    return found;
}

/* Keys that the newer version would misread are renamed, as in a town's file. */
static void raise_version(Editing *editing, int version)
{
    OddForm *form = editing->form;
    if (version <= odd_form_version(form))
        return;
    for (const OddFormItem *item; (item = find_clash(form->root, version));) {
        g_autofree char *key = g_strdup_printf("\"v1-%s\"", item->key);
        replace(editing, item->node->name, key);
    }
    g_autofree char *number = odd_form_write_number(version);
    replace(editing, odd_source_child(form->source->root, "version")->value, number);
}

/* Adding */

/* The last of the children before `index` that the file has, or NULL. */
static const OddSourceNode *node_before(const OddFormItem *parent, guint index)
{
    while (index-- > 0) {
        const OddSourceNode *node = odd_form_child(parent, index)->node;
        if (node && node != parent->node)
            return node;
    }
    return NULL;
}

static void insert(Editing *editing, const OddFormItem *parent, guint index, const char *member)
{
    odd_source_insert(editing->form->source, parent->node, node_before(parent, index), member);
    update(editing);
}

static void open_up(Editing *editing, const char *path);

/* Gives an item this value, as it stands in a file. */
static void put(Editing *editing, const char *path, const char *value)
{
    g_autofree char *above = g_strdup(find(editing, path)->parent->path);
    raise_version(editing, find(editing, path)->field->since);
    open_up(editing, above);
    const OddFormItem *item = find(editing, path);
    if (item && item->node) {
        replace(editing, item->node->value, value);
    } else if (item) {
        g_autofree char *member = odd_form_write_member(editing->form->source, item->parent,
                                                        item->field, item->key, value);
        insert(editing, item->parent, odd_form_index(item), member);
    }
}

/* Makes sure that the file has a record, a list or a map for something to go in. */
static void open_up(Editing *editing, const char *path)
{
    const OddFormItem *item = find(editing, path);
    if (!item || odd_form_has_shape(editing->form, item))
        return;
    g_autofree char *value = odd_form_write_initial(editing->form->source, item->field);
    if (item->parent)
        put(editing, path, value);
    else
        replace(editing, item->node->value, "{}");
}

/* Values */

/* One by one, so that a list that is spread over lines stays so. False if their count differs. */
static bool set_numbers(Editing *editing, const char *path, const char *list)
{
    const OddSourceNode *node = find(editing, path)->node;
    g_autofree char *inside = g_strndup(list + 1, strlen(list) - 2);
    g_auto(GStrv) numbers = g_strsplit(inside, ", ", -1);
    if (!node || node->kind != ODD_SOURCE_LIST || node->children->len != g_strv_length(numbers))
        return false;
    for (guint i = 0; numbers[i]; i++) {
        const OddSourceNode *old = find(editing, path)->node->children->pdata[i];
        if (!odd_form_values_equal(find(editing, path)->field, old->text, numbers[i]))
            replace(editing, old->value, numbers[i]);
    }
    return true;
}

static void set_value(Editing *editing, const char *path, const char *typed)
{
    const OddFormItem *item = find(editing, path);
    if (!item)
        return;
    if (!typed || (!*typed && item->field->optional)) {
        if (item->node)
            take_out(editing, item->node);
        return;
    }
    g_autofree char *value =
        odd_form_write_value(editing->form->source, item->field, typed, &editing->error);
    if (value && !(*value == '[' && set_numbers(editing, path, value)))
        put(editing, path, value);
}

static void set(Editing *editing, const char *path)
{
    set_value(editing, path, editing->text);
}

/* Entries */

static bool has_name(const OddFormItem *list, const char *name)
{
    for (guint i = 0; i < list->children->len; i++)
        if (g_strcmp0(odd_form_entry_name(odd_form_child(list, i)), name) == 0)
            return true;
    return false;
}

/* A value of a field with that key which no entry of the list is called, or NULL. */
static const char *find_unused(const OddFormItem *item, const char *key, const OddFormItem *list)
{
    if (item->value && g_strcmp0(item->field->key, key) == 0 && !has_name(list, item->value))
        return item->value;
    const char *found = NULL;
    for (guint i = 0; !found && i < item->children->len; i++)
        found = find_unused(odd_form_child(item, i), key, list);
    return found;
}

/* The field whose `initial` and `choices` name a list's entries; NULL if they may share a name. */
static const OddField *naming_field(const OddFormItem *list)
{
    const OddField *entry = list->field->fields;
    if (list->field->type == ODD_FIELD_MAP)
        return list->field;
    return entry->type == ODD_FIELD_RECORD && entry->fields->unique ? entry->fields : NULL;
}

/* `like` may be NULL. */
static char *free_name(const OddForm *form, const OddFormItem *list, const char *like)
{
    const OddField *field = naming_field(list);
    for (const char *const *choice = field->choices; choice && *choice; choice++)
        if (!has_name(list, *choice))
            return g_strdup(*choice);
    const char *stem = like ? like : field->initial;
    const char *unused =
        field->names_from ? find_unused(form->root, field->names_from, list) : NULL;
    char *name = g_strdup(unused && has_name(list, stem) ? unused : stem);
    for (int number = 2; !name || has_name(list, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem ? stem : list->key, number);
    }
    return name;
}

static void set_name(Editing *editing, const char *path, const char *name)
{
    const OddFormItem *item = find(editing, path);
    if (item && item->key) {
        g_autofree char *quoted = odd_source_quote(editing->form->source, name);
        replace(editing, item->node->name, quoted);
    } else if (item) {
        g_autofree char *first = g_strdup(odd_form_child(item, 0)->path);
        set_value(editing, first, name);
    }
}

static void rename_entry(Editing *editing, const char *path)
{
    if (g_strcmp0(odd_form_entry_name(find(editing, path)), editing->text) != 0)
        set_name(editing, path, editing->text);
}

/* Puts in an entry's text at `index`, under a name of its own, and shows it. */
static void add_entry(Editing *editing, const OddFormItem *list, guint index, const char *member,
                      const char *like)
{
    g_autofree char *name = naming_field(list) ? free_name(editing->form, list, like) : NULL;
    show(editing, entry_path(list->path, index));
    insert(editing, list, index, member);
    if (name)
        set_name(editing, editing->shown, name);
}

static const OddFormItem *list_of(const OddFormItem *item)
{
    return odd_form_has_entries(item) ? item : item->parent;
}

static void add(Editing *editing, const char *path)
{
    g_autofree char *list_path = g_strdup(list_of(find(editing, path))->path);
    open_up(editing, list_path);
    const OddFormItem *list = find(editing, list_path);
    if (!list)
        return;
    const OddSource *source = editing->form->source;
    g_autofree char *value = odd_form_write_initial(source, list->field->fields);
    g_autofree char *member = odd_form_write_member(
        source, list, list->field->fields, list->field->type == ODD_FIELD_MAP ? "" : NULL, value);
    add_entry(editing, list, list->children->len, member, NULL);
}

static void duplicate(Editing *editing, const char *path)
{
    const OddFormItem *item = find(editing, path);
    g_autofree char *member = odd_source_slice(editing->form->source, item->node->whole);
    add_entry(editing, item->parent, odd_form_index(item) + 1, member, odd_form_entry_name(item));
}

static void swap(Editing *editing, const OddFormItem *list, guint first, guint second)
{
    odd_source_swap(editing->form->source, odd_form_child(list, first)->node,
                    odd_form_child(list, second)->node);
    update(editing);
}

static void move_up(Editing *editing, const char *path)
{
    const OddFormItem *item = find(editing, path);
    guint index = odd_form_index(item);
    show(editing, entry_path(item->parent->path, index - 1));
    swap(editing, item->parent, index - 1, index);
}

static void move_down(Editing *editing, const char *path)
{
    const OddFormItem *item = find(editing, path);
    guint index = odd_form_index(item);
    show(editing, entry_path(item->parent->path, index + 1));
    swap(editing, item->parent, index, index + 1);
}

/* A list that may be left out goes with its last entry, since it may not be empty. */
static void remove_item(Editing *editing, const char *path)
{
    const OddFormItem *item = find(editing, path), *list = item->parent;
    bool is_last = list->children->len == 1;
    show(editing, is_last || !odd_form_is_entry(item)
                      ? g_strdup(list->path)
                      : entry_path(list->path, MIN(odd_form_index(item), list->children->len - 2)));
    take_out(editing, is_last && list->field->optional ? list->node : item->node);
}

/* Resetting */

static void reset(Editing *editing, const char *path);

/* Where an entry with that counterpart is, from `first` on; the list's length if there is none. */
static guint index_of_usual(const OddFormItem *list, const OddFormItem *usual, guint first)
{
    while (first < list->children->len && odd_form_child(list, first)->usual != usual)
        first++;
    return first;
}

/* Has the list's entry at `index` be the built-in one's counterpart. */
static void restore_entry(Editing *editing, const char *path, guint index)
{
    const OddFormItem *list = find(editing, path), *usual = odd_form_child(list->usual, index);
    guint found = index_of_usual(list, usual, index);
    if (found == list->children->len) {
        g_autofree char *text = odd_source_slice(editing->form->usual->source, usual->node->whole);
        insert(editing, list, found, text);
    }
    if (found != index && !editing->error)
        swap(editing, find(editing, path), index, found);
}

/* Entries that stay keep their comments and their unknown keys. The others go last, so that new
 * ones have a neighbour whose layout they can follow. */
static void restore_entries(Editing *editing, const char *path)
{
    guint count = find(editing, path)->usual->children->len;
    for (guint i = 0; i < count && !editing->error; i++)
        restore_entry(editing, path, i);
    for (const OddFormItem *list; (list = find(editing, path)) && list->children->len > count;)
        take_out(editing, odd_form_child(list, count)->node);
}

static void reset_children(Editing *editing, const char *path)
{
    open_up(editing, path);
    if (find(editing, path) && odd_form_has_entries(find(editing, path)))
        restore_entries(editing, path);
    const OddFormItem *item = NULL;
    for (guint i = 0; (item = find(editing, path)) && i < item->children->len; i++) {
        g_autofree char *child = g_strdup(odd_form_child(item, i)->path);
        if (odd_form_is_part(odd_form_child(item, i)) &&
            odd_form_can(odd_form_child(item, i), ODD_FORM_RESET))
            reset(editing, child);
    }
}

static void reset(Editing *editing, const char *path)
{
    const OddFormItem *item = find(editing, path), *usual = item->usual;
    if (usual && (odd_field_is_value(item->field) || !usual->node)) {
        set_value(editing, path, usual->value);
    } else if (usual) {
        reset_children(editing, path);
    } else {
        g_autofree char *value = odd_form_write_initial(editing->form->source, item->field);
        put(editing, path, value);
    }
}

/* The table */

static bool can_reset(const OddFormItem *item)
{
    if (!item->node)
        return !item->field->optional || odd_form_state(item) == ODD_FORM_CHANGED;
    return odd_form_state(item) == ODD_FORM_CHANGED;
}

bool odd_form_can(const OddFormItem *item, OddFormEdit edit)
{
    bool is_unknown = item->field == &odd_unknown_field;
    const OddFormItem *list = list_of(item);
    bool is_entry = list && odd_form_is_entry(item);
    bool has_room = list && odd_form_has_entries(list) && list->children->len < list->field->max;
    switch (edit) {
    case ODD_FORM_SET:
        return odd_field_is_value(item->field) && !is_unknown;
    case ODD_FORM_RENAME:
        return is_entry && (item->key || item->field->type == ODD_FIELD_RECORD);
    case ODD_FORM_RESET:
        return can_reset(item);
    case ODD_FORM_ADD:
        return has_room;
    case ODD_FORM_DUPLICATE:
        return is_entry && has_room;
    case ODD_FORM_MOVE_UP:
        return is_entry && list->field->ordered && odd_form_index(item) > 0;
    case ODD_FORM_MOVE_DOWN:
        return is_entry && list->field->ordered && odd_form_index(item) + 1 < list->children->len;
    default:
        return is_unknown ||
               (is_entry && (list->field->optional || list->children->len > list->field->min));
    }
}

static const struct {
    const char *label;
    Edit *run;
} edits[ODD_N_FORM_EDITS] = {
    [ODD_FORM_SET] = {N_("Change Value"), set},
    [ODD_FORM_RENAME] = {N_("Rename Entry"), rename_entry},
    [ODD_FORM_RESET] = {N_("Reset to Built-in"), reset},
    [ODD_FORM_ADD] = {N_("Add Entry"), add},
    [ODD_FORM_DUPLICATE] = {N_("Duplicate Entry"), duplicate},
    [ODD_FORM_MOVE_UP] = {N_("Move Entry Up"), move_up},
    [ODD_FORM_MOVE_DOWN] = {N_("Move Entry Down"), move_down},
    [ODD_FORM_REMOVE] = {N_("Remove Entry"), remove_item},
};

const char *odd_form_edit_label(OddFormEdit edit)
{
    return _(edits[edit].label);
}

char *odd_form_edit(OddForm *form, OddFormEdit edit, const char *path, const char *text,
                    GError **error)
{
    g_autofree char *own_path = g_strdup(path);
    Editing editing = {form, text, g_strdup(path)};
    const OddFormItem *item = odd_form_find(form, path);
    if (!form->root)
        editing.error = g_error_copy(form->source->mistake);
    else if (!item || !odd_form_can(item, edit))
        g_set_error(&editing.error, ODD_ERROR, ODD_ERROR_INVALID, _("That cannot be done here."));
    else
        edits[edit].run(&editing, own_path);
    if (!editing.error)
        return editing.shown;
    g_propagate_error(error, editing.error);
    g_free(editing.shown);
    return NULL;
}
