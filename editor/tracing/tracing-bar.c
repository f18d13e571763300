#include "editor/tracing/tracing-bar.h"

#include "shared/base/i18n.h"

struct _OddTracingBar {
    GtkBox parent_instance;
    GtkWidget *bar, *settings, *question, *notice;
    GtkBox *buttons;
    GtkLabel *fault;
    GtkSpinButton *opacity, *width, *azimuth, *length;

    OddPage *page;
    OddTracingTool *fitting, *measuring;
    bool showing; /* a change in a control is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddTracingBar, odd_tracing_bar, GTK_TYPE_BOX)

static void ask_length(OddTracingBar *self)
{
    const OddTracingTool *tool = self->measuring;
    gtk_widget_set_visible(self->question, tool->has_line);
    gtk_widget_set_visible(self->settings, !tool->has_line);
    if (tool->has_line) {
        gtk_spin_button_set_value(self->length, odd_vec_distance(tool->line[0], tool->line[1]));
        gtk_widget_grab_focus(GTK_WIDGET(self->length));
    }
}

void odd_tracing_bar_show(OddTracingBar *self, const OddTracing *tracing, bool has_tool,
                          const char *fault)
{
    bool is_missing = tracing && fault && (has_tool || !tracing->hidden);
    gtk_widget_set_visible(self->bar, tracing && has_tool);
    gtk_widget_set_visible(self->notice, is_missing);
    if (is_missing) {
        g_autofree char *text =
            g_strdup_printf(_("The picture to trace over cannot be shown. %s"), fault);
        gtk_label_set_text(self->fault, text);
    }
    if (!tracing || !has_tool)
        return;
    self->showing = true;
    gtk_spin_button_set_value(self->opacity, tracing->opacity);
    gtk_spin_button_set_value(self->width, odd_metres(tracing->width));
    gtk_spin_button_set_value(self->azimuth, tracing->azimuth / 100.0);
    self->showing = false;
    ask_length(self);
}

static void on_value_changed(OddTracingBar *self, GtkSpinButton *spin)
{
    OddDocument *document = self->page ? odd_page_document(self->page) : NULL;
    if (!document || self->showing || !odd_draft_tracing(odd_document_committed(document)))
        return;
    OddTownDraft *draft = odd_document_draft(document);
    OddTracing tracing = *odd_draft_tracing(draft);
    double value = gtk_spin_button_get_value(spin);
    if (spin == self->opacity)
        tracing.opacity = (gint32)lround(value);
    else
        *(spin == self->width ? &tracing.width : &tracing.azimuth) = (gint32)lround(100 * value);
    odd_command_trace(draft, tracing, _("Change Picture"));
    odd_document_commit(document, draft);
}

static void set_scale(OddTracingBar *self)
{
    gtk_spin_button_update(self->length);
    odd_measuring_tool_apply(self->measuring, gtk_spin_button_get_value(self->length));
    odd_page_set_tool(self->page, &self->fitting->tool);
    odd_page_settle(self->page);
}

static void odd_tracing_bar_class_init(OddTracingBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/tracing/tracing-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, bar);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, settings);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, question);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, notice);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, buttons);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, fault);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, opacity);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, width);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, azimuth);
    gtk_widget_class_bind_template_child(widget_class, OddTracingBar, length);
    gtk_widget_class_bind_template_callback(widget_class, on_value_changed);
    gtk_widget_class_bind_template_callback(widget_class, set_scale);
}

static void odd_tracing_bar_init(OddTracingBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->width, ODD_NARROWEST_TRACING, ODD_WIDEST_TRACING);
    gtk_spin_button_set_range(self->length, odd_metres(1), ODD_WIDEST_TRACING);
    /* A spin button of GTK 4.8 does not pass Return on. */
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->length)), "activate",
                             G_CALLBACK(set_scale), self);
}

OddTracingBar *odd_tracing_bar_new(OddPage *page, OddTracingTool *fitting,
                                   OddTracingTool *measuring)
{
    static const char *const names[] = {"measure-picture", "picture-on-top", "show-picture",
                                        "choose-picture", "remove-picture"};
    OddTracingBar *self = g_object_new(ODD_TYPE_TRACING_BAR, NULL);
    self->page = page;
    self->fitting = fitting;
    self->measuring = measuring;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        gtk_box_append(self->buttons, odd_action_set_button(odd_page_actions(page), names[i]));
    return self;
}
