/* liboddtown: generates, imports, loads, saves and exports Oddtown's towns and lane maps.
 * oddtown-match.h plays them.
 *
 * Ownership. A pointer to const is borrowed, and lasts as long as what it came from. Any other
 * result is the caller's, and needs nothing else to live. Each _free() function takes NULL.
 *
 * Errors. A call that can fail returns NULL or false, and, unless `error` is NULL, sets `*error` to
 * an error that the caller frees. Running out of memory ends the process.
 *
 * Lists. A call that takes an index gives NULL past the end.
 *
 * Threads. Nothing changes once it is made, so threads may share a town, a route, a mesh or a list
 * of problems. A lane map is for one thread at a time.
 *
 * Later releases may add values to an enum, and members to the end of any struct that is not marked
 * as fixed. So do not step from one borrowed struct to the next. Text is UTF-8. */
#ifndef ODDTOWN_H
#define ODDTOWN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* The release that is running, such as "0.1.0". */
const char *oddtown_version(void);

/* The seed that `oddtown --seed TEXT` takes: digits are that number, and other text is hashed. */
uint64_t oddtown_seed(const char *text);

/* Fixed. x grows to the east and y to the south: in metres from a quarter's north-west corner, or
 * in a lane map's pixels. */
typedef struct OddtownPoint {
    double x, y;
} OddtownPoint;

/* Fixed. The corners of a polygon, of which the first is not repeated. As seen on a map, they run
 * clockwise round ground and anticlockwise round a hole. */
typedef struct OddtownRing {
    const OddtownPoint *points;
    size_t n_points;
} OddtownRing;

/* Errors */

typedef enum OddtownErrorCode {
    ODDTOWN_ERROR_ARGUMENT = 1, /* a bad option, or an id that the town does not have */
    ODDTOWN_ERROR_FILE,         /* the system refused to read or write it */
    ODDTOWN_ERROR_INVALID,      /* what was read is not as its format asks */
    ODDTOWN_ERROR_LIMIT,        /* something is too large */
    ODDTOWN_ERROR_VERSION,      /* it needs a newer release */
    ODDTOWN_ERROR_NO_ROUTE
} OddtownErrorCode;

typedef struct OddtownError {
    OddtownErrorCode code;
    const char *message; /* for the user; it names the file, the place and the cause */
} OddtownError;

void oddtown_error_free(OddtownError *error);

/* Towns */

typedef struct OddtownTown OddtownTown;

/* Those of `oddtown generate town`. The texts are needed only during the call. */
typedef struct OddtownTownOptions {
    size_t struct_size;
    const char *topology;   /* "classic" (or NULL), "ring", "tree", "grid", "torus" or "klein" */
    const char *graph_file; /* GraphML, in place of `topology` and `quarters`; or NULL */
    const char *style;      /* a built-in style's name, or NULL to mix them */
    const char *style_file; /* in place of `style`; or NULL */
    double mirrors;         /* the share of links to toggle, from 0 to 1 */
    int32_t quarters;
    int32_t quarter_width, quarter_height; /* in metres, or both 0 for random sizes */
    int32_t gun_boxes, heal_boxes;         /* in each quarter */
    uint32_t threads;                      /* 0 for one a core; it never changes the town */
    /* Of the streets: "organic", "radial", "gridiron", "curves", "ring-road", "drawn" or "none".
     * NULL leaves it to each quarter's style. */
    const char *pattern;
    int32_t doors;    /* how many of the links are doors, or -1 for the usual number */
    int32_t reserved; /* 0 */
} OddtownTownOptions;

/* Sets the defaults. `struct_size` is `sizeof *options`. */
void oddtown_town_options_init(OddtownTownOptions *options, size_t struct_size);

/* A sound town. NULL options are the defaults. */
OddtownTown *oddtown_town_generate(uint64_t seed, const OddtownTownOptions *options,
                                   OddtownError **error);

/* Fixed. A gate that a quarter is to have. */
typedef struct OddtownOpening {
    const char
        *side; /* "north", "east", "south" or "west"; or NULL for a door, which is placed for you */
    double offset; /* of its middle, in metres from the side's west or north end */
    double width;  /* or 0 for the usual one */
} OddtownOpening;

typedef struct OddtownQuarterOptions {
    size_t struct_size;
    const char *style, *style_file, *pattern; /* as for a town; with no style the seed picks one */
    const OddtownOpening *gates;              /* which get the ids 1, 2, 3 and so on */
    size_t n_gates;
    int32_t width, height; /* from 80 to 2,000 metres */
    int32_t gun_boxes, heal_boxes;
} OddtownQuarterOptions;

void oddtown_quarter_options_init(OddtownQuarterOptions *options, size_t struct_size);

/* A town of one quarter, with the id 1, for a program that lays out its own world. It has no starts
 * and its gates lead nowhere, which are its only problems. It can be exported, but not saved. */
OddtownTown *oddtown_quarter_generate(uint64_t seed, const OddtownQuarterOptions *options,
                                      OddtownError **error);

/* Fixed. In degrees. */
typedef struct OddtownGeoBox {
    double west, south, east, north;
} OddtownGeoBox;

/* Those of `oddtown import`. */
typedef struct OddtownImportOptions {
    size_t struct_size;
    const OddtownGeoBox *box;       /* the area, or NULL for that of the files */
    const char *topology;           /* "grid" (or NULL), "torus", "klein" or "classic" */
    const char *style, *style_file; /* as for a town; with neither, the place chooses */
    double mirrors;
    int32_t quarter_width, quarter_height; /* at most; or both 0 to cut where it shows least */
    uint32_t threads;
    int32_t reserved; /* 0 */
} OddtownImportOptions;

void oddtown_import_options_init(OddtownImportOptions *options, size_t struct_size);

/* A sound town from OpenStreetMap extracts, in XML or PBF. `paths` ends with NULL. The command's
 * usual seed is 1. You must show the town's `credit` wherever you show the town. */
OddtownTown *oddtown_town_import(const char *const *paths, uint64_t seed,
                                 const OddtownImportOptions *options, OddtownError **error);

/* From a .town.json file. The town may be unsound. */
OddtownTown *oddtown_town_load(const char *path, OddtownError **error);

/* After a failure, a file that was there is still whole. */
bool oddtown_town_save(const OddtownTown *town, const char *path, OddtownError **error);

/* The text of that file, for oddtown_text_free(). */
char *oddtown_town_json(const OddtownTown *town);
void oddtown_text_free(char *text);

void oddtown_town_free(OddtownTown *town);

/* Those of `oddtown export`. The last four flags are for glTF. */
typedef struct OddtownExportOptions {
    size_t struct_size;
    const char *format; /* "glb", "tmx", "graphml" or "dot"; or NULL to go by the file's ending */
    int32_t quarter;    /* the id of the only one to write, or 0 for all */
    uint32_t threads;
    bool paths;      /* a graph is the path-graph, and not the town graph */
    bool merge;      /* each quarter into a few draw calls, compressed, with its props instanced */
    bool portable;   /* merges without compression or instancing */
    bool bake_light; /* into the colours of unlit materials */
    bool no_collision;
    bool reserved[3]; /* false */
} OddtownExportOptions;

void oddtown_export_options_init(OddtownExportOptions *options, size_t struct_size);

/* Writes the town for other tools. A Tiled map gets a picture of its tiles beside it. After a
 * failure, a file that was there is still whole. */
bool oddtown_town_export(const OddtownTown *town, const char *path,
                         const OddtownExportOptions *options, OddtownError **error);

/* Those of `oddtown regenerate`. */
typedef struct OddtownRegenerateOptions {
    size_t struct_size;
    const char *from;               /* "streets" (or NULL), "buildings", "items" or "paths" */
    const char *style, *style_file; /* to give the quarters first; or NULL */
    const char *pattern;            /* likewise; "style" gives each that of its style */
    const OddtownPoint *region; /* the corners of the only part of `quarter` to build; or NULL */
    size_t n_corners;
    int32_t quarter; /* the id of the only one to build, or 0 for all */
    uint32_t threads;
} OddtownRegenerateOptions;

void oddtown_regenerate_options_init(OddtownRegenerateOptions *options, size_t struct_size);

/* A new town, built anew round what is pinned. */
OddtownTown *oddtown_town_regenerate(const OddtownTown *town, uint64_t seed,
                                     const OddtownRegenerateOptions *options, OddtownError **error);

/* A new town in which one part of a quarter is built anew, round what is pinned. `corners` are
 * those of a polygon, or two opposite ones of a rectangle. `style` is a style's name, or NULL for
 * the quarter's own. */
OddtownTown *oddtown_town_fill_region(const OddtownTown *town, int32_t quarter,
                                      const OddtownPoint *corners, size_t n_corners,
                                      const char *style, uint64_t seed, OddtownError **error);

/* A town's objects. They refer to each other by id, and an id is never 0. A quarter's objects share
 * one numbering. `properties` is the author's JSON, or NULL. Lengths are metres, and an azimuth is
 * degrees clockwise from north. */

typedef struct OddtownTownInfo {
    const char *name, *properties;
    int32_t blue_start, yellow_start; /* quarters */
    size_t n_quarters, n_links;
    const char *credit; /* to whom the map is owed, for you to show; or NULL */
    /* Lines for the user from the call that made this town, or "": what an import left out or
     * changed, or the warnings of loading or regenerating. */
    const char *notes;
} OddtownTownInfo;

typedef struct OddtownQuarter {
    int32_t id;
    const char *name, *properties;
    const char *style; /* that in which it is drawn */
    OddtownPoint size;
    size_t n_gates, n_streets, n_solids, n_areas, n_items, n_nodes, n_edges;
    const char *pattern; /* of its streets, such as "organic"; "ring-road" if it names none */
    bool has_origin;
    double latitude, longitude; /* of its north-west corner, if it has an origin */
} OddtownQuarter;

typedef struct OddtownLink {
    int32_t id;
    const char *properties;
    int32_t quarters[2], gates[2];
    bool mirror; /* it swaps a traveller's left and right */
} OddtownLink;

typedef struct OddtownGate {
    int32_t id;
    const char *properties;
    OddtownPoint at; /* the middle of the opening */
    double azimuth;  /* of the way out; unless it is a door, 0, 90, 180 or 270 */
    double width;
    int32_t node;
    int32_t link, to_quarter, to_gate; /* zeros if it leads nowhere */
    /* A place (x, y) of this quarter is to_origin + x * to_x + y * to_y in the one beyond. */
    OddtownPoint to_origin, to_x, to_y;
    bool is_door; /* it stands inside the quarter, and from behind it is a wall */
    bool has_arch;
    double height; /* of a door's opening; 0 for a gate in the rim, which has no top */
} OddtownGate;

typedef struct OddtownStreet {
    int32_t id;
    const char *properties;
    OddtownPoint from, to;
    double width, sidewalk;     /* of the road, and on each side of it */
    const OddtownPoint *points; /* its centre line: `from`, each bend, and `to` */
    size_t n_points;
    const char *name;    /* or NULL */
    const char *surface; /* "asphalt", "cobbles", "gravel" or "dirt" */
    const char *osm;     /* what it was imported from, such as "way/123"; or NULL */
} OddtownStreet;

typedef struct OddtownSolid {
    int32_t id;
    const char *properties;
    const char *kind; /* "building", "wall", "fence" or "prop" */
    const char *look; /* such as "tower"; or NULL */
    OddtownPoint at,
        size; /* the centre of the box round its ground plan, and its size before turning */
    double azimuth, height;
    const OddtownRing *rings; /* its ground plan in the quarter: the outline, and then any holes */
    size_t n_rings;
    bool has_colour;
    uint8_t colour[3];      /* its own, in sRGB */
    const char *name, *osm; /* as for a street */
    int32_t storeys;        /* below the eaves, or 0 for as many as suit its height */
    const char *roof;       /* its shape, such as "gabled"; or NULL if its look chooses */
    bool has_roof_colour;
    uint8_t roof_colour[3];
    /* Of a piece of a building that spans several quarters: the uncut plan, like `rings`. */
    const OddtownRing *whole_rings;
    size_t n_whole_rings;
} OddtownSolid;

typedef struct OddtownArea {
    int32_t id;
    const char *properties;
    const char *kind;      /* "park", "plaza", "clear" or "water" */
    OddtownPoint at, size; /* with the members down to `colour`, as for a solid */
    double azimuth;
    const OddtownRing *rings;
    size_t n_rings;
    bool has_colour;
    uint8_t colour[3];
    const OddtownRing
        *open_rings; /* of water: the parts that no street bridges, which stop walkers */
    size_t n_open_rings;
    const char *name, *osm; /* as for a street */
    const char *surface;    /* of a plaza that is paved as a street is, or NULL */
} OddtownArea;

typedef struct OddtownItem {
    int32_t id;
    const char *properties;
    const char *kind; /* "flag", "spawn", "heal-box" or "gun-box" */
    const char *gun;  /* what a gun box holds, or NULL to leave it to the game */
    OddtownPoint at;
} OddtownItem;

typedef struct OddtownNode {
    int32_t id;
    const char *properties;
    OddtownPoint at;
} OddtownNode;

typedef struct OddtownEdge {
    int32_t nodes[2];
    const char *properties;
} OddtownEdge;

const OddtownTownInfo *oddtown_town_info(const OddtownTown *town);
const OddtownQuarter *oddtown_town_quarter(const OddtownTown *town, size_t index);
const OddtownLink *oddtown_town_link(const OddtownTown *town, size_t index);

/* From here on `quarter` is an id. These give NULL if the town has no such quarter. */
const OddtownQuarter *oddtown_town_find_quarter(const OddtownTown *town, int32_t quarter);
const OddtownGate *oddtown_town_gate(const OddtownTown *town, int32_t quarter, size_t index);
const OddtownStreet *oddtown_town_street(const OddtownTown *town, int32_t quarter, size_t index);
const OddtownSolid *oddtown_town_solid(const OddtownTown *town, int32_t quarter, size_t index);
const OddtownArea *oddtown_town_area(const OddtownTown *town, int32_t quarter, size_t index);
const OddtownItem *oddtown_town_item(const OddtownTown *town, int32_t quarter, size_t index);
const OddtownNode *oddtown_town_node(const OddtownTown *town, int32_t quarter, size_t index);
const OddtownEdge *oddtown_town_edge(const OddtownTown *town, int32_t quarter, size_t index);

/* Routes */

typedef struct OddtownRoute OddtownRoute;

typedef struct OddtownStep {
    int32_t quarter, node;
    int32_t gate; /* of this quarter, that is crossed to reach the next step; or 0 */
    OddtownPoint at;
} OddtownStep;

/* The id of the nearest node to which a walker can go straight from `at`, or 0. */
int32_t oddtown_town_nearest_node(const OddtownTown *town, int32_t quarter, OddtownPoint at);

/* The shortest route between two nodes. A town's first call makes tables for the later ones. */
OddtownRoute *oddtown_town_route(const OddtownTown *town, int32_t from_quarter, int32_t from_node,
                                 int32_t to_quarter, int32_t to_node, OddtownError **error);
double oddtown_route_length(const OddtownRoute *route);

/* Both ends, and every node between them. */
const OddtownStep *oddtown_route_step(const OddtownRoute *route, size_t index);
void oddtown_route_free(OddtownRoute *route);

/* Triangles */

/* Fixed. y is up, so a quarter's place (x, y) is (x, 0, y) here. */
typedef struct OddtownVertex {
    float x, y, z;
    uint8_t colour[4]; /* sRGB with the sky's light baked in, and straight alpha */
} OddtownVertex;

/* A quarter as the game builds it, without its items. A triangle's three indices run anticlockwise
 * as seen from its front. */
typedef struct OddtownMesh {
    const OddtownVertex *vertices;
    const uint32_t *indices;
    size_t n_vertices, n_indices;
    size_t n_opaque_indices; /* the rest are shadows on the ground, to blend over these */
} OddtownMesh;

/* A run of a mesh's opaque indices. */
typedef struct OddtownMeshPart {
    int32_t object; /* the id of a solid or of a gate, or 0 for the ground and its markings */
    size_t first_index, n_indices;
} OddtownMeshPart;

OddtownMesh *oddtown_town_mesh(const OddtownTown *town, int32_t quarter, OddtownError **error);

/* The ground, then each gate's arch, then each solid. `mesh` is the pointer that was returned, and
 * not that of a copy. */
const OddtownMeshPart *oddtown_mesh_part(const OddtownMesh *mesh, size_t index);
void oddtown_mesh_free(OddtownMesh *mesh);

/* Lane maps */

typedef struct OddtownLaneMap OddtownLaneMap;

/* Those of `oddtown generate lanes`. */
typedef struct OddtownLaneMapOptions {
    size_t struct_size;
    int32_t lanes;
    int32_t width, height; /* in tiles */
    int32_t reserved;      /* 0 */
} OddtownLaneMapOptions;

typedef struct OddtownLaneMapInfo {
    OddtownPoint origin, size, tile_size;
    size_t n_lanes, n_buildings;
} OddtownLaneMapInfo;

typedef struct OddtownLane {
    int32_t id;
    const char *name;
    const OddtownPoint *points; /* from the blue base to the yellow */
    size_t n_points;
    double length;
} OddtownLane;

typedef struct OddtownBuilding {
    int32_t id;
    const char *kind; /* "base", "factory" or "tower" */
    const char *side; /* "blue" or "yellow"; NULL only in an unsound map */
    const char *lane; /* the name of a factory's or a tower's; or NULL */
    const char *unit; /* what a factory starts with; or NULL */
    OddtownPoint at;
} OddtownBuilding;

/* As for towns, with Tiled's .tmx files. Saving a generated map puts its tileset beside it, unless
 * files of those names are there. */
void oddtown_lane_map_options_init(OddtownLaneMapOptions *options, size_t struct_size);
OddtownLaneMap *oddtown_lane_map_generate(uint64_t seed, const OddtownLaneMapOptions *options,
                                          OddtownError **error);
OddtownLaneMap *oddtown_lane_map_load(const char *path, OddtownError **error);
bool oddtown_lane_map_save(const OddtownLaneMap *map, const char *path, OddtownError **error);
void oddtown_lane_map_free(OddtownLaneMap *map);

/* A new map, built anew round what is pinned. `from` is "lanes" (or NULL), "buildings" or
 * "terrain". */
OddtownLaneMap *oddtown_lane_map_regenerate(const OddtownLaneMap *map, uint64_t seed,
                                            const char *from, OddtownError **error);

const OddtownLaneMapInfo *oddtown_lane_map_info(const OddtownLaneMap *map);
const OddtownLane *oddtown_lane_map_lane(const OddtownLaneMap *map, size_t index);
const OddtownBuilding *oddtown_lane_map_building(const OddtownLaneMap *map, size_t index);

/* Soundness */

typedef struct OddtownProblems OddtownProblems;

/* As `oddtown validate --json` gives it. An id of 0 stands for none. */
typedef struct OddtownProblem {
    int32_t rule;
    const char *kind;    /* such as "blocked-edge" */
    const char *message; /* for the user */
    int32_t quarter, link, objects[3];
    bool has_place;
    OddtownPoint at;
} OddtownProblem;

/* Never NULL: a sound map's list is empty. `units` is the NULL-terminated list of those that a
 * factory may name; with NULL, any name passes. */
OddtownProblems *oddtown_town_check(const OddtownTown *town);
OddtownProblems *oddtown_lane_map_check(const OddtownLaneMap *map, const char *const *units);

const OddtownProblem *oddtown_problem(const OddtownProblems *problems, size_t index);
void oddtown_problems_free(OddtownProblems *problems);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
