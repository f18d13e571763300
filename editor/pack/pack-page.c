#include "editor/pack/pack-page.h"

#include "editor/document/pack/rule-commands.h"
#include "editor/forms/form-view.h"
#include "editor/pack/map-actions.h"
#include "editor/pack/map-list.h"
#include "editor/pack/pack-form.h"
#include "editor/pack/rule-bar.h"
#include "editor/pack/rule-list.h"
#include "shared/base/i18n.h"

struct _OddPackPage {
    OddPage parent_instance;
    GtkStack *stack; /* of the lists, and of the form of a rule file */
    GtkWidget *map_buttons;
};

G_DEFINE_FINAL_TYPE(OddPackPage, odd_pack_page, ODD_TYPE_PAGE)

static const char *subtitle(OddPage *page)
{
    const char *file = odd_form_selected_file(odd_document_selection(odd_page_document(page)));
    if (odd_pack_document_mistake(odd_page_document(page)))
        return _("Pack With a Mistake in Its Rules");
    return file ? _(odd_rule_format_find(file)->record->title) : _("Pack");
}

static void show(OddPage *page)
{
    OddPackPage *self = ODD_PACK_PAGE(page);
    bool has_form = odd_form_selected_file(odd_document_selection(odd_page_document(page)));
    gtk_stack_set_visible_child_name(self->stack, has_form ? "form" : "lists");
    odd_page_show_problems_alone(page, has_form);
    gtk_widget_set_visible(self->map_buttons, !has_form);
    odd_page_set_hint(
        page, has_form ? _("A bar marks what differs from the built-in rules. While there is a "
                           "problem, the maps keep the last rules that had none.")
                       : _("Maps are played from the top down. Double-click one to edit it."));
}

static void build(OddPage *page)
{
    OddPackPage *self = ODD_PACK_PAGE(page);
    self->map_buttons = odd_map_actions_add(page);
    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 24, "margin-top", 18, "margin-bottom", 24,
                                     "margin-start", 18, "margin-end", 18, NULL);
    gtk_box_append(GTK_BOX(column), odd_map_list_new(page));
    gtk_box_append(GTK_BOX(column), odd_rule_list_new(page));
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", 760, "tightening-threshold",
                                    600, "child", column, NULL);
    GtkWidget *view =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);
    gtk_stack_add_named(self->stack,
                        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "child", view, NULL),
                        "lists");
    gtk_stack_add_named(self->stack, odd_form_view_new(page, &odd_pack_form_host), "form");
    odd_page_add(page, ODD_SLOT_CONTENT, GTK_WIDGET(self->stack));
    odd_page_add(page, ODD_SLOT_INSPECTOR, odd_pack_form_new(page));
    odd_page_add(page, ODD_SLOT_TOOLS, odd_rule_bar_new(page));
    g_signal_connect_object(odd_page_document(page), "selection-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(odd_page_document(page), "maps-changed",
                            G_CALLBACK(odd_page_update_actions), page, G_CONNECT_SWAPPED);
}

static void odd_pack_page_class_init(OddPackPageClass *class)
{
    ODD_PAGE_CLASS(class)->build = build;
    ODD_PAGE_CLASS(class)->start = show;
    ODD_PAGE_CLASS(class)->subtitle = subtitle;
    odd_form_view_list_problems(ODD_PAGE_CLASS(class));
}

static void odd_pack_page_init(OddPackPage *self)
{
}
