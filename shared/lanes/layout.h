/* What a lane map means to the game: its lanes and buildings, in the map's pixels. It is a plain
 * copy, which may be unsound. */
#pragma once

#include "shared/base/array.h"
#include "shared/base/id.h"
#include "shared/base/side.h"
#include "shared/lanes/polyline.h"

typedef enum {
    ODD_BASE,
    ODD_FACTORY,
    ODD_TOWER,
    ODD_N_BUILDING_KINDS,
} OddBuildingKind;

/* As an object's type spells them, and NULL-terminated. */
extern const char *const odd_building_kind_names[];

/* How far across each is drawn. */
extern const double odd_building_sizes[ODD_N_BUILDING_KINDS];

typedef struct {
    OddId id;
    char *name;
    GArray *points; /* OddVec, from the blue base to the yellow */
} OddLane;

typedef struct {
    OddId id;
    OddBuildingKind kind;
    OddSide side; /* ODD_NO_SIDE if the map names neither */
    OddVec at;
    char *lane; /* the name of a factory's or a tower's; NULL if the map gives none */
    char *unit; /* a factory's, likewise */
} OddBuilding;

/* It owns all that it points to. */
typedef struct {
    OddBounds bounds;  /* of the map */
    OddVec tile;       /* the size of one */
    GArray *lanes;     /* OddLane, in the file's order */
    GArray *buildings; /* OddBuilding, likewise */
} OddLayout;

OddLayout *odd_layout_new(OddBounds bounds, OddVec tile);
OddLayout *odd_layout_copy(const OddLayout *layout);
void odd_layout_free(OddLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLayout, odd_layout_free)

/* Both copy what they are given. */
void odd_layout_add_lane(OddLayout *layout, OddId id, const char *name, const OddVec *points,
                         guint n_points);
void odd_layout_add_building(OddLayout *layout, const OddBuilding *building);

/* The index of the first lane of that name, or -1. `name` may be NULL. */
int odd_layout_find_lane(const OddLayout *layout, const char *name);

/* The side's first base, or NULL. */
const OddBuilding *odd_layout_find_base(const OddLayout *layout, OddSide side);

static inline const OddLane *odd_layout_lane(const OddLayout *layout, guint index)
{
    return &g_array_index(layout->lanes, OddLane, index);
}

static inline OddPolyline odd_lane_line(const OddLane *lane)
{
    return (OddPolyline){(const OddVec *)(void *)lane->points->data, lane->points->len};
}
