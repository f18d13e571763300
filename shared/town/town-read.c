#include "shared/town/town-file.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/tiled-json.h"
#include "shared/town/fields.h"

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
    if (street->from.x == street->to.x && street->from.y == street->to.y)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("a street must join two different points"));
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

static const OddField quarter_fields[] = {
    ODD_FIELD(OddQuarter, id, INT, .min = 1, .max = G_MAXINT32),
    ODD_FIELD(OddQuarter, name, TEXT, .optional = false),
    ODD_FIELD(OddQuarter, size, POINT, .min = 0.01, .max = ODD_MAX_QUARTER_METRES),
    ODD_FIELD(OddQuarter, style, NAME, .optional = true),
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
    odd_record_read(reader, quarter_fields, quarter);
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

static const OddField town_fields[] = {
    {"format", ODD_FIELD_CUSTOM, .read = read_format},
    {"version", ODD_FIELD_CUSTOM, .read = read_version},
    ODD_FIELD(OddTown, name, TEXT, .optional = false),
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
    odd_record_read(reader, town_fields, town);
    if (!odd_json_reader_ok(reader))
        odd_json_check_format(reader, ODD_TOWN_FORMAT, ODD_TOWN_VERSION);
    return odd_json_reader_finish(reader, error) ? g_steal_pointer(&town) : NULL;
}

OddTown *odd_town_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    return text ? odd_town_read(text, path, warnings, error) : NULL;
}
