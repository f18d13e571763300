#include "editor/pack/map-list.h"

#include "editor/document/pack/map-card.h"
#include "editor/document/pack/pack-document.h"
#include "editor/frame/texture.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

#define PARTS_KEY "odd-parts"

#define ODD_TYPE_MAP_LIST (odd_map_list_get_type())
G_DECLARE_FINAL_TYPE(OddMapList, odd_map_list, ODD, MAP_LIST, AdwBin)

struct _OddMapList {
    AdwBin parent_instance;
    GtkListBox *rows;
    GtkWidget *empty;

    OddDocument *document;
    GHashTable *cards;  /* from a map's name to its OddMapCard */
    bool making, stale; /* the cards */
    bool showing;       /* it is itself changing the selection */
};

G_DEFINE_FINAL_TYPE(OddMapList, odd_map_list, ADW_TYPE_BIN)

typedef struct {
    OddMapList *list;
    OddSnapshot *snapshot;
    GHashTable *cards;
} Making;

static void make_cards(OddMapList *self);

static GHashTable *cards_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)odd_map_card_free);
}

static void *part(GtkListBoxRow *row, const char *name)
{
    return gtk_builder_get_object(g_object_get_data(G_OBJECT(row), PARTS_KEY), name);
}

static void add_row(OddMapList *self)
{
    GtkBuilder *parts = gtk_builder_new_from_resource("/org/oddtown/Editor/pack/map-row.ui");
    GtkWidget *row = gtk_list_box_row_new();
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row),
                               GTK_WIDGET(gtk_builder_get_object(parts, "content")));
    g_object_set_data_full(G_OBJECT(row), PARTS_KEY, parts, g_object_unref);
    gtk_list_box_append(self->rows, row);
}

static void show_row(GtkListBoxRow *row, const OddPackMap *map, const OddMapCard *card)
{
    const char *title = map->title ? map->title : map->name;
    g_autoptr(GString) facts = g_string_new(map->path);
    if (card && card->facts)
        g_string_append_printf(facts, " · %s", card->facts);
    if (map->opponent)
        g_string_append_printf(facts, " · %s", map->opponent);
    const char *state = !card ? _("Checking…") : card->fault ? card->fault : _("Ready to play");
    const char *look = !card ? "dim-label" : card->fault ? "error" : "success";
    g_autoptr(GdkTexture) texture = card && card->picture ? odd_texture_new(card->picture) : NULL;

    gtk_label_set_text(part(row, "title"), title);
    gtk_label_set_text(part(row, "facts"), facts->str);
    gtk_label_set_text(part(row, "state"), state);
    gtk_widget_set_css_classes(part(row, "state"), (const char *[]){"caption", look, NULL});
    gtk_widget_set_tooltip_text(part(row, "state"), card ? card->fault : NULL);
    gtk_picture_set_paintable(part(row, "picture"), GDK_PAINTABLE(texture));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, state, -1);
}

static void show(OddMapList *self)
{
    const OddPackDraft *draft = odd_pack_document_content(self->document);
    int count = odd_pack_draft_count(draft);
    self->showing = true;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, count));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    for (int i = 0; i < count; i++) {
        const OddPackMap *map = odd_pack_draft_map(draft, i);
        if (!gtk_list_box_get_row_at_index(self->rows, i))
            add_row(self);
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, i);
        show_row(row, map, g_hash_table_lookup(self->cards, map->name));
        if (i == draft->selection->map)
            gtk_list_box_select_row(self->rows, row);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->rows), count > 0);
    gtk_widget_set_visible(self->empty, count == 0);
    self->showing = false;
}

static bool make_in_thread(void *data, OddWork *work, GError **error)
{
    Making *making = data;
    const OddPackDraft *draft = making->snapshot->draft;
    for (int i = 0, count = odd_pack_draft_count(draft); i < count; i++) {
        if (g_cancellable_set_error_if_cancelled(odd_work_cancellable(work), error))
            return false;
        const OddPackMap *map = odd_pack_draft_map(draft, i);
        g_hash_table_insert(
            making->cards, g_strdup(map->name),
            odd_map_card_new(map, draft->sources->pdata[i], making->snapshot->rulebook));
        odd_work_report(work, (i + 1.0) / count);
    }
    return true;
}

static void on_made(void *list, void *data, const GError *error)
{
    OddMapList *self = list;
    g_hash_table_unref(self->cards);
    self->cards = g_hash_table_ref(((Making *)data)->cards);
    show(self);
}

static void making_free(void *data)
{
    Making *making = data;
    making->list->making = false;
    make_cards(making->list);
    g_object_unref(making->list);
    odd_snapshot_free(making->snapshot);
    g_hash_table_unref(making->cards);
    g_free(making);
}

static void make_cards(OddMapList *self)
{
    static const OddWorkType type = {make_in_thread, on_made, making_free};
    if (!self->stale || self->making || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->stale = false;
    self->making = true;
    Making making = {g_object_ref(self), odd_document_as_it_stands(self->document), cards_new()};
    odd_work_start(self, _("Checking the maps"), &type, g_memdup2(&making, sizeof making));
}

static void spoil_cards(OddMapList *self)
{
    self->stale = true;
    make_cards(self);
}

static void on_row_selected(OddMapList *self, GtkListBoxRow *row)
{
    if (row && !self->showing)
        odd_document_select(self->document, odd_selection_new(gtk_list_box_row_get_index(row)));
}

static void on_row_activated(OddMapList *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "page.edit-map", NULL);
}

static void odd_map_list_finalize(GObject *object)
{
    g_hash_table_unref(ODD_MAP_LIST(object)->cards);
    G_OBJECT_CLASS(odd_map_list_parent_class)->finalize(object);
}

static void odd_map_list_class_init(OddMapListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_map_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/pack/map-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddMapList, rows);
    gtk_widget_class_bind_template_child(widget_class, OddMapList, empty);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void odd_map_list_init(OddMapList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cards = cards_new();
    self->stale = true;
}

GtkWidget *odd_map_list_new(OddPage *page)
{
    static const struct {
        const char *signal;
        void (*handler)(OddMapList *self);
    } links[] = {
        {"changed", show},
        {"selection-changed", show},
        {"changed", spoil_cards},
        {"maps-changed", spoil_cards},
    };
    OddMapList *self = g_object_new(ODD_TYPE_MAP_LIST, NULL);
    self->document = odd_page_document(page);
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++)
        g_signal_connect_object(self->document, links[i].signal, G_CALLBACK(links[i].handler), self,
                                G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(make_cards), NULL);
    show(self);
    return GTK_WIDGET(self);
}
