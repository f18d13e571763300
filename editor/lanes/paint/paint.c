#include "editor/lanes/paint/paint.h"

#include "editor/document/lanes/lane-clipboard.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/paint/layer-panel.h"
#include "editor/lanes/paint/tileset-panel.h"
#include "editor/prefabs/prefabs.h"
#include "generator/terrain/terrain-layers.h"
#include "shared/base/i18n.h"

typedef struct {
    OddPage *page;
    OddPaintKit *kit;
    OddTilesetPanel *tilesets;
    GtkWidget *moves; /* the buttons that flip and turn */
    GtkWidget *sizing;
    GtkSpinButton *size;
} Painting;

/* ODD_N_PAINT_TOOLS for any other tool. */
static OddPaintToolId in_hand(const Painting *self)
{
    OddPaintToolId id = 0;
    while (id < ODD_N_PAINT_TOOLS && odd_page_tool(self->page) != &self->kit->tools[id].tool)
        id++;
    return id;
}

static bool uses_stamp(OddPaintToolId id)
{
    return id == ODD_PAINT_BRUSH || id == ODD_PAINT_RECTANGLE || id == ODD_PAINT_FILL;
}

static int size_in_hand(const Painting *self)
{
    return in_hand(self) < ODD_N_PAINT_TOOLS ? self->kit->sizes[in_hand(self)] : 0;
}

static void take(const Painting *self, OddPaintToolId id)
{
    odd_page_set_tool(self->page, &self->kit->tools[id].tool);
    if (id == ODD_PAINT_TERRAIN || uses_stamp(id))
        odd_tileset_panel_show(self->tilesets, id == ODD_PAINT_TERRAIN);
}

static void choose_tool(const OddActionContext *context)
{
    take(context->data, context->action->value);
}

static void choose_paint(const OddActionContext *context)
{
    choose_tool(context);
    odd_tileset_panel_focus(((Painting *)context->data)->tilesets);
}

static bool is_in_hand(const OddActionContext *context)
{
    return (int)in_hand(context->data) == context->action->value;
}

static bool can_move_stamp(const OddActionContext *context)
{
    const Painting *self = context->data;
    return self->kit->stamp && uses_stamp(in_hand(self)) && odd_action_is_still(context);
}

static void move_stamp(const OddActionContext *context)
{
    OddPaintKit *kit = ((Painting *)context->data)->kit;
    odd_paint_kit_set_stamp(kit, odd_tile_stamp_move(kit->stamp, context->action->value));
}

static void save_stamp(const OddActionContext *context)
{
    const OddPaintKit *kit = ((Painting *)context->data)->kit;
    odd_library_save(context->page,
                     odd_lane_clip_of_stamp(odd_lane_document_map(context->document), kit->stamp));
}

static bool has_size(const OddActionContext *context)
{
    return size_in_hand(context->data) > 0;
}

static void step_size(const OddActionContext *context)
{
    const Painting *self = context->data;
    gtk_spin_button_set_value(self->size, size_in_hand(self) + context->action->value);
}

#define TOOL(name, title, key, icon, id)                                                           \
    {                                                                                              \
        (name), (title), (key), choose_tool, NULL, is_in_hand, (icon), (id)                        \
    }

static const OddAction actions[] = {
    TOOL("brush", N_("Brush"), "b", "odd-brush-symbolic", ODD_PAINT_BRUSH),
    TOOL("terrain-brush", N_("Terrain Brush"), "t", "odd-terrain-symbolic", ODD_PAINT_TERRAIN),
    TOOL("rectangle", N_("Rectangle"), "r", "odd-rectangle-symbolic", ODD_PAINT_RECTANGLE),
    TOOL("fill", N_("Fill"), "f", "odd-fill-symbolic", ODD_PAINT_FILL),
    TOOL("eraser", N_("Eraser"), "e", "odd-eraser-symbolic", ODD_PAINT_ERASER),
    TOOL("picker", N_("Tile Picker"), "i", "color-select-symbolic", ODD_PAINT_PICKER),
    {"choose-tiles", N_("Choose Tiles"), "<Shift>b", choose_paint, .value = ODD_PAINT_BRUSH},
    {"choose-terrain", N_("Choose a Terrain"), "<Shift>t", choose_paint,
     .value = ODD_PAINT_TERRAIN},
    {"flip-across", N_("Flip the Stamp Horizontally"), "x", move_stamp, can_move_stamp, NULL,
     "object-flip-horizontal-symbolic", ODD_STAMP_FLIP_ACROSS},
    {"flip-down", N_("Flip the Stamp Vertically"), "y", move_stamp, can_move_stamp, NULL,
     "object-flip-vertical-symbolic", ODD_STAMP_FLIP_DOWN},
    {"turn-stamp-left", N_("Turn the Stamp Left"), "<Shift>z", move_stamp, can_move_stamp, NULL,
     "object-rotate-left-symbolic", ODD_STAMP_TURN_LEFT},
    {"turn-stamp-right", N_("Turn the Stamp Right"), "z", move_stamp, can_move_stamp, NULL,
     "object-rotate-right-symbolic", ODD_STAMP_TURN_RIGHT},
    {"save-stamp", N_("Save the Brush as a Stamp…"), NULL, save_stamp, can_move_stamp, NULL,
     "odd-prefabs-symbolic"},
    {"smaller-brush", N_("Smaller Brush"), "bracketleft", step_size, has_size, .value = -1},
    {"larger-brush", N_("Larger Brush"), "bracketright", step_size, has_size, .value = 1},
};

static void show_options(Painting *self)
{
    gtk_widget_set_visible(self->moves, uses_stamp(in_hand(self)));
    gtk_widget_set_visible(self->sizing, size_in_hand(self) > 0);
    if (size_in_hand(self) > 0 && size_in_hand(self) != gtk_spin_button_get_value(self->size))
        gtk_spin_button_set_value(self->size, size_in_hand(self));
}

static void on_size_changed(Painting *self)
{
    if (size_in_hand(self) > 0)
        self->kit->sizes[in_hand(self)] = gtk_spin_button_get_value_as_int(self->size);
    gtk_widget_queue_draw(GTK_WIDGET(odd_page_canvas(self->page)));
}

/* Each of the project's terrain sets belongs on a layer of its own. While one of those layers is
 * the current one, choosing a terrain goes to the right one. */
static void follow_terrain(const OddPaintKit *kit)
{
    const OddTmx *map = odd_lane_document_map(kit->document);
    const OddTmxLayer *current = odd_tmx_layer(map, odd_lane_document_layer(kit->document));
    const OddTmxWangSet *set = odd_terrain_choice_set(map, kit->terrain);
    if (!set || !current || !odd_tmx_property(current->properties, ODD_TERRAIN_PROPERTY))
        return;
    const OddTmxLayer *home = NULL;
    for (OddTerrainLayer kind = 0; kind < ODD_N_TERRAIN_LAYERS; kind++) {
        const OddTmxLayer *layer = odd_terrain_layer(map, kind);
        if (g_str_equal(odd_terrain_set_name(kind), set->name) && (!home || layer == current))
            home = layer;
    }
    if (home)
        odd_lane_document_set_layer(kit->document, home->id);
}

static void on_chosen(void *data, OddPaintToolId suited)
{
    const Painting *self = data;
    bool is_terrain = suited == ODD_PAINT_TERRAIN;
    if (is_terrain)
        follow_terrain(self->kit);
    take(self, !is_terrain && uses_stamp(in_hand(self)) ? in_hand(self) : suited);
    odd_tileset_panel_follow(self->tilesets, is_terrain);
}

/* As in Tiled, the secondary button picks. */
static void on_context(OddCanvas *canvas, const Painting *self)
{
    if (in_hand(self) == ODD_N_PAINT_TOOLS)
        return;
    OddVec at = odd_canvas_gesture(canvas)->at;
    g_autoptr(GError) error = NULL;
    if (!odd_paint_kit_pick(self->kit, in_hand(self), at, at, &error))
        odd_page_notify(self->page, error->message);
}

static void add_options(Painting *self)
{
    static const char *const moves[] = {"flip-across", "flip-down", "turn-stamp-left",
                                        "turn-stamp-right", "save-stamp"};
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/paint/tool-options.ui");
    self->moves = GTK_WIDGET(gtk_builder_get_object(builder, "moves"));
    self->sizing = GTK_WIDGET(gtk_builder_get_object(builder, "sizing"));
    self->size = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, "size"));
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        gtk_box_append(GTK_BOX(self->moves),
                       odd_action_set_button(odd_page_actions(self->page), moves[i]));
    gtk_spin_button_set_range(self->size, 1, ODD_MAX_BRUSH_SIZE);
    g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(on_size_changed), self);
    gtk_box_append(GTK_BOX(self->tilesets), self->moves);
    gtk_box_append(GTK_BOX(self->tilesets), self->sizing);
}

void odd_paint_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Painting"), actions);
    Painting *self = g_new0(Painting, 1);
    self->page = page;
    self->kit = odd_paint_kit_new(odd_page_document(page), odd_lane_page_view(page)->painter);
    self->kit->chosen = on_chosen;
    self->kit->data = self;
    g_object_set_data_full(G_OBJECT(page), "painting", self, g_free);
    g_object_set_data_full(G_OBJECT(page), "paint-kit", self->kit,
                           (GDestroyNotify)odd_paint_kit_free);

    odd_page_add_actions(page, &table, self);
    odd_page_add_buttons(page, ODD_SLOT_TOOLS,
                         "| brush terrain-brush rectangle fill eraser picker");
    g_signal_connect(odd_page_canvas(page), "context", G_CALLBACK(on_context), self);

    self->tilesets = odd_tileset_panel_new(page, self->kit);
    add_options(self);
    odd_page_add(page, ODD_SLOT_OUTLINE, GTK_WIDGET(odd_layer_panel_new(page)));
    odd_lane_page_add_panel(page, GTK_WIDGET(self->tilesets), ODD_NEEDS_TILESETS);
    g_signal_connect_swapped(page, "actions-changed", G_CALLBACK(show_options), self);
    show_options(self);
}
