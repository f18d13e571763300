/* A quarter and the objects in it, exact in whole centimetres and hundredths of a degree.
 *
 * Quarters are counted references, and one that is shared is never changed: an edit works on a
 * copy (see odd_town_edit_quarter). So a snapshot of a town is cheap, and a cache that holds a
 * reference is fresh for as long as the town has the same pointer. */
#pragma once

#include "shared/base/array.h"
#include "shared/base/colour.h"
#include "shared/base/geometry.h"
#include "shared/base/grid.h"
#include "shared/base/id.h"

/* A walker is a disc of this radius, in metres. */
#define ODD_WALKER_RADIUS 0.4

typedef gint32 OddCm;
typedef gint32 OddCentidegrees;

typedef struct {
    OddCm x, y;
} OddPoint;

/* What a file holds for the author and for other tools, as JSON text. Each is a GRefString or
 * NULL. */
typedef struct {
    char *properties; /* the value of "properties" */
    char *unknown;    /* members with keys that this release does not know */
} OddExtras;

/* The head of every object. */
typedef struct {
    OddId id;
    bool pinned;
    OddExtras extras;
} OddObject;

/* Gives a struct the head both whole, as `object`, and member by member. */
#define ODD_OBJECT_HEAD                                                                            \
    union {                                                                                        \
        OddObject object;                                                                          \
        struct {                                                                                   \
            OddId id;                                                                              \
            bool pinned;                                                                           \
            OddExtras extras;                                                                      \
        };                                                                                         \
    }

/* A side of a quarter, clockwise. */
typedef enum {
    ODD_NORTH,
    ODD_EAST,
    ODD_SOUTH,
    ODD_WEST,
} OddCompass;

/* An opening in the rim; or a door, which stands anywhere. gate.h tells where either lies. */
typedef struct {
    ODD_OBJECT_HEAD;
    OddCompass side; /* with `offset`, of a gate in the rim */
    OddCm offset;    /* of its middle, from the side's west or north end */
    OddCm width;
    OddId node;
    bool is_door;
    bool is_bare;            /* it has no arch or frame */
    OddPoint at;             /* with the two below, of a door */
    OddCentidegrees azimuth; /* the way that one walks to leave through it */
    OddCm height;
} OddGate;

typedef enum {
    ODD_SURFACE_UNSET, /* odd_street_surface() tells how it looks */
    ODD_SURFACE_ASPHALT,
    ODD_SURFACE_COBBLES,
    ODD_SURFACE_GRAVEL,
    ODD_SURFACE_DIRT,
} OddSurface;

typedef struct {
    ODD_OBJECT_HEAD;
    OddPoint from, to;
    OddCm width;      /* of the road */
    OddCm sidewalk;   /* on each side */
    GArray *via;      /* OddPoint between the two ends, or NULL. It is shared, so never changed */
    const char *name; /* interned, or NULL */
    OddSurface surface;
} OddStreet;

/* The ground plan of a solid or an area: a box, or an outline that is stretched to fill that box.
 * The rings are arrays of OddPoint, which are shared and so never changed. shape.h has the queries.
 * A piece of a building that spans a cut between quarters has `whole`: the rings of the uncut plan,
 * the outer one first, at their true size in the frame of the box. A new outline drops it. */
#define ODD_FOOTPRINT_MEMBERS                                                                      \
    OddPoint at, size;                                                                             \
    OddCentidegrees azimuth;                                                                       \
    GArray *outline;  /* or NULL */                                                                \
    GPtrArray *holes; /* or NULL */                                                                \
    GPtrArray *whole  /* or NULL */

typedef struct {
    ODD_FOOTPRINT_MEMBERS;
} OddFootprint;

/* Gives a struct a footprint both whole and member by member. */
#define ODD_FOOTPRINT                                                                              \
    union {                                                                                        \
        OddFootprint footprint;                                                                    \
        struct {                                                                                   \
            ODD_FOOTPRINT_MEMBERS;                                                                 \
        };                                                                                         \
    }

typedef enum {
    ODD_SOLID_BUILDING,
    ODD_SOLID_WALL,
    ODD_SOLID_FENCE,
    ODD_SOLID_PROP,
} OddSolidKind;

typedef enum {
    ODD_ROOF_SHAPE_UNSET, /* its look chooses */
    ODD_ROOF_SHAPE_FLAT,
    ODD_ROOF_SHAPE_GABLED,
    ODD_ROOF_SHAPE_HIPPED,
    ODD_ROOF_SHAPE_PYRAMIDAL, /* a cone, on a round plan */
    ODD_ROOF_SHAPE_DOME,
    ODD_ROOF_SHAPE_ONION,
    ODD_ROOF_SHAPE_SKILLION,
    ODD_ROOF_SHAPE_MANSARD,
    ODD_ROOF_SHAPE_SAWTOOTH,
} OddRoofShape;

#define ODD_MAX_STOREYS 200

/* Its front is the side that faces `azimuth`: north, before turning. */
typedef struct {
    ODD_OBJECT_HEAD;
    OddSolidKind kind;
    OddCm height;
    ODD_FOOTPRINT;
    const char *look;    /* interned, or NULL */
    OddOwnColour colour; /* of its walls */
    gint32 storeys;      /* below the eaves, or 0 for as many as suit its height */
    OddRoofShape roof;
    OddOwnColour roof_colour;
} OddSolid;

typedef enum {
    ODD_AREA_PARK,
    ODD_AREA_PLAZA,
    ODD_AREA_CLEAR,
    ODD_AREA_WATER,
} OddAreaKind;

typedef struct {
    ODD_OBJECT_HEAD;
    OddAreaKind kind;
    OddOwnColour colour;
    ODD_FOOTPRINT;
    OddSurface surface; /* of a plaza that is paved as a street is */
} OddArea;

typedef enum {
    ODD_ITEM_FLAG,
    ODD_ITEM_SPAWN,
    ODD_ITEM_HEAL_BOX,
    ODD_ITEM_GUN_BOX,
} OddItemKind;

typedef struct {
    ODD_OBJECT_HEAD;
    OddItemKind kind;
    OddPoint at;
    const char *gun; /* interned, or NULL for whichever the rules choose */
} OddItem;

typedef struct {
    ODD_OBJECT_HEAD;
    OddPoint at;
} OddNode;

/* An edge is known by its nodes: its `id` is 0, and it is never pinned itself. */
typedef struct {
    ODD_OBJECT_HEAD;
    OddId a, b;
} OddEdge;

typedef enum {
    ODD_LIST_GATES,
    ODD_LIST_STREETS,
    ODD_LIST_SOLIDS,
    ODD_LIST_AREAS,
    ODD_LIST_ITEMS,
    ODD_LIST_NODES,
    ODD_LIST_EDGES,
    ODD_N_LISTS,
} OddList;

/* Room for an object of any list. */
typedef union {
    OddObject object;
    OddGate gate;
    OddStreet street;
    OddSolid solid;
    OddArea area;
    OddItem item;
    OddNode node;
    OddEdge edge;
} OddAnyObject;

/* How a quarter's streets are generated. */
typedef enum {
    ODD_PATTERN_UNSET, /* it builds as the ring road does */
    ODD_PATTERN_RING_ROAD,
    ODD_PATTERN_ORGANIC,
    ODD_PATTERN_RADIAL,
    ODD_PATTERN_GRIDIRON,
    ODD_PATTERN_CURVES,
    ODD_PATTERN_DRAWN,    /* only the author's own streets; the later stages build along them */
    ODD_PATTERN_IMPORTED, /* a real place: only items and paths are ever generated */
    ODD_PATTERN_NONE,     /* nothing is ever generated or refitted */
} OddPattern;

typedef struct {
    gatomicrefcount references;
    OddId id;
    char *name;
    OddPoint size;
    const char *style; /* interned, or NULL */
    OddPattern pattern;
    bool has_seed, has_schematic, has_origin;
    double origin[2]; /* the latitude and longitude of its north-west corner */
    guint64 seed;
    OddPoint schematic; /* its place in the drawing of the town graph, in hundredths */
    OddExtras extras;
    /* In file order. Each array owns its objects' extras and rings, and releases them on removal.
     */
    union {
        GArray *lists[ODD_N_LISTS];
        struct {
            GArray *gates, *streets, *solids, *areas, *items, *nodes, *edges;
        };
    };
} OddQuarter;

static inline double odd_metres(OddCm length)
{
    return length / 100.0;
}

static inline OddCm odd_cm(double metres)
{
    return (OddCm)lround(metres * 100);
}

static inline OddVec odd_point_metres(OddPoint point)
{
    return (OddVec){odd_metres(point.x), odd_metres(point.y)};
}

static inline OddPoint odd_point_cm(OddVec metres)
{
    return (OddPoint){odd_cm(metres.x), odd_cm(metres.y)};
}

static inline bool odd_point_equal(OddPoint a, OddPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Takes one more reference to each text, for a struct that was copied by assignment. */
void odd_extras_retain(const OddExtras *extras);
void odd_extras_clear(OddExtras *extras);
bool odd_extras_equal(const OddExtras *a, const OddExtras *b);

/* Releases the rings, and leaves a box. */
void odd_footprint_clear(OddFootprint *footprint);

/* What the objects of one list share by reference: their extras, rings and bends. */
typedef struct {
    size_t size;
    void (*retain)(const void *object); /* for one that was copied by assignment */
    void (*clear)(void *object);
} OddObjectType;

const OddObjectType *odd_object_type(OddList list);
size_t odd_object_size(OddList list);

/* That of a solid or an area; NULL for any other object. */
const OddFootprint *odd_object_footprint(OddList list, const OddObject *object);

bool odd_object_equal(OddList list, const OddObject *a, const OddObject *b);

/* Points `places` at the coordinates that say where an object is, and counts them: the two ends of
 * a street, and none for a gate in the rim or an edge. A street's bends are not among them. */
int odd_object_places(OddList list, OddObject *object, OddPoint *places[2]);

/* Moves every one of those places and bends to where `move` puts it. */
void odd_object_map_points(OddList list, OddObject *object,
                           OddPoint (*move)(OddPoint point, const void *data), const void *data);
void odd_object_shift(OddList list, OddObject *object, OddPoint by);

/* An empty array that clears the objects removed from it. */
GArray *odd_object_array_new(OddList list);

/* The boxes of footprints, which are their frames. For the ground that they cover, see shape.h. */
OddBox odd_solid_box(const OddSolid *solid);
OddBox odd_area_box(const OddArea *area);

OddQuarter *odd_quarter_new(OddId id, const char *name, OddPoint size);
OddQuarter *odd_quarter_copy(const OddQuarter *quarter);
OddQuarter *odd_quarter_ref(const OddQuarter *quarter);
void odd_quarter_unref(OddQuarter *quarter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddQuarter, odd_quarter_unref)

OddObject *odd_quarter_object(const OddQuarter *quarter, OddList list, guint index);

/* Adds a copy of `object`, with references of its own. */
void odd_quarter_append(OddQuarter *quarter, OddList list, const OddObject *object);

/* The object's index in its list, or -1. Quick when the list's ids ascend. */
int odd_quarter_find(const OddQuarter *quarter, OddList list, OddId id);

/* The index of the edge between two nodes, either way round, or -1. */
int odd_quarter_find_edge(const OddQuarter *quarter, OddId a, OddId b);

/* The first item of that kind, or NULL. */
const OddItem *odd_quarter_find_item(const OddQuarter *quarter, OddItemKind kind);

/* An id that no object of the quarter has. */
OddId odd_quarter_unused_id(const OddQuarter *quarter);
guint odd_quarter_count_objects(const OddQuarter *quarter);
