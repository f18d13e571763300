#include "editor/document/history.h"

#define NOWHERE G_MAXUINT

struct OddHistory {
    GPtrArray *labels, *changes; /* one of each for a step */
    guint done;                  /* how many steps are in force */
    guint saved;                 /* `done` at the last save, or NOWHERE once that is out of reach */
};

OddHistory *odd_history_new(GDestroyNotify free_change)
{
    OddHistory *history = g_new0(OddHistory, 1);
    history->labels = g_ptr_array_new_with_free_func(g_free);
    history->changes = g_ptr_array_new_with_free_func(free_change);
    return history;
}

void odd_history_free(OddHistory *history)
{
    g_ptr_array_unref(history->labels);
    g_ptr_array_unref(history->changes);
    g_free(history);
}

void odd_history_push(OddHistory *history, const char *label, void *change)
{
    if (history->saved > history->done)
        history->saved = NOWHERE;
    g_ptr_array_set_size(history->labels, (int)history->done);
    g_ptr_array_set_size(history->changes, (int)history->done);
    g_ptr_array_add(history->labels, g_strdup(label));
    g_ptr_array_add(history->changes, change);
    history->done++;
}

static guint next_step(const OddHistory *history, OddDirection direction)
{
    if (direction == ODD_UNDO)
        return history->done > 0 ? history->done - 1 : NOWHERE;
    return history->done < history->changes->len ? history->done : NOWHERE;
}

const char *odd_history_label(const OddHistory *history, OddDirection direction)
{
    guint step = next_step(history, direction);
    return step == NOWHERE ? NULL : g_ptr_array_index(history->labels, step);
}

const void *odd_history_step(OddHistory *history, OddDirection direction)
{
    guint step = next_step(history, direction);
    if (step == NOWHERE)
        return NULL;
    history->done = direction == ODD_UNDO ? step : step + 1;
    return g_ptr_array_index(history->changes, step);
}

void odd_history_mark_saved(OddHistory *history)
{
    history->saved = history->done;
}

bool odd_history_is_saved(const OddHistory *history)
{
    return history->saved == history->done;
}
