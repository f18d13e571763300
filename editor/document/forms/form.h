/* A rule file or a style as its table describes it: a tree of items, each with its place in the
 * text and its counterpart in the built-in file. A form knows no GTK. */
#pragma once

#include "editor/document/forms/source.h"
#include "shared/rules/rule-format.h"

typedef struct OddFormItem OddFormItem;
struct OddFormItem {
    const OddField *field;
    char *path; /* such as "units/2/price"; the root's is "" */
    char *key;  /* in its record or map; NULL in a list */
    /* NULL if the file lacks it. A list or a map of XML elements has the root. */
    const OddSourceNode *node;
    char *value;              /* as one would type it; NULL if it is absent or holds other items */
    const OddFormItem *usual; /* in the built-in file, or NULL */
    OddFormItem *parent;
    GPtrArray *children;
};

typedef struct OddForm OddForm;
struct OddForm {
    const OddRuleFormat *format;
    OddSource *source;
    OddFormItem *root; /* NULL if the source has a mistake */
    OddForm *usual;    /* or NULL */
};

/* The field of each item whose key the table lacks. */
extern const OddField odd_unknown_field;

/* `name` is the file to blame. `usual`, which may be NULL, is the built-in file to compare with. */
OddForm *odd_form_new(const OddRuleFormat *format, const char *name, GBytes *text, GBytes *usual);
void odd_form_free(OddForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddForm, odd_form_free)

/* After an edit of its source. It replaces every item. */
void odd_form_update(OddForm *form);

/* NULL if there is no such item. The second then gives the nearest one above, if there is any. */
const OddFormItem *odd_form_find(const OddForm *form, const char *path);
const OddFormItem *odd_form_find_nearest(const OddForm *form, const char *path);

/* The version that its file states. */
int odd_form_version(const OddForm *form);

static inline const OddFormItem *odd_form_child(const OddFormItem *item, guint index)
{
    return index < item->children->len ? item->children->pdata[index] : NULL;
}

/* The child with that key, or NULL. */
const OddFormItem *odd_form_member(const OddFormItem *item, const char *key);
guint odd_form_index(const OddFormItem *item);

/* Whether it is typed, and holds no other items; and whether what is typed is numbers. */
bool odd_field_is_value(const OddField *field);
bool odd_field_is_numeric(const OddField *field);

/* Whether it is a list, or a map whose names are the user's; and whether it is in one. */
bool odd_form_has_entries(const OddFormItem *item);
bool odd_form_is_entry(const OddFormItem *item);

/* Whether it counts as a part of its parent, for marks and for resetting. The root has only its
 * values, since each of its other children has a page of its own. */
bool odd_form_is_part(const OddFormItem *item);

/* Whether it is a list or a map of XML elements, which stand in the root among the others. */
bool odd_form_is_element_group(const OddForm *form, const OddFormItem *item);

/* Whether the file has it, with the brackets that its type needs. */
bool odd_form_has_shape(const OddForm *form, const OddFormItem *item);

/* An entry's key, or the value of its first field; else NULL. */
const char *odd_form_entry_name(const OddFormItem *item);

/* What to call it; and the same after what it lies in, as in "Units › tank › Price". */
char *odd_form_title(const OddFormItem *item);
char *odd_form_place(const OddFormItem *item);

/* Whether two typed values mean the same. Either may be NULL, for one that is absent. */
bool odd_form_values_equal(const OddField *field, const char *a, const char *b);

typedef enum {
    ODD_FORM_USUAL, /* also if there is nothing to compare it with */
    ODD_FORM_CHANGED,
    ODD_FORM_ADDED,
} OddFormState;

OddFormState odd_form_state(const OddFormItem *item);
