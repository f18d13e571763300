#include "generator/quarter/street-names.h"

static const char *const stems[] = {
    "Acorn",   "Almond",  "Angel",    "Archer",  "Baker",   "Barrel",  "Basket", "Beech",
    "Bishop",  "Bow",     "Brewer",   "Broad",   "Butter",  "Carter",  "Chalk",  "Chandler",
    "Church",  "Cloth",   "Clock",    "Cooper",  "Corn",    "Crown",   "Cutler", "Damson",
    "Draper",  "Dyer",    "Farthing", "Feather", "Fiddler", "Fish",    "Flax",   "Fletcher",
    "Forge",   "Friar",   "Fuller",   "Garden",  "Glover",  "Goat",    "Golden", "Granary",
    "Guild",   "Hatter",  "Hay",      "Herring", "Hop",     "Hosier",  "Kiln",   "Lamb",
    "Lilac",   "Lime",    "Lion",     "Long",    "Magpie",  "Malt",    "Mason",  "Meadow",
    "Mercer",  "Miller",  "Mulberry", "Needle",  "Orchard", "Oyster",  "Pear",   "Penny",
    "Pewter",  "Piper",   "Potter",   "Pump",    "Queen",   "Quince",  "Rope",   "Rye",
    "Saddler", "Sail",    "Shepherd", "Smith",   "Spice",   "Spinner", "Stable", "Star",
    "Stone",   "Sun",     "Tailor",   "Tallow",  "Tower",   "Turner",  "Violet", "Well",
    "Wheat",   "Wheeler", "Wine",     "Wool",    "Yew",
};

enum {
    N_STEMS = G_N_ELEMENTS(stems),
    N_ENDINGS = 3,
};

typedef const char *const Endings[ODD_N_ROLES][N_ENDINGS];

static Endings old_endings = {
    {"Gate", "Gate", "Bar"},    {"Street", "Street", "Way"},  {"Market", "Market", "Square"},
    {"Lane", "Row", "Street"},  {"Quay", "Wharf", "Bank"},    {"Alley", "Passage", "Wynd"},
    {"Court", "Yard", "Close"}, {"Pier", "Jetty", "Landing"},
};
static Endings planned_endings = {
    {"Gate", "Road", "Approach"}, {"Avenue", "Avenue", "Parade"},  {"Square", "Place", "Circus"},
    {"Street", "Street", "Road"}, {"Quay", "Wharf", "Embankment"}, {"Lane", "Mews", "Passage"},
    {"Yard", "Place", "Court"},   {"Pier", "Jetty", "Dock"},
};
static Endings leafy_endings = {
    {"Gate", "Road", "Approach"},   {"Road", "Avenue", "Way"},      {"Green", "Green", "Circle"},
    {"Crescent", "Drive", "Grove"}, {"Bank", "Reach", "Waterside"}, {"Walk", "Path", "Ride"},
    {"Close", "Close", "Gardens"},  {"Jetty", "Landing", "Stage"},
};

static const char *const *endings_for(OddPattern pattern, OddStreetRole role)
{
    if (pattern == ODD_PATTERN_CURVES)
        return leafy_endings[role];
    return pattern == ODD_PATTERN_ORGANIC || pattern == ODD_PATTERN_RADIAL ? old_endings[role]
                                                                           : planned_endings[role];
}

static bool is_taken(const GArray *streets, guint count, const char *name)
{
    for (guint i = 0; i < count; i++)
        if (g_array_index(streets, OddStreet, i).name == name)
            return true;
    return false;
}

void odd_name_streets(OddQuarter *quarter, guint first, const OddStreetRole *roles,
                      OddRandom *random)
{
    const char *shuffled[N_STEMS];
    memcpy(shuffled, stems, sizeof stems);
    odd_random_shuffle(random, shuffled, N_STEMS, sizeof *shuffled);
    GArray *streets = quarter->streets;
    const char *market = NULL;
    for (guint i = 0, next = 0; first + i < streets->len; i++) {
        OddStreetRole role = roles[i];
        const char *const *endings = endings_for(quarter->pattern, role);
        const char *name = role == ODD_ROLE_MARKET ? market : NULL;
        for (guint try = 0; !name || (try < N_STEMS && is_taken(streets, first, name)); try++) {
            char text[32];
            guint ending = odd_random_below(random, N_ENDINGS);
            g_stpcpy(g_stpcpy(g_stpcpy(text, shuffled[next++ % N_STEMS]), " "), endings[ending]);
            name = g_intern_string(text);
        }
        market = role == ODD_ROLE_MARKET ? name : market;
        g_array_index(streets, OddStreet, first + i).name = name;
    }
}
