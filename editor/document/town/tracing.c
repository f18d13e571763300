#include "editor/document/town/tracing.h"

#include "shared/base/i18n.h"
#include "shared/town/fields.h"

enum {
    USUAL_OPACITY = 60,
    FULL_TURN = 36000,
};

void odd_draft_set_tracings(OddTownDraft *draft, GArray *tracings)
{
    g_autoptr(GArray) old = draft->tracings;
    draft->tracings = tracings ? g_array_ref(tracings) : NULL;
}

OddTracing odd_tracing_fitted(const OddQuarter *quarter, const char *picture, double ratio)
{
    OddPoint size = quarter->size;
    return (OddTracing){.quarter = quarter->id,
                        .picture = g_intern_string(picture),
                        .at = {size.x / 2, size.y / 2},
                        .width = (OddCm)lround(MIN(size.x, size.y / ratio)),
                        .opacity = USUAL_OPACITY};
}

static OddPoint within_reach(OddVec at)
{
    return odd_point_cm(odd_vec(CLAMP(at.x, -ODD_MAX_COORDINATE, ODD_MAX_COORDINATE),
                                CLAMP(at.y, -ODD_MAX_COORDINATE, ODD_MAX_COORDINATE)));
}

OddTracing odd_tracing_scaled(OddTracing tracing, OddVec about, double factor)
{
    double width = odd_metres(tracing.width);
    factor = CLAMP(factor, ODD_NARROWEST_TRACING / width, ODD_WIDEST_TRACING / width);
    tracing.at = within_reach(odd_vec_lerp(about, odd_point_metres(tracing.at), factor));
    tracing.width = odd_cm(width * factor);
    return tracing;
}

static int by_quarter(const void *a, const void *b)
{
    return ODD_COMPARE(((const OddTracing *)a)->quarter, ((const OddTracing *)b)->quarter);
}

/* `tracing` may be NULL. */
static void replace(OddTownDraft *draft, OddId quarter, const OddTracing *tracing)
{
    g_autoptr(GArray) tracings = g_array_new(false, false, sizeof(OddTracing));
    for (guint i = 0; draft->tracings && i < draft->tracings->len; i++)
        if (g_array_index(draft->tracings, OddTracing, i).quarter != quarter)
            g_array_append_val(tracings, g_array_index(draft->tracings, OddTracing, i));
    if (tracing)
        g_array_append_vals(tracings, tracing, 1);
    g_array_sort(tracings, by_quarter);
    odd_draft_set_tracings(draft, tracings);
}

void odd_command_trace(OddTownDraft *draft, OddTracing tracing, const char *label)
{
    tracing.at = within_reach(odd_point_metres(tracing.at));
    tracing.width = CLAMP(tracing.width, 100 * ODD_NARROWEST_TRACING, 100 * ODD_WIDEST_TRACING);
    tracing.azimuth = (tracing.azimuth % FULL_TURN + FULL_TURN) % FULL_TURN;
    tracing.opacity = CLAMP(tracing.opacity, 0, 100);
    replace(draft, tracing.quarter, &tracing);
    draft->label = label;
}

void odd_command_remove_tracing(OddTownDraft *draft, OddId quarter)
{
    replace(draft, quarter, NULL);
    draft->label = _("Remove Picture");
}
