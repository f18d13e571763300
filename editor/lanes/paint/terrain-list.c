#include "editor/lanes/paint/terrain-list.h"

#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define ROW_KEY "terrain"

enum {
    THUMBNAIL = 24
};

typedef struct {
    OddPaintKit *kit;
    OddTerrainChoice terrain;
    guint32 gid; /* of the tile that stands for it, or 0 */
    OddTmxColour colour;
} Swatch;

/* The one that the colour names, or else the one that has most of it. */
static guint32 typical_gid(const OddTmxWangSet *set, OddTerrainChoice terrain)
{
    int best = g_array_index(set->colours, OddTmxWangColour, terrain.colour - 1).tile;
    int most = best < 0 ? 0 : ODD_WANG_PLACES;
    ODD_EACH (const OddTmxWangTile, tile, set->tiles) {
        int count = 0;
        for (int place = 0; place < ODD_WANG_PLACES; place++)
            count += tile->colours[place] == terrain.colour;
        if (count > most) {
            most = count;
            best = (int)tile->tile;
        }
    }
    return best < 0 ? 0 : terrain.first_gid + best;
}

static void paint_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Swatch *swatch = data;
    OddBounds box = {{0, 0}, {width, height}};
    odd_path_rounded(cr, box, 4);
    cairo_clip(cr);
    odd_set_colour(cr, odd_rgb(swatch->colour & 0xffffff), swatch->gid ? 0.3 : 1);
    cairo_paint(cr);
    odd_paint_tile(cr, swatch->kit->painter, odd_lane_document_map(swatch->kit->document),
                   swatch->gid, box);
}

static GtkWidget *new_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, "max-width-chars", 14, NULL);
}

static GtkWidget *new_row(OddPaintKit *kit, const OddTmxWangSet *set, OddTerrainChoice terrain)
{
    Swatch *swatch = g_memdup2(&(Swatch){kit, terrain}, sizeof *swatch);
    const char *name = _("Erase");
    GtkWidget *picture;
    if (terrain.colour) {
        const OddTmxWangColour *colour =
            &g_array_index(set->colours, OddTmxWangColour, terrain.colour - 1);
        name = *colour->name ? colour->name : set->name;
        swatch->gid = typical_gid(set, terrain);
        swatch->colour = colour->colour;
        picture = gtk_drawing_area_new();
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), paint_swatch, swatch, NULL);
    } else {
        picture = gtk_image_new_from_icon_name("odd-eraser-symbolic");
    }
    gtk_widget_set_size_request(picture, THUMBNAIL, THUMBNAIL);
    gtk_widget_set_valign(picture, GTK_ALIGN_CENTER);
    GtkWidget *of_set = new_label(set->name);
    g_object_set(of_set, "hexpand", TRUE, "xalign", 1.0, "css-classes",
                 (const char *[]){"dim-label", "caption", NULL}, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box), new_label(name));
    gtk_box_append(GTK_BOX(box), of_set);

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, set->name, -1);
    g_object_set_data_full(G_OBJECT(row), ROW_KEY, swatch, g_free);
    return row;
}

void odd_terrain_list_fill(GtkListBox *list, OddPaintKit *kit, const OddTmxTileset *tileset)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    for (guint i = 0; tileset && i < tileset->wang_sets->len; i++) {
        const OddTmxWangSet *set = &g_array_index(tileset->wang_sets, OddTmxWangSet, i);
        guint rows = set->colours->len + 1; /* the last erases */
        for (guint colour = 1; colour <= rows; colour++)
            gtk_list_box_append(
                list, new_row(kit, set, (OddTerrainChoice){tileset->first_gid, i, colour % rows}));
    }
}

OddTerrainChoice odd_terrain_list_choice(GtkListBoxRow *row)
{
    return ((Swatch *)g_object_get_data(G_OBJECT(row), ROW_KEY))->terrain;
}

void odd_terrain_list_select(GtkListBox *list, OddTerrainChoice terrain)
{
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++) {
        OddTerrainChoice own = odd_terrain_list_choice(row);
        if (own.first_gid == terrain.first_gid && own.set == terrain.set &&
            own.colour == terrain.colour)
            break;
    }
    gtk_list_box_select_row(list, row);
}
