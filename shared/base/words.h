/* Words that people type, in which letter case does not matter. They are UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Either may be NULL, which is the same only as NULL. */
static inline bool odd_same_word(const char *a, const char *b)
{
    if (!a || !b)
        return a == b;
    if (g_str_is_ascii(a) && g_str_is_ascii(b))
        return g_ascii_strcasecmp(a, b) == 0;
    g_autofree char *first = g_utf8_casefold(a, -1);
    g_autofree char *second = g_utf8_casefold(b, -1);
    return g_str_equal(first, second);
}

/* The index of `word` among the NULL-terminated `choices`, or -1. The very spelling goes first. */
static inline int odd_word_index(const char *const *choices, const char *word)
{
    int found = -1;
    for (int i = 0; choices[i]; i++) {
        if (g_strcmp0(choices[i], word) == 0)
            return i;
        if (found < 0 && odd_same_word(choices[i], word))
            found = i;
    }
    return found;
}
