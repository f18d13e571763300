/* The two maps that the player can open: the town graph, and the plan of the quarter. */
#pragma once

#include "runtime/play/town/moment.h"

typedef struct OddMaps OddMaps;

/* The world must outlive it. */
OddMaps *odd_maps_new(const OddWorld *world);
void odd_maps_free(OddMaps *maps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddMaps, odd_maps_free)

/* Each takes what it needs of `room`, in canvas units. */
void odd_maps_show_town(OddMaps *maps, const OddMoment *moment, OddBounds room);
void odd_maps_show_quarter(OddMaps *maps, const OddMoment *moment, OddBounds room);
