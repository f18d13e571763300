/* A real place as a map maker sees it: tidy shapes in metres, with the tags understood and likely
 * values where they are missing. It knows nothing of quarters, and its things may overlap. */
#pragma once

#include "generator/osm/element.h"
#include "generator/osm/projection.h"
#include "shared/base/polygon.h"
#include "shared/town/quarter.h"

/* The head of everything in a place. */
typedef struct {
    OddOsmId osm;
    const char *name; /* interned and on one line, or NULL */
} OddSource;

typedef struct {
    OddSource source;
    OddPolygon *plan; /* one valid piece of ground, with its outer ring first */
    OddSolid solid;   /* all but its head and its footprint */
    int prominence;   /* above 0 for a church, a tower or the like; the higher, the more striking */
} OddPlaceBuilding;

typedef enum {
    ODD_WAY_PATH,    /* a footway, a track, a cycleway or steps */
    ODD_WAY_SERVICE, /* an alley or a drive */
    ODD_WAY_STREET,
    ODD_WAY_MAIN,
} OddWayRank;

typedef struct {
    OddSource source;
    GArray *points; /* OddVec, at least two. Ways that share a node have equal points there */
    OddWayRank rank;
    double width, sidewalk;
    OddSurface surface;
    bool is_passage; /* it runs through a building at ground level */
    bool is_bridge;  /* or a pier */
} OddPlaceWay;

typedef struct {
    OddSource source;
    OddPolygon *ground; /* valid, and perhaps in several pieces */
    OddAreaKind kind;
    OddSurface surface;
    OddOwnColour colour;
} OddPlaceArea;

/* A wall, a fence or a hedge, less its gates. */
typedef struct {
    OddSource source;
    GArray *points; /* OddVec, at least two */
    double thickness;
    OddSolid solid; /* all but its head and its footprint */
} OddPlaceBarrier;

/* A tree, a lamp, a fountain or the like. */
typedef struct {
    OddSource source;
    OddSolid solid; /* all but its head. It is a box, on the map */
    int prominence;
} OddPlaceProp;

/* What a neighbourhood, a village or a town is called. */
typedef struct {
    OddSource source;
    OddVec at;
    bool is_settlement; /* it is more than a part of one */
} OddPlaceLabel;

/* What was left out or changed on the way from an extract to a town. */
typedef enum {
    ODD_CHANGE_TUNNELS,      /* ways and buildings under the ground or indoors */
    ODD_CHANGE_UPPER_LEVELS, /* flyovers, and buildings that stand on others */
    ODD_CHANGE_RAILWAYS,
    ODD_CHANGE_BROKEN_SHAPES, /* that could not be mended */
    ODD_CHANGE_MENDED_SHAPES,
    ODD_CHANGE_GUESSED_HEIGHTS,
    ODD_CHANGE_NARROWED_STREETS,
    ODD_CHANGE_TRIMMED_BUILDINGS,
    ODD_CHANGE_HIDDEN_BUILDINGS, /* that lay within others */
    ODD_CHANGE_PASSAGES,
    ODD_CHANGE_DROPPED_PROPS,
    ODD_CHANGE_FOOTWAYS, /* laid to join parts of the place */
    ODD_N_CHANGES,
} OddChange;

/* Each list is in an order that does not depend on that of the file. Its things meet the area or
 * lie close to it, and none reaches more than ODD_PLACE_MARGIN beyond it. The arrays own what
 * their elements point to. */
typedef struct OddRealPlace {
    OddProjection projection; /* (0, 0) is the area's north-west corner */
    OddVec size;              /* of the area */
    char *path;               /* of its first file, or NULL */
    GArray *buildings;        /* OddPlaceBuilding */
    GArray *ways;             /* OddPlaceWay */
    GArray *areas;            /* OddPlaceArea; a later one lies over an earlier one */
    GArray *barriers;         /* OddPlaceBarrier */
    GArray *props;            /* OddPlaceProp */
    GArray *labels;           /* OddPlaceLabel, which may lie any distance away */
    guint changes[ODD_N_CHANGES];
    struct OddRealPlace *next; /* a place elsewhere, for the same town; or NULL. It is owned */
} OddRealPlace;

#define ODD_PLACE_MARGIN 30.0

/* An empty array of OddPlaceWay, which owns their points. */
GArray *odd_place_ways_new(void);

/* An empty one, which covers the box. */
OddRealPlace *odd_real_place_new(OddGeoBox box);
void odd_real_place_free(OddRealPlace *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRealPlace, odd_real_place_free)
