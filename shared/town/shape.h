/* The ground that solids, areas and streets cover, in metres. Whoever asks here need not know
 * whether a thing is a box, an outline with holes or a street that bends. */
#pragma once

#include "shared/base/polygon.h"
#include "shared/town/quarter.h"

/* Footprints: `&solid->footprint` or `&area->footprint` */

/* The box that it fills, which is also its frame: its front is the box's north side. */
OddBox odd_footprint_box(const OddFootprint *footprint);
OddBounds odd_footprint_bounds(const OddFootprint *footprint);

/* On the map, with its outer ring first. */
OddPolygon *odd_footprint_polygon(const OddFootprint *footprint);

/* The same in the frame of its box. */
OddPolygon *odd_footprint_local_polygon(const OddFootprint *footprint);

/* Appends OddConvex that cover it. */
void odd_footprint_cut_up(const OddFootprint *footprint, GArray *pieces);

/* Adds those pieces to a grid. */
void odd_footprint_add_to_grid(const OddFootprint *footprint, OddGrid *grid, guint owner);

/* 0 for a point on it. */
double odd_footprint_distance(const OddFootprint *footprint, OddVec point);

/* Whether it enters the shape by more than `depth`. */
bool odd_footprint_overlaps(const OddFootprint *footprint, const OddConvex *shape, double depth);

/* Makes a footprint, to odd_footprint_clear(), of an outer ring and its holes, with its front
 * towards `azimuth`. A rectangle that lies that way needs no outline. Returns false, and makes
 * nothing, if the rings are not valid once they are rounded to centimetres. */
bool odd_footprint_trace(OddFootprint *footprint, const OddPolygon *polygon, double azimuth);

/* What is wrong with its outline and holes, or with its uncut plan. */
OddPolygonFault odd_footprint_find_fault(const OddFootprint *footprint);

/* Buildings that span a cut between quarters */

/* Gives a piece, whose footprint is set, the uncut plan: an outer ring and its holes, in the metres
 * of the piece's quarter. The pieces of one building must have the same azimuth, look and height.
 * Returns false, and changes nothing, if the rings are not valid once they are rounded. */
bool odd_solid_set_whole(OddSolid *solid, const OddPolygon *whole);

/* The uncut plan in the frame of the piece's box, or NULL. */
OddPolygon *odd_footprint_local_whole(const OddFootprint *footprint);

/* Streets */

/* Those of its centre line: `from`, each of `via`, and `to`. */
static inline guint odd_street_count_points(const OddStreet *street)
{
    return 2 + (street->via ? street->via->len : 0);
}

static inline OddVec odd_street_point(const OddStreet *street, guint index)
{
    if (index == 0 || !street->via || index > street->via->len)
        return odd_point_metres(index ? street->to : street->from);
    return odd_point_metres(g_array_index(street->via, OddPoint, index - 1));
}

/* From the centre line to the kerb, and to the outer edge of a sidewalk. */
static inline double odd_street_kerb(const OddStreet *street)
{
    return odd_metres(street->width) / 2;
}

static inline double odd_street_reach(const OddStreet *street)
{
    return odd_metres(street->width + 2 * street->sidewalk) / 2;
}

double odd_street_length(const OddStreet *street);

/* Round the centre line and `margin` beyond it. */
OddBounds odd_street_bounds(const OddStreet *street, double margin);

/* The nearest point of the centre line. */
OddVec odd_street_nearest(const OddStreet *street, OddVec point);

/* Appends OddConvex for the ground within `half_width` of the centre line: a box for each stretch
 * and a disc at each bend. An end in a gate of the rim runs on past it, unless `quarter` is NULL,
 * and nothing is cut off. */
void odd_street_cut_up(const OddQuarter *quarter, const OddStreet *street, double half_width,
                       GArray *pieces);

void odd_street_add_to_grid(const OddQuarter *quarter, const OddStreet *street, double half_width,
                            OddGrid *grid, guint owner);

/* Adds the same ground as rings that overlap, for the calls of clip.h. */
void odd_street_add_rings(const OddQuarter *quarter, const OddStreet *street, double half_width,
                          OddPolygon *rings);

/* A straight part of a street's road. */
typedef struct {
    guint street; /* its index */
    double start; /* how far along the street it begins */
    OddBox road;  /* its axis runs along the street */
} OddStretch;

/* All that have a length, by street and then along it; or none, if there are more than 20,000. */
GArray *odd_quarter_stretches(const OddQuarter *quarter);

/* Quarters. Each polygon is cut off at the rim. */

OddPolygon *odd_quarter_ground(const OddQuarter *quarter);

/* All streets with their sidewalks, and without them. */
OddPolygon *odd_quarter_pavement(const OddQuarter *quarter);
OddPolygon *odd_quarter_roads(const OddQuarter *quarter);

/* All water, bridged or not. Its intersection with the pavement is the bridges. */
OddPolygon *odd_quarter_water(const OddQuarter *quarter);

/* The part of a water area that no street bridges. */
OddPolygon *odd_area_open_water(const OddQuarter *quarter, const OddArea *area);

/* Adds the pieces of that to a grid. */
void odd_area_add_open_water(const OddQuarter *quarter, const OddArea *area, OddGrid *grid,
                             guint owner);

/* Round an object other than an edge. A street's takes in its sidewalks. */
OddBounds odd_object_bounds(const OddQuarter *quarter, OddList list, guint index);
