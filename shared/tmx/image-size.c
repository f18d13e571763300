#include "shared/tmx/image-size.h"

#include "shared/base/file.h"

typedef struct {
    const guint8 *data;
    gsize size;
} Header;

typedef struct {
    gint64 width, height;
} Size;

static bool says(Header header, gsize at, const char *text)
{
    return at + strlen(text) <= header.size && memcmp(header.data + at, text, strlen(text)) == 0;
}

/* Both read 0 past the end. */
static guint32 big(Header header, gsize at, int bytes)
{
    guint32 value = 0;
    for (int i = 0; i < bytes && at + bytes <= header.size; i++)
        value = value << 8 | header.data[at + i];
    return value;
}

static guint32 little(Header header, gsize at, int bytes)
{
    return GUINT32_SWAP_LE_BE(big(header, at, bytes)) >> (32 - 8 * bytes);
}

static gsize next_segment(Header jpeg, gsize at)
{
    return at + (big(jpeg, at + 1, 1) == 0xff ? 1 : 2 + big(jpeg, at + 2, 2));
}

static Size jpeg_size(Header header)
{
    for (gsize at = 2; big(header, at, 1) == 0xff; at = next_segment(header, at)) {
        guint32 marker = big(header, at + 1, 1);
        /* The frame headers are C0 to CF, less three that are tables. */
        if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (Size){big(header, at + 7, 2), big(header, at + 5, 2)};
    }
    return (Size){0};
}

static Size bmp_size(Header header)
{
    if (little(header, 14, 4) == 12)
        return (Size){little(header, 18, 2), little(header, 20, 2)};
    /* A negative height means that the rows run downward. */
    gint64 height = (gint32)little(header, 22, 4);
    return (Size){little(header, 18, 4), ABS(height)};
}

static Size webp_size(Header header)
{
    if (says(header, 12, "VP8X"))
        return (Size){little(header, 24, 3) + 1, little(header, 27, 3) + 1};
    guint32 lossless = little(header, 21, 4);
    if (says(header, 12, "VP8L"))
        return (Size){(lossless & 0x3fff) + 1, (lossless >> 14 & 0x3fff) + 1};
    return (Size){little(header, 26, 2) & 0x3fff, little(header, 28, 2) & 0x3fff};
}

static Size size_of(Header header)
{
    if (says(header, 0, "\x89PNG") && says(header, 12, "IHDR"))
        return (Size){big(header, 16, 4), big(header, 20, 4)};
    if (says(header, 0, "\xff\xd8"))
        return jpeg_size(header);
    if (says(header, 0, "GIF8"))
        return (Size){little(header, 6, 2), little(header, 8, 2)};
    if (says(header, 0, "BM"))
        return bmp_size(header);
    return says(header, 0, "RIFF") && says(header, 8, "WEBP") ? webp_size(header) : (Size){0};
}

bool odd_tmx_image_size(GBytes *image, int *width, int *height)
{
    Size size = size_of((Header){g_bytes_get_data(image, NULL), g_bytes_get_size(image)});
    if (size.width == 0 || size.height == 0)
        return false;
    *width = (int)MIN(size.width, G_MAXINT);
    *height = (int)MIN(size.height, G_MAXINT);
    return true;
}

static bool has_last_chunk(Header header)
{
    for (gsize at = 8; at < header.size; at += 12 + (gsize)big(header, at, 4))
        if (says(header, at + 4, "IEND"))
            return true;
    return false;
}

/* A thumbnail among the segments before the first scan has a last marker of its own. */
static bool has_last_marker(Header header)
{
    gsize at = 2;
    while (big(header, at, 1) == 0xff && !says(header, at, "\xff\xda"))
        at = next_segment(header, at);
    while (at < header.size && big(header, at, 2) != 0xffd9)
        at++;
    return at < header.size;
}

OddImageEnd odd_tmx_image_end(GBytes *image)
{
    Header header = {g_bytes_get_data(image, NULL), g_bytes_get_size(image)};
    if (says(header, 0, "\x89PNG") && big(header, 28, 1) != 0)
        return has_last_chunk(header) ? ODD_IMAGE_END_PRESENT : ODD_IMAGE_END_MISSING;
    if (says(header, 0, "\xff\xd8"))
        return has_last_marker(header) ? ODD_IMAGE_END_PRESENT : ODD_IMAGE_END_MISSING;
    guint32 coding = little(header, 14, 4) == 12 ? 0 : little(header, 30, 4);
    if (!says(header, 0, "BM") || (coding != 1 && coding != 2))
        return ODD_IMAGE_END_UNKNOWN;
    guint64 end = (guint64)little(header, 10, 4) + little(header, 34, 4);
    return end <= header.size ? ODD_IMAGE_END_PRESENT : ODD_IMAGE_END_MISSING;
}

bool odd_tmx_image_ending_is_other(const char *path)
{
    static const char *const endings[] = {".svg", ".svgz", ".tga", ".tif", ".tiff",    ".ico",
                                          ".xpm", ".xbm",  ".pbm", ".pgm", ".ppm",     ".pnm",
                                          ".qoi", ".avif", ".jxl", ".ase", ".aseprite"};
    for (guint i = 0; i < G_N_ELEMENTS(endings); i++)
        if (odd_path_has_ending(path, endings[i]))
            return true;
    return false;
}
