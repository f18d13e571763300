#include "shared/town/look.h"

#include "shared/base/parse.h"

const char *const odd_look_names[] = {
    "tower",      "office",      "shop",    "townhouse",  "house",     "villa",       "warehouse",
    "factory",    "pavilion",    "gabled",  "apartments", "nave",      "clock-tower", "spire",
    "church",     "water-tower", "chimney", "windmill",   "obelisk",   "fountain",    "statue",
    "lighthouse", "tree",        "pine",    "bush",       "hedge",     "lamp",        "bench",
    "bin",        "hydrant",     "crate",   "barrel",     "container", "planter",     "boat",
    "bollard",    "stall",       "well",    "crane",      "town-wall", "wall-tower",  "wall",
    NULL,
};
G_STATIC_ASSERT(G_N_ELEMENTS(odd_look_names) == ODD_N_LOOKS + 1);

int odd_look_find(const char *name)
{
    return name ? odd_choice_index(odd_look_names, name) : -1;
}

OddLookGroup odd_look_group(OddLook look)
{
    if (look >= ODD_LOOK_TREE)
        return ODD_LOOKS_OF_PROPS;
    return look >= ODD_LOOK_CLOCK_TOWER ? ODD_LOOKS_OF_LANDMARKS : ODD_LOOKS_OF_BUILDINGS;
}
