#include "editor/document/town/town-document.h"

#include "editor/document/town/clipboard.h"
#include "editor/document/town/properties.h"
#include "editor/document/town/town-change.h"
#include "editor/document/town/tracing.h"
#include "shared/base/i18n.h"
#include "shared/town/check.h"
#include "shared/town/town-file.h"

struct _OddTownDocument {
    OddDocument parent_instance;
};

G_DEFINE_FINAL_TYPE(OddTownDocument, odd_town_document, ODD_TYPE_DOCUMENT)

static const OddTown *town_of(const void *draft)
{
    return ((const OddTownDraft *)draft)->town;
}

static const OddSelection *selection_of(const void *draft)
{
    return ((const OddTownDraft *)draft)->selection;
}

static GArray *tracings_of(const void *draft)
{
    return ((const OddTownDraft *)draft)->tracings;
}

static void *copy_draft(const void *draft)
{
    OddTownDraft *copy = odd_town_draft_new(town_of(draft), selection_of(draft));
    odd_draft_set_tracings(copy, tracings_of(draft));
    return copy;
}

static const char *name_of(const void *draft)
{
    return town_of(draft)->name;
}

static void keep_selection(void *draft, const void *old)
{
    OddId quarter = selection_of(old)->quarter;
    bool remains = odd_town_find_quarter(town_of(draft), quarter) >= 0;
    odd_draft_select(draft, odd_selection_new(remains ? quarter : 0));
}

typedef struct {
    OddTownChange *change; /* NULL if only the tracings differ */
    GArray *tracings[2];   /* by OddVersion */
} Step;

static void *new_step(const void *before, const void *after)
{
    Step step = {odd_town_change_new(town_of(before), town_of(after)),
                 {[ODD_BEFORE] = tracings_of(before), [ODD_AFTER] = tracings_of(after)}};
    if (!step.change && odd_tracings_equal(tracings_of(before), tracings_of(after)))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(step.tracings); i++)
        if (step.tracings[i])
            g_array_ref(step.tracings[i]);
    return g_memdup2(&step, sizeof step);
}

static void apply_step(const void *data, void *draft, OddDirection direction)
{
    const Step *step = data;
    OddVersion to = direction == ODD_UNDO ? ODD_BEFORE : ODD_AFTER;
    if (step->change)
        odd_town_change_apply(step->change, ((OddTownDraft *)draft)->town, to);
    odd_draft_set_tracings(draft, step->tracings[to]);
}

static void free_step(void *data)
{
    Step *step = data;
    g_clear_pointer(&step->change, odd_town_change_free);
    for (size_t i = 0; i < G_N_ELEMENTS(step->tracings); i++)
        g_clear_pointer(&step->tracings[i], g_array_unref);
    g_free(step);
}

static GBytes *write_draft(const void *draft, const char *path)
{
    return odd_town_write(town_of(draft));
}

static bool save(const void *draft, const char *path, GError **error)
{
    return odd_tracings_save(tracings_of(draft), path, error) &&
           odd_town_save(town_of(draft), path, error);
}

static bool add_to_pack(const void *draft, const char *name, OddPackBuilder *builder,
                        GError **error)
{
    return odd_pack_builder_add_town(builder, name, town_of(draft), error);
}

static GArray *check(const void *draft, const OddRules *rules, void *checker)
{
    return odd_checker_run(checker, town_of(draft));
}

static void *new_checker(void)
{
    return odd_checker_new();
}

static void odd_town_document_class_init(OddTownDocumentClass *class)
{
    static const OddDraftType type = {
        .ending = ODD_TOWN_ENDING,
        .title = N_("Towns"),
        .copy = copy_draft,
        .free = (GDestroyNotify)odd_town_draft_free,
        .name = name_of,
        .keep_selection = keep_selection,
        .new_step = new_step,
        .apply_step = apply_step,
        .free_step = free_step,
        .write = write_draft,
        .save = save,
        .add_to_pack = add_to_pack,
        .check = check,
        .new_checker = new_checker,
        .free_checker = (GDestroyNotify)odd_checker_free,
        .clip = &odd_town_clip_type,
        .properties = &odd_town_properties_type,
    };
    ODD_DOCUMENT_CLASS(class)->draft_type = &type;
}

static void odd_town_document_init(OddTownDocument *self)
{
}

OddDocument *odd_town_document_new(OddTown *town, const char *path, const char *name)
{
    OddTownDraft *draft = g_new(OddTownDraft, 1);
    *draft = (OddTownDraft){.selection = odd_selection_new(0), .town = town};
    /* Whoever opens a town warns if this fails. */
    if (path)
        odd_tracings_load(path, &draft->tracings, NULL);
    return odd_document_new(ODD_TYPE_TOWN_DOCUMENT, draft, path, name);
}

const OddTown *odd_town_document_town(OddDocument *self)
{
    g_assert(ODD_IS_TOWN_DOCUMENT(self));
    return town_of(odd_document_shown(self));
}

const OddQuarter *odd_town_document_quarter(OddDocument *self)
{
    const OddTown *town = odd_town_document_town(self);
    int index = odd_town_find_quarter(town, odd_document_selection(self)->quarter);
    return index < 0 ? NULL : odd_town_quarter(town, (guint)index);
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
