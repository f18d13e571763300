#include "editor/balance/figures.h"

enum {
    MOST_PLACES = 6,
    TABLE_GAP = 6, /* pixels, as is the next */
    SENTENCE_GAP = 4,
};

static GtkWidget *new_cell(const char *text, int column, bool is_heading)
{
    const char *classes[] = {is_heading ? "caption-heading" : "caption", "numeric", NULL};
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", column ? 1.0 : 0.0, "hexpand",
                        column == 0, "ellipsize",
                        column ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "max-width-chars", 20,
                        "margin-top", is_heading ? TABLE_GAP : 0, "css-classes", classes, NULL);
}

/* Takes the table, and returns the row after it. */
static int add_table(GtkGrid *grid, GPtrArray *table, int top)
{
    g_autoptr(GPtrArray) rows = table;
    for (guint i = 0; rows->len > 1 && i < rows->len; i++, top++) {
        char **row = rows->pdata[i];
        for (int column = 0; row[column]; column++)
            gtk_grid_attach(grid, new_cell(row[column], column, i == 0), column, top, 1, 1);
    }
    return top;
}

static GtkWidget *new_sentence(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "max-width-chars", 36, "margin-bottom", SENTENCE_GAP,
                        NULL);
}

void odd_figures_show(const OddExplanation *explanation, GtkGrid *grid)
{
    for (GtkWidget *cell; (cell = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_grid_remove(grid, cell);
    int top = 0;
    for (; top < (int)explanation->sentences->len; top++)
        gtk_grid_attach(grid, new_sentence(explanation->sentences->pdata[top]), 0, top,
                        1 + ODD_N_SIDES, 1);
    top = add_table(grid, odd_explanation_times(explanation), top);
    add_table(grid, odd_explanation_losses(explanation, MOST_PLACES), top);
}
