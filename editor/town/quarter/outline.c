#include "editor/town/quarter/outline.h"

#include "editor/town/quarter/outline-row.h"
#include "editor/town/quarter/quarter-editing.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/town/fields.h"

#define OBJECT_SCALE 6.0 /* the pixels to a metre at which an object can be made out */

/* From the top. Nodes and edges make one layer. */
static const OddListSet layers[] = {
    ODD_LIST_BIT(ODD_LIST_ITEMS),   ODD_PATH_LISTS,
    ODD_LIST_BIT(ODD_LIST_GATES),   ODD_LIST_BIT(ODD_LIST_SOLIDS),
    ODD_LIST_BIT(ODD_LIST_STREETS), ODD_LIST_BIT(ODD_LIST_AREAS),
};

/* A row: a layer, or else an object by its place in its list. */
typedef struct {
    OddListSet layer;
    OddList list;
    guint index;
} Entry;

/* The list's items are mere placeholders, one for each entry, so that only the rows on the screen
 * cost anything when the quarter changes. */
struct _OddOutline {
    AdwBin parent_instance;
    OddTownPage *page;
    GtkStringList *placeholders;
    GtkSelectionModel *choice;
    GPtrArray *bound; /* the GtkListItem on the screen */

    OddListSet open;
    OddQuarter *quarter; /* that the entries are of, or NULL */
    GArray *entries;
    bool showing; /* a change of the rows' selection is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddOutline, odd_outline, ADW_TYPE_BIN)

static OddDocument *document_of(OddOutline *self)
{
    return odd_page_document(ODD_PAGE(self->page));
}

static const Entry *entry_at(OddOutline *self, guint position)
{
    return position < self->entries->len ? &g_array_index(self->entries, Entry, position) : NULL;
}

static const OddObject *object_of(OddOutline *self, const Entry *entry)
{
    return odd_quarter_object(self->quarter, entry->list, entry->index);
}

static const char *describe(OddList list, const OddAnyObject *object)
{
    switch (list) {
    case ODD_LIST_GATES:
        return object->gate.is_door ? "" : odd_wording_gate_place(&object->gate);
    case ODD_LIST_STREETS:
        return object->street.name ? object->street.name : "";
    case ODD_LIST_SOLIDS:
        return object->solid.look ? object->solid.look
                                  : odd_wording_title(odd_solid_kind_names[object->solid.kind]);
    case ODD_LIST_AREAS:
        return odd_wording_title(odd_area_kind_names[object->area.kind]);
    case ODD_LIST_ITEMS:
        return odd_wording_title(odd_item_kind_names[object->item.kind]);
    default:
        return "";
    }
}

static void show_layer(OddOutline *self, OddOutlineRow *row, OddListSet layer)
{
    const OddQuarterView *view = odd_quarter_editing_view(self->page);
    OddList first = (OddList)g_bit_nth_lsf(layer, -1);
    OddLayerState state = {
        {self->open & layer, view->settings.hidden & layer, view->settings.locked & layer}};
    guint count = self->quarter->lists[first]->len;
    if (layer == ODD_PATH_LISTS)
        count += self->quarter->edges->len;
    odd_outline_row_show_layer(
        row, layer, layer == ODD_PATH_LISTS ? _("Paths") : odd_wording_list(first), count, state);
}

static void show_row(OddOutline *self, GtkListItem *item)
{
    const Entry *entry = entry_at(self, gtk_list_item_get_position(item));
    OddOutlineRow *row = ODD_OUTLINE_ROW(gtk_list_item_get_child(item));
    if (!entry)
        return;
    if (entry->layer) {
        show_layer(self, row, entry->layer);
        return;
    }
    const OddObject *object = object_of(self, entry);
    g_autofree char *title = odd_wording_object(entry->list, object);
    odd_outline_row_show_object(
        row, title, describe(entry->list, (const OddAnyObject *)object), object->pinned,
        odd_pickable_lists(&odd_quarter_editing_view(self->page)->settings) &
            ODD_LIST_BIT(entry->list));
}

static void list_entries(OddOutline *self)
{
    g_array_set_size(self->entries, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        g_array_append_val(self->entries, ((Entry){.layer = layers[i]}));
        for (OddList list = 0; list < ODD_N_LISTS; list++) {
            bool open = self->open & layers[i] & ODD_LIST_BIT(list);
            for (guint k = 0; open && k < self->quarter->lists[list]->len; k++)
                g_array_append_val(self->entries, ((Entry){0, list, k}));
        }
    }

    guint present = g_list_model_get_n_items(G_LIST_MODEL(self->placeholders));
    guint kept = MIN(present, self->entries->len), added = self->entries->len - kept;
    g_autofree const char **blanks = g_new0(const char *, added + 1);
    for (guint i = 0; i < added; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->placeholders, kept, present - kept, blanks);
}

static void show_selection(OddOutline *self)
{
    const OddSelection *selection = odd_document_selection(document_of(self));
    g_autoptr(GtkBitset) selected = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, self->entries->len);
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = entry_at(self, i);
        if (!entry->layer &&
            odd_selection_has(selection, odd_ref_of(entry->list, object_of(self, entry))))
            gtk_bitset_add(selected, i);
    }
    gtk_selection_model_set_selection(self->choice, selected, all);
}

/* It waits for the end of a drag. */
static void show(OddOutline *self)
{
    const OddQuarter *quarter = odd_town_document_quarter(document_of(self));
    if (!quarter || odd_document_is_previewing(document_of(self)))
        return;
    g_clear_pointer(&self->quarter, odd_quarter_unref);
    self->quarter = odd_quarter_ref(quarter);
    self->showing = true;
    list_entries(self);
    for (guint i = 0; i < self->bound->len; i++)
        show_row(self, self->bound->pdata[i]);
    show_selection(self);
    self->showing = false;
}

static void on_chosen(OddOutline *self)
{
    if (self->showing)
        return;
    OddListSet pickable = odd_pickable_lists(&odd_quarter_editing_view(self->page)->settings);
    OddSelection *selection = odd_selection_new(self->quarter->id);
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = entry_at(self, i);
        if (!entry->layer && pickable & ODD_LIST_BIT(entry->list) &&
            gtk_selection_model_is_selected(self->choice, i))
            odd_selection_set(selection, odd_ref_of(entry->list, object_of(self, entry)), true);
    }
    odd_document_select(document_of(self), selection);
    show(self);
}

static void on_switched(OddOutline *self, OddListSet layer, OddOutlineSwitch which)
{
    const OddQuarterView *view = odd_quarter_editing_view(self->page);
    self->open ^= which == ODD_SWITCH_OPEN ? layer : 0;
    odd_quarter_editing_set_layers(
        self->page, view->settings.hidden ^ (which == ODD_SWITCH_HIDDEN ? layer : 0),
        view->settings.locked ^ (which == ODD_SWITCH_LOCKED ? layer : 0));
}

static void on_activated(OddOutline *self, guint position)
{
    const Entry *entry = entry_at(self, position);
    OddBox plan;
    if (entry->layer)
        on_switched(self, entry->layer, ODD_SWITCH_OPEN);
    else if (odd_object_plan(self->quarter, entry->list, object_of(self, entry), &plan))
        odd_canvas_reveal(odd_page_canvas(ODD_PAGE(self->page)), plan.centre, OBJECT_SCALE);
}

static void on_setup(OddOutline *self, GtkListItem *item)
{
    GtkWidget *row = g_object_new(ODD_TYPE_OUTLINE_ROW, NULL);
    g_signal_connect_swapped(row, "switched", G_CALLBACK(on_switched), self);
    gtk_list_item_set_child(item, row);
}

static void on_bind(OddOutline *self, GtkListItem *item)
{
    g_ptr_array_add(self->bound, item);
    show_row(self, item);
}

static void on_unbind(OddOutline *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->bound, item);
}

GtkWidget *odd_outline_new(OddTownPage *page)
{
    OddOutline *self = g_object_new(ODD_TYPE_OUTLINE, NULL);
    self->page = page;
    g_signal_connect_object(page, "actions-changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void odd_outline_finalize(GObject *object)
{
    OddOutline *self = ODD_OUTLINE(object);
    g_clear_pointer(&self->quarter, odd_quarter_unref);
    g_array_unref(self->entries);
    g_ptr_array_unref(self->bound);
    G_OBJECT_CLASS(odd_outline_parent_class)->finalize(object);
}

static void odd_outline_class_init(OddOutlineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_outline_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/town/quarter/outline.ui");
    gtk_widget_class_bind_template_child(widget_class, OddOutline, placeholders);
    gtk_widget_class_bind_template_child(widget_class, OddOutline, choice);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
}

static void odd_outline_init(OddOutline *self)
{
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    self->bound = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
