#include "shared/tmx/codec.h"

#include "shared/base/i18n.h"
#include "shared/tmx/tree.h"

#include <math.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum {
    MAX_DIGITS = 10,
    /* What zlib adds to its window bits. */
    WRITE_GZIP = 16,
    READ_GZIP_OR_ZLIB = 32,
};

static const struct {
    const char *encoding, *compression;
} spellings[] = {
    [ODD_TMX_CSV] = {"csv", ""},         [ODD_TMX_ELEMENTS] = {"", ""},
    [ODD_TMX_BASE64] = {"base64", ""},   [ODD_TMX_GZIP] = {"base64", "gzip"},
    [ODD_TMX_ZLIB] = {"base64", "zlib"}, [ODD_TMX_ZSTD] = {"base64", "zstd"},
};

bool odd_tmx_get_encoding(const xmlNode *data, OddTmxEncoding *encoding, GError **error)
{
    const char *name = odd_tmx_text(data, "encoding");
    bool base64 = g_str_equal(name, "base64");
    const char *compression = base64 ? odd_tmx_text(data, "compression") : "";
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (g_str_equal(spellings[i].encoding, name) &&
            g_str_equal(spellings[i].compression, compression)) {
            *encoding = i;
            return true;
        }
    }
    if (base64)
        return odd_xml_fail(data, error, ODD_ERROR_INVALID,
                            _("the compression “%s” is not gzip, zlib or zstd"), compression);
    return odd_xml_fail(data, error, ODD_ERROR_INVALID, _("the encoding “%s” is not csv or base64"),
                        name);
}

void odd_tmx_put_encoding(xmlNode *data, OddTmxEncoding encoding)
{
    const char *name = spellings[encoding].encoding;
    const char *compression = spellings[encoding].compression;
    odd_tmx_set(data, "encoding", *name ? name : NULL);
    odd_tmx_set(data, "compression", *compression ? compression : NULL);
}

static bool check_count(const xmlNode *element, gsize found, gsize count, GError **error)
{
    if (found < count)
        return odd_xml_fail(element, error, ODD_ERROR_INVALID,
                            _("the layer's data has too few cells: %u of %u"), (guint)found,
                            (guint)count);
    return found == count ||
           odd_xml_fail(element, error, ODD_ERROR_INVALID,
                        _("the layer's data has more cells than the %u of its size"), (guint)count);
}

/* Reads up to the next comma or the end, and returns that place; or NULL if this is no tile id. As
 * in Tiled, space counts for nothing, no digits are 0, and too many wrap round. */
static const char *scan_gid(const char *text, guint32 *gid)
{
    guint32 value = 0;
    for (; *text && *text != ','; text++) {
        if (g_ascii_isdigit(*text))
            value = value * 10 + (*text - '0');
        else if (g_unichar_isspace(g_utf8_get_char(text)))
            text = g_utf8_next_char(text) - 1;
        else
            return NULL;
    }
    *gid = value;
    return text;
}

static bool is_blank(const char *text)
{
    return !text[strspn(text, " \t\r\n")];
}

static bool refuse_gid(const xmlNode *element, gsize index, const char *text, GError **error)
{
    text += strspn(text, " \t\r\n");
    g_autofree char *shown = g_utf8_make_valid(text, (gssize)MIN(strcspn(text, ",\n"), 20));
    return odd_xml_fail(element, error, ODD_ERROR_INVALID,
                        _("cell %u is “%s”, which is not one tile id from 0 to %u"),
                        (guint)index + 1, shown, G_MAXUINT32);
}

static bool decode_csv(const xmlNode *element, const char *text, guint32 *gids, gsize count,
                       GError **error)
{
    gsize found = 0;
    for (; *text && found < count; found++) {
        const char *end = scan_gid(text, &gids[found]);
        if (!end)
            return refuse_gid(element, found, text, error);
        text = *end ? end + 1 : end;
    }
    return check_count(element, found + !is_blank(text), count, error);
}

/* As in Tiled, a cell that makes no sense is empty, and the last ones may be left out. */
static bool decode_elements(const xmlNode *element, guint32 *gids, gsize count, GError **error)
{
    gsize found = 0;
    ODD_XML_EACH (tile, element, "tile") {
        double gid;
        bool valid = odd_tmx_parse_number(odd_tmx_text(tile, "gid"), &gid) && gid == floor(gid) &&
                     gid >= 0 && gid <= G_MAXUINT32;
        if (found < count)
            gids[found] = valid ? (guint32)gid : 0;
        found++;
    }
    return check_count(element, MAX(found, count), count, error);
}

/* These two give the size that they unpacked, more than `room` if it did not fit, or -1. */
static gssize unpack_zlib(guint8 *packed, gsize size, void *out, gsize room)
{
    z_stream stream = {.next_in = packed, .avail_in = size, .next_out = out, .avail_out = room};
    if (inflateInit2(&stream, MAX_WBITS + READ_GZIP_OR_ZLIB) != Z_OK)
        return -1;
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END)
        return (gssize)stream.total_out;
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? (gssize)room + 1 : -1;
}

static gssize unpack_zstd(const guint8 *packed, gsize size, void *out, gsize room)
{
    size_t result = ZSTD_decompress(out, room, packed, size);
    if (!ZSTD_isError(result))
        return (gssize)result;
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? (gssize)room + 1 : -1;
}

static void swap_little_endian(guint32 *gids, gsize count)
{
    for (gsize i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < count; i++)
        gids[i] = GUINT32_SWAP_LE_BE(gids[i]);
}

static bool decode_base64(const xmlNode *element, const char *text, OddTmxEncoding encoding,
                          guint32 *gids, gsize count, GError **error)
{
    gsize size;
    g_autofree guint8 *packed = g_base64_decode(text, &size);
    gsize room = count * sizeof *gids;
    gssize found = (gssize)size;
    if (encoding == ODD_TMX_BASE64)
        memcpy(gids, packed, MIN(size, room));
    else if (encoding == ODD_TMX_ZSTD)
        found = unpack_zstd(packed, size, gids, room);
    else
        found = unpack_zlib(packed, size, gids, room);
    if (found < 0)
        return odd_xml_fail(element, error, ODD_ERROR_SYNTAX, _("the layer's %s data is damaged"),
                            spellings[encoding].compression);
    swap_little_endian(gids, count);
    return check_count(element, (gsize)found > room ? count + 1 : found / sizeof *gids, count,
                       error);
}

bool odd_tmx_decode(const xmlNode *element, OddTmxEncoding encoding, guint32 *gids, gsize count,
                    GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlNode *child = element->children; child; child = child->next)
        if (odd_tmx_is_text(child))
            g_string_append(text, (const char *)child->content);
    if (encoding == ODD_TMX_ELEMENTS || is_blank(text->str))
        return decode_elements(element, gids, count, error);
    if (encoding == ODD_TMX_CSV)
        return decode_csv(element, text->str, gids, count, error);
    /* Some writers leave the padding out. */
    return decode_base64(element, g_string_append(text, "==")->str, encoding, gids, count, error);
}

/* Returns the end of what it wrote. */
static char *print_gid(char *out, guint32 gid)
{
    char digits[MAX_DIGITS];
    int count = 0;
    do {
        digits[count++] = (char)('0' + gid % 10);
        gid /= 10;
    } while (gid);
    while (count)
        *out++ = digits[--count];
    return out;
}

static void encode_csv(GString *out, const guint32 *gids, int width, int height)
{
    g_autofree char *row = g_malloc((gsize)width * (MAX_DIGITS + 1) + 1);
    for (int y = 0; y < height; y++) {
        char *end = row;
        *end++ = '\n';
        for (int x = 0; x < width; x++) {
            end = print_gid(end, *gids++);
            *end++ = ',';
        }
        g_string_append_len(out, row, end - row);
    }
    out->str[out->len - 1] = '\n';
}

static void encode_elements(GString *out, const guint32 *gids, gsize count, int depth)
{
    for (gsize i = 0; i < count; i++) {
        odd_tmx_new_line(out, depth + 1);
        if (gids[i])
            g_string_append_printf(out, "<tile gid=\"%u\"/>", gids[i]);
        else
            g_string_append(out, "<tile/>");
    }
    odd_tmx_new_line(out, depth);
}

static guint8 *pack_zlib(void *plain, gsize *size, bool gzip)
{
    z_stream stream = {.next_in = plain, .avail_in = *size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                     MAX_WBITS + (gzip ? WRITE_GZIP : 0), 8, Z_DEFAULT_STRATEGY) != Z_OK)
        g_error("zlib is out of memory");
    stream.avail_out = deflateBound(&stream, *size);
    guint8 *packed = stream.next_out = g_malloc(stream.avail_out);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    *size = stream.total_out;
    return packed;
}

static guint8 *pack_zstd(const void *plain, gsize *size)
{
    gsize room = ZSTD_compressBound(*size);
    guint8 *packed = g_malloc(room);
    *size = ZSTD_compress(packed, room, plain, *size, ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(*size))
        g_error("zstd: %s", ZSTD_getErrorName(*size));
    return packed;
}

static void encode_base64(GString *out, OddTmxEncoding encoding, guint32 *gids, gsize count,
                          int depth)
{
    swap_little_endian(gids, count);
    gsize size = count * sizeof *gids;
    g_autofree guint8 *packed = NULL;
    if (encoding == ODD_TMX_ZSTD)
        packed = pack_zstd(gids, &size);
    else if (encoding != ODD_TMX_BASE64)
        packed = pack_zlib(gids, &size, encoding == ODD_TMX_GZIP);
    g_autofree char *text = g_base64_encode(packed ? packed : (guint8 *)gids, size);
    odd_tmx_new_line(out, depth + 1);
    g_string_append(out, text);
    odd_tmx_new_line(out, depth);
}

void odd_tmx_encode(GString *out, OddTmxEncoding encoding, guint32 *gids, int width, int height,
                    int depth)
{
    gsize count = (gsize)width * height;
    if (encoding == ODD_TMX_CSV)
        encode_csv(out, gids, width, height);
    else if (encoding == ODD_TMX_ELEMENTS)
        encode_elements(out, gids, count, depth);
    else
        encode_base64(out, encoding, gids, count, depth);
}
