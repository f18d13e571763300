/* A tournament of the lane game's AI on default maps. It fails if a pairing misses its target. */
#include "generator/lanes/generate.h"
#include "runtime/lanes/match.h"
#include "shared/base/jobs.h"
#include "shared/base/parse.h"
#include "shared/rules/agent.h"
#include "tests/bench/tournament.h"
#include "tests/support/battles.h"

#define SHORT_MINUTES 5
#define LONG_MINUTES 15
#define FAIR_MARGIN 0.1

/* Each is a share, and 0 asks for nothing. */
typedef struct {
    const char *name;  /* FIRST/SECOND */
    double wins;       /* at least, by the first */
    double not_wins;   /* at least: lost or drawn by the first */
    double victories;  /* at least; and blue wins about half of the decided matches */
    double difference; /* at least so much of the money goes on other things */
} Target;

static const Target targets[] = {
    {"fuzzy:hard/random", .wins = 0.85},
    {"minimax:hard/random", .wins = 0.85},
    {"minimax:hard/fuzzy:hard"},
    {"fuzzy:easy/fuzzy:very-easy", .wins = 0.6},
    {"fuzzy:normal/fuzzy:easy", .wins = 0.6},
    {"fuzzy:hard/fuzzy:normal", .wins = 0.6},
    {"fuzzy:brutal/fuzzy:hard", .wins = 0.6},
    {"fuzzy:normal/fuzzy:normal", .victories = 0.8},
    {"fuzzy:hard/fuzzy:hard", .victories = 0.8},
    {"minimax:normal/minimax:normal", .victories = 0.8},
    {"fuzzy:hard:aggressive/fuzzy:hard", .difference = 0.1},
    {"fuzzy:hard:defensive/fuzzy:hard", .difference = 0.1},
    {"fuzzy:hard:economic/fuzzy:hard", .difference = 0.1},
    {"only:income/fuzzy:hard", .not_wins = 0.5},
    {"only:hit_points/fuzzy:hard", .not_wins = 0.5},
    {"only:damage/fuzzy:hard", .not_wins = 0.5},
    {"only:attack_speed/fuzzy:hard", .not_wins = 0.5},
    {"only:range/fuzzy:hard", .not_wins = 0.5},
    {"only:speed/fuzzy:hard", .not_wins = 0.5},
    {"only:spawn_time/fuzzy:hard", .not_wins = 0.5},
};

/* A fixed strategy plays as a human would. It buys one ware: where it is cheapest, or in a rush on
 * one lane after another. */
typedef struct {
    OddPlayer player;
    const OddAgent *agent;
    int ware;
    bool rush;
} Entrant;

typedef struct {
    Results results;
    int well_timed; /* matches from SHORT_MINUTES to LONG_MINUTES */
    double units;   /* on the map, summed over the matches' means */
    double sparse;  /* likewise: the share of the time with under two units for each lane */
    double spent[2][ODD_N_WARES];
} Tally;

typedef struct {
    const char *name;
    const OddLaneRules *rules;
    Entrant entrants[2];
    OddLaneOptions options;
    guint64 first_seed;
    Tally tally;
} Pairing;

static bool parse_entrant(const char *text, const OddAgents *agents, Entrant *entrant)
{
    entrant->rush = g_str_has_prefix(text, "rush:");
    if (entrant->rush || g_str_has_prefix(text, "only:")) {
        const char *ware = strchr(text, ':') + 1;
        entrant->player = odd_player(ODD_PLAYER_HUMAN);
        entrant->ware = g_str_equal(ware, "income") ? ODD_WARE_INCOME
                                                    : odd_choice_index(odd_upgrade_names, ware);
        return entrant->ware >= 0;
    }
    if (!odd_player_parse("", text, ODD_MAP_LANES, ODD_ONLY_AIS, &entrant->player, NULL))
        return false;
    entrant->agent = odd_agents_find(agents, "", entrant->player.persona, NULL);
    return entrant->agent;
}

static bool parse_pairing(const OddAgents *agents, Pairing *pairing, GError **error)
{
    g_auto(GStrv) words = g_strsplit(pairing->name, "/", 3);
    if (g_strv_length(words) < 2 || !parse_entrant(words[0], agents, &pairing->entrants[0]) ||
        !parse_entrant(words[1], agents, &pairing->entrants[1]))
        return odd_fail(error, ODD_ERROR_USAGE, "%s is not a pairing such as fuzzy:hard/random",
                        pairing->name);
    pairing->options = odd_lane_options_default();
    return !words[2] || odd_parse_int("LANES", words[2], 1, ODD_MAX_GENERATED_LANES,
                                      &pairing->options.lanes, error);
}

/* The shop refuses it until the money is there. */
static OddPurchase fixed_purchase(const Entrant *entrant, const OddBattle *battle, OddSide side)
{
    if (entrant->ware == ODD_WARE_INCOME)
        return (OddPurchase){ODD_BUY_INCOME};
    OddOffer best = {0};
    for (guint lane = 0; lane < battle->field->n_lanes; lane++) {
        OddOffer offer =
            odd_shop_offer(battle, side, (OddPurchase){ODD_BUY_UPGRADE, lane, entrant->ware});
        if (offer.sale == ODD_ON_SALE &&
            (!best.purchase.kind || (!entrant->rush && offer.price < best.price)))
            best = offer;
    }
    return best.purchase;
}

static void add_spending(double spent[ODD_N_WARES], const OddSpending *spending)
{
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        spent[stat] += (double)spending->upgrades[stat];
    spent[ODD_WARE_INCOME] += (double)spending->income;
    spent[ODD_WARE_UNIT] += (double)spending->units;
    spent[ODD_WARE_REPAIR] += (double)spending->repairs;
}

/* `first` is the side of the pairing's first player. */
static void play(const Pairing *pairing, const OddBattlefield *field, guint64 seed, OddSide first,
                 Tally *tally)
{
    const OddSide sides[] = {first, odd_side_other(first)};
    OddSetup setup = {2 * seed + first, ODD_NO_TEAMS(ODD_N_SIDES)};
    for (int i = 0; i < 2; i++)
        setup.seats[sides[i]] = odd_seat(pairing->entrants[i].player, ODD_MAP_LANES);
    g_autoptr(OddLaneMatch) match = odd_lane_match_new(field, &setup);
    g_autoptr(OddController) blue =
        test_commander_new(&setup, ODD_BLUE, pairing->entrants[sides[ODD_BLUE]].agent);
    g_autoptr(OddController) yellow =
        test_commander_new(&setup, ODD_YELLOW, pairing->entrants[sides[ODD_YELLOW]].agent);
    const OddBattle *battle = match->battle;
    double unit_ticks = 0, sparse_ticks = 0;
    while (battle->outcome.end == ODD_END_NOT_YET) {
        OddCommand commands[ODD_N_SIDES] = {0};
        int units = 0;
        for (int i = 0; i < 2; i++) {
            if (pairing->entrants[i].player.kind == ODD_PLAYER_HUMAN)
                commands[sides[i]].buy = fixed_purchase(&pairing->entrants[i], battle, sides[i]);
            units += match->scores[i].units_made - match->scores[i].units_lost;
        }
        unit_ticks += units;
        sparse_ticks += units < 2 * (int)field->n_lanes;
        test_lane_step(match, (OddController *[]){blue, yellow}, commands);
    }

    results_count(&tally->results, battle->outcome, battle->tick, first);
    double minutes = battle->tick * ODD_TICK_SECONDS / 60;
    tally->well_timed += minutes >= SHORT_MINUTES && minutes <= LONG_MINUTES;
    tally->units += unit_ticks / battle->tick;
    tally->sparse += sparse_ticks / battle->tick;
    for (int i = 0; i < 2; i++)
        add_spending(tally->spent[i], &match->scores[sides[i]].spent);
}

static void *play_map(guint64 index, void *data)
{
    const Pairing *pairing = data;
    guint64 seed = pairing->first_seed + index;
    g_autoptr(GError) error = NULL;
    g_autoptr(OddLayout) layout = odd_layout_generate(seed, &pairing->options, &error);
    g_assert_no_error(error);
    g_autoptr(OddBattlefield) field = odd_battlefield_new(layout, pairing->rules);
    Tally *tally = g_new0(Tally, 1);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        play(pairing, field, seed, side, tally);
    return tally;
}

static bool collect(guint64 index, void *result, void *data)
{
    Tally *sum = &((Pairing *)data)->tally;
    g_autofree Tally *part = result;
    results_add(&sum->results, &part->results);
    sum->well_timed += part->well_timed;
    sum->units += part->units;
    sum->sparse += part->sparse;
    for (int i = 0; i < 2; i++)
        for (int ware = 0; ware < ODD_N_WARES; ware++)
            sum->spent[i][ware] += part->spent[i][ware];
    return true;
}

static double share_of(const double spent[ODD_N_WARES], int ware)
{
    double all = 0;
    for (int i = 0; i < ODD_N_WARES; i++)
        all += spent[i];
    return spent[ware] / MAX(all, 1);
}

/* The share of the one's money that would have to move for it to spend like the other. */
static double difference_of(const Tally *tally)
{
    double sum = 0;
    for (int ware = 0; ware < ODD_N_WARES; ware++)
        sum += fabs(share_of(tally->spent[0], ware) - share_of(tally->spent[1], ware));
    return sum / 2;
}

static bool meets(const Tally *tally, const Target *target)
{
    const Results *results = &tally->results;
    double matches = results->matches;
    double decided = matches - results->draws;
    bool fair = fabs(results->blue_wins - decided / 2) <= FAIR_MARGIN * decided;
    return results->wins / matches >= target->wins &&
           1 - results->wins / matches >= target->not_wins &&
           results->victories / matches >= target->victories && (fair || target->victories == 0) &&
           difference_of(tally) >= target->difference;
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
            met = meets(tally, &targets[i]);

    g_print("%s%s\n  ", pairing->name, met ? "" : "  BELOW TARGET");
    print_share("wins", results->wins, results->matches);
    print_share("victories", results->victories, results->matches);
    print_share("blue", results->blue_wins, MAX(1, results->matches - results->draws));
    g_print("draws %d\n  minutes %.1f, %.0f%% within %d-%d  ", results->draws,
            results->minutes / matches, 100 * tally->well_timed / matches, SHORT_MINUTES,
            LONG_MINUTES);
    g_print("units %.1f, %.0f%% of the time sparse  spending differs by %.0f%%\n ",
            tally->units / matches, 100 * tally->sparse / matches, 100 * difference_of(tally));
    for (int ware = 0; ware < ODD_N_WARES; ware++)
        g_print(" %s %.0f%%", odd_ware_name(ware), 100 * share_of(tally->spent[0], ware));
    g_print("\n");
    return met;
}

static bool run(int argc, char **argv, bool *passed, GError **error)
{
    g_auto(Tournament) tournament = {0};
    OddLaneRules rules;
    if (!tournament_open(&tournament, "[FIRST/SECOND[/LANES]...]",
                         "A player is fuzzy[:LEVEL[:PERSONA]], minimax likewise, random, idle,\n"
                         "only:UPGRADE (where it is cheapest) or rush:UPGRADE (lane by lane).",
                         &argc, &argv, error) ||
        !odd_lane_rules_read(tournament.rules, &rules, NULL, error))
        return false;
    g_autoptr(OddAgents) agents = odd_agents_read(tournament.rules, NULL);

    int count = argc > 1 ? argc - 1 : (int)G_N_ELEMENTS(targets);
    for (int i = 0; i < count; i++) {
        Pairing pairing = {argc > 1 ? argv[i + 1] : targets[i].name, &rules,
                           .first_seed = tournament.first_seed};
        if (!parse_pairing(agents, &pairing, error))
            return false;
        odd_jobs_run(&(OddJobs){play_map, collect, g_free, &pairing}, tournament.matches / 2,
                     tournament.jobs);
        if (!report(&pairing))
            *passed = false;
    }
    return true;
}

int main(int argc, char **argv)
{
    return tournament_main(run, argc, argv);
}
