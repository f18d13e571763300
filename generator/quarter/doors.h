/* Places for the doors that have none. */
#pragma once

#include "generator/quarter/site.h"

/* Each stands before the front of a house that faces a street; or, where there is none, free. */
void odd_place_doors(OddSite *site);
