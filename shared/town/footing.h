/* All that a walker meets in one quarter: its obstacles, those just beyond its cuts, and the posts
 * at the ends of its gates. Lengths are metres, and quarters and gates are given by index. */
#pragma once

#include "shared/town/atlas.h"
#include "shared/town/obstacles.h"
#include "shared/town/seams.h"

/* How far beyond the rim the neighbours' obstacles are known. */
#define ODD_FRINGE_DEPTH 2.5

/* Immutable. */
typedef struct {
    const OddAtlas *atlas;
    const OddSeams *seams;
    OddObstacles *obstacles;
    OddGrid *fringe; /* the pieces of the sheet's other quarters; NULL if it has no others */
    /* By gate, at its left and right ends, looking out. A post keeps a walker clear of what may
     * stand on the far side. A seam needs none, and nor do two bare gates that make one opening. */
    bool has_post[][2];
} OddFooting;

/* It borrows the atlas and the seams. With a `height` above 0 only solids as high as that count. */
OddFooting *odd_footing_new(const OddTown *town, const OddAtlas *atlas, const OddSeams *seams,
                            guint quarter, double height);
void odd_footing_free(OddFooting *footing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddFooting, odd_footing_free)
