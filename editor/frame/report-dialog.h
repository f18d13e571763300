/* The dialog that tells of a failure or of warnings, however long they are. */
#pragma once

#include <gtk/gtk.h>

/* `details` is plain text, and can be copied. */
void odd_report_dialog_show(GtkWindow *parent, const char *heading, const char *details);

/* Likewise for a NULL-terminated array of strings. An empty one shows nothing. */
void odd_report_dialog_show_lines(GtkWindow *parent, const char *heading, const GPtrArray *lines);
