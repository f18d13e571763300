#include "generator/import/folds.h"

#include "generator/import/openings.h"
#include "generator/quarter/rim.h"
#include "shared/base/random.h"
#include "shared/base/sets.h"

#define LEAST_STREET 3.0  /* a narrower way is a path */
#define BESIDE_STREET 1.0 /* from its pavement to the post of an arch */
#define OPEN_ARCH 12.0    /* the width of one where there is no street */
#define JUNCTION_ARCH 5.0
#define WIDEST_ARCH 24.0
#define DRIFT 100.0 /* between the gates of a pair, along their edges, that halves its merit */

enum {
    N_SUITORS = 4 /* gates that are tried as the far end of a link */
};

/* A gate as it would be with an arch. */
typedef struct {
    OddLinkEnd end;
    double middle, width; /* along its side */
    double street;        /* the width of the way that ends in it, or 0 */
    double along;         /* the whole edge */
} Arch;

static Arch arch_at(OddTown *town, OddLinkEnd end)
{
    const OddGate *gate = odd_gate_at(town, end);
    Arch arch = {end, odd_metres(gate->offset), OPEN_ARCH};
    const OddStreet *street = odd_gate_find_street(odd_quarter_at(town, end), gate, &arch.middle);
    if (street) {
        arch.street = odd_metres(street->width);
        arch.width = MIN(2 * (odd_street_reach(street) + BESIDE_STREET), WIDEST_ARCH);
    }
    arch.width = MIN(arch.width, odd_metres(gate->width));
    return arch;
}

static void raise_arch(OddTown *town, const Arch *arch, OddCm half_width)
{
    OddGate *gate = odd_gate_at(town, arch->end);
    OddCm play = gate->width / 2 - half_width;
    gate->offset = CLAMP(odd_cm(arch->middle), gate->offset - play, gate->offset + play);
    gate->width = 2 * half_width;
    gate->is_bare = false;
}

static void link_arches(OddTown *town, const Arch *a, const Arch *b, bool mirror)
{
    OddCm half = MIN(odd_cm(a->width), odd_cm(b->width)) / 2;
    raise_arch(town, a, half);
    raise_arch(town, b, half);
    odd_town_add_link(town, a->end, b->end, mirror);
}

static int compare_along(const void *a, const void *b)
{
    return ODD_COMPARE(((const Arch *)a)->along, ((const Arch *)b)->along);
}

static GArray *list_edge(OddTown *town, const GArray *cells, const OddReach *reach, OddCompass side,
                         bool is_reversed)
{
    GArray *arches = g_array_new(false, false, sizeof(Arch));
    OddFront edge = odd_side_front(odd_cell(cells, cells->len - 1)->bounds.max, side);
    for (guint i = 0; i < cells->len; i++) {
        const OddQuarter *quarter = odd_town_edit_quarter(town, i);
        ODD_EACH (const OddGate, gate, quarter->gates) {
            OddLinkEnd end = {quarter->id, gate->id};
            if (gate->side != side || !gate->is_bare ||
                !(odd_cell_outer_sides(cells, i) & 1U << side) ||
                !odd_reach_has(reach, odd_reach_part(reach, end)))
                continue;
            Arch arch = arch_at(town, end);
            arch.along = odd_front_local(&edge, odd_cell(cells, i)->bounds.min).x + arch.middle;
            arch.along = is_reversed ? edge.length - arch.along : arch.along;
            g_array_append_val(arches, arch);
        }
    }
    g_array_sort(arches, compare_along);
    return arches;
}

/* A street had best lead on to a street, straight across. */
static double merit_of(const Arch *a, const Arch *b)
{
    double likeness = MIN(a->width, b->width) / MAX(a->width, b->width);
    return (likeness + MIN(a->street, b->street)) / (1 + fabs(a->along - b->along) / DRIFT);
}

/* Of all pairings that keep the order, the one with the most merit. */
static void glue(OddTown *town, const GArray *first, const GArray *second, bool mirror)
{
    const Arch *a = (const void *)first->data;
    const Arch *b = (const void *)second->data;
    gsize row = second->len + 1;
    g_autofree double *best = g_new0(double, (first->len + 1) * row);
    for (gsize i = first->len; i-- > 0;)
        for (gsize k = second->len; k-- > 0;)
            best[i * row + k] = fmax(merit_of(&a[i], &b[k]) + best[(i + 1) * row + k + 1],
                                     fmax(best[(i + 1) * row + k], best[i * row + k + 1]));
    for (gsize i = 0, k = 0; i < first->len && k < second->len;) {
        if (best[i * row + k] == best[(i + 1) * row + k])
            i++;
        else if (best[i * row + k] == best[i * row + k + 1])
            k++;
        else
            link_arches(town, &a[i++], &b[k++], mirror);
    }
}

void odd_town_fold(OddTown *town, const GArray *cells, const OddReach *reach, bool is_twisted)
{
    static const OddCompass edges[][2] = {{ODD_EAST, ODD_WEST}, {ODD_SOUTH, ODD_NORTH}};
    for (guint i = 0; i < G_N_ELEMENTS(edges); i++) {
        g_autoptr(GArray) first = list_edge(town, cells, reach, edges[i][0], false);
        g_autoptr(GArray) second = list_edge(town, cells, reach, edges[i][1], is_twisted);
        glue(town, first, second, is_twisted);
        /* If the sea takes one of these edges, the twist goes to the other two. */
        is_twisted = is_twisted && (first->len == 0 || second->len == 0);
    }
}

/* The one on the widest street, in the first side that has any. */
static OddLinkEnd raise_junction(OddTown *town, const GArray *cells, const OddReach *reach,
                                 OddCompass first)
{
    for (guint turn = 0; turn < 4; turn++) {
        g_autoptr(GArray) arches = list_edge(town, cells, reach, (first + turn) % 4, false);
        const Arch *best = NULL;
        ODD_EACH (const Arch, arch, arches)
            if (arch->width >= JUNCTION_ARCH && (!best || arch->street > best->street))
                best = arch;
        if (best) {
            raise_arch(town, best, odd_cm(JUNCTION_ARCH / 2));
            return best->end;
        }
    }
    return (OddLinkEnd){0};
}

OddLink odd_town_choose_junction(OddTown *town, const GArray *cells, const OddReach *reach)
{
    OddLinkEnd east = raise_junction(town, cells, reach, ODD_EAST);
    OddLinkEnd west = raise_junction(town, cells, reach, ODD_WEST);
    return west.gate ? (OddLink){.a = east, .b = west} : (OddLink){0};
}

/* A link, and what it joins. */
typedef struct {
    OddLink link;
    guint sets[2];
    double merit;
} Passage;

static int best_first(const void *a, const void *b)
{
    return ODD_COMPARE(((const Passage *)b)->merit, ((const Passage *)a)->merit);
}

/* Drops the passages that lead on to no needed set. They form a tree. */
static void prune(GArray *passages, const bool *is_needed, guint n_sets)
{
    g_autofree guint *degrees = g_new0(guint, n_sets);
    ODD_EACH (const Passage, passage, passages)
        for (guint end = 0; end < 2; end++)
            degrees[passage->sets[end]]++;
    for (guint before = 0; before != passages->len;) {
        before = passages->len;
        for (guint i = before; i-- > 0;) {
            const guint *sets = g_array_index(passages, Passage, i).sets;
            if ((degrees[sets[0]] > 1 || is_needed[sets[0]]) &&
                (degrees[sets[1]] > 1 || is_needed[sets[1]]))
                continue;
            degrees[sets[0]]--;
            degrees[sets[1]]--;
            g_array_remove_index_fast(passages, i);
        }
    }
}

void odd_town_keep_street_links(OddTown *town, const OddReach *reach)
{
    g_autofree guint *sets = odd_sets_new(reach->n_parts);
    g_autoptr(GArray) others = g_array_new(false, false, sizeof(Passage));
    guint kept = 0;
    ODD_EACH (const OddLink, link, town->links) {
        Arch arch = arch_at(town, link->a);
        Passage passage = {*link,
                           {odd_reach_part(reach, link->a), odd_reach_part(reach, link->b)},
                           WIDEST_ARCH * arch.street + arch.width};
        if (arch.street < LEAST_STREET) {
            g_array_append_val(others, passage);
            continue;
        }
        odd_sets_join(sets, passage.sets[0], passage.sets[1]);
        g_array_index(town->links, OddLink, kept++) = passage.link;
    }
    g_array_set_size(town->links, kept);

    g_autofree bool *is_needed = g_new0(bool, reach->n_parts);
    for (guint i = 0; i < town->quarters->len; i++) {
        int part = odd_reach_best_part(reach, i, true);
        if (part >= 0)
            is_needed[odd_sets_find(sets, part)] = true;
    }
    ODD_EACH (Passage, passage, others)
        for (guint end = 0; end < 2; end++)
            passage->sets[end] = odd_sets_find(sets, passage->sets[end]);
    g_array_sort(others, best_first);
    g_autoptr(GArray) tree = g_array_new(false, false, sizeof(Passage));
    ODD_EACH (const Passage, passage, others)
        if (odd_sets_join(sets, passage->sets[0], passage->sets[1]))
            g_array_append_vals(tree, passage, 1);
    prune(tree, is_needed, reach->n_parts);
    ODD_EACH (const Passage, passage, tree)
        g_array_append_val(town->links, passage->link);
}

/* Links it to one of the free arches: of a few, the most alike, and if can be in another quarter.
 */
static void marry(OddTown *town, const Arch *arch, GArray *free, OddRandom *random)
{
    guint best = 0;
    double best_merit = 0;
    for (guint i = 0; i < N_SUITORS; i++) {
        guint index = odd_random_below(random, free->len);
        const Arch *suitor = &g_array_index(free, Arch, index);
        double merit = MIN(arch->width, suitor->width) / MAX(arch->width, suitor->width) +
                       (suitor->end.quarter != arch->end.quarter);
        if (merit > best_merit) {
            best_merit = merit;
            best = index;
        }
    }
    link_arches(town, arch, &g_array_index(free, Arch, best), false);
    g_array_remove_index_fast(free, best);
}

/* Parts with one gate come last, so that the free gates never run out. */
static int dead_ends_last(const void *a, const void *b)
{
    return ODD_COMPARE((*(const GArray *const *)a)->len < 2, (*(const GArray *const *)b)->len < 2);
}

void odd_town_shuffle_links(OddTown *town, const OddReach *reach, guint64 seed)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < reach->n_parts; i++)
        g_ptr_array_add(parts, g_array_new(false, false, sizeof(Arch)));
    ODD_EACH (const OddLink, link, town->links) {
        Arch arches[] = {arch_at(town, link->a), arch_at(town, link->b)};
        for (guint i = 0; i < 2; i++)
            g_array_append_val(parts->pdata[odd_reach_part(reach, arches[i].end)], arches[i]);
    }
    g_array_set_size(town->links, 0);

    OddRandom random = odd_random_stream(seed, "shuffled links", 0);
    odd_random_shuffle(&random, parts->pdata, parts->len, sizeof(void *));
    g_ptr_array_sort(parts, dead_ends_last);
    g_autoptr(GArray) free = g_array_new(false, false, sizeof(Arch));
    for (guint i = 0; i < parts->len; i++) {
        GArray *own = parts->pdata[i];
        odd_random_shuffle(&random, own->data, own->len, sizeof(Arch));
        if (own->len > 0 && free->len > 0) {
            marry(town, &g_array_index(own, Arch, own->len - 1), free, &random);
            g_array_set_size(own, own->len - 1);
        }
        g_array_append_vals(free, own->data, own->len);
    }
    while (free->len > 1) {
        Arch last = g_array_index(free, Arch, free->len - 1);
        marry(town, &last, g_array_set_size(free, free->len - 1), &random);
    }
}
