/* Times the checker, the router and the town's figures on generated towns, in processor time. */
#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "shared/town/check.h"
#include "shared/town/info.h"
#include "shared/town/route.h"

#include <time.h>

enum {
    EDITS = 100,
    ROUTES = 20000,
};

/* Prints the mean time of the `count` runs since `*start`, and starts the next lap. */
static void lap(clock_t *start, guint count, const char *what)
{
    g_print("  %10.4f ms  %s\n", 1000.0 * (double)(clock() - *start) / CLOCKS_PER_SEC / count,
            what);
    *start = clock();
}

static void time_checker(OddTown *town)
{
    g_autoptr(OddChecker) checker = odd_checker_new();
    clock_t start = clock();
    g_array_unref(odd_checker_run(checker, town));
    lap(&start, town->quarters->len, "checking, for each quarter");
    for (guint i = 0; i < EDITS; i++) {
        odd_town_edit_quarter(town, i % town->quarters->len);
        g_array_unref(odd_checker_run(checker, town));
    }
    lap(&start, EDITS, "checking the town after an edit");
}

static OddWaypoint random_waypoint(OddRandom *random, const OddTown *town)
{
    guint quarter = odd_random_below(random, town->quarters->len);
    guint node = odd_random_below(random, odd_town_quarter(town, quarter)->nodes->len);
    return (OddWaypoint){quarter, node};
}

static void time_router(OddTown *town)
{
    clock_t start = clock();
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    lap(&start, 1, "making the router");
    odd_town_edit_quarter(town, 0);
    for (guint i = 0; i < EDITS; i++)
        odd_router_free(odd_router_new(town, router));
    lap(&start, EDITS, "making it again after an edit");

    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    OddRandom random = odd_random_stream(1, "routes", 0);
    for (guint i = 0; i < ROUTES; i++) {
        OddWaypoint from = random_waypoint(&random, town);
        odd_route_find(search, from, random_waypoint(&random, town), steps);
    }
    lap(&start, ROUTES, "a route between two random nodes");
}

int main(void)
{
    for (int quarters = 100; quarters <= 1000; quarters *= 10) {
        OddTownOptions options = odd_town_options_default();
        options.quarters = quarters;
        g_autoptr(GError) error = NULL;
        g_autoptr(OddTown) town = odd_town_generate(1, &options, NULL, &error);
        g_assert_no_error(error);

        g_print("%d quarters\n", quarters);
        time_checker(town);
        time_router(town);
        clock_t start = clock();
        odd_town_info_free(odd_town_info_new(town));
        lap(&start, 1, "the town's figures");
    }
    return 0;
}
