/* A table for a terminal, whose columns are as wide as their widest texts. */
#pragma once

#include <glib.h>

/* The rows, each a GPtrArray of strings. */
GPtrArray *odd_text_table_new(void);
void odd_text_table_add_row(GPtrArray *table);

/* To the last row. */
void odd_text_table_add(GPtrArray *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The first column is set to the left, and the others to the right. */
void odd_text_table_write(const GPtrArray *table, GString *out);
