#include "runtime/match/match-file.h"

#include "runtime/match/replay-json.h"
#include "runtime/match/save-json.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

/* Writing */

/* `save` may be NULL. */
static bool write_pack(OddMatch *match, GBytes *save, const char *path, GError **error)
{
    odd_match_seal(match);
    g_autoptr(GBytes) replay = odd_replay_write(match);
    if (MAX(g_bytes_get_size(replay), save ? g_bytes_get_size(save) : 0) > ODD_MAX_MAP_BYTES)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s was not written: the match takes more than the limit of %d MiB"),
                        path, ODD_MAX_MAP_BYTES >> 20);
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    return odd_arena_pack(match->arena, builder, error) &&
           odd_pack_builder_add_file(builder, ODD_REPLAY_ENTRY, replay, error) &&
           (!save || odd_pack_builder_add_file(builder, ODD_SAVE_ENTRY, save, error)) &&
           odd_pack_builder_save(builder, path, error);
}

bool odd_match_save_replay(OddMatch *match, const char *path, GError **error)
{
    return write_pack(match, NULL, path, error);
}

bool odd_match_save(OddMatch *match, const char *path, GError **error)
{
    if (odd_match_is_over(match) || match->standing.tick != match->replay->ticks)
        return odd_fail(
            error, ODD_ERROR_INVALID,
            _("%s was not written: only a match that is still being played can be saved"), path);
    g_autoptr(GBytes) save = odd_save_write(match);
    return write_pack(match, save, path, error);
}

/* Opening */

typedef struct {
    const char *title; /* of the file */
    const OddOpening *opening;
    OddPack *pack;
    char *name; /* of the replay's entry */
    GBytes *text;
    OddReplayHeader header;
    OddArena *arena;
} File;

static void clear_file(File *file)
{
    odd_arena_unref(file->arena);
    g_clear_pointer(&file->text, g_bytes_unref);
    g_free(file->name);
    odd_pack_free(file->pack);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(File, clear_file)

static bool open_file(File *file, const char *path, const OddOpening *opening, bool is_save,
                      GError **error)
{
    *file = (File){odd_input_title(path), opening, odd_pack_open_whole(path, NULL, error)};
    if (!file->pack)
        return false;
    const char *const *entries = odd_pack_entries(file->pack);
    if (is_save && !g_strv_contains(entries, ODD_SAVE_ENTRY))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: this is not a saved match, since it has no %s"), file->title,
                        ODD_SAVE_ENTRY);
    if (!g_strv_contains(entries, ODD_REPLAY_ENTRY))
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not a replay, since it has no %s"),
                        file->title, ODD_REPLAY_ENTRY);
    file->name = odd_pack_describe(file->pack, ODD_REPLAY_ENTRY);
    file->text = odd_pack_read(file->pack, ODD_REPLAY_ENTRY, ODD_MAX_MAP_BYTES, error);
    if (!file->text || !odd_replay_read_header(file->text, file->name, &file->header, error))
        return false;
    file->header.setup.trace = opening->trace;
    file->header.setup.is_real_time = opening->is_real_time;
    file->header.setup.bots = opening->bots;
    file->arena =
        odd_arena_load(opening->games, file->pack, &(OddArenaSource){.path = path}, NULL, error);
    return file->arena;
}

/* The fault is the file's, not the command line's. */
static OddMatch *refuse(const File *file, const char *cause, GError **error)
{
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s: the recorded match cannot begin: %s"),
                file->title, cause);
    return NULL;
}

static OddMatch *begin(const File *file, const OddSetup *setup, GError **error)
{
    if (setup->teams.n_seats > file->arena->game->most_seats)
        return refuse(file, _("it has too many sides"), error);
    g_autoptr(GError) refusal = NULL;
    OddMatch *match = odd_match_new(file->arena, setup, &refusal);
    return match ? match : refuse(file, refusal->message, error);
}

/* Version 1 left out what the AIs did, so they play it again and are recorded this time. It also
 * gives the header's seats their skills. */
static OddReplay *migrate(File *file, GError **error)
{
    OddSetup *setup = &file->header.setup;
    g_autoptr(GError) refusal = NULL;
    OddLineUp line_up = {{setup->seats[ODD_BLUE].name, setup->seats[ODD_YELLOW].name}};
    OddSetup quiet = {0};
    if (odd_arena_seat(file->arena, &line_up, ODD_ALSO_HUMAN, setup, &refusal))
        quiet = *setup;
    quiet.trace = NULL;
    quiet.is_real_time = false;
    g_autoptr(OddMatch) match =
        refusal ? refuse(file, refusal->message, error) : begin(file, &quiet, error);
    g_autoptr(OddReplay) old =
        match ? odd_replay_read(file->text, file->name, &file->header, match, error) : NULL;
    if (!old)
        return NULL;

    odd_match_record(match);
    while (match->standing.tick < old->ticks && !odd_match_is_over(match)) {
        OddIntent given[ODD_N_SIDES] = {
            {odd_track_command(&old->tracks[ODD_BLUE], match->standing.tick)},
            {odd_track_command(&old->tracks[ODD_YELLOW], match->standing.tick)}};
        odd_match_step(match, given);
    }
    if (match->standing.tick < old->ticks) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("%s: the replay diverges at tick %d, where the match ends; the record goes "
                      "on to tick %d"),
                    file->title, match->standing.tick, old->ticks);
        return NULL;
    }
    odd_match_seal(match);
    match->replay->grows = false;
    return odd_replay_copy(match->replay);
}

OddMatch *odd_match_open_replay(const char *path, const OddOpening *opening, GError **error)
{
    g_auto(File) file = {0};
    if (!open_file(&file, path, opening, false, error))
        return NULL;
    g_autoptr(OddReplay) replay = file.header.version == 1 ? migrate(&file, error) : NULL;
    if (file.header.version == 1 && !replay)
        return NULL;

    /* A name that is no built-in AI's is only a name. */
    ODD_EACH_SEAT (side, &file.header.setup) {
        OddSeat *seat = &file.header.setup.seats[side];
        if (!odd_arena_player(file.arena, "", seat->name, ODD_ALSO_HUMAN, &seat->player, NULL))
            seat->player = odd_player(ODD_PLAYER_IDLE);
    }
    g_autoptr(OddMatch) match = begin(&file, &file.header.setup, error);
    if (match && !replay)
        replay = odd_replay_read(file.text, file.name, &file.header, match, error);
    if (!match || !replay)
        return NULL;
    odd_match_follow(match, g_steal_pointer(&replay));
    odd_match_refresh(match);
    return odd_match_check(match, file.title, error) ? g_steal_pointer(&match) : NULL;
}

/* Whom the user wants in that seat, or NULL. */
static const char *choice_for(const File *file, OddSide side)
{
    const OddOpening *opening = file->opening;
    const char *chosen = opening->line_up.players[side];
    OddPlayer player;
    if (!chosen || !opening->keeps_players)
        return chosen;
    return odd_arena_player(file->arena, "", chosen, opening->scope, &player, NULL) &&
                   odd_player_name(&player) == file->header.setup.seats[side].name
               ? chosen
               : NULL;
}

/* The seat keeps its skill, on which its replay rests. */
static bool fill_seat(const File *file, OddSide side, OddSeat *seat, GError **error)
{
    const OddOpening *opening = file->opening;
    const char *chosen = choice_for(file, side);
    OddMapKind kind = file->arena->game->kind;
    if (chosen && !odd_arena_player(file->arena, odd_seat_options[side], chosen, opening->scope,
                                    &seat->player, error))
        return false;
    if (!chosen && !odd_arena_player(file->arena, "", seat->name, opening->scope & ~ODD_ALSO_BOT,
                                     &seat->player, NULL)) {
        OddPlayer stand_in = odd_player_default(kind);
        stand_in.level = seat->skill == ODD_NO_LEVEL ? ODD_LEVEL_NORMAL : seat->skill;
        if (!odd_arena_player(file->arena, odd_seat_options[side], odd_player_name(&stand_in),
                              ODD_ONLY_AIS, &seat->player, error))
            return false;
        if (opening->warnings)
            g_ptr_array_add(
                opening->warnings,
                g_strdup_printf(
                    _("%s takes the place of “%s”. To keep that player, name it with %s"),
                    odd_player_name(&stand_in), seat->name, odd_seat_options[side]));
    }
    OddPlayerKind player = seat->player.kind;
    if (kind == ODD_MAP_TOWN && seat->skill == ODD_NO_LEVEL && player != ODD_PLAYER_IDLE &&
        player != ODD_PLAYER_HUMAN)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: the leader of an idle side takes no orders"),
                        odd_seat_options[side]);
    seat->name = odd_player_name(&seat->player);
    return true;
}

static bool read_save(const File *file, OddMatch *match, GError **error)
{
    g_autoptr(GBytes) text = odd_pack_read(file->pack, ODD_SAVE_ENTRY, ODD_MAX_MAP_BYTES, error);
    g_autofree char *name = odd_pack_describe(file->pack, ODD_SAVE_ENTRY);
    return text && odd_save_read(text, name, &file->header.setup, match, error);
}

OddMatch *odd_match_open_save(const char *path, const OddOpening *opening, GError **error)
{
    g_auto(File) file = {0};
    if (!open_file(&file, path, opening, true, error))
        return NULL;
    OddSetup setup = file.header.setup;
    setup.max_ticks = 0;
    for (int side = 0; side < ODD_MAX_SEATS; side++) {
        if (side >= setup.teams.n_seats && choice_for(&file, side)) {
            g_set_error(error, ODD_ERROR, ODD_ERROR_USAGE,
                        _("%s: the saved match has no such side"), odd_seat_options[side]);
            return NULL;
        }
        if (side < setup.teams.n_seats && !fill_seat(&file, side, &setup.seats[side], error))
            return NULL;
    }
    g_autoptr(OddMatch) match = begin(&file, &setup, error);
    g_autoptr(OddReplay) replay =
        match ? odd_replay_read(file.text, file.name, &file.header, match, error) : NULL;
    if (!replay || !read_save(&file, match, error))
        return NULL;
    if (match->standing.tick != replay->ticks || odd_match_hash(match) != replay->last_hash) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("%s: the saved state is not the one that its replay ends in"), file.title);
        return NULL;
    }
    replay->grows = true;
    /* What a bot said last does not explain whoever plays in its place. */
    g_autoptr(OddNotes) silence = odd_notes_new();
    ODD_EACH_SEAT (side, &setup)
        if (setup.seats[side].name != file.header.setup.seats[side].name &&
            replay->tracks[side].notes->len > 0)
            odd_replay_add_notes(replay, side, replay->ticks, silence);
    odd_match_follow(match, g_steal_pointer(&replay));
    return g_steal_pointer(&match);
}
