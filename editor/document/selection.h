/* Where the user is working in a document, and on what. It names things by id, so it stays true
 * while the document is edited. */
#pragma once

#include "shared/base/array.h"
#include "shared/base/id.h"

#include <cairo.h>
#include <stdbool.h>

/* A thing in a map. Each kind of map says which lists it has, and what their parts are. */
typedef struct {
    int list;
    OddId id;
    int part;
} OddRef;

typedef struct {
    /* What is open: a town's quarter, a lane map's layer, or the index of a pack's map. */
    union {
        int scope;
        OddId quarter, layer;
        int map;
    };
    GArray *refs;          /* OddRef, sorted and distinct */
    cairo_region_t *cells; /* of a map that has tiles */
} OddSelection;

/* With nothing selected; and with one thing. */
OddSelection *odd_selection_new(int scope);
OddSelection *odd_selection_new_of(int scope, OddRef ref);
OddSelection *odd_selection_copy(const OddSelection *selection);
void odd_selection_free(OddSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSelection, odd_selection_free)

bool odd_selection_equal(const OddSelection *a, const OddSelection *b);
bool odd_selection_is_empty(const OddSelection *selection);
bool odd_selection_has(const OddSelection *selection, OddRef ref);

/* How many things of one list it has. */
guint odd_selection_count(const OddSelection *selection, int list);

static inline OddRef odd_selection_ref(const OddSelection *selection, guint index)
{
    return g_array_index(selection->refs, OddRef, index);
}

/* Puts the thing in, or takes it out. */
void odd_selection_set(OddSelection *selection, OddRef ref, bool selected);

/* Leaves only the scope. */
void odd_selection_clear(OddSelection *selection);
