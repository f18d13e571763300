/* The sizes past which a file or an option is refused. */
#pragma once

enum {
    ODD_MIN_QUARTERS = 2,
    ODD_MAX_QUARTERS = 4096,
    ODD_MAX_GATES = 64,            /* in a quarter */
    ODD_MAX_QUARTER_METRES = 2000, /* a side of a quarter, and any size within it */
    ODD_MAX_OBJECTS = 20000,       /* in a quarter, edges included */
    ODD_MAX_SHAPE_POINTS = 4096,   /* of a street's bends, or of an outline with its holes */
    ODD_MAX_MAP_BYTES = 256 << 20,
    ODD_MAX_DEPTH = 32,       /* of nested JSON or XML */
    ODD_MAX_ATTRIBUTES = 256, /* of an XML element */
    ODD_MAX_RULE_BYTES = 1 << 20,
    ODD_MAX_SOUND_SECONDS = 30,
    ODD_MAX_ASSET_BYTES = 64 << 20, /* a picture or other file that the rules name */
    ODD_MAX_LOOK_TRIANGLES = 20000,
    ODD_MAX_FIGURE_TRIANGLES = 3000, /* also of a gun; these are built anew for each frame */
    ODD_MAX_MODEL_NODES = 1024,
    ODD_MAX_MODEL_ELEMENTS = 1000000, /* in one of a glTF file's accessors */
    ODD_MIN_PLACE_METRES = 50,        /* a side of a real place */
    ODD_MAX_PLACE_METRES = 8000,
    ODD_MAX_PLACE_KM2 = 16,
    ODD_MAX_OSM_NODES = 3000000, /* that are held for one place */
    ODD_MAX_LANES = 16,
    ODD_MAX_LANE_PIXELS = 1000000, /* the length of one */
    ODD_MAX_TOWERS = 15,           /* of one side on one lane */
    ODD_MAX_LAYER_SIDE = 4096,     /* in cells */
    ODD_MAX_CELLS = 64 << 20,      /* in all of a map's layers */
    ODD_MAX_PNG_SIDE = 32767,
    ODD_MAX_IMAGE_PIXELS = 64 << 20, /* of all of a map's images */
    ODD_MAX_EXPORT_BYTES = 512 << 20,
    ODD_MAX_RESULT_BYTES = 1 << 30, /* of one file of result lines, or of a survey */
    ODD_MAX_MANIFEST_BYTES = 16 << 20,
    ODD_MAX_PACK_ENTRIES = 10000,
    ODD_MAX_PACK_BYTES = 1 << 30, /* unpacked */
};
