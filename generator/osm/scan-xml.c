/* OSM XML, by Expat. libosmium's own reader would bring back what JOSM marks as deleted, and
 * refuses the geometry that Overpass writes into relations. */
#include "generator/osm/scan.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

#include <expat.h>

enum {
    CHUNK_BYTES = 1 << 16,
    ELEMENT_DEPTH = 2, /* that of a node, a way or a relation */
};

typedef struct {
    const OddOsmScan *scan;
    XML_Parser parser;
    GError *error;
    bool is_over;
    guint depth;
    bool is_within; /* `element`, which is of a type to visit */
    OddOsmElement element;
    GArray *parts, *member_parts; /* OddOsmPart */
    GPtrArray *tags;
    GStringChunk *texts;
    GString *remark;
} Reading;

static void stop(Reading *reading)
{
    reading->is_over = true;
    XML_StopParser(reading->parser, false);
}

G_GNUC_PRINTF(3, 4)
static void fail(Reading *reading, OddErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!reading->error)
        g_set_error(&reading->error, ODD_ERROR, code, _("line %lu: %s"),
                    (unsigned long)XML_GetCurrentLineNumber(reading->parser), cause);
    stop(reading);
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (**attributes == *name && g_str_equal(*attributes, name))
            return attributes[1];
    return NULL;
}

static gint64 whole_number(const char **attributes, const char *name)
{
    const char *text = attribute(attributes, name);
    return text ? g_ascii_strtoll(text, NULL, 10) : 0;
}

/* NAN for anything but a number within the limit. */
static double degrees(const char *text, double limit)
{
    char *end = NULL;
    double value = text ? g_ascii_strtod(text, &end) : NAN;
    return end != text && !*end && fabs(value) <= limit ? value : NAN;
}

static gint32 coordinate(const char **attributes, const char *name, double limit)
{
    double value = degrees(attribute(attributes, name), limit);
    return isnan(value) ? ODD_OSM_NOWHERE : (gint32)lround(value * ODD_OSM_PER_DEGREE);
}

static OddOsmLocation location(const char **attributes)
{
    return (OddOsmLocation){coordinate(attributes, "lon", 180), coordinate(attributes, "lat", 90)};
}

/* Osmosis has them all in `box`. */
static void read_bounds(const Reading *reading, const char **attributes)
{
    static const char *const names[] = {"minlat", "minlon", "maxlat", "maxlon"};
    const char *box = attribute(attributes, "box");
    g_auto(GStrv) listed = g_strsplit(box ? box : "", ",", -1);
    double edges[4];
    for (guint i = 0; i < 4; i++)
        edges[i] = degrees(g_strv_length(listed) == 4 ? listed[i] : attribute(attributes, names[i]),
                           i % 2 ? 180 : 90);
    if (reading->scan->visit_bounds && !isnan(edges[0] + edges[1] + edges[2] + edges[3]))
        reading->scan->visit_bounds((OddGeoBox){edges[1], edges[0], edges[3], edges[2]},
                                    reading->scan->data);
}

static void begin_element(Reading *reading, OddOsmType type, const char **attributes)
{
    if (reading->scan->types == 0)
        stop(reading);
    reading->is_within = reading->scan->types >> type & 1;
    if (!reading->is_within)
        return;
    reading->element = (OddOsmElement){
        .osm = {type, whole_number(attributes, "id")},
        .version = (guint32)whole_number(attributes, "version"),
        .is_deleted = g_strcmp0(attribute(attributes, "action"), "delete") == 0 ||
                      g_strcmp0(attribute(attributes, "visible"), "false") == 0,
        .at = location(attributes),
    };
    g_array_set_size(reading->parts, 0);
    if (reading->tags->len > 0)
        g_string_chunk_clear(reading->texts);
    g_ptr_array_set_size(reading->tags, 0);
}

static void add_part(Reading *reading, GArray *parts, const char **attributes)
{
    OddOsmPart part = {whole_number(attributes, "ref"), location(attributes),
                       odd_osm_role(attribute(attributes, "role"))};
    g_array_append_val(parts, part);
    if (parts->len > ODD_MAX_OSM_NODES)
        fail(reading, ODD_ERROR_LIMIT, _("an element is past the limit of %d parts"),
             ODD_MAX_OSM_NODES);
}

static void read_child(Reading *reading, const char *name, const char **attributes)
{
    OddOsmType type = reading->element.osm.type;
    const char *key = attribute(attributes, "k");
    const char *value = attribute(attributes, "v");
    if (g_str_equal(name, "nd")) {
        add_part(reading, type == ODD_OSM_RELATION ? reading->member_parts : reading->parts,
                 attributes);
    } else if (g_str_equal(name, "member") &&
               g_strcmp0(attribute(attributes, "type"), "way") == 0) {
        add_part(reading, reading->parts, attributes);
    } else if (g_str_equal(name, "tag") && key && value) {
        g_ptr_array_add(reading->tags, g_string_chunk_insert(reading->texts, key));
        g_ptr_array_add(reading->tags, g_string_chunk_insert(reading->texts, value));
    }
}

static void on_remark(void *data, const char *text, int length)
{
    Reading *reading = data;
    if (reading->remark->len < CHUNK_BYTES)
        g_string_append_len(reading->remark, text, length);
}

static void on_start(void *data, const char *name, const char **attributes)
{
    static const char *const types[] = {"node", "way", "relation", NULL};
    Reading *reading = data;
    if (++reading->depth > ODD_MAX_DEPTH) {
        fail(reading, ODD_ERROR_LIMIT, _("elements are nested deeper than the limit of %d"),
             ODD_MAX_DEPTH);
    } else if (reading->depth < ELEMENT_DEPTH) {
        if (!g_str_equal(name, "osm"))
            fail(reading, ODD_ERROR_INVALID, _("expected <%s>, but found <%s>"), "osm", name);
    } else if (reading->depth > ELEMENT_DEPTH) {
        if (reading->is_within)
            read_child(reading, name, attributes);
    } else if (odd_choice_index(types, name) >= 0) {
        begin_element(reading, odd_choice_index(types, name), attributes);
    } else if (g_str_equal(name, "bounds") || g_str_equal(name, "bound")) {
        read_bounds(reading, attributes);
    } else if (g_str_equal(name, "remark")) {
        XML_SetCharacterDataHandler(reading->parser, on_remark);
    }
}

static void visit(Reading *reading, OddOsmElement element, GArray *parts)
{
    element.parts = (const void *)parts->data;
    element.n_parts = parts->len;
    if (!reading->is_over && !reading->scan->visit(&element, reading->scan->data))
        stop(reading);
    g_array_set_size(parts, 0);
}

/* A server that gives up leaves a well-formed file, with a remark at its end. */
static void end_remark(Reading *reading)
{
    XML_SetCharacterDataHandler(reading->parser, NULL);
    if (strstr(reading->remark->str, "error"))
        fail(reading, ODD_ERROR_INVALID, _("the extract was cut short: %s"),
             g_strstrip(reading->remark->str));
}

static void on_end(void *data, const char *name)
{
    Reading *reading = data;
    guint depth = reading->depth--;
    const GArray *parts = reading->parts;
    if (depth == ELEMENT_DEPTH && reading->is_within) {
        reading->is_within = false;
        reading->element.tags = (const char *const *)reading->tags->pdata;
        reading->element.n_tags = reading->tags->len / 2;
        visit(reading, reading->element, reading->parts);
    } else if (depth == ELEMENT_DEPTH && g_str_equal(name, "remark")) {
        end_remark(reading);
    } else if (reading->member_parts->len > 0 && parts->len > 0 && g_str_equal(name, "member")) {
        OddOsmId way = {ODD_OSM_WAY, g_array_index(parts, OddOsmPart, parts->len - 1).id};
        visit(reading, (OddOsmElement){.osm = way}, reading->member_parts);
    }
}

static void on_entity(void *data, const char *name, int is_parameter, const char *value, int length,
                      const char *base, const char *system_id, const char *public_id,
                      const char *notation)
{
    fail(data, ODD_ERROR_INVALID, _("a file may not declare XML entities"));
}

static void parse(Reading *reading, GInputStream *stream)
{
    g_autofree char *chunk = g_malloc(CHUNK_BYTES);
    for (gssize size = 1; size > 0 && !reading->is_over;) {
        size = g_input_stream_read(stream, chunk, CHUNK_BYTES, reading->scan->cancellable,
                                   &reading->error);
        if (size >= 0 && !XML_Parse(reading->parser, chunk, (int)size, size == 0) &&
            !reading->is_over)
            fail(reading, ODD_ERROR_SYNTAX, _("this is not well-formed XML: %s"),
                 size == 0 ? _("the file ends too soon")
                           : XML_ErrorString(XML_GetErrorCode(reading->parser)));
    }
}

bool odd_osm_scan_xml(GInputStream *stream, const OddOsmScan *scan, GError **error)
{
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(OddOsmPart));
    g_autoptr(GArray) member_parts = g_array_new(false, false, sizeof(OddOsmPart));
    g_autoptr(GPtrArray) tags = g_ptr_array_new();
    g_autoptr(GStringChunk) texts = g_string_chunk_new(1024);
    g_autoptr(GString) remark = g_string_new(NULL);
    Reading reading = {
        scan,         XML_ParserCreate(NULL), .parts = parts,  .member_parts = member_parts,
        .tags = tags, .texts = texts,         .remark = remark};
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, on_start, on_end);
    XML_SetEntityDeclHandler(reading.parser, on_entity);
    parse(&reading, stream);
    XML_ParserFree(reading.parser);
    if (reading.error)
        g_propagate_error(error, reading.error);
    return !reading.error;
}
