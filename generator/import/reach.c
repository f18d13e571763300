#include "generator/import/reach.h"

#include "shared/base/sets.h"

int odd_reach_part(const OddReach *reach, OddLinkEnd end)
{
    guint index = end.quarter - 1;
    const OddPockets *pockets = reach->pockets->pdata[index];
    int part = pockets->gate_parts[odd_quarter_find(odd_town_quarter(reach->town, index),
                                                    ODD_LIST_GATES, end.gate)];
    return part < 0 ? -1 : (int)reach->first_part[index] + part;
}

OddReach *odd_reach_new(const OddTown *town, const GPtrArray *pockets)
{
    OddReach *reach = g_new(OddReach, 1);
    *reach = (OddReach){town, pockets, g_new0(guint, pockets->len + 1)};
    for (guint i = 0; i < pockets->len; i++) {
        reach->n_parts += ((const OddPockets *)pockets->pdata[i])->n_parts;
        reach->first_part[i + 1] = reach->n_parts;
    }
    reach->worths = g_new0(double, reach->n_parts + 1);
    for (guint i = 0; i < pockets->len; i++)
        ODD_EACH (const OddFoothold, foothold, ((const OddPockets *)pockets->pdata[i])->footholds)
            reach->worths[reach->first_part[i] + foothold->part] += foothold->worth;

    reach->sets = odd_sets_new(reach->n_parts);
    ODD_EACH (const OddLink, link, town->links) {
        int a = odd_reach_part(reach, link->a);
        int b = odd_reach_part(reach, link->b);
        if (a >= 0 && b >= 0)
            odd_sets_join(reach->sets, a, b);
    }
    reach->set_worths = g_new0(double, reach->n_parts + 1);
    reach->mainland = reach->n_parts;
    for (guint part = 0; part < reach->n_parts; part++) {
        guint set = reach->sets[part] = odd_sets_find(reach->sets, part);
        reach->set_worths[set] += reach->worths[part];
        if (reach->set_worths[set] >= reach->set_worths[reach->mainland])
            reach->mainland = set;
    }
    return reach;
}

void odd_reach_free(OddReach *reach)
{
    g_free(reach->first_part);
    g_free(reach->worths);
    g_free(reach->sets);
    g_free(reach->set_worths);
    g_free(reach);
}

int odd_reach_best_part(const OddReach *reach, guint quarter, bool on_mainland)
{
    int best = -1;
    for (int part = (int)reach->first_part[quarter]; part < (int)reach->first_part[quarter + 1];
         part++)
        if (odd_reach_has(reach, part) == on_mainland &&
            (best < 0 || reach->worths[part] > reach->worths[best]))
            best = part;
    return best;
}

void odd_town_keep_mainland(OddTown *town, const OddReach *reach)
{
    guint kept = 0;
    ODD_EACH (const OddLink, link, town->links)
        if (odd_reach_has(reach, odd_reach_part(reach, link->a)) &&
            odd_reach_has(reach, odd_reach_part(reach, link->b)))
            g_array_index(town->links, OddLink, kept++) = *link;
    g_array_set_size(town->links, kept);
}
