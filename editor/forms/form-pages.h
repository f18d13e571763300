/* How a form is cut into pages, and a page into groups of rows. No GTK. */
#pragma once

#include "editor/document/forms/form.h"

typedef struct {
    const char *title;        /* untranslated, or NULL */
    const OddFormItem *owner; /* the record, list or map that it is the whole of; or NULL */
    GPtrArray *items;         /* one for each row */
} OddFormGroup;

/* The item whose page shows this one. That is the root, one of its children, or a record in a list
 * or a map. */
const OddFormItem *odd_form_page_of(const OddFormItem *item);

/* To g_free(). */
char *odd_form_page_title(const OddFormItem *page);

/* A new array that borrows the first items whose place or key has all these words; or else
 * whose help has. */
GPtrArray *odd_form_search(const OddForm *form, const char *words);

/* A new array that borrows the pages to offer while this one is open. */
GPtrArray *odd_form_list_pages(const OddFormItem *open);

/* A new array of OddFormGroup, which frees their arrays. */
GArray *odd_form_groups(const OddFormItem *page);
