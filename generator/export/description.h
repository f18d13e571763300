/* What an export says about a town, a quarter or an object, in the keys of the town file. Each call
 * adds members to the JSON object that is open in `out`. */
#pragma once

#include "shared/town/atlas.h"

/* Opens such an object, with the member "type". */
GString *odd_description_new(const char *type);

void odd_describe_town(GString *out, const OddTown *town);

/* That one member alone, if the town has a credit. */
void odd_describe_credit(GString *out, const OddTown *town);

/* These take indices. */
void odd_describe_quarter(GString *out, const OddTown *town, guint quarter);

/* A gate gains "leads_to", which says where it comes out. An edge has the ids "a" and "b". */
void odd_describe_object(GString *out, const OddTown *town, const OddAtlas *atlas, guint quarter,
                         OddList list, guint index);

/* "gate", "street", "node" or "edge", or else the object's kind. */
const char *odd_object_word(OddList list, const OddObject *object);

/* The name of the side that starts in the quarter, or NULL. */
const char *odd_starting_side(const OddTown *town, const OddQuarter *quarter);
