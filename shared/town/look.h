/* The looks of solids that have a built-in shape. Any other is drawn by the solid's kind. */
#pragma once

typedef enum {
    ODD_LOOK_TOWER,
    ODD_LOOK_OFFICE,
    ODD_LOOK_SHOP,
    ODD_LOOK_TOWNHOUSE,
    ODD_LOOK_HOUSE,
    ODD_LOOK_VILLA,
    ODD_LOOK_WAREHOUSE,
    ODD_LOOK_FACTORY,
    ODD_LOOK_PAVILION,
    ODD_LOOK_GABLED,
    ODD_LOOK_APARTMENTS,
    ODD_LOOK_NAVE,

    ODD_LOOK_CLOCK_TOWER,
    ODD_LOOK_SPIRE,
    ODD_LOOK_CHURCH,
    ODD_LOOK_WATER_TOWER,
    ODD_LOOK_CHIMNEY,
    ODD_LOOK_WINDMILL,
    ODD_LOOK_OBELISK,
    ODD_LOOK_FOUNTAIN,
    ODD_LOOK_STATUE,
    ODD_LOOK_LIGHTHOUSE,

    ODD_LOOK_TREE,
    ODD_LOOK_PINE,
    ODD_LOOK_BUSH,
    ODD_LOOK_HEDGE,
    ODD_LOOK_LAMP,
    ODD_LOOK_BENCH,
    ODD_LOOK_BIN,
    ODD_LOOK_HYDRANT,
    ODD_LOOK_CRATE,
    ODD_LOOK_BARREL,
    ODD_LOOK_CONTAINER,
    ODD_LOOK_PLANTER,
    ODD_LOOK_BOAT,
    ODD_LOOK_BOLLARD,
    ODD_LOOK_STALL,
    ODD_LOOK_WELL,
    ODD_LOOK_CRANE,
    ODD_LOOK_TOWN_WALL,
    ODD_LOOK_WALL_TOWER,
    ODD_LOOK_WALL,

    ODD_N_LOOKS,
} OddLook;

typedef enum {
    ODD_LOOKS_OF_BUILDINGS,
    ODD_LOOKS_OF_LANDMARKS,
    ODD_LOOKS_OF_PROPS,
    ODD_N_LOOK_GROUPS,
} OddLookGroup;

/* As spelled in files, and NULL-terminated. */
extern const char *const odd_look_names[];

/* The OddLook of that name, or -1. `name` may be NULL. */
int odd_look_find(const char *name);

OddLookGroup odd_look_group(OddLook look);
