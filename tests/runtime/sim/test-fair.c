/* Has oddtown-sim play until it is settled, go on, tell why, and make maps fair. */
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "runtime/fair/candidate.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "shared/balance/proposal.h"
#include "shared/lanes/lane-map.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define RING "ring.town.json --rules rules "
#define SIM "$program " RING
#define FAIR RING "--make-fair --seeds 1..40 --budget 100 "

static void put_ring(bool pinned)
{
    g_autoptr(OddTown) town = test_lopsided_ring();
    for (guint i = 0; i < town->quarters->len; i++)
        ODD_EACH (OddItem, item, odd_town_edit_quarter(town, i)->items)
            item->pinned = pinned;
    put_town("ring.town.json", town);
    put_lopsided_rules();
}

static void test_until_settled(void)
{
    put_ring(false);
    shell_succeeds(SIM "--until-settled --json --jobs 1 >one\n" SIM
                       "--until-settled --json --jobs 3 | cmp - one\n"
                       "count=$(wc -l <one)\n" SIM
                       "--until-settled | grep -q 'Verdict: Unfair, in blue'\n" SIM
                       "--until-settled --seeds 1..$((count - 1)) >short\n"
                       "test $(grep -c 'Verdict: Unfair' short) = 0");
}

static void test_go_on(void)
{
    put_ring(false);
    shell_succeeds(
        SIM
        "--until-settled --seeds 1..6 --json --survey whole.json --report whole.html >whole\n" SIM
        "--seeds 1..3 --json --survey parts.json >first\n" SIM
        "--go-on first --json --survey parts.json --report parts.html >second\n"
        "cat first second | cmp - whole; cmp whole.json parts.json; cmp whole.html parts.html");
    program_fails(RING "--go-on first --seeds 3..4", 1, "seed 3 has been counted already");
    program_fails(RING "--go-on first --blue greedy", 1, "“blue” is “greedy”");
    program_fails(RING "--go-on first --report new.html", 2, "needs --survey");
}

/* The box is 3 m from blue's spawn, and it runs at 6.1 m/s. Every death is in some quarter. */
static void test_story(void)
{
    put_ring(false);
    shell_succeeds(SIM
                   "--seeds 1..10 --json --report report.html >lines\n"
                   "jq -se 'all(.story.first_gun[0] < 2 and (.story.first_flag[0] == null) == "
                   "(.scores.blue.captures == 0) and "
                   "([.story.losses[][1]] | add // 0) == .scores.yellow.deaths)' lines\n"
                   "$program --summarise lines | grep -q 'Blue finds a gun sooner: after 0:01'\n"
                   "$program --summarise lines --json | jq -e '.story.first_gun[0] < 2'\n"
                   "grep -q '<li>Blue finds a gun sooner' report.html");
}

static void read_proposal(OddProposal *proposal, const char *output)
{
    const char *line = strstr(output, "{\"outcome\"");
    g_autoptr(GBytes) text = g_bytes_new(line, strlen(line));
    g_assert_true(odd_proposal_read(proposal, text, "output", NULL));
}

/* The scores that it gives are those of a plain run of either map on the same seeds. */
static void assert_count(const char *map, OddFreshCount count)
{
    g_autofree char *script = g_strdup_printf(
        "test $($program %s --rules rules --seeds 1..40 --json | grep -c 'winner\": \"blue') = %d",
        map, count.blue_wins);
    shell_succeeds(script);
}

static void test_make_fair(void)
{
    put_ring(false);
    g_autofree char *output =
        program_output(FAIR "--json --jobs 3 -o fair.town.json --report report.html", 0, NULL);
    program_prints(FAIR "--json --jobs 1", output);
    g_auto(OddProposal) proposal = {0};
    read_proposal(&proposal, output);
    g_assert_cmpuint(proposal.moves->len, >, 0);
    g_assert_cmpint(proposal.searched, <=, 100);
    assert_count("ring.town.json", proposal.before);
    assert_count("fair.town.json", proposal.after);

    g_autoptr(OddTown) town = get_town("ring.town.json");
    odd_moves_apply_to_town(proposal.moves, town);
    g_autofree char *applied = test_town_text(town), *saved = get_file("fair.town.json"),
                    *report = get_file("report.html");
    g_assert_cmpstr(applied, ==, saved);
    assert_contains(report, odd_proposal_heading(&proposal));
}

static void test_nothing_to_do(void)
{
    put_ring(true);
    g_autofree char *output = program_output(FAIR "-o fair.town.json", 1, "no change to save");
    assert_contains(output, "There is nothing to move");
    shell_succeeds("test ! -e fair.town.json");
    program_prints(FAIR "--blue idle --yellow idle", "It is too nearly even to improve");
    put_ring(false);
    put_town_rules((const char *[]){"walkers count=\"10\"", "walkers count=\"0\"", NULL});
    program_prints(RING "--make-fair --seeds 1..10 --budget 40 --blue greedy --yellow idle",
                   "No change was found that helps");

    program_fails(RING "-o fair.town.json", 2, "--output needs --make-fair");
    program_fails(FAIR "--until-settled", 2, "cannot be used with --make-fair");
    program_fails(FAIR "-o ring.town.json", 1, "ring.town.json");
}

/* Asserts that every candidate is sound and leaves those things alone, and returns a bit for each
 * kind of move among them. */
static guint check_candidates(const OddProposer *proposer, OddArena *arena,
                              bool (*is_pinned)(const OddArena *arena, const OddMove *move))
{
    g_autoptr(GArray) candidates = odd_candidates_new();
    proposer->propose(arena, candidates);
    guint kinds = 0, count = 0;
    ODD_EACH (const OddCandidate, candidate, candidates) {
        ODD_EACH (const OddMove, move, candidate->moves) {
            g_assert_false(is_pinned(arena, move));
            kinds |= 1U << move->kind;
        }
        if (count++ % 29 == 0) {
            g_autoptr(OddArena) varied = proposer->vary(arena, candidate->moves, NULL);
            g_assert_nonnull(varied);
        }
    }
    return kinds;
}

static bool is_item_pinned(const OddArena *arena, const OddMove *move)
{
    const OddTown *town = odd_town_game_world(arena)->town;
    ODD_EACH (const OddItem, item,
              odd_town_quarter(town, odd_town_find_quarter(town, move->from.quarter))->items)
        if (odd_point_equal(item->at, move->from.at))
            return item->pinned;
    g_assert_not_reached();
}

static void test_town_pins(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 4;
    g_autoptr(OddTown) town = odd_town_generate(1, &options, NULL, NULL);
    for (guint i = 0; i < town->quarters->len; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        ODD_EACH (OddItem, item, quarter->items)
            item->pinned = item->kind == ODD_ITEM_SPAWN
                               ? quarter->id == town->starts.quarters[ODD_BLUE]
                               : item->id % 2;
    }
    g_autoptr(OddArena) arena = odd_town_game_arena(town, NULL, NULL, NULL);
    g_assert_cmpuint(check_candidates(&odd_town_proposer, arena, is_item_pinned), ==,
                     1 << ODD_MOVE_START | 1 << ODD_MOVE_SPAWN | 1 << ODD_MOVE_GUN_BOX);
}

static bool is_tower_pinned(const OddArena *arena, const OddMove *move)
{
    const OddTmxObject *object = odd_tmx_object(odd_lane_game_map(arena), move->object);
    g_assert_cmpstr(object->type, ==, "tower");
    return odd_tmx_property_is_true(object->properties, ODD_PINNED_PROPERTY);
}

static void test_lane_pins(void)
{
    OddTmx *map = odd_lane_map_generate(1, &(OddLaneOptions){2, {40, 24}}, NULL);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    ODD_EACH (const OddBuilding, building, layout->buildings)
        odd_lane_map_pin(map, ODD_TMX_OF_OBJECT(building->id), building->id % 3 == 0);
    OddTmx *pinned = odd_tmx_copy(map);
    OddId layer =
        odd_tmx_object(map, g_array_index(layout->buildings, OddBuilding, 0).id)->layer->id;
    odd_lane_map_pin(pinned, ODD_TMX_OF_LAYER(layer), true);
    g_autoptr(OddArena) some = odd_lane_game_arena(map, "some", NULL, NULL, NULL);
    g_autoptr(OddArena) all = odd_lane_game_arena(pinned, "all", NULL, NULL, NULL);
    g_assert_cmpuint(check_candidates(&odd_lane_proposer, some, is_tower_pinned), ==,
                     1 << ODD_MOVE_TOWER);
    g_assert_cmpuint(check_candidates(&odd_lane_proposer, all, is_tower_pinned), ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN_SIM);
    g_test_add_func("/fair/stops-at-the-first-match-that-settles-it", test_until_settled);
    g_test_add_func("/fair/going-on-gives-what-one-run-would", test_go_on);
    g_test_add_func("/fair/lines-summary-and-report-tell-why", test_story);
    g_test_add_func("/fair/a-change-repeats-and-scores-as-it-says", test_make_fair);
    g_test_add_func("/fair/says-when-it-has-nothing-to-offer", test_nothing_to_do);
    g_test_add_func("/fair/town-changes-are-sound-and-spare-pins", test_town_pins);
    g_test_add_func("/fair/lane-changes-are-sound-and-spare-pins", test_lane_pins);
    return g_test_run();
}
