/* The roof of a building, alike on a map and in the 3D view. It follows from the solid's `roof`,
 * look, id and outline, and from the walls that it shares. All in metres, in the solid's frame: see
 * odd_footprint_local_polygon(). */
#pragma once

#include "shared/base/skeleton.h"
#include "shared/town/neighbours.h"

#define ODD_PARAPET_HEIGHT 0.6 /* above the eaves of a flat roof */

typedef enum {
    ODD_ROOF_FLAT,
    ODD_ROOF_SAWTOOTH,    /* a factory's; its teeth run from front to back */
    ODD_ROOF_HIPPED,      /* with gables only over the side walls that it shares */
    ODD_ROOF_SIDE_GABLED, /* its ridge runs along the front */
    ODD_ROOF_FRONT_GABLED,
    ODD_ROOF_MANSARD,  /* hipped, and steep up to its knee */
    ODD_ROOF_SKILLION, /* one slope */
    ODD_ROOF_POINTED,  /* all of it is its cupola */
} OddRoofForm;

/* What rises from one side of the plan. */
typedef struct {
    /* Clockwise from above or outside, and perhaps concave. The first two are the side's ends. The
     * heights count from the eaves. */
    const OddSkeletonCorner *corners;
    guint count;
    OddVec outward;      /* the unit direction in which it falls, or in which a gable faces */
    guint before, after; /* the faces of the sides next to its own */
    bool is_gable;       /* it is upright */
    bool is_shared;      /* another building stands against the wall below */
} OddRoofFace;

/* A pyramid, a cone or a dome, which reaches the solid's height. */
typedef struct {
    OddRoofShape shape;
    OddPolygon *plan;  /* one ring, all of which is in sight of the centre */
    OddVec centre;     /* under its tip */
    double radius;     /* from there to the nearest side */
    double foot, base; /* of its drum, if it has one, and of itself */
} OddCupola;

typedef struct {
    OddRoofForm form;
    double eaves;       /* the height of the walls */
    double slope;       /* of every face that is not a gable, as rise over run */
    bool is_in_terrace; /* it shares a wall */
    bool has_chimneys;  /* its ridge ends below the solid's height, to leave room for them */
    guint n_faces;      /* one for each point of the plan, or 0 if it is not hipped or gabled */
    OddRoofFace *faces;
    OddSkeleton *skeleton; /* holds the corners */
    double knee;           /* of a mansard, above the eaves: see odd_roof_rise() */
    double flattening;     /* the slope above the knee, as a share of `slope` */
    OddVec gradient;       /* of a skillion: its rise over a metre along each axis */
    OddCupola cupola;      /* its plan is NULL if there is none */
} OddRoof;

/* How high above the eaves a corner of that height lies. The two differ only above a knee. */
static inline double odd_roof_rise(const OddRoof *roof, double height)
{
    return roof->knee > 0 && height > roof->knee
               ? roof->knee + (height - roof->knee) * roof->flattening
               : height;
}

/* `plan` is the solid's local polygon, and `look` an OddLook or -1. Unless the solid has a `roof`,
 * a look that is not a building's, a church or a wall tower gets a flat one. So does a plan that
 * has no skeleton. A solid with a `whole` shares no walls, since its pieces have different
 * neighbours. */
OddRoof *odd_roof_new(OddNeighbours *neighbours, const OddSolid *solid, const OddPolygon *plan,
                      int look);
void odd_roof_free(OddRoof *roof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRoof, odd_roof_free)
