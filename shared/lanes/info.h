/* A lane map's figures, by which a seed hunter picks one. Lengths are pixels. */
#pragma once

#include "shared/lanes/layout.h"
#include "shared/tmx/tmx.h"

typedef struct {
    const char *name;
    double length;
    guint turns;
    const char *units[ODD_N_SIDES]; /* what each side's factory makes at first, or NULL */
    guint towers[ODD_N_SIDES];
} OddLaneInfo;

/* Its strings are borrowed from its layout. */
typedef struct {
    OddLayout *layout;
    bool has_seed;
    guint64 seed;
    int size[2]; /* in tiles */
    bool infinite;
    guint tilesets, layers, objects; /* of every kind */
    GArray *lanes;                   /* OddLaneInfo */
    guint buildings[ODD_N_BUILDING_KINDS];
    GPtrArray *units; /* the names that factories give, sorted and each once */
    bool symmetric;
} OddLaneMapInfo;

/* The map may be unsound. */
OddLaneMapInfo *odd_lane_map_info_new(const OddTmx *map);
void odd_lane_map_info_free(OddLaneMapInfo *info);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLaneMapInfo, odd_lane_map_info_free)

/* One object, on one line, with no line break. */
void odd_lane_map_info_write_json(GString *out, const OddLaneMapInfo *info);
