/* Fills the rows of New Map's forms with what they offer. */
#pragma once

#include <adwaita.h>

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
