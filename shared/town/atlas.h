/* A town's links, resolved: what lies beyond each gate. Quarters and gates are given by index.
 * An atlas copies what it needs, and holds until a quarter's size, a gate or a link changes. */
#pragma once

#include "shared/town/town.h"

typedef struct {
    guint quarter, gate; /* where it comes out */
    OddId link;
    bool mirror;
    OddTransform transform; /* from this quarter's coordinates to that one's */
    double height;          /* of the lower of its two gates, in metres */
} OddPassage;

typedef struct OddAtlas OddAtlas;

/* Takes any town. Links whose ends do not resolve, or are taken already, are left out. */
OddAtlas *odd_atlas_new(const OddTown *town);
void odd_atlas_free(OddAtlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddAtlas, odd_atlas_free)

/* The index of the first quarter with this id, or -1. */
int odd_atlas_find_quarter(const OddAtlas *atlas, OddId id);

/* NULL for a gate that leads nowhere. */
const OddPassage *odd_atlas_passage(const OddAtlas *atlas, guint quarter, guint gate);
