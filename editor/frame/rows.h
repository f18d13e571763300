/* The model of a side panel's list: rows with a title, a subtitle and a badge, which row.ui shows.
 * Rows are rewritten in place, so a list that is refreshed keeps its focus and does not scroll. */
#pragma once

#include <gtk/gtk.h>

#define ODD_TYPE_ROW (odd_row_get_type())
G_DECLARE_FINAL_TYPE(OddRow, odd_row, ODD, ROW, GObject)

/* `rows` holds OddRow. */
void odd_rows_resize(GListStore *rows, guint count);

/* `badge` is a count to draw attention to, or 0. */
void odd_rows_set(GListStore *rows, guint index, const char *title, const char *subtitle,
                  guint badge);

/* Likewise with any text for the badge, or NULL. */
void odd_rows_set_texts(GListStore *rows, guint index, const char *title, const char *subtitle,
                        const char *badge);
