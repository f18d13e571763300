/* What differs between two towns, object by object, so that either can be made from the other. */
#pragma once

#include "editor/document/town/splice.h"
#include "shared/town/town.h"

typedef struct OddTownChange OddTownChange;

/* NULL if they are equal. Quarters that the two share are not looked into. */
OddTownChange *odd_town_change_new(const OddTown *before, const OddTown *after);
void odd_town_change_free(OddTownChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTownChange, odd_town_change_free)

/* Turns `town`, which equals the other version, into the version `to`. */
void odd_town_change_apply(const OddTownChange *change, OddTown *town, OddVersion to);

/* How many objects, links and whole quarters it stores. */
guint odd_town_change_count(const OddTownChange *change);

/* Whether two quarters have equal objects in one list, and in the same order. */
bool odd_lists_equal(const OddQuarter *a, const OddQuarter *b, OddList list);
