/* What sets one kind of document apart. A draft is an edit in the making: the kind's own struct,
 * which starts with ODD_DRAFT_HEAD and holds the content. Any thread may call these on a draft of
 * its own. */
#pragma once

#include "editor/document/history.h"
#include "editor/document/property.h"
#include "editor/document/rulebook.h"
#include "editor/document/selection.h"
#include "shared/base/geometry.h"

typedef struct {
    OddSelection *selection;
    const char *label; /* translated and static: what the last command did, for Undo to show */
    bool is_rough;     /* set to skip slow work, for a preview that is not to be committed */
    /* A preview that only follows the pointer. It is not checked, and any key drops it. */
    bool is_ghost;
} OddDraft;

/* Gives a struct the head both whole, as `head`, and member by member. */
#define ODD_DRAFT_HEAD                                                                             \
    union {                                                                                        \
        OddDraft head;                                                                             \
        struct {                                                                                   \
            OddSelection *selection;                                                               \
            const char *label;                                                                     \
            bool is_rough;                                                                         \
            bool is_ghost;                                                                         \
        };                                                                                         \
    }

/* Takes the selection. */
static inline void odd_draft_select(void *draft, OddSelection *selection)
{
    odd_selection_free(((OddDraft *)draft)->selection);
    ((OddDraft *)draft)->selection = selection;
}

/* Where a clip goes, in the map's units: its middle to `at`, or `at` away from where it was. */
typedef struct {
    OddVec at;
    bool is_offset;
} OddClipPlace;

/* How a kind of map is cut and pasted. A clip is text that holds what was selected, and all that
 * another map of the kind needs to take it in. */
typedef struct {
    bool (*can_copy)(const void *draft);
    char *(*copy)(const void *draft);            /* only if it can; to g_free() */
    bool (*remove)(void *draft, GError **error); /* what is selected */
    /* It selects what it adds. The text may be anything. */
    bool (*paste)(void *draft, const char *clip, OddClipPlace place, GError **error);
    /* A thumbnail, `side` pixels square, as the clip would look in the draft. */
    bool (*paint)(const void *draft, const char *clip, cairo_t *cr, int side, GError **error);
} OddClipType;

#define ODD_PROJECT_ENDING "/" ODD_MANIFEST_ENTRY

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
    const char *(*name)(const void *draft); /* the content's own; NULL for a kind with none */
    /* Gives `draft` as much of `old`'s selection as its content has. */
    void (*keep_selection)(void *draft, const void *old);

    /* A step holds the difference between the contents. NULL if they are equal. */
    void *(*new_step)(const void *before, const void *after);
    void (*apply_step)(const void *step, void *draft, OddDirection direction);
    GDestroyNotify free_step;

    /* The text of a file at `path`, which may be NULL. Saving is atomic. */
    GBytes *(*write)(const void *draft, const char *path);
    bool (*save)(const void *draft, const char *path, GError **error);
    /* NULL for a kind that holds no map. */
    bool (*add_to_pack)(const void *draft, const char *name, OddPackBuilder *builder,
                        GError **error);

    /* Gives a new array of the kind's own problems; NULL for a kind that has none. The checker is
     * kept from one check to the next, and is NULL if `new_checker` is. */
    GArray *(*check)(const void *draft, const OddRules *rules, void *checker);
    void *(*new_checker)(void);
    GDestroyNotify free_checker;

    /* Both are NULL for a kind that is no map. */
    const OddClipType *clip;
    const OddPropertiesType *properties;
} OddDraftType;
