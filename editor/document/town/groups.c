#include "editor/document/town/groups.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/properties.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/known-properties.h"

#include <string.h>

const char *odd_object_group(const OddObject *object)
{
    const char *path = odd_extras_text(&object->extras, ODD_GROUP_KEY);
    g_autofree char *name = path ? g_strndup(path, strcspn(path, "/")) : NULL;
    return g_intern_string(name);
}

static bool may_be_grouped(OddList list)
{
    return list != ODD_LIST_GATES && list != ODD_LIST_EDGES;
}

/* A set of the interned names of the groups: of the selected objects, or with NULL of all. */
static GHashTable *list_groups(const OddQuarter *quarter, const OddSelection *selection)
{
    GHashTable *names = g_hash_table_new(NULL, NULL);
    for (OddList list = ODD_LIST_STREETS; may_be_grouped(list); list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            const OddObject *object = odd_quarter_object(quarter, list, i);
            const char *name = odd_object_group(object);
            if (name && (!selection || odd_selection_has(selection, odd_ref_of(list, object))))
                g_hash_table_add(names, (char *)name);
        }
    }
    return names;
}

void odd_selection_add_groups(OddSelection *selection, const OddQuarter *quarter)
{
    g_autoptr(GHashTable) names = list_groups(quarter, selection);
    for (OddList list = ODD_LIST_STREETS; g_hash_table_size(names) && may_be_grouped(list);
         list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            const OddObject *object = odd_quarter_object(quarter, list, i);
            if (g_hash_table_contains(names, odd_object_group(object)))
                odd_selection_set(selection, odd_ref_of(list, object), true);
        }
    }
}

void odd_selection_set_clicked(OddSelection *selection, const OddSelection *present,
                               const OddQuarter *quarter, OddRef ref, bool reaches_inside)
{
    g_autoptr(OddSelection) group = odd_selection_new_of(selection->quarter, ref);
    odd_selection_add_groups(group, quarter);
    guint held = 0;
    ODD_EACH (const OddRef, member, group->refs)
        held += odd_selection_has(present, *member);
    bool selected = !odd_selection_has(selection, ref);
    odd_selection_set(selection, ref, selected);
    if (reaches_inside || (held > 0 && held < group->refs->len))
        return;
    ODD_EACH (const OddRef, member, group->refs)
        odd_selection_set(selection, *member, selected);
}

static const char *group_of(OddRef ref, const OddQuarter *quarter)
{
    const OddObject *object = may_be_grouped(ref.list) ? odd_ref_find(ref, quarter) : NULL;
    return object ? odd_object_group(object) : NULL;
}

const char *odd_selection_group(const OddSelection *selection, const OddQuarter *quarter)
{
    const char *name =
        selection->refs->len > 1 ? group_of(odd_selection_ref(selection, 0), quarter) : NULL;
    if (!name)
        return NULL;
    g_autoptr(OddSelection) group =
        odd_selection_new_of(selection->quarter, odd_selection_ref(selection, 0));
    odd_selection_add_groups(group, quarter);
    return odd_selection_equal(group, selection) ? name : NULL;
}

bool odd_selection_has_grouped(const OddSelection *selection, const OddQuarter *quarter)
{
    ODD_EACH (const OddRef, ref, selection->refs)
        if (group_of(*ref, quarter))
            return true;
    return false;
}

/* The stem, without any number that it ends in, and the first number that is not taken. */
static const char *take_name(GHashTable *taken, const char *stem)
{
    int length = (int)strlen(stem);
    while (length > 0 && (g_ascii_isdigit(stem[length - 1]) || stem[length - 1] == ' '))
        length--;
    for (guint number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%.*s %u", length, stem, number);
        if (g_hash_table_add(taken, (char *)g_intern_string(name)))
            return g_intern_string(name);
    }
}

/* Puts `name` before the object's groups, or in place of the outermost. It may be NULL. */
static bool regroup(OddObject *object, const char *name, bool replaces, GError **error)
{
    const char *inner = odd_extras_text(&object->extras, ODD_GROUP_KEY);
    if (inner && replaces)
        inner = strchr(inner, '/') ? strchr(inner, '/') + 1 : NULL;
    g_autofree char *path = name ? g_strjoin("/", name, inner, NULL) : g_strdup(inner);
    return odd_properties_set_text(&object->extras, ODD_GROUP_KEY, path, error);
}

static bool regroup_selected(OddTownDraft *draft, const char *name, bool replaces, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        OddObject *object = may_be_grouped(ref->list) ? odd_ref_find(*ref, quarter) : NULL;
        if (!object)
            continue;
        object->pinned |= name != NULL;
        if (!regroup(object, name, replaces, error))
            return false;
    }
    return true;
}

bool odd_command_group(OddTownDraft *draft, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddSelection *members = odd_selection_new(quarter->id);
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        const OddObject *object = may_be_grouped(ref->list) ? odd_ref_find(*ref, quarter) : NULL;
        if (object && (object->pinned || ref->list != ODD_LIST_NODES))
            odd_selection_set(members, *ref, true);
    }
    odd_draft_select(draft, members);
    if (members->refs->len < 2)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("A group needs two things, other than gates and generated paths."));
    g_autoptr(GHashTable) taken = list_groups(quarter, NULL);
    draft->label = C_("command", "Group");
    return regroup_selected(draft, take_name(taken, C_("name", "Group")), false, error);
}

bool odd_command_ungroup(OddTownDraft *draft, GError **error)
{
    draft->label = _("Ungroup");
    return regroup_selected(draft, NULL, true, error);
}

static bool rename_group(OddTownDraft *draft, const char *old, const char *name, GError **error)
{
    g_autoptr(GHashTable) taken = list_groups(odd_town_draft_quarter(draft), NULL);
    if (!*name || strchr(name, '/'))
        return odd_fail(error, ODD_ERROR_INVALID, _("A group needs a name, with no slash in it."));
    if (!g_str_equal(name, old) && g_hash_table_contains(taken, g_intern_string(name)))
        return odd_fail(error, ODD_ERROR_INVALID, _("There is a group “%s” already."), name);
    return regroup_selected(draft, name, true, error);
}

bool odd_command_name(OddTownDraft *draft, const char *name, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    const char *group = odd_selection_group(draft->selection, quarter);
    draft->label = _("Rename");
    if (group)
        return rename_group(draft, group, name, error);
    const char *wanted = *name ? g_intern_string(name) : NULL;
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        OddObject *object = ref->list < ODD_LIST_NODES ? odd_ref_find(*ref, quarter) : NULL;
        if (!object || odd_object_name(ref->list, object) == wanted)
            continue;
        object->pinned = true;
        if (ref->list == ODD_LIST_STREETS)
            ((OddStreet *)object)->name = wanted;
        else if (!odd_properties_set_text(&object->extras, ODD_NAME_KEY, wanted, error))
            return false;
    }
    return true;
}

void odd_groups_keep_apart(OddQuarter *part, const OddQuarter *quarter)
{
    g_autoptr(GHashTable) own = list_groups(part, NULL);
    if (g_hash_table_size(own) == 0)
        return;
    g_autoptr(GHashTable) present = list_groups(quarter, NULL);
    g_autoptr(GHashTable) renamed = g_hash_table_new(NULL, NULL);
    for (OddList list = ODD_LIST_STREETS; may_be_grouped(list); list++) {
        for (guint i = 0; i < part->lists[list]->len; i++) {
            OddObject *object = odd_quarter_object(part, list, i);
            const char *old = odd_object_group(object);
            if (!g_hash_table_contains(present, old))
                continue;
            const char *name = g_hash_table_lookup(renamed, old);
            while (!name || g_hash_table_contains(present, name))
                name = take_name(own, old);
            g_hash_table_insert(renamed, (char *)old, (char *)name);
            regroup(object, name, true, NULL);
        }
    }
}
