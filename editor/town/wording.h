/* What the panels call the keys and names of a town's file, in the user's language. */
#pragma once

#include "shared/town/quarter.h"

/* For a field's key, a choice, a pattern or a topology. Any other name is given back. */
const char *odd_wording_title(const char *name);

/* Its side, or "Door". */
const char *odd_wording_gate_place(const OddGate *gate);

/* The name that the author has given it, or such as "Solid 12". To g_free(). */
char *odd_wording_object(OddList list, const OddObject *object);

/* Such as "Solids". */
const char *odd_wording_list(OddList list);
