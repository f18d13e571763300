#include "library/match.h"

#include "runtime/bot/protocol.h"
#include "runtime/games/games.h"
#include "runtime/match/match-file.h"
#include "runtime/match/result.h"
#include "shared/base/i18n.h"
#include "shared/pack/file-type.h"

/* A member that was added in padding would not change the size. */
G_STATIC_ASSERT(sizeof(OddtownMatchOptions) == ODD_SIZE_THROUGH(OddtownMatchOptions, reserved));
G_STATIC_ASSERT(ODDTOWN_MAX_SIDES == ODD_MAX_SEATS && (int)ODDTOWN_GREEN == (int)ODD_GREEN);
G_STATIC_ASSERT(ODDTOWN_TICKS_PER_SECOND == ODD_TICKS_PER_SECOND);

/* Hands `cause` over, and says whether there was none. */
static bool conclude(OddtownError **error, GError *cause)
{
    bool ok = !cause;
    odd_public_error(error, cause);
    return ok;
}

/* Beginning and end */

void oddtown_match_options_init(OddtownMatchOptions *options, size_t struct_size)
{
    OddtownMatchOptions own = {.record = true};
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

bool odd_public_match_options(const OddtownMatchOptions *given, OddtownMatchOptions *options,
                              GError **error)
{
    oddtown_match_options_init(options, sizeof *options);
    return odd_public_options_take(options, offsetof(OddtownMatchOptions, reserved),
                                   ODD_SIZE_THROUGH(OddtownMatchOptions, reserved), given, error) &&
           (options->max_ticks >= 0 ||
            odd_fail(error, ODD_ERROR_USAGE, _("%s must not be negative"), "max_ticks"));
}

static OddLineUp line_up_of(const OddtownMatchOptions *options)
{
    const char *const *players = options->players;
    return (OddLineUp){
        {players[ODD_BLUE], players[ODD_YELLOW], players[ODD_RED], players[ODD_GREEN]},
        options->teams};
}

static void refresh(OddtownMatch *match)
{
    const OddMatch *model = match->model;
    OddtownMatchInfo *info = &match->info;
    memcpy(info->scores, model->standing.scores, sizeof info->scores);
    info->tick = model->standing.tick;
    info->winner = (OddtownSide)model->standing.outcome.winner;
    info->is_over = odd_match_is_over(model);
    info->is_stopped =
        !info->is_over && model->setup.max_ticks && info->tick >= model->setup.max_ticks;
}

/* Takes the model. With NULL it gives NULL. */
static OddtownMatch *wrap(OddMatch *model, bool steering)
{
    if (!model)
        return NULL;
    const OddGame *game = model->arena->game;
    OddtownMatch *match = g_new(OddtownMatch, 1);
    *match = (OddtownMatch){model,
                            {game->name, model->setup.seed, model->setup.teams.n_seats,
                             game->encoding->count_features(model->state, steering),
                             game->encoding->count_actions(model->state)},
                            steering};
    for (int side = 0; side < ODD_MAX_SEATS; side++) {
        bool plays = side < model->setup.teams.n_seats;
        match->info.players[side] = plays ? model->setup.seats[side].name : NULL;
        match->info.teams[side] =
            plays ? (OddtownSide)model->setup.teams.of[side] : ODDTOWN_NO_SIDE;
    }
    refresh(match);
    return match;
}

OddtownMatch *odd_public_match_start(OddArena *arena, guint64 seed,
                                     const OddtownMatchOptions *options, GError **error)
{
    OddSetup setup = {seed, .max_ticks = options->max_ticks};
    OddLineUp line_up = line_up_of(options);
    if (!line_up.players[ODD_BLUE])
        line_up.players[ODD_BLUE] = odd_player_types[ODD_PLAYER_CALLER].name;
    if ((options->steering && !odd_public_check_steering(arena, error)) ||
        !odd_arena_seat(arena, &line_up, ODD_ALSO_CALLER, &setup, error))
        return NULL;
    OddMatch *model = odd_match_new(arena, &setup, error);
    if (model && options->record)
        odd_match_record(model);
    return wrap(model, options->steering);
}

OddtownMatch *oddtown_match_start(const OddtownArena *arena, uint64_t seed,
                                  const OddtownMatchOptions *options, OddtownError **error)
{
    GError *cause = NULL;
    OddtownMatchOptions own;
    OddtownMatch *match = odd_public_match_options(options, &own, &cause)
                              ? odd_public_match_start(odd_public_arena(arena), seed, &own, &cause)
                              : NULL;
    odd_public_error(error, cause);
    return match;
}

OddtownMatch *oddtown_match_copy(OddtownMatch *match)
{
    OddtownMatch *copy = g_memdup2(match, sizeof *match);
    copy->text = NULL;
    copy->model = odd_match_copy(match->model);
    if (match->model->replay)
        odd_match_follow(copy->model, odd_replay_copy(match->model->replay));
    return copy;
}

void oddtown_match_free(OddtownMatch *match)
{
    if (!match)
        return;
    odd_match_free(match->model);
    if (match->text)
        g_string_free(match->text, TRUE);
    g_free(match);
}

/* Looking */

const OddtownMatchInfo *oddtown_match_info(const OddtownMatch *match)
{
    return &match->info;
}

uint64_t oddtown_match_hash(const OddtownMatch *match)
{
    return odd_match_hash(match->model);
}

static bool check_side(const OddtownMatch *match, OddtownSide side, GError **error)
{
    return (size_t)side < match->info.n_sides ||
           odd_fail(error, ODD_ERROR_USAGE, _("The match has no side %d"), side);
}

static GString *new_text(OddtownMatch *match)
{
    match->text = match->text ? g_string_truncate(match->text, 0) : g_string_new(NULL);
    return match->text;
}

const char *oddtown_match_describe(OddtownMatch *match, OddtownSide side)
{
    const OddMatch *model = match->model;
    if (!check_side(match, side, NULL))
        return NULL;
    odd_protocol_write_start(model->arena->game, model->state, model->arena->name, &model->setup,
                             (OddSide)side, new_text(match));
    return match->text->str;
}

const char *oddtown_match_observe(OddtownMatch *match, OddtownSide side)
{
    if (!check_side(match, side, NULL))
        return NULL;
    odd_protocol_write_observation(match->model->arena->game, match->model->state, (OddSide)side,
                                   new_text(match));
    return match->text->str;
}

const char *oddtown_match_result(OddtownMatch *match)
{
    odd_match_write_result(match->model, new_text(match));
    return match->text->str;
}

void odd_public_match_encode(const OddtownMatch *match, OddSide side, float *features, bool *legal)
{
    memset(features, 0, match->info.n_features * sizeof *features);
    memset(legal, 0, match->info.n_actions * sizeof *legal);
    match->model->arena->game->encoding->encode(match->model->state, side, match->steering,
                                                features, legal);
}

bool oddtown_match_encode(const OddtownMatch *match, OddtownSide side, float *features, bool *legal,
                          OddtownError **error)
{
    GError *cause = NULL;
    if (check_side(match, side, &cause))
        odd_public_match_encode(match, (OddSide)side, features, legal);
    return conclude(error, cause);
}

/* Playing */

static bool check_caller(const OddtownMatch *match, OddtownSide side, GError **error)
{
    return check_side(match, side, error) &&
           (odd_public_is_caller(match, side) ||
            odd_fail(error, ODD_ERROR_USAGE, _("%s is played by “%s”, and not by “caller”"),
                     odd_side_title((OddSide)side), match->info.players[side]));
}

bool odd_public_check_action(const OddtownMatch *match, gint32 action, GError **error)
{
    return (size_t)action < match->info.n_actions ||
           odd_fail(error, ODD_ERROR_USAGE, _("The action %d is not from 0 to %d"), action,
                    (int)match->info.n_actions - 1);
}

bool odd_public_check_steering(const OddArena *arena, GError **error)
{
    return arena->game->protocol->can_steer ||
           odd_fail(error, ODD_ERROR_USAGE, _("there is nothing to steer in this game"));
}

static bool answer(OddtownMatch *match, OddSide side, const char *json, GError **error)
{
    OddMatch *model = match->model;
    g_autoptr(GBytes) line = g_bytes_new_static(json, strlen(json));
    OddAnswer read;
    if (!odd_protocol_read_answer(model->arena->game, model->state, side, line, _("answer"), &read,
                                  error))
        return false;
    match->given[side] = read.intent;
    if (read.notes && model->replay && model->standing.tick < ODD_MAX_REPLAY_TICKS)
        odd_replay_add_notes(model->replay, side, model->standing.tick, read.notes);
    odd_notes_unref(read.notes);
    return true;
}

bool oddtown_match_answer(OddtownMatch *match, OddtownSide side, const char *json,
                          OddtownError **error)
{
    GError *cause = NULL;
    if (check_caller(match, side, &cause))
        answer(match, (OddSide)side, json, &cause);
    return conclude(error, cause);
}

void odd_public_match_act(OddtownMatch *match, OddSide side, gint32 action)
{
    odd_intent_clear(&match->given[side]);
    match->model->arena->game->encoding->decode(match->model->state, side, action,
                                                &match->given[side]);
}

bool oddtown_match_act(OddtownMatch *match, OddtownSide side, int32_t action, OddtownError **error)
{
    GError *cause = NULL;
    if (check_caller(match, side, &cause) && odd_public_check_action(match, action, &cause))
        odd_public_match_act(match, (OddSide)side, action);
    return conclude(error, cause);
}

void odd_public_match_steer(OddtownMatch *match, OddSide side, const OddtownSteering *steering)
{
    match->given[side].n_orders = 0;
    match->given[side].command = odd_steering_command(
        &(OddSteering){steering->forward, steering->right, steering->turn, steering->run > 0,
                       steering->fire > 0, steering->act > 0, steering->change_gun});
}

bool oddtown_match_steer(OddtownMatch *match, OddtownSide side, const OddtownSteering *steering,
                         OddtownError **error)
{
    GError *cause = NULL;
    if (check_caller(match, side, &cause) && odd_public_check_steering(match->model->arena, &cause))
        odd_public_match_steer(match, (OddSide)side, steering);
    return conclude(error, cause);
}

bool oddtown_match_step(OddtownMatch *match, int32_t ticks)
{
    OddMatch *model = match->model;
    if (model->setup.max_ticks)
        ticks = MIN(ticks, model->setup.max_ticks - model->standing.tick);
    for (int32_t i = 0; i < ticks && !odd_match_is_over(model); i++) {
        odd_match_step(model, match->given);
        for (size_t side = 0; i == 0 && side < match->info.n_sides; side++)
            odd_intent_hold(&match->given[side]);
    }
    refresh(match);
    return odd_public_match_goes_on(match);
}

/* Files */

static bool check_file(const OddtownMatch *match, const char *path, OddFileType type,
                       GError **error)
{
    if (!match->model->replay)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s was not written: the match was started without “record”"), path);
    return odd_check_output(path, type, error);
}

/* What a caller's side still asks for after the last tick, which is all that a save can tell. */
static OddIntent held_intent(const OddtownMatch *match, int side)
{
    OddIntent intent = {0};
    if (odd_public_is_caller(match, side))
        intent.command =
            odd_track_command(&match->model->replay->tracks[side], match->info.tick - 1);
    odd_intent_hold(&intent);
    return intent;
}

static bool check_nothing_waits(const OddtownMatch *match, const char *path, GError **error)
{
    for (int side = 0; side < ODD_MAX_SEATS && !match->info.is_over; side++) {
        OddIntent held = held_intent(match, side);
        if (!odd_intents_are_alike(&match->given[side], &held))
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("%s was not written: what was given for the next tick would be lost, "
                              "so step first"),
                            path);
    }
    return true;
}

bool oddtown_match_save(OddtownMatch *match, const char *path, OddtownError **error)
{
    GError *cause = NULL;
    if (check_file(match, path, ODD_SAVE_FILE, &cause) && check_nothing_waits(match, path, &cause))
        odd_match_save(match->model, path, &cause);
    return conclude(error, cause);
}

bool oddtown_match_save_replay(OddtownMatch *match, const char *path, OddtownError **error)
{
    GError *cause = NULL;
    if (check_file(match, path, ODD_REPLAY_FILE, &cause))
        odd_match_save_replay(match->model, path, &cause);
    return conclude(error, cause);
}

static OddtownMatch *load(const char *path, const OddtownMatchOptions *given, GError **error)
{
    OddtownMatchOptions options;
    if (!odd_public_match_options(given, &options, error))
        return NULL;
    OddOpening opening = {odd_games, .line_up = line_up_of(&options), .scope = ODD_ALSO_CALLER};
    g_autoptr(OddMatch) model = odd_match_open_save(path, &opening, error);
    if (!model || (options.steering && !odd_public_check_steering(model->arena, error)))
        return NULL;
    model->setup.max_ticks = options.max_ticks;
    OddtownMatch *match = wrap(g_steal_pointer(&model), options.steering);
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        match->given[side] = held_intent(match, side);
    return match;
}

OddtownMatch *oddtown_match_load(const char *path, const OddtownMatchOptions *options,
                                 OddtownError **error)
{
    GError *cause = NULL;
    OddtownMatch *match = load(path, options, &cause);
    odd_public_error(error, cause);
    return match;
}
