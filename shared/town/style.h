/* A style: the data from which a quarter is generated and coloured. Lengths are metres. */
#pragma once

#include "shared/base/record.h"
#include "shared/town/quarter.h"

#define ODD_STYLE_FORMAT "oddtown-style"
#define ODD_MAX_STYLE_BYTES (1 << 20)

/* One kind of solid that a style builds. */
typedef struct {
    const char *look; /* interned */
    double weight;    /* how often it is chosen, against the others of its list */
    OddRange width;   /* along its front */
    OddRange depth, height;
} OddStyleSolid;

typedef struct {
    GArray *walls, *roofs; /* OddColour, at least one each */
    OddColour ground, road, sidewalk, grass, plaza, foliage, water;
    OddColour accent; /* trim, awnings and the landmark; the style's colour on a map */
} OddStyleColours;

/* Immutable once read. */
typedef struct {
    int format, version; /* of the file */
    const char *name;    /* interned */
    OddPattern pattern;  /* of the quarters that are generated in it */
    double road, sidewalk;
    OddSurface surface, alley_surface;
    double rivers, canals, coasts, moats, ponds; /* the share of quarters with each */
    double town_walls;                           /* the share of walls that have towers */
    double wings, courtyards; /* the share of buildings shaped as an L or a U, and with a hole */
    double gardens;           /* the share of detached houses whose lot is fenced */
    OddRange block;           /* a block's side: never cut below `low`, always above `high` */
    OddRange gap;             /* between the buildings of a block */
    double parks, plazas;     /* the share of blocks left open as each */
    double walls, fences, hedges; /* the share of quarters with each as their border */
    double lanes, closes;         /* the share of blocks given a slanting lane, or a dead end */
    double vacant;                /* the share of lots left unbuilt */
    OddRange setback;             /* from the sidewalk to a building */
    double park_spacing, yard_spacing; /* between the props scattered in each */
    OddRange prop_spacing;             /* along a sidewalk */
    GArray *buildings;                 /* OddStyleSolid, like the three below; none is empty */
    GArray *landmarks;                 /* a quarter gets one */
    GArray *street_props, *park_props;
    GArray *walk_props, *yard_props; /* beside a park's ways, and between buildings; or NULL */
    GArray *market_props, *quay_props, *water_props; /* each may be NULL */
    OddStyleColours colours;
    char *unknown; /* members with unknown keys, as a GRefString */
    char *json;    /* the whole style on one line, as a town carries it */
} OddStyle;

/* The built-in styles, NULL-terminated. */
extern const char *const odd_style_names[];

/* NULL if there is none of that name. It lasts as long as the program. */
const OddStyle *odd_style_builtin(const char *name);

/* A built-in style's title in the user's language, or the name of any other. */
const char *odd_style_title(const char *name);

/* The table of a style's file. */
extern const OddField odd_style_record;

/* `name` is the file to blame. `warnings`, which may be NULL, gains strings to g_free(). */
OddStyle *odd_style_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error);
OddStyle *odd_style_load(const char *path, GPtrArray *warnings, GError **error);

/* Reads a JSON list of styles, and adds their references to `styles`. */
void odd_styles_read(OddJsonReader *reader, GPtrArray *styles);

/* The style of that name among `own`, else the built-in one, else NULL. */
const OddStyle *odd_styles_find(const GPtrArray *own, const char *name);

OddStyle *odd_style_ref(const OddStyle *style);
void odd_style_unref(OddStyle *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddStyle, odd_style_unref)
