#include "shared/draw/stamps.h"

#include "shared/base/random.h"

#include <string.h>

enum {
    MOST_BYTES = 64 << 20,
    ALPHA = 3, /* the channels are blue, green, red and alpha, from the lowest byte */
};

/* One stamp's part of a motif at some size. */
typedef struct {
    OddMotif motif;
    int width, height;
    int x, y;
} Key;

struct OddStamps {
    GHashTable *table; /* Key to OddStamp */
    gsize bytes;
};

static guint hash_key(const void *data)
{
    const Key *key = data;
    const OddMotif *motif = &key->motif;
    return (guint)ODD_HASH(GPOINTER_TO_SIZE(motif->image), motif->rect.x, motif->rect.y,
                           motif->flips ^ motif->tint, key->width, key->height, key->x, key->y);
}

static gboolean keys_equal(const void *a, const void *b)
{
    G_STATIC_ASSERT(sizeof(Key) == sizeof(void *) + 10 * sizeof(int)); /* no padding */
    return memcmp(a, b, sizeof(Key)) == 0;
}

OddStamps *odd_stamps_new(void)
{
    OddStamps *stamps = g_new0(OddStamps, 1);
    stamps->table = g_hash_table_new_full(hash_key, keys_equal, g_free, g_free);
    return stamps;
}

void odd_stamps_free(OddStamps *stamps)
{
    g_hash_table_unref(stamps->table);
    g_free(stamps);
}

void odd_stamps_forget(OddStamps *stamps)
{
    g_hash_table_remove_all(stamps->table);
    stamps->bytes = 0;
}

bool odd_stamps_are_full(const OddStamps *stamps)
{
    return stamps->bytes > MOST_BYTES;
}

/* The image's pixels that one pixel of a stamp covers along one axis. Weighing them by their
 * overlap keeps pixel art crisp when it grows, and averages it when it shrinks. */
typedef struct {
    int first, last;
    float first_weight, weight, last_weight;
} Cover;

static Cover cover_of(int index, int count, int source_count, bool reversed)
{
    /* In parts of which an image's pixel has `count`. */
    gint64 from = (gint64)(reversed ? count - 1 - index : index) * source_count;
    gint64 to = from + source_count, first = from / count, last = (to - 1) / count;
    float whole = (float)source_count;
    return (Cover){(int)first, (int)last, (float)(MIN(to, (first + 1) * count) - from) / whole,
                   (float)count / whole, (float)(to - last * count) / whole};
}

static float weight_of(const Cover *cover, int index)
{
    return index == cover->first  ? cover->first_weight
           : index == cover->last ? cover->last_weight
                                  : cover->weight;
}

static guint32 average(const guint32 *origin, gsize x_step, gsize y_step, const Cover *across,
                       const Cover *down)
{
    if (across->first == across->last && down->first == down->last)
        return origin[across->first * x_step + down->first * y_step];
    float sums[4] = {0};
    for (int y = down->first; y <= down->last; y++) {
        for (int x = across->first; x <= across->last; x++) {
            guint32 pixel = origin[x * x_step + y * y_step];
            float weight = weight_of(across, x) * weight_of(down, y);
            for (int i = 0; i <= ALPHA; i++)
                sums[i] += weight * (float)(pixel >> 8 * i & 255);
        }
    }
    guint32 pixel = 0;
    for (int i = 0; i <= ALPHA; i++)
        pixel |= (guint32)MIN(sums[i] + 0.5F, 255) << 8 * i;
    return pixel;
}

/* As Tiled does it: the more a pixel is transparent, the more it takes the tint's own colour. */
static guint32 tinted(guint32 pixel, OddTmxColour tint)
{
    bool coloured = (tint & 0xffffff) != 0xffffff;
    guint32 own = pixel >> 24, opacity = tint >> 24, alpha = (own * opacity + 127) / 255;
    guint32 result = alpha << 24;
    for (int i = 0; i < ALPHA; i++) {
        guint32 value = pixel >> 8 * i & 255, factor = tint >> 8 * i & 255;
        value = coloured ? (value + 255 - own) * factor * alpha : value * opacity * 255;
        result |= (value + 255 * 255 / 2) / (255 * 255) << 8 * i;
    }
    return result;
}

static OddStamp *cut_stamp(const Key *key)
{
    const OddMotif *motif = &key->motif;
    int width = MIN(key->width - key->x, ODD_STAMP_SIDE);
    int height = MIN(key->height - key->y, ODD_STAMP_SIDE);
    OddStamp *stamp = g_malloc(sizeof(OddStamp) + sizeof(guint32) * width * height);
    *stamp = (OddStamp){width, height, true};

    bool diagonal = motif->flips & ODD_TMX_FLIP_DIAGONAL;
    gsize stride = cairo_image_surface_get_width(motif->image);
    const guint32 *origin = (void *)cairo_image_surface_get_data(motif->image);
    origin += motif->rect.y * stride + motif->rect.x;
    Cover columns[ODD_STAMP_SIDE];
    for (int x = 0; x < width; x++)
        columns[x] =
            cover_of(key->x + x, key->width, diagonal ? motif->rect.height : motif->rect.width,
                     motif->flips & ODD_TMX_FLIP_HORIZONTAL);
    guint32 *to = stamp->pixels;
    for (int y = 0; y < height; y++) {
        Cover row =
            cover_of(key->y + y, key->height, diagonal ? motif->rect.width : motif->rect.height,
                     motif->flips & ODD_TMX_FLIP_VERTICAL);
        for (int x = 0; x < width; x++) {
            guint32 pixel =
                average(origin, diagonal ? stride : 1, diagonal ? 1 : stride, &columns[x], &row);
            *to = motif->tint == G_MAXUINT32 ? pixel : tinted(pixel, motif->tint);
            stamp->opaque &= *to++ >> 24 == 255;
        }
    }
    return stamp;
}

static const OddStamp *find_stamp(OddStamps *stamps, const Key *key)
{
    OddStamp *stamp = g_hash_table_lookup(stamps->table, key);
    if (!stamp) {
        stamp = cut_stamp(key);
        stamps->bytes += 2 * sizeof(Key) + sizeof(guint32) * stamp->width * stamp->height;
        g_hash_table_insert(stamps->table, g_memdup2(key, sizeof(Key)), stamp);
    }
    return stamp;
}

const OddStamp *odd_stamps_get(OddStamps *stamps, const OddMotif *motif, int width, int height)
{
    g_assert(MAX(width, height) <= ODD_STAMP_SIDE);
    return find_stamp(stamps, &(Key){*motif, width, height});
}

void odd_raster_press(const OddRaster *raster, const OddStamp *stamp, int x, int y)
{
    x -= raster->area.x;
    y -= raster->area.y;
    int left = MAX(x, 0), width = MIN(x + stamp->width, raster->area.width) - left;
    int bottom = MIN(y + stamp->height, raster->area.height);
    for (int row = MAX(y, 0); row < bottom && width > 0; row++) {
        const guint32 *from = stamp->pixels + (gsize)(row - y) * stamp->width + (left - x);
        guint32 *to = raster->pixels + (gsize)row * raster->area.width + left;
        if (stamp->opaque) {
            memcpy(to, from, sizeof(guint32) * width);
            continue;
        }
        for (int i = 0; i < width; i++)
            if (from[i])
                to[i] = odd_pixel_over(from[i], to[i]);
    }
}

void odd_raster_draw(const OddRaster *raster, OddStamps *stamps, const OddMotif *motif,
                     OddTmxRect place)
{
    OddTmxRect seen = odd_tmx_rect_intersection(place, raster->area);
    if (seen.width <= 0 || seen.height <= 0)
        return;
    int left = seen.x - place.x, top = seen.y - place.y;
    Key key = {*motif, place.width, place.height};
    for (key.y = top - top % ODD_STAMP_SIDE; key.y < top + seen.height; key.y += ODD_STAMP_SIDE)
        for (key.x = left - left % ODD_STAMP_SIDE; key.x < left + seen.width;
             key.x += ODD_STAMP_SIDE)
            odd_raster_press(raster, find_stamp(stamps, &key), place.x + key.x, place.y + key.y);
}
