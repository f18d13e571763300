/* Reads, writes and checks an object's fields by their description in shared/town/fields.h. */
#pragma once

#include "shared/town/fields.h"

typedef struct {
    /* As the model holds them, and both only for a point. A switch is 1 if the file says true. */
    gint32 numbers[2];
    const char *name; /* for a name: any text, where "" and NULL are none */
} OddFieldValue;

/* False for ids, pins, rings, bends and the author's own properties. */
bool odd_field_is_editable(const OddField *field);

/* How many of `numbers` the field uses, and how many of their units make one in the file. */
int odd_field_count_numbers(const OddField *field);
int odd_field_scale(const OddField *field);

OddFieldValue odd_field_get(const OddField *field, const OddObject *object);
void odd_field_set(const OddField *field, OddObject *object, OddFieldValue value);

/* Refuses an object that the town file's reader would refuse. */
bool odd_object_check_fields(OddList list, const OddObject *object, GError **error);
