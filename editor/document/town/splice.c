#include "editor/document/town/splice.h"

/* The elements that one version has and the other lacks. */
typedef struct {
    GArray *places; /* guint, ascending: the index of each in that version */
    GArray *elements;
} Surplus;

struct OddSplice {
    OddElementType type;
    Surplus only[ODD_N_VERSIONS];
};

static const void *element_at(const OddElementType *type, OddElements list, guint index)
{
    return (const char *)list.data + index * type->size;
}

static GArray *new_array(const OddElementType *type, guint capacity)
{
    GArray *array = g_array_sized_new(FALSE, FALSE, (guint)type->size, capacity);
    g_array_set_clear_func(array, type->release);
    return array;
}

static void append_copy(const OddElementType *type, GArray *array, const void *element)
{
    g_array_append_vals(array, element, 1);
    type->retain(element);
}

static void keep(OddSplice *splice, OddVersion version, OddElements list, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        g_array_append_val(splice->only[version].places, i);
        append_copy(&splice->type, splice->only[version].elements,
                    element_at(&splice->type, list, i));
    }
}

static bool match(const OddElementType *type, OddElements before, guint i, OddElements after,
                  guint j)
{
    return type->equal(type->kind, element_at(type, before, i), element_at(type, after, j));
}

/* Pairs elements by key, from index `first` on and never going backwards, and keeps the rest. */
static void keep_unpaired(OddSplice *splice, OddElements before, OddElements after, guint first)
{
    const OddElementType *type = &splice->type;
    g_autofree guint64 *keys = g_new(guint64, after.length);
    g_autoptr(GHashTable) known = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint j = first; j < after.length; j++) {
        keys[j] = type->key(element_at(type, after, j));
        g_hash_table_add(known, &keys[j]);
    }

    guint next = first;
    for (guint i = first; i < before.length; i++) {
        guint64 key = type->key(element_at(type, before, i));
        const guint64 *found = g_hash_table_lookup(known, &key);
        guint j = found ? (guint)(found - keys) : 0;
        if (found && j >= next && match(type, before, i, after, j)) {
            keep(splice, ODD_AFTER, after, next, j);
            next = j + 1;
        } else {
            keep(splice, ODD_BEFORE, before, i, i + 1);
        }
    }
    keep(splice, ODD_AFTER, after, next, after.length);
}

OddSplice *odd_splice_new(const OddElementType *type, OddElements before, OddElements after)
{
    guint first = 0;
    while (first < MIN(before.length, after.length) && match(type, before, first, after, first))
        first++;
    while (first < MIN(before.length, after.length) &&
           match(type, before, before.length - 1, after, after.length - 1)) {
        before.length--;
        after.length--;
    }
    if (first == before.length && first == after.length)
        return NULL;

    OddSplice *splice = g_new(OddSplice, 1);
    splice->type = *type;
    for (OddVersion version = 0; version < ODD_N_VERSIONS; version++)
        splice->only[version] =
            (Surplus){g_array_new(FALSE, FALSE, sizeof(guint)), new_array(type, 0)};
    keep_unpaired(splice, before, after, first);
    return splice;
}

void odd_splice_free(OddSplice *splice)
{
    for (OddVersion version = 0; version < ODD_N_VERSIONS; version++) {
        g_array_unref(splice->only[version].places);
        g_array_unref(splice->only[version].elements);
    }
    g_free(splice);
}

guint odd_splice_count(const OddSplice *splice)
{
    return splice ? splice->only[ODD_BEFORE].places->len + splice->only[ODD_AFTER].places->len : 0;
}

static bool belongs_at(const Surplus *surplus, guint nth, guint place)
{
    return nth < surplus->places->len && g_array_index(surplus->places, guint, nth) == place;
}

GArray *odd_splice_apply(const OddSplice *splice, OddElements from, OddVersion to)
{
    const OddElementType *type = &splice->type;
    const Surplus *coming = &splice->only[to];
    const Surplus *going = &splice->only[odd_version_other(to)];
    OddElements arrivals = {coming->elements->data, coming->elements->len};
    guint length = from.length - going->places->len + arrivals.length;

    GArray *result = new_array(type, length);
    guint source = 0, come = 0, gone = 0;
    while (result->len < length) {
        if (belongs_at(coming, come, result->len)) {
            append_copy(type, result, element_at(type, arrivals, come++));
        } else if (belongs_at(going, gone, source)) {
            gone++;
            source++;
        } else {
            append_copy(type, result, element_at(type, from, source++));
        }
    }
    return result;
}
