#include "editor/document/problem-watch.h"

#include <gio/gio.h>

struct _OddProblemWatch {
    GObject parent_instance;
    OddDocument *document;
    const OddDraftType *type;
    void *checker; /* these three are the worker's alone while `running` */
    void *draft;
    OddRulebook *rulebook;
    GArray *problems;
    bool ready, running;
    bool stale; /* the map has changed since the running check began */
};

G_DEFINE_FINAL_TYPE(OddProblemWatch, odd_problem_watch, G_TYPE_OBJECT)

static void check(OddProblemWatch *self);

static void check_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    OddProblemWatch *self = source;
    g_task_return_pointer(task,
                          self->type->check(self->draft, &self->rulebook->rules, self->checker),
                          (GDestroyNotify)g_array_unref);
}

static void on_checked(GObject *source, GAsyncResult *result, void *data)
{
    OddProblemWatch *self = ODD_PROBLEM_WATCH(source);
    g_array_unref(self->problems);
    self->problems = g_task_propagate_pointer(G_TASK(result), NULL);
    self->type->free(self->draft);
    odd_rulebook_unref(self->rulebook);
    self->ready = true;
    self->running = false;
    if (self->stale)
        check(self);
    g_signal_emit_by_name(self, "changed");
}

static void check(OddProblemWatch *self)
{
    self->stale = self->running;
    if (self->running || !self->type->check)
        return;
    self->running = true;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_checked, NULL);
    self->draft = self->type->copy(odd_document_shown(self->document));
    self->rulebook = odd_rulebook_ref(odd_document_rulebook(self->document));
    g_task_run_in_thread(task, check_in_thread);
}

static void odd_problem_watch_finalize(GObject *object)
{
    OddProblemWatch *self = ODD_PROBLEM_WATCH(object);
    g_object_unref(self->document);
    if (self->checker)
        self->type->free_checker(self->checker);
    g_array_unref(self->problems);
    G_OBJECT_CLASS(odd_problem_watch_parent_class)->finalize(object);
}

static void odd_problem_watch_class_init(OddProblemWatchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = odd_problem_watch_finalize;
    g_signal_new("changed", ODD_TYPE_PROBLEM_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void odd_problem_watch_init(OddProblemWatch *self)
{
    self->problems = g_array_new(FALSE, FALSE, 1);
}

OddProblemWatch *odd_problem_watch_new(OddDocument *document)
{
    OddProblemWatch *self = g_object_new(ODD_TYPE_PROBLEM_WATCH, NULL);
    self->document = g_object_ref(document);
    self->type = odd_document_draft_type(document);
    self->checker = self->type->new_checker ? self->type->new_checker() : NULL;
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(check), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(check), self, G_CONNECT_SWAPPED);
    check(self);
    return self;
}

OddDocument *odd_problem_watch_document(OddProblemWatch *self)
{
    return self->document;
}

const GArray *odd_problem_watch_problems(OddProblemWatch *self)
{
    return self->problems;
}

bool odd_problem_watch_is_ready(OddProblemWatch *self)
{
    return self->ready;
}
