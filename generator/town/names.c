#include "generator/town/names.h"

#include "shared/base/limits.h"
#include "shared/base/random.h"

static const char *const stems[] = {
    "Abbey",   "Alder",  "Amber",   "Anchor",  "Apple",  "Ash",     "Badger",  "Barley", "Beacon",
    "Bell",    "Birch",  "Bramble", "Briar",   "Candle", "Castle",  "Cedar",   "Chapel", "Cherry",
    "Cinder",  "Clover", "Cobble",  "Copper",  "Crane",  "Crow",    "Dove",    "Drake",  "Eagle",
    "Elder",   "Elm",    "Ember",   "Falcon",  "Fern",   "Ferry",   "Finch",   "Flint",  "Fox",
    "Garnet",  "Ginger", "Goose",   "Hare",    "Hazel",  "Heron",   "Holly",   "Honey",  "Iron",
    "Ivy",     "Jasper", "Juniper", "Kettle",  "King",   "Lantern", "Lark",    "Laurel", "Linden",
    "Maple",   "Marble", "Mill",    "Mint",    "Moon",   "Moss",    "Nettle",  "Nutmeg", "Oak",
    "Olive",   "Otter",  "Pepper",  "Pilgrim", "Plum",   "Poppy",   "Quill",   "Raven",  "Reed",
    "Robin",   "Rose",   "Rowan",   "Saffron", "Salt",   "Silver",  "Sparrow", "Swan",   "Tanner",
    "Thistle", "Thorn",  "Timber",  "Tinker",  "Umber",  "Vine",    "Walnut",  "Weaver", "Willow",
    "Wren",    "Yarrow",
};

/* One that starts with a space is a word of its own. */
static const char *const endings[] = {
    "bank",    "bridge", "brook",   "bury",    "combe",   "cote",    "croft", "dale",     "den",
    "field",   "fold",   "ford",    "ham",     "haven",   "holme",   "hurst", "leigh",    "mead",
    "mere",    "side",   "stead",   "stow",    "ton",     "vale",    "wick",  "wood",     "worth",
    " Bend",   " Close", " Common", " Corner", " Court",  " Cross",  " End",  " Gardens", " Green",
    " Grove",  " Heath", " Hill",   " Hollow", " Market", " Meadow", " Mews", " Rise",    " Row",
    " Square", " Walk",  " Wells",  " Yard",
};

static const char *const town_stems[] = {
    "Askew",  "Bend",    "Crook",  "Curl",   "Dizzy",  "Fiddle", "Higgle", "Jumble",
    "Knot",   "Loop",    "Maze",   "Muddle", "Puzzle", "Quirk",  "Ramble", "Ravel",
    "Riddle", "Spindle", "Swivel", "Tangle", "Topsy",  "Tumble", "Twist",  "Wander",
};
static const char *const town_endings[] = {"borough", "bury",  "caster", "chester", "ford", "ham",
                                           "minster", "mouth", "port",   "stoke",   "ton",  "wich"};
static const char *const town_forms[][2] = {
    {"", ""},        {"", ""},     {"", ""},       {"Great ", ""},  {"Little ", ""},
    {"Nether ", ""}, {"Old ", ""}, {"", " Magna"}, {"", "-on-Sea"}, {"", " Spa"},
};

enum {
    N_STEMS = G_N_ELEMENTS(stems),
    N_ENDINGS = G_N_ELEMENTS(endings),
};

G_STATIC_ASSERT((N_STEMS * N_ENDINGS) >= ODD_MAX_QUARTERS);

/* A letter on both sides of the joint is written once, as in "Twiston". */
static char *join(const char *stem, const char *ending)
{
    return g_strconcat(stem, ending + (stem[strlen(stem) - 1] == ending[0]), NULL);
}

char *odd_name_town(guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "town name", 0);
    const char *stem = town_stems[odd_random_below(&random, G_N_ELEMENTS(town_stems))];
    const char *ending = town_endings[odd_random_below(&random, G_N_ELEMENTS(town_endings))];
    const char *const *form = town_forms[odd_random_below(&random, G_N_ELEMENTS(town_forms))];
    g_autofree char *name = join(stem, ending);
    return g_strconcat(form[0], name, form[1], NULL);
}

static void shuffle_words(const char **to, const char *const *words, guint count, OddRandom *random)
{
    memcpy(to, words, count * sizeof *to);
    odd_random_shuffle(random, to, count, sizeof *to);
}

char **odd_name_quarters(guint64 seed, guint count)
{
    g_assert(count <= ODD_MAX_QUARTERS);
    OddRandom random = odd_random_stream(seed, "quarter names", 0);
    const char *firsts[N_STEMS];
    const char *seconds[N_ENDINGS];
    shuffle_words(firsts, stems, N_STEMS, &random);
    shuffle_words(seconds, endings, N_ENDINGS, &random);

    /* Each round uses every stem once, with the ending after the one that it last had. */
    char **names = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        guint stem = i % N_STEMS;
        names[i] = join(firsts[stem], seconds[(stem + i / N_STEMS) % N_ENDINGS]);
    }
    odd_random_shuffle(&random, names, count, sizeof *names);
    return names;
}
