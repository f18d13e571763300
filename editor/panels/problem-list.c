#include "editor/panels/problem-list.h"

#include "editor/panels/rows.h"
#include "shared/base/i18n.h"

/* More could not be read anyway, and would slow each frame of a drag. */
enum {
    MAX_ROWS = 500
};

struct _OddProblemList {
    AdwBin parent_instance;
    GtkLabel *heading;
    GtkStack *stack;
    GListStore *rows;

    OddProblemWatch *watch;
};

G_DEFINE_FINAL_TYPE(OddProblemList, odd_problem_list, ADW_TYPE_BIN)

static char *locate(const OddTown *town, const OddProblem *problem)
{
    int index = odd_town_find_quarter(town, problem->quarter);
    const char *place = index < 0 ? town->name : odd_town_quarter(town, (guint)index)->name;
    return g_strdup_printf(_("%s · rule %d"), place, odd_problem_rule(problem->kind));
}

static void show(OddProblemList *self)
{
    const GArray *problems = odd_problem_watch_problems(self->watch);
    const OddTown *town = odd_document_town(odd_problem_watch_document(self->watch));
    guint count = problems->len, listed = MIN(count, MAX_ROWS);
    odd_rows_resize(self->rows, listed);
    for (guint i = 0; i < listed; i++) {
        const OddProblem *problem = &g_array_index(problems, OddProblem, i);
        g_autofree char *place = locate(town, problem);
        odd_rows_set(self->rows, i, problem->message, place, 0);
    }

    g_autofree char *heading = g_strdup_printf(P_("%u Problem", "%u Problems", count), count);
    gtk_label_set_text(self->heading, count ? heading : _("Problems"));
    gtk_stack_set_visible_child_name(self->stack, count ? "list" : "sound");
}

static void on_activated(OddProblemList *self, guint row)
{
    const GArray *problems = odd_problem_watch_problems(self->watch);
    g_signal_emit_by_name(self, "chosen", &g_array_index(problems, OddProblem, row));
}

void odd_problem_list_attach(OddProblemList *self, OddProblemWatch *watch)
{
    self->watch = g_object_ref(watch);
    g_signal_connect_object(watch, "changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    if (odd_problem_watch_is_ready(watch))
        show(self);
}

static void odd_problem_list_finalize(GObject *object)
{
    g_clear_object(&ODD_PROBLEM_LIST(object)->watch);
    G_OBJECT_CLASS(odd_problem_list_parent_class)->finalize(object);
}

static void odd_problem_list_class_init(OddProblemListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_problem_list_finalize;
    g_signal_new("chosen", ODD_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(ODD_TYPE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/panels/problem-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, heading);
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, stack);
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void odd_problem_list_init(OddProblemList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
