/* Typed loops over a GArray. */
#pragma once

#include <glib.h>

static inline void *odd_array_end(const GArray *array, size_t element_size)
{
    return array->data ? array->data + array->len * element_size : NULL;
}

/* Points `it` at each element in turn. The array must not grow or shrink meanwhile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name */
#define ODD_EACH(Type, it, array)                                                                  \
    for (Type *it = (void *)(array)->data, *it##_end = odd_array_end((array), sizeof(Type));       \
         it != it##_end; it++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* -1, 0 or 1, for comparison functions. */
#define ODD_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* For sorting, the least first. */
static inline int odd_compare_doubles(const void *a, const void *b)
{
    return ODD_COMPARE(*(const double *)a, *(const double *)b);
}

static inline int odd_compare_indices(const void *a, const void *b)
{
    return ODD_COMPARE(*(const guint *)a, *(const guint *)b);
}
