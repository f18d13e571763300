/* Shows a document's text in an entry that the user may be typing in. */
#pragma once

#include <gtk/gtk.h>

/* An entry that has this text already keeps its cursor and its selection. */
static inline void odd_entry_show(GtkEditable *entry, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(entry), text))
        gtk_editable_set_text(entry, text);
}
