/* Props: along kerbs, in parks and plazas, and in the yards between buildings. */
#pragma once

#include "generator/quarter/site.h"

void odd_furnish_street(OddSite *site, const OddStreet *street);

/* All streets, then the open grounds, then the yards. */
void odd_furnish(OddSite *site);
