#include "editor/town/quarter/regenerating.h"

#include "editor/document/town/fixes.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

typedef struct {
    OddDraft *draft;
    OddRevision revision; /* from which the draft was made */
    OddStage stage;
    guint64 seed;
    GArray *problems; /* the one to fix, or NULL */
} Job;

static bool run(void *data, OddWork *work, GError **error)
{
    Job *job = data;
    if (job->problems)
        return odd_command_fix(job->draft, &g_array_index(job->problems, OddProblem, 0), error);
    if (job->stage == ODD_STAGE_PATHS)
        return odd_command_rebuild_paths(job->draft, error);
    return odd_command_reroll(job->draft, job->seed, job->stage, error);
}

static void done(void *page, void *data, const GError *error)
{
    Job *job = data;
    OddDocument *document = odd_page_document(page);
    if (error) {
        odd_page_notify(page, error->message);
    } else if (odd_document_revision(document) != job->revision) {
        odd_page_notify(page, _("The town was edited meanwhile, so nothing was changed."));
    } else {
        odd_canvas_cancel(odd_page_canvas(page));
        odd_document_commit(document, g_steal_pointer(&job->draft));
        if (odd_document_revision(document) == job->revision)
            odd_page_notify(page, _("It came out as it was."));
    }
}

static void free_job(void *data)
{
    Job *job = data;
    g_clear_pointer(&job->draft, odd_draft_free);
    g_clear_pointer(&job->problems, g_array_unref);
    g_free(job);
}

static void start(OddPage *page, const char *title, Job job)
{
    static const OddWorkType type = {run, done, free_job};
    job.draft = odd_town_document_draft(odd_page_document(page));
    job.revision = odd_document_revision(odd_page_document(page));
    odd_work_start(page, title, &type, g_memdup2(&job, sizeof job));
}

void odd_start_fix(OddPage *page, const OddProblem *problem)
{
    g_autoptr(GArray) borrowed = g_array_new(FALSE, FALSE, sizeof(OddProblem));
    g_array_append_vals(borrowed, problem, 1);
    Job job = {.problems = odd_problems_new()};
    odd_problems_extend(job.problems, borrowed);
    start(page, odd_fix_label(problem), job);
}

static void reroll(const OddActionContext *context)
{
    guint64 seed = (guint64)g_random_int() << 32 | g_random_int();
    start(context->page, _(context->action->title),
          (Job){.stage = context->action->value, .seed = seed});
}

static const OddAction actions[] = {
    {"reroll-quarter", N_("Reroll the Quarter"), "<Control>r", reroll, odd_action_in_quarter,
     .value = ODD_STAGE_STREETS},
    {"reroll-buildings", N_("Reroll the Buildings"), "<Control><Shift>r", reroll,
     odd_action_in_quarter, .value = ODD_STAGE_BUILDINGS},
    {"reroll-items", N_("Reroll the Items"), NULL, reroll, odd_action_in_quarter,
     .value = ODD_STAGE_ITEMS},
    {"rebuild-paths", N_("Rebuild the Paths"), "<Control>b", reroll, odd_action_in_quarter,
     .value = ODD_STAGE_PATHS},
};

void odd_regenerating_add(OddTownPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Quarter"), actions);
    odd_page_add_actions(ODD_PAGE(page), &table, NULL);
}
