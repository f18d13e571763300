#include "editor/lanes/lane-actions.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/lanes/lane-fixes.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

enum {
    ROADS = -1 /* in place of a stage */
};

typedef struct {
    OddLaneDraft *draft;
    OddRevision revision; /* that it is a draft of */
    int stage;
    guint64 seed;
} Job;

static bool run_job(void *data, OddWork *work, GError **error)
{
    Job *job = data;
    return job->stage == ROADS ? odd_lane_command_repaint_roads(job->draft, error)
                               : odd_lane_command_reroll(job->draft, job->seed, job->stage, error);
}

static void job_done(void *page, void *data, const GError *error)
{
    Job *job = data;
    OddDocument *document = odd_page_document(page);
    if (error) {
        odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(page)),
                               job->stage == ROADS ? _("Could Not Repaint the Roads")
                                                   : _("Could Not Reroll"),
                               error->message);
        return;
    }
    if (odd_document_revision(document) != job->revision) {
        odd_page_notify(page, _("The map was edited meanwhile, so it stays as it is."));
        return;
    }
    odd_canvas_cancel(odd_page_canvas(page));
    odd_document_commit(document, g_steal_pointer(&job->draft));
    if (odd_document_revision(document) == job->revision)
        odd_page_notify(page, job->stage == ROADS
                                  ? _("The roads fit the lanes already.")
                                  : _("Nothing changed: all of it is pinned or made by hand."));
}

static void job_free(void *data)
{
    g_clear_pointer(&((Job *)data)->draft, odd_lane_draft_free);
    g_free(data);
}

static void start_job(const OddActionContext *context)
{
    static const OddWorkType type = {run_job, job_done, job_free};
    Job *job = g_new(Job, 1);
    *job = (Job){odd_lane_document_draft(context->document),
                 odd_document_revision(context->document), context->action->value, g_random_int()};
    odd_work_start(context->page,
                   job->stage == ROADS ? _("Repainting the roads…") : _("Rerolling…"), &type, job);
}

static bool can_fix(const OddActionContext *context)
{
    ODD_EACH (const OddLaneProblem, problem,
              odd_problem_watch_problems(odd_page_watch(context->page)))
        if (odd_lane_problem_rule(problem->kind) && odd_lane_fix_label(problem->kind))
            return odd_action_is_still(context);
    return false;
}

static void fix_all(const OddActionContext *context)
{
    OddLaneDraft *draft = odd_lane_document_draft(context->document);
    odd_lane_command_fix_all(draft, &odd_document_rulebook(context->document)->rules.lanes.units);
    odd_document_commit(context->document, draft);
}

static const OddAction actions[] = {
    {"repaint-roads", N_("Repaint Roads"), "<Control>r", start_job, odd_action_is_still,
     .icon = "odd-road-symbolic", .value = ROADS},
    {"reroll-lanes", N_("Reroll from the Lanes On"), "<Control><Shift>r", start_job,
     odd_action_is_still, .value = ODD_LANE_STAGE_LANES},
    {"reroll-buildings", N_("Reroll Buildings and Terrain"), NULL, start_job, odd_action_is_still,
     .value = ODD_LANE_STAGE_BUILDINGS},
    {"reroll-terrain", N_("Reroll the Terrain"), NULL, start_job, odd_action_is_still,
     .value = ODD_LANE_STAGE_TERRAIN},
    {"fix-all", N_("Fix All Problems"), "<Control>period", fix_all, can_fix},
};

/* It would shift the map under the pointer if it went during a drag. */
static void show_invitation(GtkWidget *invitation, OddDocument *document)
{
    if (!odd_document_is_previewing(document))
        gtk_widget_set_visible(invitation, !odd_lane_document_layout(document)->lanes->len);
}

void odd_lane_rebuild_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Lane Map"), actions);
    odd_page_add_actions(page, &table, NULL);
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "repaint-roads");

    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/lanes/rebuild.ui");
    GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(builder, "menu"));
    g_autoptr(GMenuModel) menu = odd_action_set_menu(
        odd_page_actions(page), "reroll-lanes reroll-buildings reroll-terrain | fix-all", false);
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(button), menu);
    odd_page_add(page, ODD_SLOT_SWITCHES, button);

    GtkWidget *invitation = GTK_WIDGET(gtk_builder_get_object(builder, "invitation"));
    odd_page_add(page, ODD_SLOT_BANNER, invitation);
    g_signal_connect_object(odd_page_document(page), "changed", G_CALLBACK(show_invitation),
                            invitation, G_CONNECT_SWAPPED);
    show_invitation(invitation, odd_page_document(page));
}
