#include "editor/town/graph/quarter-chooser.h"

#include "editor/town/quarter-list.h"

typedef struct {
    OddActionContext context; /* it holds a reference to the page */
    OddQuarterChosen *chosen;
} Question;

static void free_question(void *data, GClosure *closure)
{
    Question *question = data;
    g_object_unref(question->context.page);
    g_free(question);
}

static void on_chosen(GtkWidget *list, OddId quarter, const Question *question)
{
    Question answered = *question;
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(list)));
    if (odd_town_find_quarter(odd_town_document_town(answered.context.document), quarter) >= 0)
        answered.chosen(&answered.context, quarter);
}

void odd_quarter_chooser_show(const OddActionContext *context, const char *title,
                              OddQuarterChosen *chosen)
{
    g_type_ensure(ODD_TYPE_QUARTER_LIST);
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/town/graph/quarter-chooser.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    OddQuarterList *list = ODD_QUARTER_LIST(gtk_builder_get_object(builder, "list"));
    odd_quarter_list_attach(list, odd_page_watch(context->page), ODD_LIST_TO_CHOOSE);

    Question *question = g_new(Question, 1);
    *question = (Question){*context, chosen};
    g_object_ref(context->page);
    g_signal_connect_data(list, "chosen", G_CALLBACK(on_chosen), question, free_question, 0);
    gtk_window_set_title(dialog, title);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(context->window));
    gtk_window_present(dialog);
}
