#include "editor/pack/pack-page.h"

#include "editor/pack/map-actions.h"
#include "editor/pack/map-list.h"
#include "editor/pack/pack-form.h"
#include "editor/pack/rule-list.h"
#include "shared/base/i18n.h"

struct _OddPackPage {
    OddPage parent_instance;
};

G_DEFINE_FINAL_TYPE(OddPackPage, odd_pack_page, ODD_TYPE_PAGE)

static const char *subtitle(OddPage *page)
{
    return odd_pack_document_mistake(odd_page_document(page))
               ? _("Pack With a Mistake in Its Rules")
               : _("Pack");
}

static void build(OddPage *page)
{
    odd_map_actions_add(page);
    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 24, "margin-top", 18, "margin-bottom", 24,
                                     "margin-start", 18, "margin-end", 18, NULL);
    gtk_box_append(GTK_BOX(column), odd_map_list_new(page));
    gtk_box_append(GTK_BOX(column), odd_rule_list_new(page));
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", 760, "tightening-threshold",
                                    600, "child", column, NULL);
    GtkWidget *view =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);
    odd_page_add(page, ODD_SLOT_CONTENT,
                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                              "child", view, NULL));
    odd_page_add(page, ODD_SLOT_INSPECTOR, odd_pack_form_new(page));
    odd_page_set_hint(page, _("Maps are played from the top down. Double-click one to edit it."));
    g_signal_connect_object(odd_page_document(page), "maps-changed",
                            G_CALLBACK(odd_page_update_actions), page, G_CONNECT_SWAPPED);
}

static void odd_pack_page_class_init(OddPackPageClass *class)
{
    ODD_PAGE_CLASS(class)->build = build;
    ODD_PAGE_CLASS(class)->subtitle = subtitle;
}

static void odd_pack_page_init(OddPackPage *self)
{
}
