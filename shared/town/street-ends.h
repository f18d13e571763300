/* How the ends of a quarter's streets are finished, alike on a map and in the 3D view. The outer
 * corner of a bend is filled, a road narrows to the one that it runs into, a sidewalk wraps a dead
 * end, and a street stops at the edge of a poorer one on which it ends. Only the picture changes,
 * and not the ground that shape.h gives. All in metres. */
#pragma once

#include "shared/town/shape.h"

typedef enum {
    ODD_STREET_ROAD,
    ODD_STREET_PAVEMENT, /* the road with its sidewalks */
    ODD_N_STREET_PARTS,
} OddStreetPart;

/* What changes in one part of one street. Either may be NULL. */
typedef struct {
    OddPolygon *cutouts; /* rings that are taken from it; they may overlap */
    GArray *fills;       /* OddConvex that are then added */
} OddStreetFinish;

typedef struct OddStreetEnds OddStreetEnds;

/* Takes any quarter, and borrows it. An end among very many streets is left as it is. A street with
 * no surface has the `usual` one. */
OddStreetEnds *odd_street_ends_new(const OddQuarter *quarter, OddSurface usual);
void odd_street_ends_free(OddStreetEnds *ends);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddStreetEnds, odd_street_ends_free)

/* Streets are given by index. */
const OddStreetFinish *odd_street_ends_finish(const OddStreetEnds *ends, guint street,
                                              OddStreetPart part);

/* Appends OddConvex for that part as it is drawn. */
void odd_street_ends_cut_up(const OddStreetEnds *ends, guint street, OddStreetPart part,
                            GArray *pieces);

static inline double odd_street_half_width(const OddStreet *street, OddStreetPart part)
{
    return part == ODD_STREET_ROAD ? odd_street_kerb(street) : odd_street_reach(street);
}

/* Whether a street is of gravel or dirt and has no sidewalks. Roads take no notice of such a path:
 * their kerbs and centre lines run on past it. */
bool odd_street_is_path(const OddStreet *street);
