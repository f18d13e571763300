#include "generator/quarter/imported.h"

#include "generator/quarter/draft.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/rim.h"

#define FROM_RIM 1.5      /* where a street's path ends, and that of its gate takes over */
#define DETOUR_MARGIN 4.0 /* how far a path strays to pass a tree or a fountain */

typedef struct {
    OddNetwork *network;
    guint last; /* the joint that the line has come to, or ODD_NONE */
} Tracing;

static void trace_to(Tracing *tracing, OddVec at)
{
    OddNetwork *network = tracing->network;
    guint joint = odd_network_place(network, at);
    if (joint == ODD_NONE)
        return;
    if (tracing->last != ODD_NONE && tracing->last != joint) {
        OddVec from = odd_joint(network, tracing->last)->at;
        OddVec to = odd_joint(network, joint)->at;
        if (odd_site_is_walkable(network->site, from, to))
            odd_network_connect(network, tracing->last, joint);
        else
            odd_network_go_round(network, from, to, DETOUR_MARGIN);
    }
    tracing->last = joint;
}

void odd_trace_centre_lines(OddNetwork *network)
{
    const OddSite *site = network->site;
    OddBox ground = odd_box(odd_vec_scale(site->size, 0.5), site->size, 0);
    OddBox inner = odd_box_grow(&ground, -FROM_RIM);
    ODD_EACH (const OddStreet, street, site->quarter->streets) {
        Tracing tracing = {network, ODD_NONE};
        for (guint i = 1; i < odd_street_count_points(street); i++) {
            OddVec from = odd_street_point(street, i - 1);
            OddVec to = odd_street_point(street, i);
            double enter = 0;
            double leave = 1;
            if (!odd_zone_meets(site->zone, from, to) ||
                !odd_box_clip(&inner, from, odd_vec_sub(to, from), &enter, &leave)) {
                tracing.last = ODD_NONE;
                continue;
            }
            if (enter > 0 || tracing.last == ODD_NONE)
                trace_to(&tracing, odd_vec_lerp(from, to, enter));
            OddVec end = odd_vec_lerp(from, to, leave);
            /* There is no standing on the very end of a pier. */
            if (!odd_site_is_walkable(site, end, end))
                end = odd_vec_lerp(from, to,
                                   fmax(enter, leave - FROM_RIM / odd_vec_distance(from, to)));
            trace_to(&tracing, end);
        }
    }
}

void odd_refit_imported(OddQuarter *quarter, const OddQuarter *before,
                        const OddBuildOptions *options)
{
    odd_rim_clear_thresholds(quarter, true);
    odd_rim_close(quarter, 0);
    OddVec size = odd_point_metres(quarter->size);
    OddBox everywhere = odd_box(odd_vec_scale(size, 0.5), size, 0);
    odd_quarter_trace_bare_streets(quarter, NULL, options);
    odd_quarter_reroute(quarter, before, &everywhere, options);
    g_autoptr(OddSite) site = odd_draft_reopen(quarter, options, odd_quarter_unused_id(quarter));
    ODD_EACH (OddGate, gate, quarter->gates)
        odd_gate_ensure_node(site, gate);
}
