#include "runtime/fair/candidate.h"

static void clear_candidate(void *candidate)
{
    g_array_unref(((OddCandidate *)candidate)->moves);
}

GArray *odd_candidates_new(void)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(OddCandidate));
    g_array_set_clear_func(candidates, clear_candidate);
    OddCandidate unchanged = {g_array_new(FALSE, FALSE, sizeof(OddMove)), .kept = 1};
    g_array_append_val(candidates, unchanged);
    return candidates;
}
