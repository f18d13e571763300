#include "editor/lanes/lane-outline.h"

#include "editor/document/lanes/layout-edit.h"
#include "editor/frame/rows.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/lane-pick.h"
#include "editor/lanes/lane-wording.h"

G_DECLARE_FINAL_TYPE(OddLaneOutline, odd_lane_outline, ODD, LANE_OUTLINE, AdwBin)

struct _OddLaneOutline {
    AdwBin parent_instance;
    GtkWidget *list;
    GtkSelectionModel *choice;
    GListStore *rows;

    OddPage *page; /* which it is part of */
    GArray *ids;   /* each row's object */
    bool showing;  /* a change of rows is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddLaneOutline, odd_lane_outline, ADW_TYPE_BIN)

static void list_objects(GArray *ids, const OddTmx *map, const OddLayout *layout)
{
    g_array_set_size(ids, 0);
    ODD_EACH (const OddLane, lane, layout->lanes)
        g_array_append_val(ids, lane->id);
    for (OddBuildingKind kind = 0; kind < ODD_N_BUILDING_KINDS; kind++)
        ODD_EACH (const OddBuilding, building, layout->buildings)
            if (building->kind == kind)
                g_array_append_val(ids, building->id);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (guint j = 0; j < layer->objects->len; j++)
            if (!odd_object_is_in_layout(odd_tmx_object_at(layer, j)))
                g_array_append_val(ids, odd_tmx_object_at(layer, j)->id);
    }
}

static void show_choice(OddLaneOutline *self)
{
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    ODD_EACH (const OddRef, ref, odd_document_selection(odd_page_document(self->page))->refs)
        g_hash_table_add(selected, GINT_TO_POINTER(ref->id));
    g_autoptr(GtkBitset) rows = gtk_bitset_new_empty();
    for (guint i = 0; i < self->ids->len; i++)
        if (g_hash_table_contains(selected, GINT_TO_POINTER(g_array_index(self->ids, OddId, i))))
            gtk_bitset_add(rows, i);
    g_autoptr(GtkBitset) present = gtk_selection_model_get_selection(self->choice);
    if (gtk_bitset_equals(rows, present))
        return;

    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, self->ids->len);
    self->showing = true;
    gtk_selection_model_set_selection(self->choice, rows, all);
    self->showing = false;
    if (gtk_bitset_get_size(rows) == 1)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u",
                                   gtk_bitset_get_minimum(rows));
}

static void show_rows(OddLaneOutline *self)
{
    const OddTmx *map = odd_lane_document_map(odd_page_document(self->page));
    const OddLayout *layout = odd_lane_document_layout(odd_page_document(self->page));
    list_objects(self->ids, map, layout);
    self->showing = true;
    odd_rows_resize(self->rows, self->ids->len);
    self->showing = false;
    for (guint i = 0; i < self->ids->len; i++) {
        const OddTmxObject *object = odd_tmx_object(map, g_array_index(self->ids, OddId, i));
        g_autofree char *detail = odd_lane_wording_detail(layout, object);
        odd_rows_set(self->rows, i, odd_lane_wording_title(layout, object), detail,
                     odd_tmx_property_is_true(object->properties, ODD_PINNED_PROPERTY));
    }
    show_choice(self);
}

static void on_chosen(OddLaneOutline *self)
{
    if (self->showing || !self->page)
        return;
    OddSelection *selection = odd_document_new_selection(odd_page_document(self->page));
    for (guint i = 0; i < self->ids->len; i++)
        if (gtk_selection_model_is_selected(self->choice, i))
            odd_selection_set(selection, odd_lane_ref(g_array_index(self->ids, OddId, i)), true);
    odd_lane_page_select(self->page, selection);
}

static void on_activated(OddLaneOutline *self, guint row)
{
    const OddTmx *map = odd_lane_document_map(odd_page_document(self->page));
    odd_canvas_reveal(odd_page_canvas(self->page),
                      odd_lane_ref_place(map, odd_lane_ref(g_array_index(self->ids, OddId, row))),
                      ODD_LANE_CLOSE_SCALE);
    gtk_widget_grab_focus(GTK_WIDGET(self->page));
}

static void odd_lane_outline_dispose(GObject *object)
{
    ODD_LANE_OUTLINE(object)->page = NULL;
    G_OBJECT_CLASS(odd_lane_outline_parent_class)->dispose(object);
}

static void odd_lane_outline_finalize(GObject *object)
{
    g_array_unref(ODD_LANE_OUTLINE(object)->ids);
    G_OBJECT_CLASS(odd_lane_outline_parent_class)->finalize(object);
}

static void odd_lane_outline_class_init(OddLaneOutlineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_lane_outline_dispose;
    G_OBJECT_CLASS(class)->finalize = odd_lane_outline_finalize;
    g_type_ensure(ODD_TYPE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/lanes/lane-outline.ui");
    gtk_widget_class_bind_template_child(widget_class, OddLaneOutline, list);
    gtk_widget_class_bind_template_child(widget_class, OddLaneOutline, choice);
    gtk_widget_class_bind_template_child(widget_class, OddLaneOutline, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void odd_lane_outline_init(OddLaneOutline *self)
{
    self->ids = g_array_new(false, false, sizeof(OddId));
    gtk_widget_init_template(GTK_WIDGET(self));
}

void odd_lane_outline_add(OddPage *page)
{
    OddLaneOutline *self = g_object_new(odd_lane_outline_get_type(), NULL);
    self->page = page;
    g_signal_connect_object(odd_page_document(page), "changed", G_CALLBACK(show_rows), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(odd_page_document(page), "selection-changed", G_CALLBACK(show_choice),
                            self, G_CONNECT_SWAPPED);
    odd_page_add(page, ODD_SLOT_OUTLINE, GTK_WIDGET(self));
    show_rows(self);
}
