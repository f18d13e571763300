#include "shared/draw/image-file.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    BITE = 4096 /* bytes, between looks at whether the header is through */
};

static bool fail_to_read(const char *name, const GError *cause, GError **error)
{
    return odd_fail(error, ODD_ERROR_SYNTAX, _("%s: not a picture that can be read: %s"), name,
                    cause ? cause->message : _("it has no pixels"));
}

/* A size of nothing tells the loader to stop. */
static void note_size(GdkPixbufLoader *loader, int width, int height, int *size)
{
    size[0] = width;
    size[1] = height;
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

bool odd_image_measure(GBytes *bytes, const char *name, int size[2], GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_autoptr(GError) cause = NULL;
    gsize length;
    const guchar *data = g_bytes_get_data(bytes, &length);
    size[0] = size[1] = 0;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(note_size), size);
    for (gsize done = 0; done < length && !size[0] && !cause; done += BITE)
        gdk_pixbuf_loader_write(loader, data + done, MIN(BITE, length - done), &cause);
    gdk_pixbuf_loader_close(loader, cause ? NULL : &cause);
    return (size[0] > 0 && size[1] > 0) || fail_to_read(name, cause, error);
}

static void fit_size(GdkPixbufLoader *loader, int width, int height, const int *longest)
{
    double scale = (double)*longest / MAX(width, height);
    if (scale < 1 || gdk_pixbuf_format_is_scalable(gdk_pixbuf_loader_get_format(loader)))
        gdk_pixbuf_loader_set_size(loader, MAX((int)(width * scale), 1),
                                   MAX((int)(height * scale), 1));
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
    int size[2];
    if (!odd_image_measure(bytes, name, size, error))
        return NULL;
    if ((gint64)size[0] * size[1] > ODD_MAX_IMAGE_PIXELS ||
        MAX(size[0], size[1]) > ODD_MAX_PNG_SIDE) {
        g_set_error(
            error, ODD_ERROR, ODD_ERROR_LIMIT,
            _("%s: the picture is %d × %d pixels, past the limit of %d a side or %d in all"), name,
            size[0], size[1], ODD_MAX_PNG_SIDE, ODD_MAX_IMAGE_PIXELS);
        return NULL;
    }

    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_autoptr(GError) cause = NULL;
    if (longest > 0)
        g_signal_connect(loader, "size-prepared", G_CALLBACK(fit_size), &longest);
    if (gdk_pixbuf_loader_write_bytes(loader, bytes, &cause))
        gdk_pixbuf_loader_close(loader, &cause);
    const GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (cause || !pixbuf) {
        fail_to_read(name, cause, error);
        return NULL;
    }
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
