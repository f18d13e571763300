/* The blocks: the faces of the street graph, inset to the edge of the pavement. They are found from
 * the quarter's streets alone, so they serve every pattern and what an author drew. In metres. */
#pragma once

#include "generator/quarter/site.h"

/* A straight stretch of a block's edge, with its back to the street. */
typedef struct {
    OddFront line;
    /* The way that the wall between two lots runs at each end; zero at a street corner. */
    OddVec walls[2];
    guint street; /* its index */
    guint ring;   /* of the pavement */
} OddFrontage;

typedef struct {
    OddPolygon *pavement; /* not cut off at the rim; each hole is a block that streets enclose */
    GArray *frontages;    /* OddFrontage, ring by ring */
    OddGrid *edges;       /* the sides of those rings */
} OddBlocks;

OddBlocks *odd_blocks_new(const OddSite *site);
void odd_blocks_free(OddBlocks *blocks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddBlocks, odd_blocks_free)

static inline const OddStreet *odd_frontage_street(const OddSite *site, const OddFrontage *frontage)
{
    return &g_array_index(site->quarter->streets, OddStreet, frontage->street);
}
