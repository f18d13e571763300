#include "shared/tmx/tileset.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/tmx/reader.h"

#define MAX_TILE_ID (~ODD_TMX_FLAGS)

/* Row by row, so that an index gives the anchor. */
static const char *const alignments[] = {
    "topleft", "top",        "topright", "left",        "center",
    "right",   "bottomleft", "bottom",   "bottomright", NULL,
};

static const char *const wang_kinds[] = {"corner", "edge", "mixed", NULL};

static int compare_tiles(const void *a, const void *b)
{
    return ODD_COMPARE(((const OddTmxTile *)a)->id, ((const OddTmxTile *)b)->id);
}

OddTmxTileRef odd_tmx_tileset_tile(const OddTmxTileset *tileset, guint32 id)
{
    OddTmxTileRef found = {tileset, id};
    const GArray *tiles = tileset->tiles;
    if (tiles->len)
        found.tile =
            bsearch(&(OddTmxTile){id}, tiles->data, tiles->len, sizeof(OddTmxTile), compare_tiles);
    if (tileset->is_collection) {
        if (found.tile && (found.tile->image.path || found.tile->image.bytes)) {
            found.image = &found.tile->image;
            found.rect = found.tile->rect;
        }
    } else if (id < tileset->id_count) {
        int column = (int)id % tileset->columns;
        int row = (int)id / tileset->columns;
        found.image = &tileset->image;
        found.rect = (OddTmxRect){
            tileset->margin + column * (tileset->tile_width + tileset->spacing),
            tileset->margin + row * (tileset->tile_height + tileset->spacing),
            tileset->tile_width,
            tileset->tile_height,
        };
    }
    return found;
}

static int read_pixels(OddTmxReader *reader, const xmlNode *element, const char *name, int fallback)
{
    return (int)odd_tmx_int(reader, element, name, 0, ODD_MAX_IMAGE_PIXELS, fallback);
}

static guint32 read_tile_id(OddTmxReader *reader, const xmlNode *element, const char *name)
{
    /* One that no cell could name must not stand for the first tile. */
    gint64 id = odd_tmx_int(reader, element, name, G_MININT, G_MAXINT, 0);
    return id < 0 || id > MAX_TILE_ID ? MAX_TILE_ID : id;
}

static GArray *read_frames(OddTmxReader *reader, const xmlNode *tile)
{
    GArray *frames = odd_tmx_array(reader, sizeof(OddTmxFrame));
    ODD_XML_EACH (animation, tile, "animation") {
        ODD_XML_EACH (element, animation, "frame") {
            OddTmxFrame frame = {read_tile_id(reader, element, "tileid")};
            frame.milliseconds = (int)odd_tmx_int(reader, element, "duration", 0, G_MAXINT, 0);
            g_array_append_val(frames, frame);
        }
    }
    return frames;
}

static OddTmxTile read_tile(OddTmxReader *reader, const xmlNode *element)
{
    OddTmxTile tile = {read_tile_id(reader, element, "id"), odd_tmx_type_of(element)};
    tile.probability = odd_tmx_number(reader, element, "probability", 1);
    tile.image = odd_tmx_read_image(reader, odd_tmx_child(element, "image"));
    tile.rect.x = read_pixels(reader, element, "x", 0);
    tile.rect.y = read_pixels(reader, element, "y", 0);
    tile.rect.width = read_pixels(reader, element, "width", tile.image.width);
    tile.rect.height = read_pixels(reader, element, "height", tile.image.height);
    tile.frames = read_frames(reader, element);
    tile.properties = odd_tmx_read_properties(reader, element);
    return tile;
}

static void read_wang_tile(OddTmxReader *reader, const xmlNode *element, OddTmxWangSet *set)
{
    /* Before Tiled 1.5 it was one hexadecimal number, of another kind of set. */
    const char *text = odd_tmx_text(element, "wangid");
    OddTmxWangTile tile = {read_tile_id(reader, element, "tileid")};
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    guint most = MIN(set->colours->len, G_MAXUINT8);
    bool valid = g_strv_length(parts) == G_N_ELEMENTS(tile.colours);
    for (guint i = 0; valid && parts[i]; i++) {
        double colour;
        valid = odd_tmx_parse_number(parts[i], &colour) && colour == floor(colour) && colour >= 0 &&
                colour <= most;
        tile.colours[i] = valid ? (guint8)colour : 0;
    }
    if (valid)
        g_array_append_val(set->tiles, tile);
}

static OddTmxWangSet read_wang_set(OddTmxReader *reader, const xmlNode *element)
{
    int kind = odd_choice_index(wang_kinds, odd_tmx_text(element, "type"));
    OddTmxWangSet set = {odd_tmx_text(element, "name"), kind < 0 ? ODD_TMX_WANG_MIXED : kind};
    set.colours = odd_tmx_array(reader, sizeof(OddTmxWangColour));
    set.tiles = odd_tmx_array(reader, sizeof(OddTmxWangTile));
    set.properties = odd_tmx_read_properties(reader, element);
    ODD_XML_EACH (child, element, "wangcolor") {
        OddTmxWangColour colour = {odd_tmx_text(child, "name")};
        colour.colour = odd_tmx_colour(child, "color", 0);
        colour.tile = (int)odd_tmx_int(reader, child, "tile", -1, MAX_TILE_ID, -1);
        colour.probability = odd_tmx_number(reader, child, "probability", 1);
        colour.properties = odd_tmx_read_properties(reader, child);
        g_array_append_val(set.colours, colour);
    }
    ODD_XML_EACH (child, element, "wangtile")
        read_wang_tile(reader, child, &set);
    return set;
}

static int count_across(const OddTmxTileset *tileset, int image, int tile)
{
    return MAX(0, (image - tileset->margin + tileset->spacing) / (tile + tileset->spacing));
}

static bool is_sheet(const xmlNode *tileset)
{
    const xmlNode *image = odd_tmx_child(tileset, "image");
    return *odd_tmx_text(image, "source") || odd_tmx_child(image, "data");
}

bool odd_tmx_check_tileset(const xmlNode *element, GError **error)
{
    static const char *const sides[] = {"tilewidth", "tileheight"};
    OddTmxReader reader = {0};
    for (guint i = 0; is_sheet(element) && i < G_N_ELEMENTS(sides); i++)
        if (!odd_tmx_int(&reader, element, sides[i], 1, ODD_TMX_MAX_TILE_SIDE, 0))
            return odd_xml_fail(element, error, ODD_ERROR_INVALID,
                                _("the tileset's %s is “%s”, but must be a whole number from 1 to "
                                  "%d"),
                                sides[i], odd_tmx_text(element, sides[i]), ODD_TMX_MAX_TILE_SIDE);
    return true;
}

/* The image decides, as in Tiled; the attributes count only while its size is unknown. */
static void cut_sheet(OddTmxReader *reader, const xmlNode *element, OddTmxTileset *tileset)
{
    /* One that is embedded in a template spoils only itself. */
    bool in_map = element->doc == reader->map->document->tree;
    if (!odd_tmx_check_tileset(element, in_map ? odd_tmx_error(reader) : NULL))
        return;
    gint64 count = odd_tmx_int(reader, element, "tilecount", 0, MAX_TILE_ID, 0);
    int rows = count_across(tileset, ODD_MAX_IMAGE_PIXELS, tileset->tile_height);
    if (tileset->image.width && tileset->image.height) {
        tileset->columns = count_across(tileset, tileset->image.width, tileset->tile_width);
        rows = count_across(tileset, tileset->image.height, tileset->tile_height);
        count = MAX_TILE_ID;
    }
    tileset->columns =
        MIN(tileset->columns, count_across(tileset, ODD_MAX_IMAGE_PIXELS, tileset->tile_width));
    tileset->id_count = MIN(count, (gint64)tileset->columns * rows);
}

static void read_drawing(OddTmxReader *reader, const xmlNode *element, OddTmxTileset *tileset)
{
    tileset->tile_width = read_pixels(reader, element, "tilewidth", 0);
    tileset->tile_height = read_pixels(reader, element, "tileheight", 0);
    tileset->margin = read_pixels(reader, element, "margin", 0);
    tileset->spacing = read_pixels(reader, element, "spacing", 0);
    tileset->columns = read_pixels(reader, element, "columns", 0);
    tileset->offset =
        odd_tmx_vec(reader, odd_tmx_child(element, "tileoffset"), "x", "y", odd_vec(0, 0));
    int alignment = odd_choice_index(alignments, odd_tmx_text(element, "objectalignment"));
    div_t place = div(alignment, 3);
    tileset->anchor = alignment < 0 ? odd_vec(0, 1) : odd_vec(place.rem / 2.0, place.quot / 2.0);
    tileset->fits_grid = g_str_equal(odd_tmx_text(element, "tilerendersize"), "grid");
    tileset->keeps_aspect = g_str_equal(odd_tmx_text(element, "fillmode"), "preserve-aspect-fit");
}

/* As in Tiled, a later description of one tile goes over the earlier. */
static void merge_repeated(GArray *tiles)
{
    guint count = 0;
    ODD_EACH (OddTmxTile, tile, tiles) {
        if (count && g_array_index(tiles, OddTmxTile, count - 1).id == tile->id) {
            const OddTmxTile *earlier = &g_array_index(tiles, OddTmxTile, --count);
            odd_tmx_inherit_properties(tile->properties, earlier->properties);
            tile->frames = tile->frames->len ? tile->frames : earlier->frames;
            if (!tile->image.path && !tile->image.bytes) {
                tile->image = earlier->image;
                tile->rect = earlier->rect;
            }
        }
        g_array_index(tiles, OddTmxTile, count++) = *tile;
    }
    g_array_set_size(tiles, count);
}

static void read_tiles(OddTmxReader *reader, const xmlNode *element, OddTmxTileset *tileset)
{
    tileset->is_collection = !is_sheet(element);
    tileset->image = odd_tmx_read_image(reader, odd_tmx_child(element, "image"));
    if (!tileset->is_collection)
        cut_sheet(reader, element, tileset);
    ODD_XML_EACH (child, element, "tile") {
        OddTmxTile tile = read_tile(reader, child);
        if (tile.id == MAX_TILE_ID)
            continue;
        g_array_append_val(tileset->tiles, tile);
        if (tileset->is_collection)
            tileset->id_count = MAX(tileset->id_count, tile.id + 1);
    }
    g_array_sort(tileset->tiles, compare_tiles);
    merge_repeated(tileset->tiles);
    ODD_XML_EACH (sets, element, "wangsets") {
        ODD_XML_EACH (child, sets, "wangset") {
            OddTmxWangSet set = read_wang_set(reader, child);
            g_array_append_val(tileset->wang_sets, set);
        }
    }
}

OddTmxTileset *odd_tmx_read_tileset(OddTmxReader *reader, const xmlNode *element)
{
    OddTmxTileset *tileset = odd_tmx_alloc(reader, sizeof *tileset);
    gint64 first_gid = odd_tmx_int(reader, element, "firstgid", 0, G_MAXUINT32, 0);
    tileset->first_gid = MIN(first_gid, MAX_TILE_ID);
    const OddTmxFile *file = odd_tmx_need(reader, element, "source", ODD_TMX_TILESET_FILE);
    if (file) {
        tileset->path = file->path;
        tileset->missing = file->error;
        element = file->error ? NULL : xmlDocGetRootElement(file->tree);
    }
    tileset->name = tileset->missing ? odd_tmx_keep(reader, g_path_get_basename(tileset->path))
                                     : odd_tmx_text(element, "name");
    tileset->tiles = odd_tmx_array(reader, sizeof(OddTmxTile));
    tileset->wang_sets = odd_tmx_array(reader, sizeof(OddTmxWangSet));
    tileset->properties = odd_tmx_read_properties(reader, element);
    read_drawing(reader, element, tileset);
    if (element)
        read_tiles(reader, element, tileset);
    return tileset;
}
