/* What stands behind the public library's town. */
#pragma once

#include "library/bridge.h"
#include "shared/town/obstacles.h"
#include "shared/town/route.h"

/* The pointers to what is made on first use are set through g_once_init_enter(). */
typedef struct {
    OddtownQuarter quarter;
    GArray *lists[ODD_N_LISTS]; /* the public structs of its objects; on first use */
    OddObstacles *obstacles;    /* on first use */
} OddPublicQuarter;

struct OddtownTown {
    OddTown *model;
    OddAtlas *atlas;
    OddRouter *router; /* on first use */
    OddtownTownInfo info;
    OddPublicQuarter *quarters;
    GArray *links; /* OddtownLink */
};

/* Takes the model, and the notes, which may be NULL. With no model it gives NULL. */
OddtownTown *odd_public_town_new(OddTown *model, char *notes);

/* The quarter's index, or -1 with an error. */
int odd_public_require_quarter(const OddtownTown *town, OddId id, OddtownError **error);

/* Likewise for an option, where the id 0 stands for the whole town and gives -1. */
bool odd_public_quarter_option(const OddtownTown *town, OddId id, int *index, GError **error);
