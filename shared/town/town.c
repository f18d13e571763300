#include "shared/town/town.h"

static void clear_link(void *link)
{
    odd_extras_clear(&((OddLink *)link)->extras);
}

GArray *odd_link_array_new(void)
{
    GArray *links = g_array_new(false, true, sizeof(OddLink));
    g_array_set_clear_func(links, clear_link);
    return links;
}

OddTown *odd_town_new(const char *name)
{
    OddTown *town = g_new0(OddTown, 1);
    town->name = g_strdup(name);
    town->styles = g_ptr_array_new_with_free_func((GDestroyNotify)odd_style_unref);
    town->quarters = g_ptr_array_new_with_free_func((GDestroyNotify)odd_quarter_unref);
    town->links = odd_link_array_new();
    return town;
}

OddTown *odd_town_copy(const OddTown *town)
{
    OddTown *copy = odd_town_new(town->name);
    copy->credit = g_strdup(town->credit);
    copy->starts = town->starts;
    copy->generator = town->generator;
    copy->extras = town->extras;
    odd_extras_retain(&copy->starts.extras);
    odd_extras_retain(&copy->generator.extras);
    odd_extras_retain(&copy->extras);
    if (copy->generator.options)
        g_ref_string_acquire(copy->generator.options);

    for (guint i = 0; i < town->styles->len; i++)
        g_ptr_array_add(copy->styles, odd_style_ref(g_ptr_array_index(town->styles, i)));
    for (guint i = 0; i < town->quarters->len; i++)
        g_ptr_array_add(copy->quarters, odd_quarter_ref(odd_town_quarter(town, i)));
    g_array_append_vals(copy->links, town->links->data, town->links->len);
    ODD_EACH (const OddLink, link, copy->links)
        odd_extras_retain(&link->extras);
    return copy;
}

void odd_town_free(OddTown *town)
{
    if (!town)
        return;
    g_array_unref(town->links);
    g_ptr_array_unref(town->quarters);
    g_ptr_array_unref(town->styles);
    g_clear_pointer(&town->generator.options, g_ref_string_release);
    odd_extras_clear(&town->starts.extras);
    odd_extras_clear(&town->generator.extras);
    odd_extras_clear(&town->extras);
    g_free(town->name);
    g_free(town->credit);
    g_free(town);
}

OddQuarter *odd_town_edit_quarter(OddTown *town, guint index)
{
    OddQuarter *quarter = g_ptr_array_index(town->quarters, index);
    if (!g_atomic_ref_count_compare(&quarter->references, 1))
        odd_town_replace_quarter(town, index, odd_quarter_copy(quarter));
    return g_ptr_array_index(town->quarters, index);
}

void odd_town_replace_quarter(OddTown *town, guint index, OddQuarter *quarter)
{
    g_assert(index < town->quarters->len);
    odd_quarter_unref(g_ptr_array_index(town->quarters, index));
    g_ptr_array_index(town->quarters, index) = quarter;
}

int odd_town_find_quarter(const OddTown *town, OddId id)
{
    guint guess = (guint)id - 1;
    if (guess < town->quarters->len && odd_town_quarter(town, guess)->id == id)
        return (int)guess;
    guint low = 0, high = town->quarters->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (odd_town_quarter(town, middle)->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < town->quarters->len && odd_town_quarter(town, low)->id == id)
        return (int)low;
    for (guint i = 0; i < town->quarters->len; i++)
        if (odd_town_quarter(town, i)->id == id)
            return (int)i;
    return -1;
}

const OddGate *odd_town_find_gate(const OddTown *town, OddLinkEnd end)
{
    int owner = odd_town_find_quarter(town, end.quarter);
    if (owner < 0)
        return NULL;
    const OddQuarter *quarter = odd_town_quarter(town, (guint)owner);
    int index = odd_quarter_find(quarter, ODD_LIST_GATES, end.gate);
    return index < 0 ? NULL : &g_array_index(quarter->gates, OddGate, index);
}

bool odd_link_has_door(const OddTown *town, const OddLink *link)
{
    const OddGate *a = odd_town_find_gate(town, link->a), *b = odd_town_find_gate(town, link->b);
    return (a && a->is_door) || (b && b->is_door);
}

const OddStyle *odd_town_find_style(const OddTown *town, const char *name)
{
    return odd_styles_find(town->styles, name);
}

const OddStyle *odd_town_quarter_style(const OddTown *town, const OddQuarter *quarter)
{
    const OddStyle *style = quarter->style ? odd_town_find_style(town, quarter->style) : NULL;
    return style ? style : odd_style_builtin(odd_style_names[0]);
}
