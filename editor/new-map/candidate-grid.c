#include "editor/new-map/candidate-grid.h"

#include "editor/new-map/candidate-card.h"
#include "editor/new-map/making.h"
#include "shared/base/i18n.h"

enum {
    BATCH = 6
};

struct _OddCandidateGrid {
    AdwBin parent_instance;
    GtkFlowBox *cards;

    OddRecipe *recipe;
    char *first_seed;
    int count;
    int next; /* the first card with no portrait of this recipe */
    bool wanted;
    /* Of the one job under way, or NULL. The next waits for it even once it is cancelled, so that
     * holding a key down does not pile up threads. */
    GCancellable *job;
    bool abandoned; /* it was cancelled from here, not by the user */
};

G_DEFINE_FINAL_TYPE(OddCandidateGrid, odd_candidate_grid, ADW_TYPE_BIN)

typedef struct {
    OddMaking making;
    OddCandidateGrid *grid;
    int scale;
    bool dark;
    char *title;
    OddPortrait *portrait;
} Job;

static OddCandidateCard *card_at(OddCandidateGrid *self, int index)
{
    return ODD_CANDIDATE_CARD(gtk_flow_box_get_child_at_index(self->cards, index));
}

static OddCandidateCard *selected_card(OddCandidateGrid *self)
{
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(self->cards);
    return selected ? selected->data : card_at(self, 0);
}

static bool portray(void *data, OddWork *work, GError **error)
{
    Job *job = data;
    if (!odd_making_run(&job->making, work, error))
        return false;
    bool is_town = job->making.recipe->kind == ODD_MAP_TOWN;
    job->title = g_strdup(is_town ? odd_document_name(job->making.document) : _("Lane map"));
    job->portrait = odd_portrait_new(job->making.document, job->scale, job->dark);
    g_clear_object(&job->making.document);
    return true;
}

static void on_portrayed(void *owner, void *data, const GError *error)
{
    OddCandidateGrid *self = owner;
    Job *job = data;
    odd_candidate_card_show(card_at(self, self->next++), error ? error->message : job->title,
                            g_steal_pointer(&job->portrait));
}

static void go_on(OddCandidateGrid *self);

static void end_job(void *data)
{
    Job *job = data;
    OddCandidateGrid *self = job->grid;
    if (g_cancellable_is_cancelled(self->job) && !self->abandoned)
        self->wanted = false;
    self->job = NULL;
    go_on(self);

    odd_making_clear(&job->making);
    g_clear_pointer(&job->portrait, odd_portrait_free);
    g_free(job->title);
    g_free(job);
    g_object_unref(self);
}

static void go_on(OddCandidateGrid *self)
{
    static const OddWorkType type = {portray, on_portrayed, end_job};
    GtkWidget *widget = GTK_WIDGET(self);
    if (self->job || !self->wanted || self->next == self->count || !gtk_widget_get_mapped(widget))
        return;
    const char *seed = odd_candidate_card_seed(card_at(self, self->next));
    Job *job = g_new(Job, 1);
    *job = (Job){odd_making(self->recipe, seed), g_object_ref(self),
                 gtk_widget_get_scale_factor(widget),
                 adw_style_manager_get_dark(adw_style_manager_get_default())};
    g_autofree char *title = g_strdup_printf(_("Candidate %d of %d"), self->next + 1, self->count);
    self->abandoned = false;
    self->job = odd_work_start(self, title, &type, job);
}

void odd_candidate_grid_stop(OddCandidateGrid *self)
{
    self->wanted = false;
    self->abandoned = true;
    g_cancellable_cancel(self->job);
}

void odd_candidate_grid_resume(OddCandidateGrid *self)
{
    self->wanted = true;
    go_on(self);
}

static void name_card(OddCandidateGrid *self, int index)
{
    g_autofree char *seed = odd_seed_after(self->first_seed, index);
    odd_candidate_card_set_seed(card_at(self, index), seed);
}

static void add_batch(OddCandidateGrid *self)
{
    for (int i = 0; i < BATCH; i++) {
        gtk_flow_box_append(self->cards, g_object_new(ODD_TYPE_CANDIDATE_CARD, NULL));
        name_card(self, self->count++);
    }
}

static void select_card(OddCandidateGrid *self, int index)
{
    gtk_flow_box_select_child(self->cards, GTK_FLOW_BOX_CHILD(card_at(self, index)));
}

void odd_candidate_grid_show(OddCandidateGrid *self, const OddRecipe *recipe, const char *seed)
{
    odd_candidate_grid_stop(self);
    g_clear_pointer(&self->recipe, odd_recipe_free);
    self->recipe = odd_recipe_copy(recipe);
    if (!g_str_equal(seed, self->first_seed)) {
        g_free(self->first_seed);
        self->first_seed = g_strdup(seed);
        select_card(self, 0);
        while (self->count > BATCH)
            gtk_flow_box_remove(self->cards, GTK_WIDGET(card_at(self, --self->count)));
    }
    for (int i = 0; i < self->count; i++)
        name_card(self, i);
    self->next = 0;
    odd_candidate_grid_resume(self);
}

/* A new card has no place to scroll to until it has been laid out. */
static gboolean scroll_when_placed(GtkWidget *card, GdkFrameClock *clock, void *data)
{
    if (gtk_widget_get_height(card) == 0)
        return G_SOURCE_CONTINUE;
    GtkWidget *scroller = gtk_widget_get_ancestor(card, GTK_TYPE_SCROLLED_WINDOW);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                             G_MAXINT);
    return G_SOURCE_REMOVE;
}

void odd_candidate_grid_more(OddCandidateGrid *self)
{
    add_batch(self);
    select_card(self, self->count - BATCH);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_widget_add_tick_callback(GTK_WIDGET(selected_card(self)), scroll_when_placed, NULL, NULL);
    odd_candidate_grid_resume(self);
}

void odd_candidate_grid_step(OddCandidateGrid *self, int by)
{
    int index = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(selected_card(self))) + by;
    if (index == self->count) {
        odd_candidate_grid_more(self);
        return;
    }
    select_card(self, MAX(index, 0));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

const char *odd_candidate_grid_seed(OddCandidateGrid *self)
{
    return odd_candidate_card_seed(selected_card(self));
}

static void on_activated(OddCandidateGrid *self, GtkFlowBoxChild *card)
{
    gtk_flow_box_select_child(self->cards, card);
    g_signal_emit_by_name(self, "chosen");
}

static gboolean odd_candidate_grid_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(selected_card(ODD_CANDIDATE_GRID(widget))));
}

static void odd_candidate_grid_finalize(GObject *object)
{
    OddCandidateGrid *self = ODD_CANDIDATE_GRID(object);
    g_clear_pointer(&self->recipe, odd_recipe_free);
    g_free(self->first_seed);
    G_OBJECT_CLASS(odd_candidate_grid_parent_class)->finalize(object);
}

static void odd_candidate_grid_class_init(OddCandidateGridClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_candidate_grid_finalize;
    widget_class->grab_focus = odd_candidate_grid_grab_focus;
    g_signal_new("chosen", ODD_TYPE_CANDIDATE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/candidate-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, OddCandidateGrid, cards);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void odd_candidate_grid_init(OddCandidateGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->first_seed = g_strdup("");
    add_batch(self);
    select_card(self, 0);
    g_signal_connect_after(self, "map", G_CALLBACK(go_on), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(odd_candidate_grid_stop), NULL);
}
