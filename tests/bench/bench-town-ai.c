/* A tournament of the town game's AI. Each seed makes a default town, on which a pairing plays
 * twice with the sides swapped. It fails if a pairing misses its target or an audit finds a fault.
 */
#include "generator/town/generate.h"
#include "runtime/town/match.h"
#include "shared/base/error.h"
#include "shared/base/jobs.h"
#include "shared/base/parse.h"
#include "shared/town/town-file.h"
#include "tests/bench/tournament.h"
#include "tests/support/audit.h"
#include "tests/support/matches.h"

#define MANY_DOORS 4

typedef struct {
    const char *name;       /* FIRST/SECOND, and perhaps /mirrors or /doors */
    double wins, victories; /* the least shares: won by the first, and ended before the limit */
} Target;

static const Target targets[] = {
    {"normal/random", .wins = 0.9},        {"normal/greedy", .wins = 0.65},
    {"easy/very-easy", .wins = 0.6},       {"normal/easy", .wins = 0.6},
    {"hard/normal", .wins = 0.6},          {"brutal/hard", .wins = 0.6},
    {"normal/normal", .victories = 0.8},   {"normal/greedy/mirrors", .wins = 0.65},
    {"normal/greedy/doors", .wins = 0.65},
};

typedef struct {
    Results results;
    int faults;
    int deaths[2]; /* of the first player and of the second */
} Tally;

typedef struct {
    const char *name;
    const OddTownRules *rules;
    OddPlayer players[2];
    OddTownOptions options;
    bool each_style; /* a town has one style, and the next town the next */
    OddWorld *world; /* of a file, for every seed; or NULL */
    guint64 first_seed;
    Tally tally;
} Pairing;

static bool parse_player(const char *text, OddPlayer *player)
{
    g_autofree char *planner = g_strconcat("planner:", text, NULL);
    return odd_player_parse("", text, ODD_MAP_TOWN, ODD_ONLY_AIS, player, NULL) ||
           odd_player_parse("", planner, ODD_MAP_TOWN, ODD_ONLY_AIS, player, NULL);
}

static bool parse_pairing(const char *name, Pairing *pairing, GError **error)
{
    g_auto(GStrv) words = g_strsplit(name, "/", 3);
    bool has_file = g_str_has_suffix(name, ".json");
    if (g_strv_length(words) < 2 || !parse_player(words[0], &pairing->players[0]) ||
        !parse_player(words[1], &pairing->players[1]) ||
        (words[2] && !has_file && !g_str_equal(words[2], "mirrors") &&
         !g_str_equal(words[2], "doors")))
        return odd_fail(error, ODD_ERROR_USAGE, "%s is not a pairing such as hard/greedy", name);
    pairing->name = name;
    if (has_file) {
        g_autoptr(OddTown) town = odd_town_load(words[2], NULL, error);
        pairing->world =
            town ? odd_world_new(town, pairing->rules->cover_height, words[2], error) : NULL;
        return pairing->world;
    }
    pairing->options = odd_town_options_default();
    pairing->options.mirrors = words[2] ? 0.5 : 0;
    pairing->each_style = g_strcmp0(words[2], "doors") == 0;
    if (pairing->each_style)
        pairing->options.doors = MANY_DOORS;
    return true;
}

/* `first` is the side of the pairing's first player. */
static void play(const Pairing *pairing, const OddWorld *world, guint64 seed, OddSide first,
                 Tally *tally)
{
    OddSide second = odd_side_other(first);
    OddSetup setup = {2 * seed + first, ODD_NO_TEAMS(ODD_N_SIDES)};
    setup.seats[first] = odd_seat(pairing->players[0], ODD_MAP_TOWN);
    setup.seats[second] = odd_seat(pairing->players[1], ODD_MAP_TOWN);
    OddController *ais[ODD_MAX_SEATS] = {0};
    g_autoptr(OddTownMatch) match = test_town_match_new(world, pairing->rules, &setup, ais);
    g_autoptr(TestAudit) audit = test_audit_new(match);
    while (match->outcome.end == ODD_END_NOT_YET) {
        test_town_step(match, ais, NULL);
        g_autofree char *fault = tally->faults ? NULL : test_audit_check(audit);
        if (fault) {
            g_printerr("%s, town %" G_GUINT64_FORMAT ", match %" G_GUINT64_FORMAT ": %s\n",
                       pairing->name, seed, setup.seed, fault);
            tally->faults++;
        }
    }

    ODD_EACH_SEAT (side, &setup)
        odd_controller_free(ais[side]);
    results_count(&tally->results, match->outcome, match->tick, first);
    tally->deaths[0] += match->scores[first].deaths;
    tally->deaths[1] += match->scores[second].deaths;
}

static OddWorld *generate_world(const Pairing *pairing, guint64 seed)
{
    OddTownOptions options = pairing->options;
    if (pairing->each_style)
        options.style =
            odd_style_builtin(odd_style_names[seed % g_strv_length((char **)odd_style_names)]);
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town =
        odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = 1}, &error);
    g_assert_no_error(error);
    OddWorld *world = odd_world_new(town, pairing->rules->cover_height, town->name, &error);
    g_assert_no_error(error);
    return world;
}

static void *play_town(guint64 index, void *data)
{
    const Pairing *pairing = data;
    guint64 seed = pairing->first_seed + index;
    g_autoptr(OddWorld) generated = pairing->world ? NULL : generate_world(pairing, seed);
    Tally *tally = g_new0(Tally, 1);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        play(pairing, generated ? generated : pairing->world, seed, side, tally);
    return tally;
}

static bool collect(guint64 index, void *result, void *data)
{
    Tally *sum = &((Pairing *)data)->tally;
    g_autofree Tally *part = result;
    results_add(&sum->results, &part->results);
    sum->faults += part->faults;
    sum->deaths[0] += part->deaths[0];
    sum->deaths[1] += part->deaths[1];
    return true;
}

/* Returns whether the pairing passes. */
static bool report(const Pairing *pairing)
{
    const Tally *tally = &pairing->tally;
    const Results *results = &tally->results;
    double matches = results->matches;
    bool met = true;
    for (guint i = 0; i < G_N_ELEMENTS(targets); i++)
        if (g_str_equal(targets[i].name, pairing->name))
            met = results->wins / matches >= targets[i].wins &&
                  results->victories / matches >= targets[i].victories;

    g_print("%-22s", pairing->name);
    print_share("wins", results->wins, results->matches);
    print_share("victories", results->victories, results->matches);
    g_print("draws %d  minutes %.1f  deaths %.1f:%.1f  faults %d%s\n", results->draws,
            results->minutes / matches, tally->deaths[0] / matches, tally->deaths[1] / matches,
            tally->faults, met ? "" : "  BELOW TARGET");
    return met && tally->faults == 0;
}

static bool run(int argc, char **argv, bool *passed, GError **error)
{
    g_auto(Tournament) tournament = {0};
    OddTownRules rules;
    if (!tournament_open(&tournament, "[FIRST/SECOND[/mirrors|/doors|/FILE.town.json]...]",
                         "A player is idle, random, greedy or a planner's level.", &argc, &argv,
                         error) ||
        !odd_town_rules_read(tournament.rules, &rules, error))
        return false;
    if (rules.time_limit == 0)
        return odd_fail(error, ODD_ERROR_USAGE, "a tournament needs a time limit");

    int count = argc > 1 ? argc - 1 : (int)G_N_ELEMENTS(targets);
    for (int i = 0; i < count; i++) {
        Pairing pairing = {.rules = &rules, .first_seed = tournament.first_seed};
        if (!parse_pairing(argc > 1 ? argv[i + 1] : targets[i].name, &pairing, error))
            return false;
        odd_jobs_run(&(OddJobs){play_town, collect, g_free, &pairing}, tournament.matches / 2,
                     tournament.jobs);
        odd_world_free(pairing.world);
        if (!report(&pairing))
            *passed = false;
    }
    return true;
}

int main(int argc, char **argv)
{
    return tournament_main(run, argc, argv);
}
