#include "runtime/sim/tournament.h"

#include "runtime/games/games.h"
#include "runtime/sim/findings.h"
#include "runtime/sim/rating-report.h"
#include "runtime/sim/run.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/pack/file-type.h"

typedef struct {
    const OddSimOptions *options;
    GPtrArray *arenas;
    GArray *batches;
    GPtrArray *warnings;
    OddResults *results;
    OddTicker ticker;
} Tournament;

static void clear_tournament(Tournament *tournament)
{
    g_ptr_array_unref(tournament->arenas);
    g_array_unref(tournament->batches);
    g_ptr_array_unref(tournament->warnings);
    odd_results_free(tournament->results);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tournament, clear_tournament)

static bool check_report(const OddSimOptions *options, GError **error)
{
    return odd_check_outputs(&(OddOutputOption){"--report", options->report, ODD_REPORT_FILE}, 1,
                             options->json, error);
}

/* `write` is NULL to print nothing. */
static bool publish(const OddSimOptions *options, const OddResults *results,
                    void (*write)(const OddRatings *, GString *), GError **error)
{
    g_autoptr(OddRatings) ratings = odd_ratings_new(results);
    g_autoptr(GString) text = g_string_new(NULL);
    if (write)
        write(ratings, text);
    odd_print_summary(options, text->str);
    return !options->report || odd_ratings_save_report(ratings, options->report, error);
}

bool odd_sim_rate(const OddSimOptions *options, GError **error)
{
    g_autoptr(OddResults) results = odd_results_new();
    for (char **path = options->paths; *path; path++) {
        g_autoptr(GBytes) text = odd_file_read(*path, ODD_MAX_RESULT_BYTES, error);
        if (!text || !odd_results_read(results, text, odd_input_title(*path), error))
            return false;
    }
    return check_report(options, error) &&
           publish(options, results,
                   options->json ? odd_ratings_write_json : odd_ratings_write_text, error);
}

/* The fixtures */

static bool check_new(const Tournament *tournament, OddArena *arena, GError **error)
{
    for (guint i = 0; i < tournament->arenas->len; i++) {
        OddArena *other = tournament->arenas->pdata[i];
        if (memcmp(odd_arena_hashes(other), odd_arena_hashes(arena), sizeof(OddArenaHashes)) == 0)
            return odd_fail(error, ODD_ERROR_USAGE,
                            _("“%s” and “%s” are the same map, whose matches would count twice"),
                            other->name, arena->name);
    }
    return true;
}

static bool add_pairings(Tournament *tournament, OddArena *arena, GError **error)
{
    const OddSimOptions *options = tournament->options;
    guint count = g_strv_length(options->entrants);
    g_autofree OddSeat *seats = g_new(OddSeat, count);
    for (guint i = 0; i < count; i++) {
        OddPlayer player;
        if (!odd_arena_player(arena, "--player", options->entrants[i], ODD_ALSO_BOT, &player,
                              error))
            return false;
        seats[i] = odd_seat(player, arena->game->kind);
        for (guint j = 0; j < i; j++)
            if (seats[j].name == seats[i].name)
                return odd_fail(error, ODD_ERROR_USAGE, _("%s: %s is named twice"), "--player",
                                seats[i].name);
    }
    OddSetup setup = {.teams = ODD_NO_TEAMS(ODD_N_SIDES),
                      .max_ticks = odd_sim_max_ticks(arena, options->max_seconds),
                      .bots = options->bots};
    for (guint pairing = 0; pairing < count * count; pairing++) {
        setup.seats[ODD_BLUE] = seats[pairing / count];
        setup.seats[ODD_YELLOW] = seats[pairing % count];
        OddBatch batch = {arena, setup, options->seeds, options->jobs, .lines = true};
        if (pairing / count != pairing % count)
            g_array_append_val(tournament->batches, batch);
    }
    return true;
}

/* Whether every player is one for such a map. */
static bool suits_all(char **entrants, OddMapKind kind, GError **error)
{
    OddPlayer player;
    for (; *entrants; entrants++)
        if (!odd_player_parse("--player", *entrants, kind, ODD_ALSO_BOT, &player, error))
            return false;
    return true;
}

/* A pack may have maps for the other game too, which are passed over. */
static bool add_pack(Tournament *tournament, const char *path, GError **error)
{
    const OddSimOptions *options = tournament->options;
    g_autoptr(OddPack) pack = odd_pack_open(path, tournament->warnings, error);
    const OddPackMap *first = pack ? odd_pack_find_map(pack, options->map, error) : NULL;
    if (!first)
        return false;
    guint before = tournament->arenas->len;
    ODD_EACH (const OddPackMap, map, odd_pack_manifest(pack)->maps) {
        if ((options->map && map != first) || !suits_all(options->entrants, map->kind, NULL))
            continue;
        g_autoptr(OddArena) arena =
            odd_arena_load(odd_games, pack, &(OddArenaSource){path, map->name, options->rules},
                           tournament->warnings, error);
        if (!arena || !check_new(tournament, arena, error) ||
            !add_pairings(tournament, arena, error))
            return false;
        g_ptr_array_add(tournament->arenas, g_steal_pointer(&arena));
    }
    return tournament->arenas->len > before || suits_all(options->entrants, first->kind, error);
}

static bool collect(const OddReport *report, void *data, GError **error)
{
    Tournament *tournament = data;
    odd_ticker_show(&tournament->ticker, report);
    g_autoptr(GBytes) line = g_bytes_new_static(report->line->str, report->line->len);
    return odd_results_read(tournament->results, line, _("this run"), error);
}

bool odd_sim_hold_tournament(const OddSimOptions *options, GError **error)
{
    g_auto(Tournament) tournament = {
        options, g_ptr_array_new_with_free_func((GDestroyNotify)odd_arena_unref),
        g_array_new(FALSE, FALSE, sizeof(OddBatch)), g_ptr_array_new_with_free_func(g_free),
        odd_results_new()};
    bool ok = true;
    for (char **path = options->paths; ok && *path; path++)
        ok = add_pack(&tournament, *path, error);
    odd_sim_warn(tournament.warnings);
    if (!ok || !check_report(options, error))
        return false;

    OddBatch *batches = (void *)tournament.batches->data;
    batches->collect = collect;
    batches->data = &tournament;
    tournament.ticker =
        odd_ticker(tournament.batches->len * odd_batch_count(batches), options->json);
    ok = odd_batches_run(batches, tournament.batches->len, error);
    odd_ticker_clear(&tournament.ticker);
    return ok && publish(options, tournament.results, options->json ? NULL : odd_ratings_write_text,
                         error);
}
