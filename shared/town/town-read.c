#include "shared/town/town-file.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/tiled-json.h"
#include "shared/town/fields.h"
#include "shared/town/shape.h"

/* Every gate of the largest town, linked. */
#define MOST_LINKS (ODD_MAX_QUARTERS * ODD_MAX_GATES / 2)

static OddId read_edge_end(OddJsonReader *reader)
{
    if (!odd_json_next_element(reader))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("an edge needs the ids of two nodes"));
    return (OddId)odd_json_read_int(reader, 1, G_MAXINT32);
}

static void read_edge(OddJsonReader *reader, OddEdge *edge)
{
    odd_json_enter_array(reader);
    edge->a = read_edge_end(reader);
    edge->b = read_edge_end(reader);
    if (odd_json_next_element(reader)) {
        odd_record_read(reader, odd_object_fields(ODD_LIST_EDGES), edge);
        if (odd_json_next_element(reader))
            odd_json_fail(reader, ODD_ERROR_INVALID, _("an edge has at most three elements"));
    }
    if (edge->a == edge->b)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("an edge must join two different nodes"));
}

static void read_street(OddJsonReader *reader, OddStreet *street)
{
    odd_record_read(reader, odd_object_fields(ODD_LIST_STREETS), street);
    for (guint i = 1; i < odd_street_count_points(street); i++)
        if (odd_vec_distance(odd_street_point(street, i - 1), odd_street_point(street, i)) == 0)
            odd_json_fail(reader, ODD_ERROR_INVALID,
                          street->via ? _("a street has the same point twice in a row")
                                      : _("a street must join two different points"));
}

static void read_gate(OddJsonReader *reader, OddGate *gate)
{
    const OddField *fields = odd_object_fields(ODD_LIST_GATES);
    guint64 seen = odd_record_read(reader, fields, gate);
    for (guint i = 0; fields[i].key; i++)
        gate->is_door |= seen >> i & 1 && fields[i].offset == offsetof(OddGate, at);
    for (guint i = 0; fields[i].key; i++) {
        bool is_given = seen >> i & 1;
        if (!fields[i].applies || is_given == fields[i].applies(gate))
            continue;
        odd_json_fail(reader, ODD_ERROR_INVALID,
                      !is_given       ? _("the key “%s” is missing")
                      : gate->is_door ? _("a gate with “at” is a door, which has no “%s”")
                                      : _("only a door has “%s”, and a door needs “at”"),
                      fields[i].key);
    }
}

static guint count_points(const OddFootprint *footprint)
{
    guint count = footprint->outline ? footprint->outline->len : 0;
    for (guint i = 0; footprint->holes && i < footprint->holes->len; i++)
        count += ((const GArray *)footprint->holes->pdata[i])->len;
    return count;
}

static void read_shaped(OddJsonReader *reader, OddList list, OddObject *object)
{
    static const char *const messages[] = {
        [ODD_POLYGON_FLAT] = N_("a ring needs at least three points that are not on one line"),
        [ODD_POLYGON_CROSSED] = N_("a ring crosses or touches itself, or crosses another"),
        [ODD_POLYGON_STRAY_HOLE] = N_("a hole must lie inside an outline, and outside other holes"),
    };
    odd_record_read(reader, odd_object_fields(list), object);
    const OddFootprint *footprint = odd_object_footprint(list, object);
    if (count_points(footprint) > ODD_MAX_SHAPE_POINTS)
        odd_json_fail(reader, ODD_ERROR_LIMIT, _("the shape is past the limit of %d points"),
                      ODD_MAX_SHAPE_POINTS);
    OddPolygonFault fault =
        odd_json_reader_ok(reader) ? odd_footprint_find_fault(footprint) : ODD_POLYGON_VALID;
    if (fault)
        odd_json_fail(reader, ODD_ERROR_INVALID, "%s", _(messages[fault]));
}

static void read_objects(OddJsonReader *reader, OddQuarter *quarter, OddList list)
{
    GArray *objects = quarter->lists[list];
    guint room = ODD_MAX_OBJECTS - odd_quarter_count_objects(quarter);
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if (list == ODD_LIST_GATES && objects->len == ODD_MAX_GATES)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("the quarter is past the limit of %d gates"),
                          ODD_MAX_GATES);
        if (objects->len == room)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("the quarter is past the limit of %d objects"),
                          ODD_MAX_OBJECTS);

        g_array_set_size(objects, objects->len + 1);
        void *object = odd_quarter_object(quarter, list, objects->len - 1);
        if (list == ODD_LIST_EDGES)
            read_edge(reader, object);
        else if (list == ODD_LIST_STREETS)
            read_street(reader, object);
        else if (list == ODD_LIST_GATES)
            read_gate(reader, object);
        else if (odd_object_footprint(list, object))
            read_shaped(reader, list, object);
        else
            odd_record_read(reader, odd_object_fields(list), object);
    }
}

#define DEFINE_LIST_READER(name, list)                                                             \
    static void read_##name(OddJsonReader *reader, void *quarter)                                  \
    {                                                                                              \
        read_objects(reader, quarter, list);                                                       \
    }

/* clang-format off */
DEFINE_LIST_READER(gates, ODD_LIST_GATES)
DEFINE_LIST_READER(streets, ODD_LIST_STREETS)
DEFINE_LIST_READER(solids, ODD_LIST_SOLIDS)
DEFINE_LIST_READER(areas, ODD_LIST_AREAS)
DEFINE_LIST_READER(items, ODD_LIST_ITEMS)
DEFINE_LIST_READER(nodes, ODD_LIST_NODES)
DEFINE_LIST_READER(edges, ODD_LIST_EDGES)

static void read_seed(OddJsonReader *reader, void *quarter)
/* clang-format on */
{
    static const OddField field = ODD_FIELD(OddQuarter, seed, SEED, .optional = true);
    odd_field_read(reader, &field, quarter);
    ((OddQuarter *)quarter)->has_seed = true;
}

static void read_schematic(OddJsonReader *reader, void *quarter)
{
    static const OddField field = ODD_FIELD(OddQuarter, schematic, POINT,
                                            .min = -ODD_MAX_COORDINATE, .max = ODD_MAX_COORDINATE);
    odd_field_read(reader, &field, quarter);
    ((OddQuarter *)quarter)->has_schematic = true;
}

static void read_origin(OddJsonReader *reader, void *data)
{
    static const double limits[] = {90, 180};
    OddQuarter *quarter = data;
    guint count = 0;
    odd_json_enter_array(reader);
    for (; count < 2 && odd_json_next_element(reader); count++)
        quarter->origin[count] = odd_json_read_number(reader, -limits[count], limits[count]);
    if (count < 2 || odd_json_next_element(reader))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("this list takes exactly two numbers"));
    quarter->has_origin = true;
}

const OddField odd_quarter_fields[] = {
    ODD_FIELD(OddQuarter, id, INT, .min = 1, .max = G_MAXINT32),
    ODD_FIELD(OddQuarter, name, TEXT, .optional = false),
    ODD_FIELD(OddQuarter, size, POINT, .min = 0.01, .max = ODD_MAX_QUARTER_METRES),
    ODD_FIELD(OddQuarter, style, NAME, .optional = true),
    ODD_FIELD(OddQuarter, pattern, OPTION, .choices = odd_pattern_names, .optional = true,
              .since = 2),
    {"origin", ODD_FIELD_CUSTOM, .read = read_origin, .optional = true, .since = 2},
    {"seed", ODD_FIELD_CUSTOM, .read = read_seed, .optional = true},
    {"schematic", ODD_FIELD_CUSTOM, .read = read_schematic, .optional = true},
    {"gates", ODD_FIELD_CUSTOM, .read = read_gates},
    {"streets", ODD_FIELD_CUSTOM, .read = read_streets},
    {"solids", ODD_FIELD_CUSTOM, .read = read_solids},
    {"areas", ODD_FIELD_CUSTOM, .read = read_areas, .optional = true},
    {"items", ODD_FIELD_CUSTOM, .read = read_items},
    {"nodes", ODD_FIELD_CUSTOM, .read = read_nodes},
    {"edges", ODD_FIELD_CUSTOM, .read = read_edges},
    ODD_EXTRAS_FIELDS(OddQuarter),
};

OddQuarter *odd_quarter_read(OddJsonReader *reader)
{
    OddQuarter *quarter = odd_quarter_new(0, NULL, (OddPoint){0});
    odd_record_read(reader, odd_quarter_fields, quarter);
    return quarter;
}

static void read_quarters(OddJsonReader *reader, void *data)
{
    OddTown *town = data;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        g_ptr_array_add(town->quarters, odd_quarter_read(reader));
        if (town->quarters->len == ODD_MAX_QUARTERS && odd_json_peek(reader) == ',')
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("the town is past the limit of %d quarters"),
                          ODD_MAX_QUARTERS);
    }
    if (town->quarters->len < ODD_MIN_QUARTERS)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("a town needs at least %d quarters"),
                      ODD_MIN_QUARTERS);
}

static void read_links(OddJsonReader *reader, void *data)
{
    GArray *links = ((OddTown *)data)->links;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if (links->len == MOST_LINKS)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("the town is past the limit of %d links"),
                          MOST_LINKS);
        g_array_set_size(links, links->len + 1);
        odd_record_read(reader, odd_link_fields, &g_array_index(links, OddLink, links->len - 1));
    }
}

static void read_styles(OddJsonReader *reader, void *data)
{
    odd_styles_read(reader, ((OddTown *)data)->styles);
}

static void read_format(OddJsonReader *reader, void *town)
{
    if (!g_str_equal(odd_json_read_string(reader), ODD_TOWN_FORMAT))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("the file's format is not “%s”"),
                      ODD_TOWN_FORMAT);
}

static void read_version(OddJsonReader *reader, void *town)
{
    odd_json_read_int(reader, 1, ODD_TOWN_VERSION);
}

const OddField odd_town_fields[] = {
    {"format", ODD_FIELD_CUSTOM, .read = read_format},
    {"version", ODD_FIELD_CUSTOM, .read = read_version},
    ODD_FIELD(OddTown, name, TEXT, .optional = false),
    ODD_FIELD(OddTown, credit, TEXT, .optional = true, .since = 2),
    ODD_FIELD(OddTown, starts, RECORD, .fields = odd_starts_fields),
    ODD_FIELD(OddTown, generator, RECORD, .fields = odd_origin_fields, .optional = true),
    {"styles", ODD_FIELD_CUSTOM, .read = read_styles, .optional = true},
    {"quarters", ODD_FIELD_CUSTOM, .read = read_quarters},
    {"links", ODD_FIELD_CUSTOM, .read = read_links},
    ODD_EXTRAS_FIELDS(OddTown),
};

OddTown *odd_town_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error)
{
    if (!odd_refuse_tiled_json(text, name, error))
        return NULL;
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, warnings);
    g_autoptr(OddTown) town = odd_town_new(NULL);
    odd_json_set_version(reader, odd_json_find_version(reader));
    odd_record_read(reader, odd_town_fields, town);
    if (!odd_json_reader_ok(reader))
        odd_json_check_format(reader, ODD_TOWN_FORMAT, ODD_TOWN_VERSION);
    return odd_json_reader_finish(reader, error) ? g_steal_pointer(&town) : NULL;
}

OddTown *odd_town_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    return text ? odd_town_read(text, path, warnings, error) : NULL;
}
