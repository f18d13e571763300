/* The actions that group, flip and line things up, that set a quarter's symmetry, and that reroll
 * or fill a part of it. */
#pragma once

#include "editor/town/town-page.h"

/* Names of actions, for menus. */
#define ODD_ARRANGE_ACTIONS                                                                        \
    "group ungroup | flip-horizontally flip-vertically | align-left align-centre align-right | "   \
    "align-top align-middle align-bottom | distribute-horizontally distribute-vertically"
#define ODD_SYMMETRY_ACTIONS                                                                       \
    "symmetry-none symmetry-left-right symmetry-top-bottom symmetry-half-turn"
#define ODD_FILL_ACTIONS                                                                           \
    "fill-downtown fill-old-town fill-suburb fill-industrial fill-park fill-harbour fill-canals"

void odd_arrange_actions_add(OddPage *page);
