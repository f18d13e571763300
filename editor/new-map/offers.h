/* Fills the rows of New Map's forms with what they offer, and reads what was chosen. */
#pragma once

#include "editor/new-map/file-row.h"
#include "shared/town/style.h"

/* `first` may be NULL. */
static inline void odd_offer_names(AdwComboRow *row, const char *first, const char *const *names,
                                   const char *(*title)(const char *name))
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new((const char *[]){first, NULL});
    for (; *names; names++)
        gtk_string_list_append(titles, title(*names));
    adw_combo_row_set_model(row, G_LIST_MODEL(titles));
}

static inline void odd_offer_range(GtkSpinButton *spin, int min, int max, int step, int value)
{
    gtk_spin_button_configure(spin, gtk_adjustment_new(value, min, max, step, 10 * step, 0), 1, 0);
}

/* That of the file, or else the built-in one that is selected; NULL for the row's first entry. */
static inline const OddStyle *odd_chosen_style(AdwComboRow *row, OddFileRow *file)
{
    const OddStyle *own = odd_file_row_value(file);
    guint index = adw_combo_row_get_selected(row);
    return own || index == 0 ? own : odd_style_builtin(odd_style_names[index - 1]);
}

/* Leaves `size` as it is unless the row is switched on. */
static inline void odd_read_chosen_size(AdwExpanderRow *row, GtkSpinButton *width,
                                        GtkSpinButton *height, int size[2])
{
    if (adw_expander_row_get_enable_expansion(row)) {
        size[0] = gtk_spin_button_get_value_as_int(width);
        size[1] = gtk_spin_button_get_value_as_int(height);
    }
}
