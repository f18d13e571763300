/* Writes what a table describes, as the text that goes into a form's source. Each gives a new
 * string. */
#pragma once

#include "editor/document/forms/form.h"

/* A value as it was typed. Only what is not a number, where one is needed, is refused. */
char *odd_form_write_value(const OddSource *source, const OddField *field, const char *typed,
                           GError **error);

/* What a new entry has for that field. In XML, a record's is only its attributes. */
char *odd_form_write_initial(const OddSource *source, const OddField *field);

/* The whole member, attribute or element that gives a child of `parent` such a value. `key` is
 * NULL in a list. */
char *odd_form_write_member(const OddSource *source, const OddFormItem *parent,
                            const OddField *field, const char *key, const char *value);

/* A number as files spell it. */
char *odd_form_write_number(double number);
