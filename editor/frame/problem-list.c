#include "editor/frame/problem-list.h"

#include "editor/frame/rows.h"
#include "shared/base/i18n.h"

/* More could not be read anyway, and would slow each frame of a drag. */
enum {
    MAX_ROWS = 500
};

struct _OddProblemList {
    AdwBin parent_instance;
    GtkLabel *heading, *verdict;
    GtkWidget *head, *fix_all;
    GtkStack *stack;
    GListStore *rows;

    OddProblemWatch *watch;
};

G_DEFINE_FINAL_TYPE(OddProblemList, odd_problem_list, ADW_TYPE_BIN)

static void *problem_at(OddProblemList *self, guint row)
{
    GArray *problems = (GArray *)odd_problem_watch_problems(self->watch);
    return problems->data + (size_t)row * g_array_get_element_size(problems);
}

static void show(OddProblemList *self)
{
    guint count = odd_problem_watch_problems(self->watch)->len, listed = MIN(count, MAX_ROWS);
    bool can_fix = false;
    odd_rows_resize(self->rows, listed);
    for (guint i = 0; i < listed; i++) {
        OddProblemRow row = {NULL};
        g_signal_emit_by_name(self, "describe", problem_at(self, i), &row);
        odd_rows_set_texts(self->rows, i, row.message, row.place, row.fix);
        can_fix |= row.fix != NULL;
        g_free(row.place);
        g_free(row.own_message);
    }

    g_autofree char *heading = g_strdup_printf(P_("%u Problem", "%u Problems", count), count);
    gtk_label_set_text(self->heading, heading);
    gtk_widget_set_visible(self->head, count > 0);
    gtk_widget_set_visible(self->fix_all, can_fix);
    gtk_stack_set_visible_child_name(self->stack, count ? "list" : "sound");
}

static void on_activated(OddProblemList *self, guint row)
{
    g_signal_emit_by_name(self, "chosen", problem_at(self, row));
}

static void fix(GtkWidget *self, const char *action, GVariant *row)
{
    g_signal_emit_by_name(self, "fix-chosen",
                          problem_at(ODD_PROBLEM_LIST(self), g_variant_get_uint32(row)));
}

void odd_problem_list_attach(OddProblemList *self, OddProblemWatch *watch, const char *no_problems)
{
    if (no_problems)
        gtk_label_set_text(self->verdict, _(no_problems));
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
    g_signal_new("fix-chosen", ODD_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("describe", ODD_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "problems.fix", "u", fix);
    g_type_ensure(ODD_TYPE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/frame/problem-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, head);
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, heading);
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, verdict);
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, fix_all);
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, stack);
    gtk_widget_class_bind_template_child(widget_class, OddProblemList, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void odd_problem_list_init(OddProblemList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
