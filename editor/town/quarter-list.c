#include "editor/town/quarter-list.h"

#include "editor/frame/rows.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"

/* Row 0 is the town graph, and row n + 1 the quarter at index n. */
struct _OddQuarterList {
    AdwBin parent_instance;
    GtkWidget *list;
    GtkSingleSelection *choice;
    GListStore *rows;

    OddProblemWatch *watch;
    bool showing; /* a change of row is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddQuarterList, odd_quarter_list, ADW_TYPE_BIN)

static char *describe(const OddTown *town, const OddQuarter *quarter)
{
    const char *style = odd_wording_title(odd_town_quarter_style(town, quarter)->name);
    if (quarter->id == town->starts.quarters[ODD_BLUE])
        return g_strdup_printf(_("%s · blue start"), style);
    if (quarter->id == town->starts.quarters[ODD_YELLOW])
        return g_strdup_printf(_("%s · yellow start"), style);
    return g_strdup(style);
}

static void show_choice(OddQuarterList *self)
{
    OddDocument *document = odd_problem_watch_document(self->watch);
    guint row = (guint)(1 + odd_town_find_quarter(odd_town_document_town(document),
                                                  odd_town_document_selection(document)->quarter));
    if (row == gtk_single_selection_get_selected(self->choice))
        return;
    self->showing = true;
    gtk_single_selection_set_selected(self->choice, row);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", row);
    self->showing = false;
}

/* A check follows every change to the town, so its end is the one time to do this. */
static void show_rows(OddQuarterList *self)
{
    const OddTown *town = odd_town_document_town(odd_problem_watch_document(self->watch));
    guint count = town->quarters->len;
    g_autofree guint *problems = g_new0(guint, count + 1);
    ODD_EACH (const OddProblem, problem, odd_problem_watch_problems(self->watch))
        problems[1 + odd_town_find_quarter(town, problem->quarter)]++;

    self->showing = true;
    odd_rows_resize(self->rows, count + 1);
    self->showing = false;
    g_autofree char *total = g_strdup_printf(P_("%u quarter", "%u quarters", count), count);
    odd_rows_set(self->rows, 0, _("Town Graph"), total, problems[0]);
    for (guint i = 0; i < count; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        g_autofree char *subtitle = describe(town, quarter);
        odd_rows_set(self->rows, i + 1, quarter->name, subtitle, problems[i + 1]);
    }
    show_choice(self);
}

static void on_chosen(OddQuarterList *self)
{
    if (self->showing || !self->watch)
        return;
    OddDocument *document = odd_problem_watch_document(self->watch);
    const OddTown *town = odd_town_document_town(document);
    guint row = gtk_single_selection_get_selected(self->choice);
    if (row <= town->quarters->len)
        odd_town_document_select(document,
                                 odd_selection_new(row ? odd_town_quarter(town, row - 1)->id : 0));
}

void odd_quarter_list_attach(OddQuarterList *self, OddProblemWatch *watch)
{
    self->watch = g_object_ref(watch);
    g_signal_connect_object(watch, "changed", G_CALLBACK(show_rows), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(odd_problem_watch_document(watch), "selection-changed",
                            G_CALLBACK(show_choice), self, G_CONNECT_SWAPPED);
    show_rows(self);
}

static void odd_quarter_list_dispose(GObject *object)
{
    g_clear_object(&ODD_QUARTER_LIST(object)->watch);
    G_OBJECT_CLASS(odd_quarter_list_parent_class)->dispose(object);
}

static void odd_quarter_list_class_init(OddQuarterListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_quarter_list_dispose;
    g_type_ensure(ODD_TYPE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/town/quarter-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, list);
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, choice);
    gtk_widget_class_bind_template_child(widget_class, OddQuarterList, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void odd_quarter_list_init(OddQuarterList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
