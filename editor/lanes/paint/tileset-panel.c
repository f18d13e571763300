#include "editor/lanes/paint/tileset-panel.h"

#include "editor/lanes/paint/terrain-list.h"
#include "editor/lanes/paint/tile-sheet.h"
#include "editor/lanes/paint/tileset-actions.h"
#include "shared/tmx/renumber.h"

struct _OddTilesetPanel {
    GtkBox parent_instance;
    OddPaintKit *kit;
    guint32 first_gid;
    bool showing; /* so the widgets' signals are not the user's doing */
    GtkMenuButton *add;
    GtkBox *buttons;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkStack *state, *pages;
    OddTileSheet *sheet;
    GtkListBox *terrains;
};

G_DEFINE_FINAL_TYPE(OddTilesetPanel, odd_tileset_panel, GTK_TYPE_BOX)

static const OddTmx *map_of(OddTilesetPanel *self)
{
    return odd_lane_document_map(self->kit->document);
}

guint32 odd_tileset_panel_tileset(OddTilesetPanel *self)
{
    return self->first_gid;
}

/* The first tileset stands in for one that the map lacks. */
void odd_tileset_panel_set_tileset(OddTilesetPanel *self, guint32 first_gid)
{
    const OddTmx *map = map_of(self);
    guint index = 0;
    for (guint i = 0; i < map->tilesets->len; i++)
        if (odd_tmx_tileset_at(map, i)->first_gid == first_gid)
            index = i;
    const OddTmxTileset *tileset = map->tilesets->len ? odd_tmx_tileset_at(map, index) : NULL;
    self->first_gid = tileset ? tileset->first_gid : 0;
    self->showing = true;
    if (tileset)
        gtk_drop_down_set_selected(self->chooser, index);
    gtk_widget_set_visible(GTK_WIDGET(self->chooser), tileset != NULL);
    const char *state = tileset && tileset->missing ? "missing" : "tileset";
    gtk_stack_set_visible_child_name(self->state, tileset ? state : "none");
    odd_tile_sheet_show(self->sheet, self->kit, self->first_gid);
    odd_terrain_list_fill(self->terrains, self->kit, tileset);
    odd_terrain_list_select(self->terrains, self->kit->terrain);
    self->showing = false;
}

void odd_tileset_panel_show(OddTilesetPanel *self, bool terrains)
{
    gtk_stack_set_visible_child_name(self->pages, terrains ? "terrains" : "tiles");
}

void odd_tileset_panel_follow(OddTilesetPanel *self, bool terrain)
{
    const OddTileStamp *stamp = self->kit->stamp;
    guint32 gid = terrain ? self->kit->terrain.first_gid : 0;
    for (int i = 0; !terrain && !gid && i < stamp->width * stamp->height; i++)
        gid = stamp->gids[i];
    const OddTmxTileset *tileset = odd_tmx_tile(map_of(self), gid).tileset;
    if (tileset && tileset->first_gid != self->first_gid)
        odd_tileset_panel_set_tileset(self, tileset->first_gid);
    odd_terrain_list_select(self->terrains, self->kit->terrain);
    if (!terrain)
        odd_tile_sheet_follow(self->sheet);
}

static void list_tilesets(OddTilesetPanel *self)
{
    const OddTmx *map = map_of(self);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < map->tilesets->len; i++) {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(map, i);
        g_autofree char *file = tileset->path ? g_filename_display_basename(tileset->path) : NULL;
        g_strv_builder_add(builder, *tileset->name || !file ? tileset->name : file);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    self->showing = true;
    gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                           (const char *const *)names);
    odd_tileset_panel_set_tileset(self, self->first_gid);
}

static void on_map_changed(OddTilesetPanel *self)
{
    OddDocument *document = self->kit->document;
    if (odd_lane_document_damage(document).everything && !odd_document_is_previewing(document)) {
        self->first_gid =
            odd_tmx_translate_gid(self->kit->numbering, map_of(self), self->first_gid);
        odd_paint_kit_prune(self->kit);
        list_tilesets(self);
    }
}

static void on_tileset_chosen(OddTilesetPanel *self)
{
    guint index = gtk_drop_down_get_selected(self->chooser);
    if (!self->showing && index < map_of(self)->tilesets->len)
        odd_tileset_panel_set_tileset(self, odd_tmx_tileset_at(map_of(self), index)->first_gid);
}

static void on_terrain_activated(OddTilesetPanel *self, GtkListBoxRow *row)
{
    odd_paint_kit_set_terrain(self->kit, odd_terrain_list_choice(row));
}

void odd_tileset_panel_focus(OddTilesetPanel *self)
{
    gtk_widget_child_focus(gtk_stack_get_visible_child(self->pages), GTK_DIR_TAB_FORWARD);
}

OddTilesetPanel *odd_tileset_panel_new(OddPage *page, OddPaintKit *kit)
{
    OddTilesetPanel *self = g_object_new(ODD_TYPE_TILESET_PANEL, NULL);
    self->kit = kit;
    odd_tileset_actions_add(page, self);
    g_autoptr(GMenuModel) menu =
        odd_action_set_menu(odd_page_actions(page), "add-tileset add-sheet add-own-tileset", false);
    gtk_menu_button_set_menu_model(self->add, menu);
    gtk_box_append(self->buttons, odd_action_set_button(odd_page_actions(page), "remove-tileset"));
    g_signal_connect_object(kit->document, "changed", G_CALLBACK(on_map_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->chooser, "notify::selected", G_CALLBACK(on_tileset_chosen), self,
                            G_CONNECT_SWAPPED);
    list_tilesets(self);
    return self;
}

static void odd_tileset_panel_class_init(OddTilesetPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(ODD_TYPE_TILE_SHEET);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/oddtown/Editor/paint/tileset-panel.ui");
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, add);
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, buttons);
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, chooser);
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, names);
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, state);
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, pages);
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, sheet);
    gtk_widget_class_bind_template_child(widget, OddTilesetPanel, terrains);
    gtk_widget_class_bind_template_callback(widget, on_terrain_activated);
}

static void odd_tileset_panel_init(OddTilesetPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
