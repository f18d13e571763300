#include "tests/support/matches.h"

#include "runtime/town/population.h"
#include "tests/support/towns.h"

TestMatch *test_match_new(void)
{
    TestMatch *test = g_new0(TestMatch, 1);
    test->town = test_ring(3, 100);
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
    test->world = odd_world_new(test->town, "test", &error);
    g_assert_no_error(error);
    test->match = odd_town_match_new(test->world, &test->rules, &test->setup, &error);
    g_assert_no_error(error);
    test->blue = &test->match->people[ODD_BLUE];
    test->yellow = &test->match->people[ODD_YELLOW];
}

void test_match_free(TestMatch *test)
{
    odd_town_match_free(test->match);
    odd_world_free(test->world);
    odd_town_free(test->town);
    g_array_unref(test->events);
    g_free(test);
}

void test_match_play(TestMatch *test, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        odd_town_match_step(test->match, test->commands);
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
