/* Paints a survey's traffic or deaths as a heat map, to lie over the map that was played. */
#pragma once

#include "shared/balance/survey.h"
#include "shared/draw/colour.h"

/* For a lane map, whose plots lie on one sheet. */
#define ODD_ALL_PLOTS (-1)

typedef struct {
    OddId plot;
    OddHeat heat;
    OddSide side; /* ODD_NO_SIDE for both */
    double peak;  /* the density that is hottest; see odd_heat_peak() */
} OddHeatChoice;

/* All zeros is an empty one. */
typedef struct {
    cairo_surface_t *surface; /* ARGB32, or NULL if nothing was counted */
    OddBounds bounds;         /* what it covers, in the map's units */
} OddHeatMap;

/* The highest density of both sides in any plot, which puts all plots and sides on one scale. */
double odd_heat_peak(const OddSurvey *survey, OddHeat heat);

OddHeatMap odd_heat_map(const OddSurvey *survey, const OddHeatChoice *choice);
void odd_heat_map_clear(OddHeatMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddHeatMap, odd_heat_map_clear)

/* The user units of `cr` are the map's. */
void odd_paint_heat(cairo_t *cr, const OddHeatMap *map);

/* For a warmth from 0 to 1. */
OddColour odd_heat_colour(double warmth);
