/* JSON appended to a GString, in the one-line layout {"a": 1, "b": [2, 3]} and alike in every
 * locale. Each call adds the comma that it needs. */
#pragma once

#include "shared/base/geometry.h"

#include <glib.h>

/* `bracket` is '{' or '[', and then '}' or ']'. */
void odd_json_open(GString *out, char bracket);
void odd_json_close(GString *out, char bracket);

/* Puts the next key or value on a new line, `depth` levels in. */
void odd_json_new_line(GString *out, int depth);
void odd_json_close_on_new_line(GString *out, char bracket, int depth);

void odd_json_key(GString *out, const char *key);

/* NULL is written as null. */
void odd_json_string(GString *out, const char *text);
void odd_json_bool(GString *out, bool value);
void odd_json_int(GString *out, gint64 value);

/* A key and its value. */
void odd_json_int_member(GString *out, const char *key, gint64 value);
void odd_json_bool_member(GString *out, const char *key, bool value);
void odd_json_string_member(GString *out, const char *key, const char *text);
void odd_json_number_member(GString *out, const char *key, double value, int decimals);
void odd_json_vec_member(GString *out, const char *key, OddVec point, int decimals);

/* A key, and the bracket that opens its value. */
void odd_json_open_member(GString *out, const char *key, char bracket);

/* 1250 is written as 12.5, and 1200 as 12. */
void odd_json_hundredths(GString *out, gint64 hundredths);

/* Rounds to `decimals` places, and drops trailing zeros but the first: 50.0, 412.5. What is not
 * finite is written as null. */
void odd_json_number(GString *out, double value, int decimals);

/* As [x, y]. */
void odd_json_vec(GString *out, OddVec point, int decimals);

/* As a decimal string, since many readers cannot hold 64 bits in a number. */
void odd_json_seed(GString *out, guint64 seed);

/* Text that is JSON already: a value, or members of the open object. */
void odd_json_raw(GString *out, const char *json);
