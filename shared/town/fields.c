#include "shared/town/fields.h"

#include "shared/base/limits.h"
#include "shared/base/parse.h"

const char *const odd_list_names[] = {"gates", "streets", "solids", "areas",
                                      "items", "nodes",   "edges",  NULL};
const char *const odd_compass_names[] = {"north", "east", "south", "west", NULL};
const char *const odd_solid_kind_names[] = {"building", "wall", "fence", "prop", NULL};
const char *const odd_area_kind_names[] = {"park", "plaza", "clear", "water", NULL};
const char *const odd_surface_names[] = {"asphalt", "cobbles", "gravel", "dirt", NULL};
const char *const odd_pattern_names[] = {"ring-road", "organic",  "radial", "gridiron", "curves",
                                         "drawn",     "imported", "none",   NULL};
const char *const odd_pattern_choices[] = {"ring-road", "organic", "radial", "gridiron",
                                           "curves",    "drawn",   "none",   NULL};
const char *const odd_roof_shape_names[] = {"flat",  "gabled",   "hipped",  "pyramidal", "dome",
                                            "onion", "skillion", "mansard", "sawtooth",  NULL};
const char *const odd_item_kind_names[] = {"flag", "spawn", "heal-box", "gun-box", NULL};

OddPattern odd_pattern_chosen(int index)
{
    return index < 0 ? ODD_PATTERN_UNSET
                     : odd_choice_index(odd_pattern_names, odd_pattern_choices[index]) + 1;
}

#define AN_ID .min = 1, .max = G_MAXINT32
#define A_PLACE .min = -ODD_MAX_COORDINATE, .max = ODD_MAX_COORDINATE
#define A_LENGTH .min = 0.01, .max = ODD_MAX_QUARTER_METRES
#define AN_AZIMUTH .min = -1e6, .max = 1e6, .optional = true
#define PIN_AND_EXTRAS(Struct)                                                                     \
    ODD_FIELD(Struct, pinned, BOOL, .optional = true), ODD_EXTRAS_FIELDS(Struct)

#define NEW .optional = true, .since = 2
#define SHAPE_AND_COLOUR(Struct)                                                                   \
    ODD_FIELD(Struct, outline, POINTS, A_PLACE, NEW),                                              \
        ODD_FIELD(Struct, holes, RINGS, A_PLACE, NEW), ODD_FIELD(Struct, colour, OWN_COLOUR, NEW)

static bool is_door(const void *gate)
{
    return ((const OddGate *)gate)->is_door;
}

static bool is_in_rim(const void *gate)
{
    return !is_door(gate);
}

#define OF_A_DOOR .since = 2, .applies = is_door

static const OddField gate_fields[] = {
    ODD_FIELD(OddGate, id, INT, AN_ID),
    ODD_FIELD(OddGate, side, CHOICE, .choices = odd_compass_names, .applies = is_in_rim),
    ODD_FIELD(OddGate, offset, HUNDREDTHS, A_PLACE, .applies = is_in_rim),
    ODD_FIELD(OddGate, at, POINT, A_PLACE, OF_A_DOOR),
    ODD_FIELD(OddGate, azimuth, HUNDREDTHS, .min = -1e6, .max = 1e6, OF_A_DOOR),
    ODD_FIELD(OddGate, width, HUNDREDTHS, A_LENGTH),
    ODD_FIELD(OddGate, height, HUNDREDTHS, A_LENGTH, OF_A_DOOR),
    ODD_FIELD(OddGate, node, INT, AN_ID),
    {"arch", ODD_FIELD_UNLESS, offsetof(OddGate, is_bare), NEW},
    PIN_AND_EXTRAS(OddGate),
};

static const OddField street_fields[] = {
    ODD_FIELD(OddStreet, id, INT, AN_ID),
    ODD_FIELD(OddStreet, from, POINT, A_PLACE),
    ODD_FIELD(OddStreet, via, POINTS, A_PLACE, NEW),
    ODD_FIELD(OddStreet, to, POINT, A_PLACE),
    ODD_FIELD(OddStreet, width, HUNDREDTHS, A_LENGTH),
    ODD_FIELD(OddStreet, sidewalk, HUNDREDTHS, .min = 0, .max = ODD_MAX_QUARTER_METRES),
    ODD_FIELD(OddStreet, surface, OPTION, .choices = odd_surface_names, NEW),
    ODD_FIELD(OddStreet, name, NAME, NEW),
    PIN_AND_EXTRAS(OddStreet),
};

static const OddField solid_fields[] = {
    ODD_FIELD(OddSolid, id, INT, AN_ID),
    ODD_FIELD(OddSolid, kind, CHOICE, .choices = odd_solid_kind_names),
    ODD_FIELD(OddSolid, at, POINT, A_PLACE),
    ODD_FIELD(OddSolid, size, POINT, A_LENGTH),
    ODD_FIELD(OddSolid, height, HUNDREDTHS, A_LENGTH),
    ODD_FIELD(OddSolid, azimuth, HUNDREDTHS, AN_AZIMUTH),
    ODD_FIELD(OddSolid, look, NAME, .optional = true),
    SHAPE_AND_COLOUR(OddSolid),
    ODD_FIELD(OddSolid, storeys, INT, .min = 0, .max = ODD_MAX_STOREYS, NEW),
    ODD_FIELD(OddSolid, roof, OPTION, .choices = odd_roof_shape_names, NEW),
    {"roof-colour", ODD_FIELD_OWN_COLOUR, offsetof(OddSolid, roof_colour), NEW},
    ODD_FIELD(OddSolid, whole, RINGS, A_PLACE, NEW),
    PIN_AND_EXTRAS(OddSolid),
};

static const OddField area_fields[] = {
    ODD_FIELD(OddArea, id, INT, AN_ID),
    ODD_FIELD(OddArea, kind, CHOICE, .choices = odd_area_kind_names),
    ODD_FIELD(OddArea, at, POINT, A_PLACE),
    ODD_FIELD(OddArea, size, POINT, A_LENGTH),
    ODD_FIELD(OddArea, azimuth, HUNDREDTHS, AN_AZIMUTH),
    SHAPE_AND_COLOUR(OddArea),
    ODD_FIELD(OddArea, surface, OPTION, .choices = odd_surface_names, NEW),
    PIN_AND_EXTRAS(OddArea),
};

static const OddField item_fields[] = {
    ODD_FIELD(OddItem, id, INT, AN_ID),
    ODD_FIELD(OddItem, kind, CHOICE, .choices = odd_item_kind_names),
    ODD_FIELD(OddItem, at, POINT, A_PLACE),
    ODD_FIELD(OddItem, gun, NAME, .optional = true),
    PIN_AND_EXTRAS(OddItem),
};

static const OddField node_fields[] = {
    ODD_FIELD(OddNode, id, INT, AN_ID),
    ODD_FIELD(OddNode, at, POINT, A_PLACE),
    PIN_AND_EXTRAS(OddNode),
};

static const OddField edge_fields[] = {ODD_EXTRAS_FIELDS(OddEdge)};

const OddField *odd_object_fields(OddList list)
{
    static const OddField *const tables[ODD_N_LISTS] = {
        gate_fields, street_fields, solid_fields, area_fields,
        item_fields, node_fields,   edge_fields,
    };
    return tables[list];
}

int odd_object_version(OddList list, const OddObject *object)
{
    if (list == ODD_LIST_AREAS && ((const OddArea *)object)->kind == ODD_AREA_WATER)
        return 2;
    return odd_record_version(odd_object_fields(list), object);
}

const OddField odd_link_fields[] = {
    ODD_FIELD(OddLink, id, INT, AN_ID),
    ODD_FIELD(OddLink, a, INT_PAIR, AN_ID),
    ODD_FIELD(OddLink, b, INT_PAIR, AN_ID),
    ODD_FIELD(OddLink, mirror, BOOL, .optional = true),
    ODD_EXTRAS_FIELDS(OddLink),
};

const OddField odd_starts_fields[] = {
    {"blue", ODD_FIELD_INT, offsetof(OddStarts, quarters[ODD_BLUE]), AN_ID},
    {"yellow", ODD_FIELD_INT, offsetof(OddStarts, quarters[ODD_YELLOW]), AN_ID},
    ODD_EXTRAS_FIELDS(OddStarts),
};

static const OddField run_fields[] = {
    ODD_FIELD(OddRun, version, INT, AN_ID),
    ODD_FIELD(OddRun, seed, SEED, .optional = false),
    {0},
};

const OddField odd_origin_fields[] = {
    ODD_FIELD(OddOrigin, version, INT, AN_ID),
    ODD_FIELD(OddOrigin, seed, SEED, .optional = false),
    ODD_FIELD(OddOrigin, options, JSON, .optional = true),
    ODD_FIELD(OddOrigin, graph, RECORD, .optional = true, .fields = run_fields),
    ODD_EXTRAS_FIELDS(OddOrigin),
};
