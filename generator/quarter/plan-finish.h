/* What makes streets of a graph that has grown, whatever its pattern. */
#pragma once

#include "generator/quarter/plan.h"

/* Leads loose ends on to a street nearby, joins the parts that are apart, and prunes what still
 * leads nowhere. */
void odd_plan_tie_up(OddPlan *plan);

/* Only joins. Still water and the author's own is bridged only where there is no way round. */
void odd_plan_join_parts(OddPlan *plan);

/* Takes the street off some stretches of the boundary, by that chance, so that it is not always a
 * ring road. What is left of one may be a close. */
void odd_plan_breach_boundary(OddPlan *plan, double chance);

/* Makes the way from each gate to the market place a main street all along. */
void odd_plan_promote_main_streets(OddPlan *plan);

/* Adds each run of segments to the quarter as a street, and names every street from `first` on. */
void odd_plan_write(OddPlan *plan, guint first);
