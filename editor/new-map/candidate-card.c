#include "editor/new-map/candidate-card.h"

#include "shared/base/i18n.h"

#define STALE_OPACITY 0.35

struct _OddCandidateCard {
    GtkFlowBoxChild parent_instance;
    GtkDrawingArea *picture;
    GtkLabel *title, *seed_label, *figures;

    char *seed;
    OddPortrait *portrait; /* or NULL */
};

G_DEFINE_FINAL_TYPE(OddCandidateCard, odd_candidate_card, GTK_TYPE_FLOW_BOX_CHILD)

static void fade(OddCandidateCard *self, double opacity)
{
    gtk_widget_set_opacity(GTK_WIDGET(self->picture), opacity);
    gtk_widget_set_opacity(GTK_WIDGET(self->title), opacity);
    gtk_widget_set_opacity(GTK_WIDGET(self->figures), opacity);
}

void odd_candidate_card_set_seed(OddCandidateCard *self, const char *seed)
{
    g_autofree char *text = g_strdup_printf(_("Seed %s"), seed);
    g_free(self->seed);
    self->seed = g_strdup(seed);
    gtk_label_set_text(self->seed_label, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    fade(self, STALE_OPACITY);
}

const char *odd_candidate_card_seed(OddCandidateCard *self)
{
    return self->seed;
}

void odd_candidate_card_show(OddCandidateCard *self, const char *title, OddPortrait *portrait)
{
    g_clear_pointer(&self->portrait, odd_portrait_free);
    self->portrait = portrait;
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->figures, portrait ? portrait->figures : "\n\n");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), portrait ? NULL : title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   portrait ? portrait->figures : title, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));
    fade(self, 1);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const OddCandidateCard *self = data;
    if (!self->portrait)
        return;
    cairo_set_source_surface(cr, self->portrait->picture, floor((width - ODD_PORTRAIT_WIDTH) / 2.0),
                             0);
    cairo_paint(cr);
}

static void odd_candidate_card_finalize(GObject *object)
{
    OddCandidateCard *self = ODD_CANDIDATE_CARD(object);
    g_free(self->seed);
    g_clear_pointer(&self->portrait, odd_portrait_free);
    G_OBJECT_CLASS(odd_candidate_card_parent_class)->finalize(object);
}

static void odd_candidate_card_class_init(OddCandidateCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_candidate_card_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/candidate-card.ui");
    gtk_widget_class_bind_template_child(widget_class, OddCandidateCard, picture);
    gtk_widget_class_bind_template_child(widget_class, OddCandidateCard, title);
    gtk_widget_class_bind_template_child(widget_class, OddCandidateCard, seed_label);
    gtk_widget_class_bind_template_child(widget_class, OddCandidateCard, figures);
}

static void odd_candidate_card_init(OddCandidateCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_content_width(self->picture, ODD_PORTRAIT_WIDTH);
    gtk_drawing_area_set_content_height(self->picture, ODD_PORTRAIT_HEIGHT);
    gtk_drawing_area_set_draw_func(self->picture, draw, self, NULL);
}
