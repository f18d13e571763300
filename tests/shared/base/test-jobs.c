#include "shared/base/jobs.h"
#include "tests/support/environment.h"

typedef struct {
    guint64 collected, stop_at;
    int started;
} Tally;

static void *square(guint64 index, void *data)
{
    g_atomic_int_inc(&((Tally *)data)->started);
    if (index % 50 == 0)
        g_usleep(1000);
    guint64 result = index * index;
    return g_memdup2(&result, sizeof result);
}

static bool collect(guint64 index, void *result, void *data)
{
    Tally *tally = data;
    g_assert_cmpuint(index, ==, tally->collected++);
    g_assert_cmpuint(*(guint64 *)result, ==, index * index);
    g_free(result);
    return index != tally->stop_at;
}

static void results_come_in_order(void)
{
    for (guint threads = 0; threads < 5; threads++) {
        Tally tally = {.stop_at = G_MAXUINT64};
        g_assert_true(odd_jobs_run(&(OddJobs){square, collect, g_free, &tally}, 500, threads));
        g_assert_cmpuint(tally.collected, ==, 500);
    }
}

static void stopping_abandons_the_rest(void)
{
    Tally tally = {.stop_at = 10};
    g_assert_false(odd_jobs_run(&(OddJobs){square, collect, g_free, &tally}, G_MAXUINT64, 3));
    g_assert_cmpuint(tally.collected, ==, 11);
    g_assert_cmpint(tally.started, <, 100);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/base/jobs/results-come-in-order", results_come_in_order);
    g_test_add_func("/base/jobs/stopping-abandons-the-rest", stopping_abandons_the_rest);
    return g_test_run();
}
