#include "editor/document/problem-watch.h"

#include "shared/town/check.h"

#include <gio/gio.h>

struct _OddProblemWatch {
    GObject parent_instance;
    OddDocument *document;
    OddChecker *checker; /* the worker's alone while `running` */
    GArray *problems;
    bool ready, running;
    bool stale; /* the town has changed since the running check began */
};

G_DEFINE_FINAL_TYPE(OddProblemWatch, odd_problem_watch, G_TYPE_OBJECT)

static void check(OddProblemWatch *self);

static void check_in_thread(GTask *task, void *source, void *town, GCancellable *cancellable)
{
    g_task_return_pointer(task, odd_checker_run(ODD_PROBLEM_WATCH(source)->checker, town),
                          (GDestroyNotify)g_array_unref);
}

static void on_checked(GObject *source, GAsyncResult *result, void *data)
{
    OddProblemWatch *self = ODD_PROBLEM_WATCH(source);
    g_array_unref(self->problems);
    self->problems = g_task_propagate_pointer(G_TASK(result), NULL);
    self->ready = true;
    self->running = false;
    if (self->stale)
        check(self);
    g_signal_emit_by_name(self, "changed");
}

static void check(OddProblemWatch *self)
{
    self->stale = self->running;
    if (self->running)
        return;
    self->running = true;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_checked, NULL);
    g_task_set_task_data(task, odd_town_copy(odd_document_town(self->document)),
                         (GDestroyNotify)odd_town_free);
    g_task_run_in_thread(task, check_in_thread);
}

static void odd_problem_watch_finalize(GObject *object)
{
    OddProblemWatch *self = ODD_PROBLEM_WATCH(object);
    g_object_unref(self->document);
    odd_checker_free(self->checker);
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
    self->checker = odd_checker_new();
    self->problems = odd_problems_new();
}

OddProblemWatch *odd_problem_watch_new(OddDocument *document)
{
    OddProblemWatch *self = g_object_new(ODD_TYPE_PROBLEM_WATCH, NULL);
    self->document = g_object_ref(document);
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

OddSelection *odd_problem_select(const OddProblem *problem, const OddTown *town)
{
    int index = odd_town_find_quarter(town, problem->quarter);
    OddSelection *selection = odd_selection_new(index < 0 ? 0 : problem->quarter);
    if (index < 0)
        return selection;

    OddRef refs[ODD_MAX_PROBLEM_OBJECTS];
    guint count = odd_problem_count_objects(problem);
    for (guint i = 0; i < count; i++)
        refs[i] = (OddRef){problem->objects[i].list, problem->objects[i].id, 0};
    if (problem->kind == ODD_PROBLEM_BLOCKED_EDGE ||
        problem->kind == ODD_PROBLEM_MISSING_EDGE_NODE) {
        OddEdge edge = {.a = problem->objects[0].id, .b = problem->objects[1].id};
        refs[0] = odd_ref_of(ODD_LIST_EDGES, &edge.object);
        count = 1;
    }
    for (guint i = 0; i < count; i++)
        if (odd_ref_find(refs[i], odd_town_quarter(town, (guint)index)))
            odd_selection_set(selection, refs[i], true);
    return selection;
}
