#include "editor/pack/rule-bar.h"

#include "editor/document/pack/pack-document.h"
#include "editor/document/pack/rule-commands.h"
#include "editor/frame/entry.h"
#include "shared/base/i18n.h"

#define ODD_TYPE_RULE_BAR (odd_rule_bar_get_type())
G_DECLARE_FINAL_TYPE(OddRuleBar, odd_rule_bar, ODD, RULE_BAR, AdwBin)

struct _OddRuleBar {
    AdwBin parent_instance;
    GtkDropDown *files;
    GtkStringList *titles;
    GtkEditable *persona;
    GtkWidget *copy;

    OddPage *page;
    GPtrArray *names; /* interned; one for each of `titles` */
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(OddRuleBar, odd_rule_bar, ADW_TYPE_BIN)

static const char *open_file(OddDocument *document)
{
    return odd_form_selected_file(odd_document_selection(document));
}

static void offer(OddRuleBar *self, guint index, const char *name)
{
    if (index < self->names->len && self->names->pdata[index] == name)
        return;
    g_autofree char *title = odd_rule_file_title(name);
    gtk_string_list_splice(self->titles, index, self->names->len - index,
                           (const char *[]){title, NULL});
    g_ptr_array_set_size(self->names, (int)index);
    g_ptr_array_add(self->names, (void *)name);
}

static void show(OddRuleBar *self)
{
    OddDocument *document = odd_page_document(self->page);
    GTree *files = odd_pack_document_content(document)->rules;
    const char *open = open_file(document);
    gtk_widget_set_visible(GTK_WIDGET(self), open != NULL);
    if (!open)
        return;
    self->is_showing = true;
    g_auto(GStrv) names = odd_rule_files_list(files);
    guint count = 0, chosen = 0;
    for (char **name = names; *name; name++)
        if (odd_is_rule_file(*name))
            offer(self, count++, g_intern_string(*name));
    gtk_string_list_splice(self->titles, count, self->names->len - count, NULL);
    g_ptr_array_set_size(self->names, (int)count);
    g_ptr_array_find(self->names, g_intern_string(open), &chosen);
    gtk_drop_down_set_selected(self->files, chosen);
    self->is_showing = false;

    g_autofree char *persona = odd_persona_name(open);
    odd_entry_show(self->persona, persona ? persona : "");
    gtk_widget_set_visible(GTK_WIDGET(self->persona),
                           odd_rule_files_state(files, open) == ODD_RULE_ADDED);
    gtk_widget_set_visible(self->copy, persona != NULL);
}

static void on_file_chosen(OddRuleBar *self)
{
    guint chosen = gtk_drop_down_get_selected(self->files);
    if (!self->is_showing && chosen < self->names->len)
        odd_document_select(odd_page_document(self->page),
                            odd_form_selection_new(self->names->pdata[chosen], ""));
}

static void rename_persona(OddRuleBar *self)
{
    OddDocument *document = odd_page_document(self->page);
    g_autofree char *old = open_file(document) ? odd_persona_name(open_file(document)) : NULL;
    const char *name = gtk_editable_get_text(self->persona);
    if (!old || g_str_equal(old, name))
        return;
    GError *error = NULL;
    OddPackDraft *draft = odd_document_draft(document);
    odd_pack_command_rename_persona(draft, open_file(document), name, &error);
    odd_page_conclude(self->page, draft, error);
    show(self);
}

static void odd_rule_bar_finalize(GObject *object)
{
    g_ptr_array_unref(ODD_RULE_BAR(object)->names);
    G_OBJECT_CLASS(odd_rule_bar_parent_class)->finalize(object);
}

static void odd_rule_bar_class_init(OddRuleBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_rule_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/pack/rule-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, OddRuleBar, files);
    gtk_widget_class_bind_template_child(widget_class, OddRuleBar, titles);
    gtk_widget_class_bind_template_child(widget_class, OddRuleBar, persona);
    gtk_widget_class_bind_template_child(widget_class, OddRuleBar, copy);
    gtk_widget_class_bind_template_callback(widget_class, on_file_chosen);
    gtk_widget_class_bind_template_callback(widget_class, rename_persona);
}

static void odd_rule_bar_init(OddRuleBar *self)
{
    self->names = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(rename_persona), self);
    gtk_widget_add_controller(GTK_WIDGET(self->persona), focus);
}

GtkWidget *odd_rule_bar_new(OddPage *page)
{
    OddRuleBar *self = g_object_new(ODD_TYPE_RULE_BAR, NULL);
    self->page = page;
    g_signal_connect_object(odd_page_document(page), "changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(odd_page_document(page), "selection-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    show(self);
    return GTK_WIDGET(self);
}
