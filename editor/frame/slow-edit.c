#include "editor/frame/slow-edit.h"

#include "shared/base/i18n.h"

typedef struct {
    OddSlowEdit edit;
    void *draft; /* NULL once it is committed */
    GDestroyNotify free_draft;
    OddRevision revision; /* that it is a draft of */
} Job;

static bool run(void *data, OddWork *work, GError **error)
{
    const Job *job = data;
    return job->edit.run(job->draft, job->edit.data, work, error);
}

static void done(void *page, void *data, const GError *error)
{
    Job *job = data;
    OddDocument *document = odd_page_document(page);
    if (error) {
        odd_page_notify(page, error->message);
    } else if (odd_document_revision(document) != job->revision) {
        odd_page_notify(page, _("The map changed meanwhile, so the edit was not made."));
    } else {
        odd_canvas_cancel(odd_page_canvas(page));
        odd_document_commit(document, g_steal_pointer(&job->draft));
        if (job->edit.unchanged && odd_document_revision(document) == job->revision)
            odd_page_notify(page, job->edit.unchanged);
    }
}

static void free_job(void *data)
{
    Job *job = data;
    if (job->edit.free)
        job->edit.free(job->edit.data);
    if (job->draft)
        job->free_draft(job->draft);
    g_free(job);
}

void odd_slow_edit_start(OddPage *page, void *draft, OddSlowEdit edit)
{
    static const OddWorkType type = {run, done, free_job};
    OddDocument *document = odd_page_document(page);
    Job *job = g_new(Job, 1);
    *job = (Job){edit, draft, odd_document_draft_type(document)->free,
                 odd_document_revision(document)};
    odd_work_start(page, edit.title, &type, job);
}
