/* The public library's batches of matches. */
#include "library/match.h"
#include "runtime/bot/protocol.h"
#include "shared/base/i18n.h"
#include "shared/base/jobs.h"

G_STATIC_ASSERT(sizeof(OddtownBatchOptions) == ODD_SIZE_THROUGH(OddtownBatchOptions, reserved));

enum {
    MOST_MATCHES = 1 << 20
};

typedef struct {
    OddtownMatch *match;
    bool is_new; /* in this step, so that it is only to be looked at */
} Slot;

struct OddtownBatch {
    OddtownBatchInfo info;
    OddtownBatchOptions options;       /* whose arena is a reference */
    OddtownMatchOptions match_options; /* whose texts are interned */
    OddSide callers[ODD_MAX_SEATS];
    size_t n_callers;
    Slot *slots;
    const OddtownBatchArrays *arrays; /* of the call that is under way */
};

/* Beginning */

void oddtown_batch_options_init(OddtownBatchOptions *options, size_t struct_size)
{
    OddtownBatchOptions own = {.ticks = ODD_USUAL_WAIT, .threads = 1};
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

static bool take_options(OddtownBatch *batch, size_t n_matches, const OddtownBatchOptions *given,
                         GError **error)
{
    OddtownBatchOptions own;
    OddtownMatchOptions *match = &batch->match_options;
    oddtown_batch_options_init(&own, sizeof own);
    if (!odd_public_options_take(&own, offsetof(OddtownBatchOptions, reserved),
                                 ODD_SIZE_THROUGH(OddtownBatchOptions, reserved), given, error) ||
        !odd_public_match_options(own.match, match, error))
        return false;
    if (n_matches < 1 || n_matches > MOST_MATCHES)
        return odd_fail(error, ODD_ERROR_USAGE, _("A batch holds from 1 to %d matches"),
                        MOST_MATCHES);
    if (!own.arena == !own.new_arena)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("A batch needs either an arena or a function that makes them"));
    if (own.ticks < 1)
        return odd_fail(error, ODD_ERROR_USAGE, _("A step must have at least one tick"));

    match->record = own.record;
    match->teams = g_intern_string(match->teams);
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        match->players[side] = g_intern_string(match->players[side]);
    own.arena = own.arena ? oddtown_arena_share(own.arena) : NULL;
    own.threads = MIN(own.threads ? own.threads : g_get_num_processors(), n_matches);
    batch->options = own;
    batch->info.n_matches = n_matches;
    batch->slots = g_new0(Slot, n_matches);
    return true;
}

/* The first match settles the shape of the arrays. */
static bool check_shape(OddtownBatch *batch, const OddtownMatch *match, GError **error)
{
    OddtownBatchInfo *info = &batch->info;
    if (batch->n_callers == 0) {
        ODD_EACH_SEAT (side, &match->model->setup)
            if (odd_public_is_caller(match, side))
                batch->callers[batch->n_callers++] = side;
        *info = (OddtownBatchInfo){info->n_matches, info->n_matches * batch->n_callers,
                                   match->info.n_features, match->info.n_actions};
    }
    if (batch->n_callers == 0)
        return odd_fail(error, ODD_ERROR_USAGE, _("A batch needs a side that “caller” plays"));
    return (match->info.n_features == info->n_features &&
            match->info.n_actions == info->n_actions) ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("The maps of a batch must have the same rules, and the same number of "
                      "quarters or of lanes"));
}

static OddtownArena *arena_for(const OddtownBatch *batch, guint64 seed, OddtownError **error)
{
    const OddtownBatchOptions *options = &batch->options;
    if (options->arena)
        return oddtown_arena_share(options->arena);
    OddtownError *cause = NULL;
    OddtownArena *arena = options->new_arena(seed, options->data, &cause);
    if (!arena)
        odd_public_fail(error, cause ? cause->code : ODDTOWN_ERROR_ARGUMENT, "%s",
                        cause ? cause->message : _("The batch’s function made no arena"));
    oddtown_error_free(cause);
    return arena;
}

/* After a failure the slot is as it was. */
static bool begin(OddtownBatch *batch, Slot *slot, guint64 seed, OddtownError **error)
{
    g_autoptr(OddArena) arena = odd_public_arena(arena_for(batch, seed, error));
    if (!arena)
        return false;
    GError *cause = NULL;
    OddtownMatch *match = odd_public_match_start(arena, seed, &batch->match_options, &cause);
    if (!match || !check_shape(batch, match, &cause)) {
        oddtown_match_free(match);
        odd_public_error(error, cause);
        return false;
    }
    oddtown_match_free(slot->match);
    *slot = (Slot){match, true};
    return true;
}

static bool begin_all(OddtownBatch *batch, guint64 seed, OddtownError **error)
{
    for (size_t i = 0; i < batch->info.n_matches; i++)
        if (!begin(batch, &batch->slots[i], seed + i, error))
            return false;
    return true;
}

OddtownBatch *oddtown_batch_new(size_t n_matches, const OddtownBatchOptions *options,
                                OddtownError **error)
{
    OddtownBatch *batch = g_new0(OddtownBatch, 1);
    GError *cause = NULL;
    if (take_options(batch, n_matches, options, &cause) && begin_all(batch, 1, error))
        return batch;
    odd_public_error(error, cause);
    oddtown_batch_free(batch);
    return NULL;
}

void oddtown_batch_free(OddtownBatch *batch)
{
    if (!batch)
        return;
    for (size_t i = 0; i < batch->info.n_matches; i++)
        oddtown_match_free(batch->slots[i].match);
    g_free(batch->slots);
    odd_arena_unref(odd_public_arena(batch->options.arena));
    g_free(batch);
}

const OddtownBatchInfo *oddtown_batch_info(const OddtownBatch *batch)
{
    return &batch->info;
}

OddtownMatch *oddtown_batch_match(OddtownBatch *batch, size_t index)
{
    return index < batch->info.n_matches ? batch->slots[index].match : NULL;
}

/* Stepping */

/* Over the best of the other teams, as a share of the whole. */
static double lead_of(const OddStanding *standing, const OddTeams *teams, OddSide team)
{
    double sums[ODD_MAX_SEATS] = {0}, rival = 0;
    for (int side = 0; side < teams->n_seats; side++)
        sums[teams->of[side]] += standing->scores[side];
    for (int other = 0; other < teams->n_seats; other++)
        rival = other == team ? rival : MAX(rival, sums[other]);
    return (sums[team] - rival) / standing->whole;
}

static void report(const OddtownBatch *batch, const OddtownMatch *match, const OddStanding *before,
                   OddSide side, size_t agent)
{
    const OddtownBatchArrays *arrays = batch->arrays;
    const OddStanding *now = &match->model->standing;
    const OddTeams *teams = &match->model->setup.teams;
    OddSide team = teams->of[side], winner = now->outcome.winner;
    double outcome = winner == ODD_NO_SIDE ? 0 : winner == team ? 1 : -1;
    double gain =
        batch->options.shaping == 0 ? 0 : lead_of(now, teams, team) - lead_of(before, teams, team);
    odd_public_match_encode(match, side, arrays->features + agent * batch->info.n_features,
                            arrays->legal + agent * batch->info.n_actions);
    arrays->rewards[agent] = (float)(outcome + batch->options.shaping * gain);
    arrays->outcomes[agent] = (float)outcome;
    arrays->terminated[agent] = match->info.is_over;
    arrays->truncated[agent] = match->info.is_stopped;
}

static void step_slot(const OddtownBatch *batch, size_t index)
{
    const OddtownBatchArrays *arrays = batch->arrays;
    Slot *slot = &batch->slots[index];
    size_t first = index * batch->n_callers;
    OddStanding before = slot->match->model->standing;
    for (size_t i = 0; i < batch->n_callers && !slot->is_new; i++) {
        if (arrays->steering)
            odd_public_match_steer(slot->match, batch->callers[i], &arrays->steering[first + i]);
        else
            odd_public_match_act(slot->match, batch->callers[i], arrays->actions[first + i]);
    }
    if (!slot->is_new)
        oddtown_match_step(slot->match, batch->options.ticks);
    slot->is_new = false;
    for (size_t i = 0; i < batch->n_callers; i++)
        report(batch, slot->match, &before, batch->callers[i], first + i);
}

/* One thread's. */
static void *step_share(guint64 share, void *data)
{
    const OddtownBatch *batch = data;
    size_t count = batch->info.n_matches, shares = batch->options.threads;
    for (size_t i = share * count / shares, end = (share + 1) * count / shares; i < end; i++)
        step_slot(batch, i);
    return NULL;
}

static void step_all(OddtownBatch *batch, const OddtownBatchArrays *arrays)
{
    batch->arrays = arrays;
    odd_jobs_run(&(OddJobs){step_share, .data = batch}, batch->options.threads,
                 batch->options.threads);
}

bool oddtown_batch_reset(OddtownBatch *batch, uint64_t seed, const OddtownBatchArrays *arrays,
                         OddtownError **error)
{
    if (!begin_all(batch, seed, error))
        return false;
    step_all(batch, arrays);
    return true;
}

static bool check_actions(const OddtownBatch *batch, const OddtownBatchArrays *arrays,
                          GError **error)
{
    const OddtownMatch *first = batch->slots[0].match;
    if (!arrays->actions == !arrays->steering)
        return odd_fail(error, ODD_ERROR_USAGE, _("A step needs either actions or steering"));
    if (arrays->steering)
        return odd_public_check_steering(first->model->arena, error);
    for (size_t i = 0; i < batch->info.n_agents; i++)
        if (!odd_public_check_action(first, arrays->actions[i], error))
            return false;
    return true;
}

bool oddtown_batch_step(OddtownBatch *batch, const OddtownBatchArrays *arrays, OddtownError **error)
{
    GError *cause = NULL;
    if (!check_actions(batch, arrays, &cause)) {
        odd_public_error(error, cause);
        return false;
    }
    for (Slot *slot = batch->slots; slot < batch->slots + batch->info.n_matches; slot++)
        if (!odd_public_match_goes_on(slot->match) &&
            !begin(batch, slot, slot->match->info.seed + batch->info.n_matches, error))
            return false;
    step_all(batch, arrays);
    return true;
}
