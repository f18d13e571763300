#include "editor/lanes/paint/tile-sheet.h"

#include "shared/draw/shapes.h"

#define ZOOM_STEP 1.25

/* In pixels, but for the first. */
enum {
    COLLECTION_COLUMNS = 5,
    USUAL_WIDTH = 250,
    LEAST_START = 25,
    MOST_START = 50,
    LEAST_PITCH = 9,
    MOST_PITCH = 200,
    MOST_LENGTH = 1 << 24,
};

struct _OddTileSheet {
    GtkWidget parent_instance;
    OddPaintKit *kit;
    guint32 first_gid;
    int columns, rows;
    int pitch;            /* from one tile to the next, with a pixel between them */
    OddCell anchor, head; /* the corners of what was last chosen */
    bool choosing;
    GHashTable *marked; /* the stamp's gids */
};

G_DEFINE_FINAL_TYPE(OddTileSheet, odd_tile_sheet, GTK_TYPE_WIDGET)

static const OddTmx *map_of(OddTileSheet *self)
{
    return odd_lane_document_map(self->kit->document);
}

static const OddTmxTileset *tileset_of(OddTileSheet *self)
{
    return self->first_gid ? odd_tmx_tile(map_of(self), self->first_gid).tileset : NULL;
}

static guint count_tiles(const OddTmxTileset *tileset)
{
    return tileset->is_collection ? tileset->tiles->len : tileset->id_count;
}

/* 0 past the last tile. A collection's gaps are closed. */
static guint32 gid_at(OddTileSheet *self, int x, int y)
{
    const OddTmxTileset *tileset = tileset_of(self);
    guint index = (guint)y * self->columns + x;
    if (!tileset || index >= count_tiles(tileset))
        return 0;
    return self->first_gid +
           (tileset->is_collection ? g_array_index(tileset->tiles, OddTmxTile, index).id : index);
}

static OddCell place_of(OddTileSheet *self, guint32 gid)
{
    OddTmxTileRef tile = odd_tmx_tile(map_of(self), gid);
    bool listed = tile.tileset->is_collection && tile.tile;
    int index = listed ? (int)(tile.tile - (OddTmxTile *)tile.tileset->tiles->data) : (int)tile.id;
    return (OddCell){index % self->columns, index / self->columns};
}

static GtkScrollable *viewport_of(OddTileSheet *self)
{
    return GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
}

static void reveal(OddTileSheet *self, OddCell cell)
{
    double pitch = self->pitch;
    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(viewport_of(self)), cell.x * pitch,
                              (cell.x + 1) * pitch);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(viewport_of(self)), cell.y * pitch,
                              (cell.y + 1) * pitch);
}

static void set_pitch(OddTileSheet *self, int pitch)
{
    self->pitch = CLAMP(pitch, LEAST_PITCH, MOST_PITCH);
    gtk_widget_set_size_request(GTK_WIDGET(self),
                                (int)fmin((double)self->columns * self->pitch, MOST_LENGTH),
                                (int)fmin((double)self->rows * self->pitch, MOST_LENGTH));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void odd_tile_sheet_show(OddTileSheet *self, OddPaintKit *kit, guint32 first_gid)
{
    int old_columns = self->first_gid == first_gid ? self->columns : 0;
    self->kit = kit;
    self->first_gid = first_gid;
    const OddTmxTileset *tileset = tileset_of(self);
    self->columns =
        tileset && !tileset->is_collection ? MAX(tileset->columns, 1) : COLLECTION_COLUMNS;
    self->rows = tileset ? (int)((count_tiles(tileset) + self->columns - 1) / self->columns) : 0;
    if (self->columns != old_columns) {
        self->anchor = self->head = (OddCell){0};
        self->pitch = CLAMP(USUAL_WIDTH / self->columns, LEAST_START, MOST_START);
    }
    set_pitch(self, self->pitch);
}

void odd_tile_sheet_follow(OddTileSheet *self)
{
    const OddTileStamp *stamp = self->kit->stamp;
    g_hash_table_remove_all(self->marked);
    guint32 first = 0;
    for (int i = 0; stamp && i < stamp->width * stamp->height; i++) {
        guint32 gid = stamp->gids[i] & ~ODD_TMX_FLAGS;
        g_hash_table_add(self->marked, GUINT_TO_POINTER(gid));
        if (!first && gid && odd_tmx_tile(map_of(self), gid).tileset == tileset_of(self))
            first = gid;
    }
    if (first && !self->choosing)
        self->anchor = self->head = place_of(self, first);
    if (first)
        reveal(self, self->head);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void choose(OddTileSheet *self, int x, int y, bool extend)
{
    if (self->rows == 0)
        return;
    self->head = (OddCell){CLAMP(x, 0, self->columns - 1), CLAMP(y, 0, self->rows - 1)};
    if (!extend)
        self->anchor = self->head;
    OddTmxRect box = odd_tmx_rect_union((OddTmxRect){self->anchor.x, self->anchor.y, 1, 1},
                                        (OddTmxRect){self->head.x, self->head.y, 1, 1});
    if (!gid_at(self, box.x, box.y))
        return;
    OddTileStamp *stamp = odd_tile_stamp_new(box.width, box.height);
    for (int i = 0; i < box.width * box.height; i++)
        stamp->gids[i] = gid_at(self, box.x + i % box.width, box.y + i / box.width);
    self->choosing = true;
    odd_paint_kit_set_stamp(self->kit, stamp);
    self->choosing = false;
}

static void on_drag_begin(OddTileSheet *self, double x, double y, GtkEventController *drag)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    choose(self, (int)x / self->pitch, (int)y / self->pitch,
           gtk_event_controller_get_current_event_state(drag) & GDK_SHIFT_MASK);
}

static void on_drag_update(OddTileSheet *self, double x, double y, GtkGestureDrag *drag)
{
    OddVec start;
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    choose(self, (int)(start.x + x) / self->pitch, (int)(start.y + y) / self->pitch, true);
}

static gboolean on_key(OddTileSheet *self, guint key, guint code, GdkModifierType state)
{
    int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    bool chooses = x || y || key == GDK_KEY_space || key == GDK_KEY_Return;
    if (chooses)
        choose(self, self->head.x + x, self->head.y + y, state & GDK_SHIFT_MASK);
    return chooses;
}

static gboolean on_scroll(OddTileSheet *self, double x, double y, GtkEventController *scroll)
{
    bool zooms = gtk_event_controller_get_current_event_state(scroll) & GDK_CONTROL_MASK;
    if (zooms)
        set_pitch(self, (int)round(self->pitch * pow(ZOOM_STEP, -y)));
    return zooms;
}

static void paint_tile(OddTileSheet *self, cairo_t *cr, int x, int y, guint32 gid)
{
    OddVec corner = {(double)x * self->pitch, (double)y * self->pitch};
    double side = self->pitch - 1;
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.18);
    cairo_rectangle(cr, corner.x, corner.y, side, side);
    cairo_fill(cr);
    odd_paint_tile(cr, self->kit->painter, map_of(self), gid,
                   (OddBounds){corner, {corner.x + side, corner.y + side}});
    if (!g_hash_table_contains(self->marked, GUINT_TO_POINTER(gid)))
        return;
    OddColour accent = odd_rgb(0x3584e4);
    cairo_rectangle(cr, corner.x + 1, corner.y + 1, side - 2, side - 2);
    odd_set_colour(cr, accent, 0.3);
    cairo_fill_preserve(cr);
    odd_stroke(cr, accent, 2);
    cairo_rectangle(cr, corner.x + 2.5, corner.y + 2.5, side - 5, side - 5);
    odd_stroke(cr, odd_rgb(0xffffff), 1);
}

/* Only what is in sight, since a tileset may have many thousands. */
static void odd_tile_sheet_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OddTileSheet *self = ODD_TILE_SHEET(widget);
    graphene_rect_t sight;
    if (self->rows == 0 ||
        !gtk_widget_compute_bounds(gtk_widget_get_parent(widget), widget, &sight))
        return;
    OddVec min = odd_vec_scale(odd_vec(sight.origin.x, sight.origin.y), 1.0 / self->pitch);
    OddVec max = odd_vec_step(min, odd_vec(sight.size.width, sight.size.height), 1.0 / self->pitch);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &sight);
    for (int y = MAX((int)min.y, 0); y < MIN(max.y, self->rows); y++)
        for (int x = MAX((int)min.x, 0); x < MIN(max.x, self->columns); x++)
            if (gid_at(self, x, y))
                paint_tile(self, cr, x, y, gid_at(self, x, y));
    cairo_destroy(cr);
}

static void odd_tile_sheet_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(odd_tile_sheet_parent_class)->realize(widget);
    GtkScrollable *viewport = viewport_of(ODD_TILE_SHEET(widget));
    GtkAdjustment *both[] = {gtk_scrollable_get_hadjustment(viewport),
                             gtk_scrollable_get_vadjustment(viewport)};
    for (int i = 0; i < 4; i++)
        g_signal_connect_object(both[i % 2], i < 2 ? "changed" : "value-changed",
                                G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void odd_tile_sheet_finalize(GObject *object)
{
    g_hash_table_unref(ODD_TILE_SHEET(object)->marked);
    G_OBJECT_CLASS(odd_tile_sheet_parent_class)->finalize(object);
}

static void odd_tile_sheet_class_init(OddTileSheetClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_tile_sheet_finalize;
    widget->snapshot = odd_tile_sheet_snapshot;
    widget->realize = odd_tile_sheet_realize;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID);
}

static GtkEventController *attach(OddTileSheet *self, void *controller, const char *signal,
                                  GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void odd_tile_sheet_init(OddTileSheet *self)
{
    self->marked = g_hash_table_new(NULL, NULL);
    self->pitch = LEAST_START;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    GtkEventController *drag =
        attach(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    attach(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    attach(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
           G_CALLBACK(on_scroll));
}
