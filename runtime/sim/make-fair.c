#include "runtime/sim/make-fair.h"

#include "runtime/fair/search.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/sim/findings.h"
#include "runtime/sim/progress.h"
#include "runtime/sim/summary.h"
#include "shared/base/i18n.h"
#include "shared/base/terminal.h"
#include "shared/tmx/tmx-file.h"
#include "shared/town/town-file.h"

enum {
    PROGRESS_MATCHES = 10 /* between two lines of --json */
};

typedef struct {
    const OddSimOptions *options;
    OddProgress progress;
    guint64 fresh; /* matches, before and again after */
    OddFindings before, after;
} Output;

static bool collect(const OddReport *report, void *data, GError **error)
{
    Output *output = data;
    bool is_before = output->before.series.tally.matches < output->fresh;
    return odd_findings_add(is_before ? &output->before : &output->after, report, error);
}

static void show_progress(guint64 played, guint64 most, void *data)
{
    Output *output = data;
    if (output->options->json && played % PROGRESS_MATCHES == 0) {
        odd_progress_hide(&output->progress);
        g_print("{\"played\": %u, \"most\": %u}\n", (guint)played, (guint)most);
        odd_terminal_flush();
    }
    output->progress.total = most;
    odd_progress_show(&output->progress, played);
}

static void print_proposal(const OddSimOptions *options, const OddProposal *proposal)
{
    g_autoptr(GString) text = g_string_new(NULL);
    (options->json ? odd_proposal_write : odd_summarise_proposal)(proposal, text);
    odd_print_summary(options, text->str);
}

/* A map that needs no change is saved as it is, so that a script always finds an even one. */
static bool save_map(const OddArena *arena, const OddProposal *proposal, const char *path,
                     GError **error)
{
    if (proposal->outcome == ODD_PROPOSAL_NOTHING || proposal->outcome == ODD_PROPOSAL_PINNED)
        return odd_fail(error, ODD_ERROR_INVALID, _("--output: there is no change to save"));
    return arena->game->kind == ODD_MAP_TOWN
               ? odd_town_save(odd_town_game_world(arena)->town, path, error)
               : odd_tmx_save(odd_lane_game_map(arena), path, error);
}

bool odd_sim_make_fair(const OddSimOptions *options, OddBatch batch, GError **error)
{
    Output output = {options, odd_progress(1), odd_batch_count(&batch)};
    batch.collect = collect;
    batch.data = &output;
    g_auto(OddProposal) proposal = {0};
    g_autoptr(OddArena) changed = NULL;
    bool ok = odd_fair_search(&(OddFairSearch){&batch, options->budget, show_progress, &output},
                              &proposal, &changed, error);
    odd_progress_hide(&output.progress);
    g_auto(OddFindings) before = output.before, after = output.after;
    if (!ok)
        return false;
    print_proposal(options, &proposal);
    const OddArena *arena = changed ? changed : batch.arena;
    return odd_findings_save(changed ? &after : &before, options, arena, &proposal, error) &&
           (!options->output || save_map(arena, &proposal, options->output, error));
}
