#include "generator/terrain/wang.h"

enum {
    COLOURS = 256,
    UNREACHABLE = 255, /* transitions between colours that no tiles join */
    FIRM_COST = ODD_WANG_PLACES * UNREACHABLE + 1,
};

typedef struct {
    OddWangId id;
    guint32 gid;
    double weight;
} Choice;

struct OddWang {
    OddWangId used; /* a set byte for each place */
    bool overlay;
    GArray *choices;   /* Choice, by id and then gid */
    GHashTable *by_id; /* to the first Choice that has it */
    GHashTable *by_gid;
    guint8 steps[COLOURS][COLOURS];
};

static int compare_choices(const void *a, const void *b)
{
    const Choice *p = a;
    const Choice *q = b;
    return p->id != q->id ? ODD_COMPARE(p->id, q->id) : ODD_COMPARE(p->gid, q->gid);
}

static void add_choice(OddWang *wang, const OddTmxTileset *tileset, const OddTmxWangSet *set,
                       const OddTmxWangTile *tile)
{
    const OddTmxTile *described = odd_tmx_tileset_tile(tileset, tile->tile).tile;
    Choice choice = {0, tileset->first_gid + tile->tile, described ? described->probability : 1};
    for (int place = 0; place < ODD_WANG_PLACES; place++) {
        guint8 colour = tile->colours[place];
        if (!odd_wang_uses(wang, place) || colour == 0 || colour > set->colours->len)
            continue;
        choice.id |= odd_wang_only(place, colour);
        choice.weight *= g_array_index(set->colours, OddTmxWangColour, colour - 1).probability;
    }
    choice.weight = MAX(choice.weight, 0);
    if (choice.id != 0 && tile->tile < tileset->id_count)
        g_array_append_val(wang->choices, choice);
}

/* Floyd and Warshall's, over the colours that share a tile. */
static void count_steps(OddWang *wang, guint colours)
{
    for (int a = 0; a < COLOURS; a++)
        for (int b = 0; b < COLOURS; b++)
            wang->steps[a][b] = a == b ? 0 : UNREACHABLE;
    ODD_EACH (const Choice, choice, wang->choices) {
        for (int p = 0; p < ODD_WANG_PLACES; p++) {
            guint8 a = odd_wang_colour(choice->id, p);
            for (int q = 0; q < ODD_WANG_PLACES; q++) {
                guint8 b = odd_wang_colour(choice->id, q);
                if (a != b && odd_wang_uses(wang, p) && odd_wang_uses(wang, q)) {
                    wang->steps[a][b] = 1;
                    wang->overlay |= a == 0;
                }
            }
        }
    }
    for (guint via = 0; via < colours; via++)
        for (guint a = 0; a < colours; a++)
            for (guint b = 0; b < colours; b++)
                wang->steps[a][b] =
                    MIN(wang->steps[a][b], wang->steps[a][via] + wang->steps[via][b]);
}

/* GLib's own hash of 64 bits may look at the lower half alone. */
static guint hash_id(const void *id)
{
    return (guint)(*(const OddWangId *)id * 0x9e3779b97f4a7c15U >> 32);
}

OddWang *odd_wang_new(const OddTmxTileset *tileset, const OddTmxWangSet *set)
{
    static const OddWangId places[] = {
        [ODD_TMX_WANG_CORNER] = 0xff00ff00ff00ff00U,
        [ODD_TMX_WANG_EDGE] = 0x00ff00ff00ff00ffU,
        [ODD_TMX_WANG_MIXED] = 0xffffffffffffffffU,
    };
    OddWang *wang = g_new0(OddWang, 1);
    wang->used = places[set->kind];
    wang->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    ODD_EACH (const OddTmxWangTile, tile, set->tiles)
        add_choice(wang, tileset, set, tile);
    g_array_sort(wang->choices, compare_choices);

    wang->by_id = g_hash_table_new(hash_id, g_int64_equal);
    wang->by_gid = g_hash_table_new(NULL, NULL);
    ODD_EACH (Choice, choice, wang->choices) {
        if (!g_hash_table_contains(wang->by_id, &choice->id))
            g_hash_table_insert(wang->by_id, &choice->id, choice);
        g_hash_table_insert(wang->by_gid, GUINT_TO_POINTER(choice->gid), choice);
    }
    count_steps(wang, MIN(set->colours->len + 1, COLOURS));
    return wang;
}

void odd_wang_free(OddWang *wang)
{
    g_hash_table_unref(wang->by_gid);
    g_hash_table_unref(wang->by_id);
    g_array_unref(wang->choices);
    g_free(wang);
}

bool odd_wang_uses(const OddWang *wang, OddWangPlace place)
{
    return odd_wang_colour(wang->used, place) != 0;
}

bool odd_wang_is_overlay(const OddWang *wang)
{
    return wang->overlay;
}

/* Each flip takes a place p to `axis` - p. */
static OddWangId reflect(OddWangId id, int axis)
{
    OddWangId flipped = 0;
    for (int place = 0; place < ODD_WANG_PLACES; place++)
        flipped |= odd_wang_only((axis - place) % ODD_WANG_PLACES, odd_wang_colour(id, place));
    return flipped;
}

OddWangId odd_wang_flip(OddWangId id, guint32 gid)
{
    if (gid & ODD_TMX_FLIP_DIAGONAL)
        id = reflect(id, 14);
    if (gid & ODD_TMX_FLIP_HORIZONTAL)
        id = reflect(id, 8);
    if (gid & ODD_TMX_FLIP_VERTICAL)
        id = reflect(id, 12);
    return id;
}

OddWangId odd_wang_id(const OddWang *wang, guint32 gid)
{
    const Choice *choice =
        gid ? g_hash_table_lookup(wang->by_gid, GUINT_TO_POINTER(gid & ~ODD_TMX_FLAGS)) : NULL;
    return choice ? odd_wang_flip(choice->id, gid) : 0;
}

/* Where no choice has any weight, the first. */
static guint32 draw(const Choice *choices, guint count, guint64 dice)
{
    double total = 0;
    for (guint i = 0; i < count; i++)
        total += choices[i].weight;
    double left = total * (double)(dice >> 11) * 0x1p-53;
    for (guint i = 0; i < count; i++) {
        left -= choices[i].weight;
        if (left < 0)
            return choices[i].gid;
    }
    return choices[0].gid;
}

guint32 odd_wang_pick(const OddWang *wang, OddWangId id, guint64 dice)
{
    const Choice *first = g_hash_table_lookup(wang->by_id, &id);
    if (!first)
        return 0;
    const Choice *end = odd_array_end(wang->choices, sizeof(Choice));
    guint count = 1;
    while (first + count != end && first[count].id == id)
        count++;
    return draw(first, count, dice);
}

static int cost_of(const OddWang *wang, OddWangId offered, OddWangId wanted, OddWangId firm)
{
    int cost = 0;
    for (int place = 0; place < ODD_WANG_PLACES; place++) {
        int steps = wang->steps[odd_wang_colour(offered, place)][odd_wang_colour(wanted, place)];
        cost += steps > 0 && odd_wang_colour(firm, place) ? FIRM_COST : steps;
    }
    return cost;
}

guint32 odd_wang_pick_nearest(const OddWang *wang, OddWangId id, OddWangId firm, guint64 dice)
{
    id &= wang->used;
    guint32 exact = odd_wang_pick(wang, id, dice);
    if (exact != 0 || id == 0)
        return exact;

    g_autoptr(GArray) best = g_array_new(FALSE, FALSE, sizeof(Choice));
    int least = cost_of(wang, 0, id, firm);
    ODD_EACH (const Choice, choice, wang->choices) {
        int cost = cost_of(wang, choice->id, id, firm);
        if (cost < least)
            g_array_set_size(best, 0);
        least = MIN(least, cost);
        if (cost == least)
            g_array_append_val(best, *choice);
    }
    return best->len ? draw(&g_array_index(best, Choice, 0), best->len, dice) : 0;
}
