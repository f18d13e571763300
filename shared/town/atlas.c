#include "shared/town/atlas.h"

#include "shared/town/gate.h"

struct OddAtlas {
    GHashTable *indices;  /* quarter id → index + 1 */
    guint *first_gate;    /* of each quarter, in `passages` */
    OddPassage *passages; /* with a `link` of 0 where a gate leads nowhere */
};

/* One end of a link, by index. */
typedef struct {
    int quarter, gate;
} End;

int odd_atlas_find_quarter(const OddAtlas *atlas, OddId id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(atlas->indices, GINT_TO_POINTER(id))) - 1;
}

const OddPassage *odd_atlas_passage(const OddAtlas *atlas, guint quarter, guint gate)
{
    const OddPassage *passage = &atlas->passages[atlas->first_gate[quarter] + gate];
    return passage->link ? passage : NULL;
}

static bool find_free_end(const OddAtlas *atlas, const OddTown *town, OddLinkEnd ids, End *end)
{
    end->quarter = odd_atlas_find_quarter(atlas, ids.quarter);
    if (end->quarter < 0)
        return false;
    end->gate = odd_quarter_find(odd_town_quarter(town, end->quarter), ODD_LIST_GATES, ids.gate);
    return end->gate >= 0 && !odd_atlas_passage(atlas, end->quarter, end->gate);
}

static void add_passage(OddAtlas *atlas, const OddTown *town, const OddLink *link, End from, End to)
{
    const OddQuarter *here = odd_town_quarter(town, from.quarter);
    const OddQuarter *there = odd_town_quarter(town, to.quarter);
    const OddGate *exit = &g_array_index(here->gates, OddGate, from.gate);
    const OddGate *entry = &g_array_index(there->gates, OddGate, to.gate);
    atlas->passages[atlas->first_gate[from.quarter] + from.gate] = (OddPassage){
        .quarter = to.quarter,
        .gate = to.gate,
        .link = link->id,
        .mirror = link->mirror,
        .transform = odd_gate_transform(here, exit, there, entry, link->mirror),
        .height = fmin(odd_gate_frame(here, exit).height, odd_gate_frame(there, entry).height),
    };
}

OddAtlas *odd_atlas_new(const OddTown *town)
{
    OddAtlas *atlas = g_new(OddAtlas, 1);
    atlas->indices = g_hash_table_new(NULL, NULL);
    atlas->first_gate = g_new(guint, town->quarters->len);
    guint n_gates = 0;
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        if (odd_atlas_find_quarter(atlas, quarter->id) < 0)
            g_hash_table_insert(atlas->indices, GINT_TO_POINTER(quarter->id),
                                GUINT_TO_POINTER(i + 1));
        atlas->first_gate[i] = n_gates;
        n_gates += quarter->gates->len;
    }

    atlas->passages = g_new0(OddPassage, n_gates);
    ODD_EACH (const OddLink, link, town->links) {
        End a;
        End b;
        if (find_free_end(atlas, town, link->a, &a) && find_free_end(atlas, town, link->b, &b) &&
            (a.quarter != b.quarter || a.gate != b.gate)) {
            add_passage(atlas, town, link, a, b);
            add_passage(atlas, town, link, b, a);
        }
    }
    return atlas;
}

void odd_atlas_free(OddAtlas *atlas)
{
    if (!atlas)
        return;
    g_hash_table_unref(atlas->indices);
    g_free(atlas->first_gate);
    g_free(atlas->passages);
    g_free(atlas);
}
