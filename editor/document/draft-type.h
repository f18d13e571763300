/* What sets one kind of document apart. A draft is the kind's own struct, which holds the content,
 * the selection and the label of the last command. Any thread may call these on a draft of its own.
 */
#pragma once

#include "editor/document/history.h"
#include "editor/document/rulebook.h"

/* An ending such as "/manifest.json" is a file within a folder, and the folder has the name. */
static inline bool odd_ending_is_within(const char *ending)
{
    return *ending == '/';
}

typedef struct {
    const char *ending; /* of its files */
    const char *title;  /* untranslated and plural, for a file chooser's filter */

    void *(*copy)(const void *draft); /* cheap: it shares what neither changes */
    GDestroyNotify free;
    const char *(*label)(const void *draft);
    const char *(*name)(const void *draft); /* the content's own; NULL for a kind with none */
    bool (*same_selection)(const void *a, const void *b);
    /* Gives `draft` as much of `old`'s selection as its content has. */
    void (*keep_selection)(void *draft, const void *old);

    /* A step holds the difference and both selections. NULL if the contents are equal. */
    void *(*new_step)(const void *before, const void *after);
    void (*apply_step)(const void *step, void *draft, OddDirection direction);
    GDestroyNotify free_step;

    /* The text of a file at `path`, which may be NULL. Saving is atomic. */
    GBytes *(*write)(const void *draft, const char *path);
    bool (*save)(const void *draft, const char *path, GError **error);
    bool (*add_to_pack)(const void *draft, const char *name, OddPackBuilder *builder,
                        GError **error);

    /* Gives a new array of the kind's own problems; NULL for a kind that has none. The checker is
     * kept from one check to the next, and is NULL if `new_checker` is. */
    GArray *(*check)(const void *draft, const OddRules *rules, void *checker);
    void *(*new_checker)(void);
    GDestroyNotify free_checker;
} OddDraftType;
