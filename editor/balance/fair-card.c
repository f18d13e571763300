#include "editor/balance/fair-card.h"

#include "editor/balance/gauge.h"
#include "editor/balance/move-painter.h"
#include "editor/balance/sim.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "shared/balance/proposal.h"
#include "shared/base/i18n.h"

typedef struct {
    OddFairCard *card; /* a reference, while it runs */
    OddSnapshot *snapshot;
    const char *players[ODD_N_SIDES];
    OddProposal proposal;
} Search;

struct _OddFairCard {
    GtkBox parent_instance;
    GtkLabel *heading, *reason;
    GtkListBox *moves;
    GtkDrawingArea *gauge;
    GtkWidget *stale, *apply;

    OddPage *page;         /* weak */
    GCancellable *running; /* borrowed, or NULL */
    /* Of the proposal on show, or all NULL: */
    OddSnapshot *snapshot;
    OddProposal proposal;
    OddDiagram *diagram; /* NULL until it is needed */
};

G_DEFINE_FINAL_TYPE(OddFairCard, odd_fair_card, GTK_TYPE_BOX)

/* Showing */

/* Whether there are moves, and the map and its rules are those that they were found on. */
static bool has_moves(OddFairCard *self)
{
    OddDocument *document = self->page ? odd_page_document(self->page) : NULL;
    return document && self->snapshot && self->proposal.moves->len > 0 &&
           self->snapshot->revision == odd_document_revision(document) &&
           self->snapshot->rulebook == odd_document_rulebook(document);
}

static void paint(OddFairCard *self, cairo_t *cr)
{
    if (!has_moves(self) || !gtk_widget_is_visible(GTK_WIDGET(self)))
        return;
    OddDocument *document = odd_page_document(self->page);
    bool is_town = ODD_IS_TOWN_DOCUMENT(document);
    const OddQuarter *quarter = is_town ? odd_town_document_quarter(document) : NULL;
    if (!is_town || quarter) {
        odd_paint_moves(cr, self->proposal.moves, quarter ? quarter->id : 0);
        return;
    }
    const OddTown *town = ((const OddTownDraft *)self->snapshot->draft)->town;
    if (!self->diagram)
        self->diagram = odd_diagram_new(town);
    odd_paint_moves_on_graph(cr, self->proposal.moves, town, self->diagram);
}

static void refresh(OddFairCard *self)
{
    if (!self->page)
        return;
    bool proposes = self->snapshot && self->proposal.moves->len > 0;
    gtk_widget_set_visible(GTK_WIDGET(self), self->snapshot != NULL);
    gtk_widget_set_visible(self->stale, proposes && !has_moves(self));
    gtk_widget_set_visible(self->apply, proposes);
    gtk_widget_set_visible(GTK_WIDGET(self->moves), proposes);
    gtk_widget_queue_draw(GTK_WIDGET(odd_page_canvas(self->page)));
}

static void forget(OddFairCard *self)
{
    g_clear_pointer(&self->snapshot, odd_snapshot_free);
    g_clear_pointer(&self->diagram, odd_diagram_free);
    odd_proposal_clear(&self->proposal);
}

static void list_moves(OddFairCard *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->moves, 0));)
        gtk_list_box_remove(self->moves, GTK_WIDGET(row));
    for (guint i = 0; i < self->proposal.moves->len; i++) {
        g_autofree char *text =
            g_strdup_printf("%u. %s", i + 1, g_array_index(self->proposal.moves, OddMove, i).words);
        gtk_list_box_append(self->moves,
                            g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                         "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 30,
                                         NULL));
    }
}

static void show_proposal(OddFairCard *self)
{
    static const char *const tones[] = {
        [ODD_PROPOSAL_EVEN] = "success",     [ODD_PROPOSAL_BETTER] = "warning",
        [ODD_PROPOSAL_NEEDLESS] = "success", [ODD_PROPOSAL_NOTHING] = "error",
        [ODD_PROPOSAL_PINNED] = "error",
    };
    const OddProposal *proposal = &self->proposal;
    g_autofree char *reason = odd_proposal_reason(proposal);
    gtk_label_set_text(self->heading, odd_proposal_heading(proposal));
    gtk_widget_set_css_classes(GTK_WIDGET(self->heading),
                               (const char *[]){"heading", tones[proposal->outcome], NULL});
    gtk_label_set_text(self->reason, reason);
    bool changes = proposal->moves->len > 0;
    OddFairness before = odd_fresh_fairness(proposal->before);
    OddFairness after = changes ? odd_fresh_fairness(proposal->after) : before;
    odd_gauge_show(self->gauge, &after, changes ? &before : NULL);
    list_moves(self);
    refresh(self);
}

/* Opens the quarter where a move ends; that of a start shows best on the town graph. */
static void go_to_move(OddFairCard *self, GtkListBoxRow *row)
{
    if (!has_moves(self))
        return;
    const OddMove *move =
        &g_array_index(self->proposal.moves, OddMove, gtk_list_box_row_get_index(row));
    OddDocument *document = odd_page_document(self->page);
    odd_page_settle(self->page);
    if (move->kind == ODD_MOVE_TOWER)
        odd_document_select(document, odd_selection_new_of(odd_document_selection(document)->layer,
                                                           odd_lane_ref(move->object)));
    else
        odd_document_select(document,
                            odd_selection_new(move->kind == ODD_MOVE_START ? 0 : move->to.quarter));
    odd_canvas_fit(odd_page_canvas(self->page));
}

/* Searching */

static bool run_search(void *data, OddWork *work, GError **error)
{
    Search *search = data;
    g_autoptr(OddStage) stage = odd_stage_new(error);
    if (!stage || !odd_stage_set(stage, search->snapshot, error))
        return false;
    const char *options[] = {"--make-fair", NULL};
    g_autoptr(GBytes) line =
        odd_sim_run(&(OddSimRun){stage, search->players, options, 1}, work, error);
    return line && odd_proposal_read(&search->proposal, line, "oddtown-sim", error);
}

static void on_searched(void *page, void *data, const GError *error)
{
    Search *search = data;
    OddFairCard *self = search->card;
    if (error) {
        odd_sim_complain(page, error);
        return;
    }
    forget(self);
    self->snapshot = g_steal_pointer(&search->snapshot);
    self->proposal = search->proposal;
    search->proposal = (OddProposal){0};
    show_proposal(self);
}

static void end_search(void *data)
{
    Search *search = data;
    search->card->running = NULL;
    if (search->card->page)
        odd_page_update_actions(search->card->page);
    g_object_unref(search->card);
    g_clear_pointer(&search->snapshot, odd_snapshot_free);
    odd_proposal_clear(&search->proposal);
    g_free(search);
}

void odd_fair_card_search(OddFairCard *self, const char *const players[ODD_N_SIDES])
{
    static const OddWorkType type = {run_search, on_searched, end_search};
    Search search = {g_object_ref(self),
                     odd_document_snapshot(odd_page_document(self->page)),
                     {players[ODD_BLUE], players[ODD_YELLOW]}};
    self->running = odd_work_start(self->page, _("Looking for a fairer map"), &type,
                                   g_memdup2(&search, sizeof search));
}

GCancellable *odd_fair_card_running(OddFairCard *self)
{
    return self->running;
}

/* Actions */

static bool has_proposal(const OddActionContext *context)
{
    return ODD_FAIR_CARD(context->data)->snapshot;
}

static void discard(const OddActionContext *context)
{
    gtk_widget_grab_focus(GTK_WIDGET(context->page));
    forget(context->data);
    refresh(context->data);
}

static bool can_apply(const OddActionContext *context)
{
    return has_moves(context->data) && odd_action_is_still(context);
}

static void apply(const OddActionContext *context)
{
    OddFairCard *self = context->data;
    odd_page_settle(context->page);
    if (!has_moves(self))
        return;
    OddDraft *draft = odd_document_draft(context->document);
    odd_selection_clear(draft->selection);
    draft->label = _("Make It Fair");
    if (ODD_IS_TOWN_DOCUMENT(context->document))
        odd_moves_apply_to_town(self->proposal.moves, ((OddTownDraft *)draft)->town);
    else
        odd_moves_apply_to_lanes(self->proposal.moves, ((OddLaneDraft *)draft)->map);
    odd_document_commit(context->document, draft);
    discard(context);
}

static const OddAction actions[] = {
    {"apply-fair-change", N_("Apply the Change That Makes It Fair"), NULL, apply, can_apply},
    {"discard-fair-change", N_("Discard the Change That Makes It Fair"), NULL, discard,
     has_proposal},
};

/* The widget */

void odd_fair_card_attach(OddFairCard *self, OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Balance"), actions);
    g_set_weak_pointer(&self->page, page);
    odd_page_add_actions(page, &table, self);
    OddDocument *document = odd_page_document(page);
    g_signal_connect_object(odd_page_canvas(page), "marking", G_CALLBACK(paint), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "state-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
}

static void odd_fair_card_dispose(GObject *object)
{
    OddFairCard *self = ODD_FAIR_CARD(object);
    g_clear_weak_pointer(&self->page);
    forget(self);
    G_OBJECT_CLASS(odd_fair_card_parent_class)->dispose(object);
}

static void odd_fair_card_class_init(OddFairCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_fair_card_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/balance/fair-card.ui");
    gtk_widget_class_bind_template_child(widget_class, OddFairCard, heading);
    gtk_widget_class_bind_template_child(widget_class, OddFairCard, reason);
    gtk_widget_class_bind_template_child(widget_class, OddFairCard, moves);
    gtk_widget_class_bind_template_child(widget_class, OddFairCard, gauge);
    gtk_widget_class_bind_template_child(widget_class, OddFairCard, stale);
    gtk_widget_class_bind_template_child(widget_class, OddFairCard, apply);
    gtk_widget_class_bind_template_callback(widget_class, go_to_move);
}

static void odd_fair_card_init(OddFairCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
