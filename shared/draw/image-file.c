#include "shared/draw/image-file.h"

#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/memory.h"
#include "shared/tmx/image-size.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <webp/demux.h>

enum {
    BITE = 4096 /* bytes, between looks at whether the header is through */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

static bool fail_to_read(const char *name, const char *cause, GError **error)
{
    return odd_fail(error, ODD_ERROR_SYNTAX, _("%s: not a picture that can be read: %s"), name,
                    cause ? cause : _("it has no pixels"));
}

static bool is_webp(GBytes *bytes)
{
    const char *head = g_bytes_get_region(bytes, 12, 0, 1);
    return head && memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WEBP", 4) == 0;
}

/* A TGA file has no signature, and may begin just like an icon, so it goes by its name. */
static GdkPixbufLoader *loader_for(GBytes *bytes, const char *name)
{
    int size[2];
    bool is_tga =
        odd_path_has_ending(name, ".tga") && !odd_tmx_image_size(bytes, &size[0], &size[1]);
    GdkPixbufLoader *loader = is_tga ? gdk_pixbuf_loader_new_with_type("tga", NULL) : NULL;
    return loader ? loader : gdk_pixbuf_loader_new();
}

typedef struct {
    int size[2];
    bool is_scalable;
    bool comes_in_rows; /* its loader tells of each row, and does not mind if the rest never come */
} Header;

/* A size of nothing tells the loader to stop. But then TGA's and PNM's fail with no cause,
 * which draws a warning, so they only get no more data. */
static void note_size(GdkPixbufLoader *loader, int width, int height, Header *header)
{
    static const char *const in_rows[] = {"png", "bmp", "ico", "pnm", NULL};
    static const char *const unstoppable[] = {"tga", "pnm", NULL};
    GdkPixbufFormat *format = gdk_pixbuf_loader_get_format(loader);
    g_autofree char *type = gdk_pixbuf_format_get_name(format);
    *header = (Header){
        {width, height}, gdk_pixbuf_format_is_scalable(format), g_strv_contains(in_rows, type)};
    if (!g_strv_contains(unstoppable, type))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static bool read_header(GBytes *bytes, const char *name, Header *header, GError **error)
{
    int *size = header->size;
    *header = (Header){0};
    if (is_webp(bytes))
        return odd_tmx_image_size(bytes, &size[0], &size[1]) || fail_to_read(name, NULL, error);

    g_autoptr(GdkPixbufLoader) loader = loader_for(bytes, name);
    g_autoptr(GError) cause = NULL;
    gsize length;
    const guchar *data = g_bytes_get_data(bytes, &length);
    g_signal_connect(loader, "size-prepared", G_CALLBACK(note_size), header);
    for (gsize done = 0; done < length && !size[0] && !cause; done += BITE)
        gdk_pixbuf_loader_write(loader, data + done, MIN(BITE, length - done), &cause);
    gdk_pixbuf_loader_close(loader, cause ? NULL : &cause);
    return (size[0] > 0 && size[1] > 0) || fail_to_read(name, cause ? cause->message : NULL, error);
}

bool odd_image_measure(GBytes *bytes, const char *name, int size[2], GError **error)
{
    Header header;
    bool ok = read_header(bytes, name, &header, error);
    memcpy(size, header.size, sizeof header.size);
    return ok;
}

/* Likewise, and it refuses a picture that is past the limits or the memory. */
static bool admit(GBytes *bytes, const char *name, Header *header, GError **error)
{
    if (!read_header(bytes, name, header, error))
        return false;
    const int *size = header->size;
    guint64 pixels = (guint64)size[0] * size[1];
    if (pixels > ODD_MAX_IMAGE_PIXELS || MAX(size[0], size[1]) > ODD_MAX_PNG_SIDE)
        return odd_fail(
            error, ODD_ERROR_LIMIT,
            _("%s: the picture is %d × %d pixels, past the limit of %d a side or %d in all"), name,
            size[0], size[1], ODD_MAX_PNG_SIDE, ODD_MAX_IMAGE_PIXELS);
    return header->is_scalable || odd_memory_require(2 * pixels * sizeof(guint32), name, error);
}

/* Of an animation it takes the first frame, as Tiled does. */
static GdkPixbuf *decode_webp(GBytes *bytes, const char *name, const int size[2], GError **error)
{
    WebPData data = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    g_autoptr(WebPAnimDecoder) decoder = WebPAnimDecoderNew(&data, NULL);
    WebPAnimInfo info;
    guint8 *pixels = NULL;
    int time = 0;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder, &info) ||
        !WebPAnimDecoderGetNext(decoder, &pixels, &time)) {
        fail_to_read(name, _("its WebP data is damaged or cut short"), error);
        return NULL;
    }
    int width = (int)info.canvas_width;
    g_autoptr(GdkPixbuf) frame = gdk_pixbuf_new_from_data(
        pixels, GDK_COLORSPACE_RGB, true, 8, width, (int)info.canvas_height, 4 * width, NULL, NULL);
    GdkPixbuf *pixbuf = gdk_pixbuf_scale_simple(frame, size[0], size[1], GDK_INTERP_BILINEAR);
    if (!pixbuf)
        fail_to_read(name, g_strerror(ENOMEM), error);
    return pixbuf;
}

static void set_size(GdkPixbufLoader *loader, int width, int height, const int *size)
{
    gdk_pixbuf_loader_set_size(loader, size[0], size[1]);
}

static void count_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, gint64 *rows)
{
    *rows += height;
}

/* `rows`, which may be NULL, gains those that the loader tells of. */
static GdkPixbuf *decode(GBytes *bytes, const char *name, const int size[2], gint64 *rows,
                         GError **error)
{
    if (is_webp(bytes))
        return decode_webp(bytes, name, size, error);
    g_autoptr(GdkPixbufLoader) loader = loader_for(bytes, name);
    g_autoptr(GError) cause = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(set_size), (void *)size);
    if (rows)
        g_signal_connect(loader, "area-updated", G_CALLBACK(count_rows), rows);
    if (gdk_pixbuf_loader_write_bytes(loader, bytes, &cause))
        gdk_pixbuf_loader_close(loader, &cause);
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (pixbuf && !cause)
        return g_object_ref(pixbuf);
    fail_to_read(name, cause ? cause->message : NULL, error);
    return NULL;
}

bool odd_image_check(GBytes *bytes, const char *name, GError **error)
{
    Header header;
    gint64 rows = 0;
    g_autoptr(GdkPixbuf) pixbuf =
        admit(bytes, name, &header, error) ? decode(bytes, name, header.size, &rows, error) : NULL;
    if (!pixbuf)
        return false;
    OddImageEnd end = odd_tmx_image_end(bytes);
    bool is_cut = end == ODD_IMAGE_END_UNKNOWN ? header.comes_in_rows && rows < header.size[1]
                                               : end == ODD_IMAGE_END_MISSING;
    return !is_cut || fail_to_read(name, _("the file is cut short"), error);
}

static void copy_pixels(const GdkPixbuf *pixbuf, cairo_surface_t *surface)
{
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    guint32 *to = (void *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < height; y++) {
        const guint8 *from =
            gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, from += channels) {
            guint32 alpha = channels == 4 ? from[3] : 255, pixel = alpha;
            for (int i = 0; i < 3; i++)
                pixel = pixel << 8 | (from[i] * alpha + 127) / 255;
            *to++ = pixel;
        }
    }
    cairo_surface_mark_dirty(surface);
}

cairo_surface_t *odd_image_decode(GBytes *bytes, const char *name, int longest, GError **error)
{
    Header header;
    if (!admit(bytes, name, &header, error))
        return NULL;
    int *size = header.size;
    double scale = (double)longest / MAX(size[0], size[1]);
    for (int i = 0; i < 2 && longest > 0 && (scale < 1 || header.is_scalable); i++)
        size[i] = MAX((int)(size[i] * scale), 1);
    g_autoptr(GdkPixbuf) decoded = decode(bytes, name, size, NULL, error);
    const GdkPixbuf *pixbuf = decoded;
    if (!pixbuf)
        return NULL;
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    int zoom = longest / MAX(width, height);
    g_autoptr(GdkPixbuf) larger =
        zoom > 1 ? gdk_pixbuf_scale_simple(pixbuf, width * zoom, height * zoom, GDK_INTERP_NEAREST)
                 : NULL;
    pixbuf = larger ? larger : pixbuf;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_LIMIT, _("%s: the picture could not be drawn: %s"),
                    name, cairo_status_to_string(cairo_surface_status(surface)));
        cairo_surface_destroy(surface);
        return NULL;
    }
    copy_pixels(pixbuf, surface);
    return surface;
}

GBytes *odd_image_decode_rgba(GBytes *bytes, const char *name, int width, int height,
                              GError **error)
{
    Header header;
    g_autoptr(GdkPixbuf) pixbuf = admit(bytes, name, &header, error)
                                      ? decode(bytes, name, (int[]){width, height}, NULL, error)
                                      : NULL;
    if (!pixbuf)
        return NULL;
    /* A new picture with alpha has no gaps between its rows. */
    g_autoptr(GdkPixbuf) rgba = gdk_pixbuf_new(GDK_COLORSPACE_RGB, true, 8, width, height);
    if (!rgba) {
        fail_to_read(name, g_strerror(ENOMEM), error);
        return NULL;
    }
    gdk_pixbuf_scale(pixbuf, rgba, 0, 0, width, height, 0, 0,
                     (double)width / gdk_pixbuf_get_width(pixbuf),
                     (double)height / gdk_pixbuf_get_height(pixbuf), GDK_INTERP_NEAREST);
    return g_bytes_new_with_free_func(gdk_pixbuf_read_pixels(rgba),
                                      gdk_pixbuf_get_byte_length(rgba), g_object_unref,
                                      g_object_ref(rgba));
}
