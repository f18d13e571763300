#include "editor/document/history.h"

#define NOWHERE G_MAXUINT

struct OddHistory {
    GPtrArray *labels, *changes; /* one of each for a step */
    guint done;                  /* how many steps are in force */
    GArray *revisions;           /* OddRevision, after each step */
    OddRevision latest, saved;
};

OddHistory *odd_history_new(GDestroyNotify free_change)
{
    OddHistory *history = g_new0(OddHistory, 1);
    history->labels = g_ptr_array_new_with_free_func(g_free);
    history->changes = g_ptr_array_new_with_free_func(free_change);
    history->revisions = g_array_new(FALSE, FALSE, sizeof(OddRevision));
    return history;
}

void odd_history_free(OddHistory *history)
{
    g_ptr_array_unref(history->labels);
    g_ptr_array_unref(history->changes);
    g_array_unref(history->revisions);
    g_free(history);
}

void odd_history_push(OddHistory *history, const char *label, void *change)
{
    history->latest++;
    g_array_set_size(history->revisions, history->done);
    g_array_append_val(history->revisions, history->latest);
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

OddRevision odd_history_revision(const OddHistory *history)
{
    return history->done ? g_array_index(history->revisions, OddRevision, history->done - 1) : 0;
}

void odd_history_mark_saved(OddHistory *history, OddRevision revision)
{
    history->saved = revision;
}

bool odd_history_is_saved(const OddHistory *history)
{
    return history->saved == odd_history_revision(history);
}
