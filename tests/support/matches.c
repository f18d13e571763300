#include "tests/support/matches.h"

#include "runtime/town/population.h"
#include "tests/support/towns.h"

OddTownMatch *test_town_match_new(const OddWorld *world, const OddTownRules *rules,
                                  const OddSetup *setup, OddController *ais[ODD_MAX_SEATS])
{
    OddTownMatch *match = odd_town_match_new(world, rules, setup);
    g_autoptr(GError) error = NULL;
    odd_town_match_begin(match, &error);
    g_assert_no_error(error);
    ODD_EACH_SEAT (side, setup) {
        OddPlayerKind kind = setup->seats[side].player.kind;
        if (kind == ODD_PLAYER_PLANNER)
            ais[side] = odd_planner_new(rules, setup, side);
        else if (kind < ODD_PLAYER_IDLE)
            ais[side] = odd_baseline_new(world, setup, side);
    }
    return match;
}

void test_town_step(OddTownMatch *match, OddController *const ais[ODD_MAX_SEATS],
                    const OddCommand *commands)
{
    OddIntent intents[ODD_MAX_SEATS] = {0};
    ODD_EACH_SEAT (side, match->setup) {
        if (ais[side] && match->outcome.end == ODD_END_NOT_YET)
            ais[side]->type->decide(ais[side], &(OddObservation){match, match->tick},
                                    &intents[side]);
        if (match->setup->seats[side].player.kind == ODD_PLAYER_HUMAN) {
            intents[side].command = commands[side];
            intents[side].command.steers = true;
        }
    }
    odd_town_match_step(match, intents);
}

TestMatch *test_match_new(void)
{
    TestMatch *test = g_new0(TestMatch, 1);
    test->town = test_ring(3, 100);
    test->setup = test_setup(0, ODD_MAP_TOWN, "human", "human");
    test->rules = odd_town_rules_default();
    test->rules.walkers = 0;
    test->rules.max_guards = 6;
    test->rules.guard_interval = 3600;
    test->events = g_array_new(FALSE, FALSE, sizeof(OddTownEvent));
    return test;
}

void test_match_start(TestMatch *test)
{
    g_autoptr(GError) error = NULL;
    test->world = odd_world_new(test->town, test->rules.cover_height, "test", &error);
    g_assert_no_error(error);
    test->match = test_town_match_new(test->world, &test->rules, &test->setup, test->ais);
    test->blue = &test->match->people[ODD_BLUE];
    test->yellow = &test->match->people[ODD_YELLOW];
}

void test_match_free(TestMatch *test)
{
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        odd_controller_free(test->ais[side]);
    odd_town_match_free(test->match);
    odd_world_free(test->world);
    odd_town_free(test->town);
    g_array_unref(test->events);
    g_free(test);
}

void test_match_seat(TestMatch *test, OddSide side, const char *player)
{
    test->setup.seats[side] = test_seat(ODD_MAP_TOWN, player);
    test->setup.teams.n_seats = MAX(test->setup.teams.n_seats, side + 1);
}

void test_match_play(TestMatch *test, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        test_town_step(test->match, test->ais, test->commands);
        g_array_append_vals(test->events, test->match->events->data, test->match->events->len);
    }
}

guint test_match_count_events(const TestMatch *test, OddTownEventKind kind)
{
    guint count = 0;
    ODD_EACH (const OddTownEvent, event, test->events)
        count += event->kind == kind;
    return count;
}

void test_put_person(OddPerson *person, guint quarter, double x, double y, double azimuth)
{
    person->body =
        (OddBody){{quarter, {x, y}}, odd_direction(azimuth), .confined = person->body.confined};
}

OddPerson *test_match_add_guard(TestMatch *test, OddSide side, guint quarter, double x, double y,
                                double azimuth)
{
    OddPerson *guard = odd_population_add_guard(test->match, (OddPlace){quarter, {x, y}}, side);
    g_assert_nonnull(guard);
    odd_person_drop_plan(guard);
    test_put_person(guard, quarter, x, y, azimuth);
    return guard;
}
