/* Disjoint sets of the numbers below a count, for finding what is connected to what. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Each number in a set of its own. To g_free(). */
static inline guint *odd_sets_new(guint count)
{
    guint *sets = g_new(guint, count);
    for (guint i = 0; i < count; i++)
        sets[i] = i;
    return sets;
}

/* The least member of the set that holds `member`. */
static inline guint odd_sets_find(guint *sets, guint member)
{
    while (sets[member] != member) {
        sets[member] = sets[sets[member]];
        member = sets[member];
    }
    return member;
}

/* False if they were in one set already. */
static inline bool odd_sets_join(guint *sets, guint a, guint b)
{
    a = odd_sets_find(sets, a);
    b = odd_sets_find(sets, b);
    sets[MAX(a, b)] = MIN(a, b);
    return a != b;
}
