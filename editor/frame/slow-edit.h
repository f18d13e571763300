/* An edit that runs on another thread, and is committed unless the document changes meanwhile. */
#pragma once

#include "editor/frame/page.h"
#include "editor/frame/work.h"

/* Its texts are translated and static. */
typedef struct {
    const char *title; /* beside the progress bar */
    /* On the other thread. The page shows its error, and nothing changes. */
    bool (*run)(void *draft, const void *data, OddWork *work, GError **error);
    void *data;
    GDestroyNotify free;   /* of `data`; may be NULL */
    const char *unchanged; /* what to say if the edit makes no difference; may be NULL */
} OddSlowEdit;

/* Takes a new draft of the page's document, and the edit's `data`. */
void odd_slow_edit_start(OddPage *page, void *draft, OddSlowEdit edit);
