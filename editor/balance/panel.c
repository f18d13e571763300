/* The Balance panel and its actions. */
#include "editor/balance/balance.h"
#include "editor/balance/fair-card.h"
#include "editor/balance/figures.h"
#include "editor/balance/gauge.h"
#include "editor/balance/heat-layer.h"
#include "editor/balance/player-choice.h"
#include "editor/balance/screening.h"
#include "editor/balance/sim.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "editor/frame/chooser.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/rows.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"

#define NO_HEAT ODD_N_HEATS

#define ODD_TYPE_BALANCE_PANEL (odd_balance_panel_get_type())
G_DECLARE_FINAL_TYPE(OddBalancePanel, odd_balance_panel, ODD, BALANCE_PANEL, AdwBin)

struct _OddBalancePanel {
    AdwBin parent_instance;
    OddPlayerChoice *blue, *yellow;
    GtkDropDown *side;
    GtkSpinButton *count;
    GtkWidget *invitation, *findings, *stale, *before_heading;
    GtkLabel *verdict, *reason, *details, *comparison;
    GtkGrid *figures;
    OddFairCard *card;
    GtkDrawingArea *gauge;
    GtkSingleSelection *choice;
    GListStore *rows;

    OddPage *page; /* weak */
    OddHeatLayer *layer;
    OddTrial *latest;  /* or NULL */
    OddTrial *earlier; /* the last that was of other content or rules than the latest, or NULL */
    GCancellable *running; /* borrowed, or NULL */
    OddHeat heat;          /* or NO_HEAT */
    bool earlier_heat;
};

G_DEFINE_FINAL_TYPE(OddBalancePanel, odd_balance_panel, ADW_TYPE_BIN)

static void report(OddPage *page, const char *heading, const GError *error)
{
    odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(page))), heading,
                           error->message);
}

/* Showing */

static void offer_players(OddBalancePanel *self)
{
    OddDocument *document = odd_page_document(self->page);
    OddMapKind kind = ODD_IS_TOWN_DOCUMENT(document) ? ODD_MAP_TOWN : ODD_MAP_LANES;
    odd_player_choice_offer(self->blue, kind, odd_document_rulebook(document));
    odd_player_choice_offer(self->yellow, kind, odd_document_rulebook(document));
}

static void show_heat(OddBalancePanel *self)
{
    if (!self->page)
        return;
    bool shows = self->heat != NO_HEAT && gtk_widget_get_visible(GTK_WIDGET(self));
    OddTrial *trial = self->earlier_heat ? self->earlier : self->latest;
    odd_heat_layer_show(self->layer, shows ? trial : NULL, self->heat,
                        (int)gtk_drop_down_get_selected(self->side) + ODD_NO_SIDE);
}

static void show_staleness(OddBalancePanel *self)
{
    OddDocument *document = self->page ? odd_page_document(self->page) : NULL;
    gtk_widget_set_visible(self->stale,
                           document && self->latest &&
                               !odd_trial_is_of(self->latest, odd_document_revision(document),
                                                odd_document_rulebook(document)));
}

static void show_matches(OddBalancePanel *self, const GArray *results)
{
    /* By OddSide, from ODD_NO_SIDE. */
    static const char *const outcomes[] = {N_("Draw"), N_("Blue wins"), N_("Yellow wins")};
    odd_rows_resize(self->rows, results->len);
    for (guint i = 0; i < results->len; i++) {
        const OddResult *result = &g_array_index(results, OddResult, i);
        g_autofree char *length = odd_format_duration(result->ticks * ODD_TICK_SECONDS);
        g_autofree char *facts = g_strdup_printf(
            result->outcome.end == ODD_END_TIME      ? _("Seed %u · %s, when time ran out")
            : result->outcome.end == ODD_END_FORFEIT ? _("Seed %u · %s, when a bot forfeited")
                                                     : _("Seed %u · %s"),
            (guint)result->seed, length);
        odd_rows_set(self->rows, i, _(outcomes[result->outcome.winner - ODD_NO_SIDE]), facts, 0);
    }
}

static void show_findings(OddBalancePanel *self)
{
    static const char *const tones[] = {
        [ODD_UNDECIDED] = "warning", [ODD_FAIR] = "success", [ODD_UNFAIR] = "error"};
    const OddTrial *trial = self->latest, *earlier = self->earlier;
    g_autofree char *reason = odd_fairness_reason(&trial->fairness);
    g_autofree char *details = odd_trial_describe(trial);
    g_autofree char *comparison = earlier ? odd_trial_compare(trial, earlier) : g_strdup("");
    gtk_label_set_text(self->verdict, odd_fairness_heading(&trial->fairness));
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict),
                               (const char *[]){"title-3", tones[trial->fairness.judgement], NULL});
    gtk_label_set_text(self->reason, reason);
    gtk_label_set_text(self->details, details);
    gtk_label_set_text(self->comparison, comparison);
    odd_gauge_show(self->gauge, &trial->fairness, earlier ? &earlier->fairness : NULL);
    gtk_widget_set_visible(self->before_heading, earlier != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->comparison), earlier != NULL);
    odd_figures_show(trial->explanation, self->figures);
    gtk_widget_hide(self->invitation);
    gtk_widget_show(self->findings);
    show_matches(self, trial->series.tally.results);
    show_staleness(self);
    show_heat(self);
}

/* Measuring */

typedef struct {
    OddBalancePanel *panel;
    OddTrial *trial;
} Measuring;

static bool play(void *data, OddWork *work, GError **error)
{
    return odd_trial_play(((Measuring *)data)->trial, work, error);
}

static void on_played(void *page, void *data, const GError *error)
{
    OddBalancePanel *self = ((Measuring *)data)->panel;
    OddTrial *trial = ((Measuring *)data)->trial;
    if (error) {
        odd_sim_complain(page, error);
        return;
    }
    g_clear_pointer(&trial->earlier, odd_trial_unref);
    if (self->latest &&
        !odd_trial_is_of(self->latest, trial->snapshot->revision, trial->snapshot->rulebook)) {
        odd_trial_unref(self->earlier);
        self->earlier = odd_trial_ref(self->latest);
    }
    odd_trial_unref(self->latest);
    self->latest = odd_trial_ref(trial);
    self->earlier_heat = false;
    show_findings(self);
    if (trial->series.forfeit)
        odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(page)), _("A Bot Has Forfeited"),
                               trial->series.forfeit);
}

static void end_measuring(void *data)
{
    Measuring *measuring = data;
    measuring->panel->running = NULL;
    if (measuring->panel->page)
        odd_page_update_actions(measuring->panel->page);
    g_object_unref(measuring->panel);
    odd_trial_unref(measuring->trial);
    g_free(measuring);
}

/* Actions */

static OddBalancePanel *panel_of(const OddActionContext *context)
{
    return context->data;
}

static bool is_shown(const OddActionContext *context)
{
    return gtk_widget_get_visible(context->data);
}

static void toggle(const OddActionContext *context)
{
    gtk_widget_grab_focus(GTK_WIDGET(context->page));
    gtk_widget_set_visible(context->data, !is_shown(context));
    if (is_shown(context))
        gtk_widget_grab_focus(GTK_WIDGET(panel_of(context)->count));
}

/* What cancels the run or the search that is under way, or NULL. */
static GCancellable *find_running(const OddActionContext *context)
{
    OddBalancePanel *self = panel_of(context);
    return self->running ? self->running : odd_fair_card_running(self->card);
}

static bool is_measuring(const OddActionContext *context)
{
    return find_running(context);
}

static bool can_measure(const OddActionContext *context)
{
    return !is_measuring(context) && odd_action_is_still(context);
}

/* Opens the panel, takes what is being typed, and gives the most matches to play. */
static guint prepare(const OddActionContext *context)
{
    OddBalancePanel *self = panel_of(context);
    odd_page_settle(context->page);
    gtk_widget_show(GTK_WIDGET(self));
    gtk_spin_button_update(self->count);
    return gtk_spin_button_get_value_as_int(self->count);
}

/* Takes the trial. */
static void start_trial(OddBalancePanel *self, OddTrial *trial)
{
    static const OddWorkType type = {play, on_played, end_measuring};
    Measuring measuring = {g_object_ref(self), trial};
    g_autofree char *title = g_strdup_printf(
        P_("Playing up to %u match", "Playing up to %u matches", trial->most), trial->most);
    self->running =
        odd_work_start(self->page, title, &type, g_memdup2(&measuring, sizeof measuring));
}

static void measure(const OddActionContext *context)
{
    OddBalancePanel *self = panel_of(context);
    guint most = prepare(context);
    const char *players[] = {odd_player_choice_get(self->blue),
                             odd_player_choice_get(self->yellow)};
    start_trial(self, odd_trial_new(odd_document_snapshot(context->document), players, most));
}

static bool can_play_on(const OddActionContext *context)
{
    const OddTrial *latest = panel_of(context)->latest;
    return can_measure(context) && latest &&
           odd_trial_is_of(latest, odd_document_revision(context->document),
                           odd_document_rulebook(context->document));
}

static void play_on(const OddActionContext *context)
{
    OddBalancePanel *self = panel_of(context);
    guint most = prepare(context);
    if (can_play_on(context))
        start_trial(self, odd_trial_new_after(odd_document_snapshot(context->document),
                                              self->latest, most));
}

static void make_fair(const OddActionContext *context)
{
    OddBalancePanel *self = panel_of(context);
    prepare(context);
    const char *players[] = {odd_player_choice_get(self->blue),
                             odd_player_choice_get(self->yellow)};
    odd_fair_card_search(self->card, players);
}

static void stop(const OddActionContext *context)
{
    g_cancellable_cancel(find_running(context));
}

static bool has_findings(const OddActionContext *context)
{
    return panel_of(context)->latest;
}

static bool has_earlier(const OddActionContext *context)
{
    return panel_of(context)->earlier;
}

static bool is_heat(const OddActionContext *context)
{
    return panel_of(context)->heat == (OddHeat)context->action->value;
}

static void toggle_heat(const OddActionContext *context)
{
    OddBalancePanel *self = panel_of(context);
    self->heat = is_heat(context) && is_shown(context) ? NO_HEAT : context->action->value;
    gtk_widget_show(GTK_WIDGET(self));
    show_heat(self);
}

static bool is_earlier_heat(const OddActionContext *context)
{
    return panel_of(context)->earlier_heat;
}

static void toggle_earlier_heat(const OddActionContext *context)
{
    panel_of(context)->earlier_heat = !is_earlier_heat(context);
    show_heat(panel_of(context));
}

static void watch_match(OddBalancePanel *self, guint index)
{
    odd_screening_start(self->page, self->latest,
                        g_array_index(self->latest->series.tally.results, OddResult, index).seed);
}

static void watch_selected(const OddActionContext *context)
{
    watch_match(panel_of(context), gtk_single_selection_get_selected(panel_of(context)->choice));
}

static void write_report(void *data, const char *const *paths)
{
    g_autoptr(OddBalancePanel) self = data;
    if (!paths || !self->page)
        return;
    GBytes *text = self->latest->report;
    g_autofree char *name = g_filename_display_basename(paths[0]);
    g_autofree char *message = g_strdup_printf(_("Saved “%s”"), name);
    g_autoptr(GError) error = NULL;
    if (odd_file_write(paths[0], g_bytes_get_data(text, NULL), g_bytes_get_size(text), &error))
        odd_page_notify(self->page, message);
    else
        report(self->page, _("Could Not Save the Report"), error);
}

static void save_report(const OddActionContext *context)
{
    static const OddFileKind kinds[] = {{N_("Web pages"), {".html"}}, {0}};
    odd_choose_output(GTK_WINDOW(context->window),
                      &(OddChoice){_("Save the Report"), kinds, context->page, write_report,
                                   g_object_ref(context->data)});
}

static const OddAction actions[] = {
    {"show-balance", N_("Show the Balance Panel"), "F8", toggle, NULL, is_shown,
     "odd-balance-symbolic"},
    {"measure-balance", N_("Measure the Balance"), "<Shift>F8", measure, can_measure},
    {"play-on", N_("Go On Measuring"), NULL, play_on, can_play_on},
    {"make-fair", N_("Make It Fair"), NULL, make_fair, can_measure},
    {"stop-measuring", N_("Stop Measuring"), "<Control>F8", stop, is_measuring},
    {"show-traffic", N_("Show the Heat Map of Traffic"), NULL, toggle_heat, has_findings, is_heat,
     .value = ODD_HEAT_TRAFFIC},
    {"show-deaths", N_("Show the Heat Map of Deaths"), NULL, toggle_heat, has_findings, is_heat,
     .value = ODD_HEAT_DEATHS},
    {"show-earlier-heat", N_("Show the Heat Before the Last Edit"), NULL, toggle_earlier_heat,
     has_earlier, is_earlier_heat},
    {"watch-match", N_("Watch the Selected Match"), NULL, watch_selected, has_findings},
    {"save-balance-report", N_("Save the Balance Report…"), NULL, save_report, has_findings},
};

/* The widget */

static void odd_balance_panel_dispose(GObject *object)
{
    OddBalancePanel *self = ODD_BALANCE_PANEL(object);
    g_clear_weak_pointer(&self->page);
    g_clear_pointer(&self->latest, odd_trial_unref);
    g_clear_pointer(&self->earlier, odd_trial_unref);
    G_OBJECT_CLASS(odd_balance_panel_parent_class)->dispose(object);
}

static void odd_balance_panel_class_init(OddBalancePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_balance_panel_dispose;
    g_type_ensure(ODD_TYPE_ROW);
    g_type_ensure(ODD_TYPE_PLAYER_CHOICE);
    g_type_ensure(ODD_TYPE_FAIR_CARD);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/balance/panel.ui");
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, blue);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, yellow);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, side);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, count);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, invitation);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, findings);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, stale);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, before_heading);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, verdict);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, reason);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, details);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, comparison);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, figures);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, card);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, gauge);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, choice);
    gtk_widget_class_bind_template_child(widget_class, OddBalancePanel, rows);
    gtk_widget_class_bind_template_callback(widget_class, show_heat);
    gtk_widget_class_bind_template_callback(widget_class, watch_match);
}

static void odd_balance_panel_init(OddBalancePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_hide(self->findings);
    g_signal_connect(self, "notify::visible", G_CALLBACK(show_heat), NULL);
}

static GtkWidget *new_switch(OddPage *page)
{
    GtkWidget *button = odd_action_set_button(odd_page_actions(page), "show-balance");
    gtk_button_set_child(GTK_BUTTON(button),
                         g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "odd-balance-symbolic",
                                      "label", _("Balance"), NULL));
    gtk_widget_add_css_class(button, "flat");
    return button;
}

static void add_to_page(OddWindow *window, OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Balance"), actions);
    OddDocument *document = odd_page_document(page);
    if (!ODD_IS_TOWN_DOCUMENT(document) && !ODD_IS_LANE_DOCUMENT(document))
        return;
    OddBalancePanel *self = g_object_new(ODD_TYPE_BALANCE_PANEL, NULL);
    g_set_weak_pointer(&self->page, page);
    self->layer = odd_heat_layer_add_to(page);
    offer_players(self);
    odd_page_add_actions(page, &table, self);
    odd_fair_card_attach(self->card, page);
    odd_page_add(page, ODD_SLOT_PANEL, GTK_WIDGET(self));
    odd_page_add(page, ODD_SLOT_STATUS, new_switch(page));
    g_signal_connect_object(document, "state-changed", G_CALLBACK(show_staleness), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(show_staleness), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(offer_players), self,
                            G_CONNECT_SWAPPED);
}

void odd_balance_add(OddWindow *window)
{
    g_signal_connect(window, "page-added", G_CALLBACK(add_to_page), NULL);
}
