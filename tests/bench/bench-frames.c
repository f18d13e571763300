/* Carries the player along fixed paths, and times the game's whole frames at 1280 × 720 on `low`.
 * Limits in milliseconds are held to the clock, and ratios to the processor time of all threads.
 * Given town files, such as imported ones, it tours those instead of its own. */
#include "generator/town/generate.h"
#include "shared/base/trig.h"
#include "shared/town/gate.h"
#include "shared/town/route.h"
#include "shared/town/town-file.h"
#include "tests/bench/cost.h"
#include "tests/bench/times.h"
#include "tests/runtime/play/player.h"
#include "tests/support/environment.h"

#include <epoxy/gl.h>
#include <time.h>

#define STRIDE 2.5 /* metres between frames */
#define SWAY 25.0  /* degrees that the head turns to each side */

enum {
    SEED = 1,
    SMALL_QUARTER = 60, /* metres; they grow to fit their gates */
    LAPS = 167,         /* of six quarters */
    TICKS_PER_FRAME = 2,
    DEEP = 4,
};

typedef struct {
    double whole_ms;    /* by the clock: the ticks, the picture and its showing */
    double drawing_cpu; /* milliseconds, for the last two */
    OddScreenStats stats;
} Sample;

static const OddRange any_depth = {0, INFINITY};

/* Six quarters with four gates each. Zero metres gives the usual town, and any other size one of
 * ring roads. */
static OddTown *torus(int metres)
{
    OddTownOptions options = odd_town_options_default();
    options.topology = ODD_TOPOLOGY_TORUS;
    if (metres) {
        options.pattern = ODD_PATTERN_RING_ROAD;
        options.doors = 0;
    }
    options.quarter_size[0] = options.quarter_size[1] = metres;
    g_autoptr(GError) error = NULL;
    OddTown *town = odd_town_generate(SEED, &options, NULL, &error);
    g_assert_no_error(error);
    return town;
}

/* Copies of the town, each with its first link led on to the next. One path shows the same streets
 * in both, so only the town's size differs. */
static OddTown *unrolled(const OddTown *town)
{
    OddTown *large = odd_town_new(town->name);
    large->starts = town->starts;
    OddId count = (OddId)town->quarters->len;
    for (int lap = 0; lap < LAPS; lap++) {
        for (guint i = 0; i < town->quarters->len; i++) {
            OddQuarter *quarter = odd_quarter_copy(odd_town_quarter(town, i));
            quarter->id += lap * count;
            g_autofree char *name = quarter->name;
            quarter->name = g_strdup_printf("%s %d", name, lap + 1);
            g_ptr_array_add(large->quarters, quarter);
        }
        for (guint i = 0; i < town->links->len; i++) {
            OddLink link = g_array_index(town->links, OddLink, i);
            link.id = (OddId)large->links->len + 1;
            link.a.quarter += lap * count;
            link.b.quarter += (lap + (i == 0)) % LAPS * count;
            g_array_append_val(large->links, link);
        }
    }
    return large;
}

static OddVec place_of(const OddTown *town, const OddRouteStep *step)
{
    const GArray *nodes = odd_town_quarter(town, step->quarter)->nodes;
    return odd_point_metres(g_array_index(nodes, OddNode, step->node).at);
}

static void add_leg(GArray *path, guint quarter, OddVec from, OddVec to)
{
    int strides = (int)lround(odd_vec_distance(from, to) / STRIDE);
    for (int i = 0; i < strides; i++) {
        double azimuth = odd_azimuth(odd_vec_sub(to, from)) + SWAY * odd_sin(10.0 * path->len);
        OddBody body = {.place = {quarter, odd_vec_lerp(from, to, (i + 0.5) / strides)},
                        .facing = odd_direction(azimuth)};
        g_array_append_val(path, body);
    }
}

/* OddBody: along the shortest routes from the first node of each quarter to that of the next. */
static GArray *tour_of(const OddTown *town)
{
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    GArray *path = g_array_new(false, false, sizeof(OddBody));
    for (guint from = 0; from < town->quarters->len; from++) {
        guint to = (from + 1) % town->quarters->len;
        odd_route_find(search, (OddWaypoint){from, 0}, (OddWaypoint){to, 0}, steps);
        for (guint i = 0; i + 1 < steps->len; i++) {
            const OddRouteStep *step = &g_array_index(steps, OddRouteStep, i);
            if (step->gate < 0)
                add_leg(path, step->quarter, place_of(town, step), place_of(town, step + 1));
        }
    }
    return path;
}

/* OddBody: the last steps up to each gate, where it fills the picture. */
static void add_approaches(GArray *path, const OddTown *town)
{
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        ODD_EACH (const OddGate, gate, quarter->gates) {
            OddVec middle = odd_gate_middle(quarter, gate);
            add_leg(path, i, odd_vec_step(middle, odd_gate_outward(gate), -3 * STRIDE), middle);
        }
    }
}

static Sample time_frame(TestPlayer *player)
{
    OddSession *session = player->app->session;
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < TICKS_PER_FRAME; i++)
        odd_session_step(session);
    clock_t cpu_start = clock();
    test_player_pass(player, 0);
    SDL_GL_SwapWindow(player->app->window->window);
    glFinish();
    return (Sample){(double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND,
                    1000.0 * (double)(clock() - cpu_start) / CLOCKS_PER_SEC,
                    session->screen->type->stats(session->screen)};
}

/* A Sample for each place. Meshes are built on the way, as they are in play. */
static GArray *follow(const OddTown *town, const GArray *path)
{
    g_autofree char *file = test_path("bench.town.json");
    g_assert_true(odd_town_save(town, file, NULL));
    g_autoptr(TestPlayer) player =
        test_player_new("bench.town.json --size 1280x720 --quality low --yellow idle --frames 1");
    test_player_tap(player, "G");
    GArray *samples = g_array_new(false, false, sizeof(Sample));
    ODD_EACH (const OddBody, body, path) {
        ((OddPerson *)test_player_blue(player))->body = *body;
        Sample sample = time_frame(player);
        g_array_append_val(samples, sample);
    }
    g_assert_null(test_player_page(player));
    return samples;
}

/* By nearest rank, of the time at offset `field`, in the frames that see so many gates deep. */
static double percentile(const GArray *samples, size_t field, OddRange depth, guint percent)
{
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(double));
    ODD_EACH (const Sample, sample, samples) {
        if (sample->stats.gates_deep >= depth.low && sample->stats.gates_deep <= depth.high)
            g_array_append_vals(times, G_STRUCT_MEMBER_P(sample, field), 1);
    }
    g_assert_cmpuint(times->len, >, 0);
    g_array_sort(times, compare_times);
    return g_array_index(times, double, (times->len * percent + 99) / 100 - 1);
}

static double drawing_cost(const char *name, const GArray *samples, OddRange depth)
{
    double median = percentile(samples, offsetof(Sample, drawing_cpu), depth, 50);
    g_print("%-28s %7.2f ms of CPU, and %.2f at the 99th percentile\n", name, median,
            percentile(samples, offsetof(Sample, drawing_cpu), depth, 99));
    return median;
}

static bool keeps_to_sizes(const GArray *samples)
{
    double calls = 0, shrinking = 0;
    ODD_EACH (const Sample, sample, samples) {
        const int *size = sample->stats.render_size;
        calls = MAX(calls, sample->stats.quarter_calls);
        shrinking = MAX(shrinking, MAX(640.0 / size[0], 360.0 / size[1]));
    }
    bool met = meets("draw calls for a quarter", calls, 12);
    return meets("640x360 over the 3D view", shrinking, 1) && met;
}

static bool keeps_to_clock(const GArray *samples, double median, double slowest)
{
    size_t field = offsetof(Sample, whole_ms);
    bool met = meets("median frame, ms", percentile(samples, field, any_depth, 50), median);
    return meets("99th percentile, ms", percentile(samples, field, any_depth, 99), slowest) && met;
}

static void time_tour(void)
{
    g_autoptr(OddTown) town = torus(0);
    g_autoptr(OddTown) large_town = unrolled(town);
    g_autoptr(GArray) path = tour_of(town);
    g_autoptr(GArray) small = follow(town, path);
    g_autoptr(GArray) large = follow(large_town, path);

    g_print("%u frames on %u quarters, and on %u\n", path->len, town->quarters->len,
            large_town->quarters->len);
    double small_cost = drawing_cost("the small town", small, any_depth);
    bool met = meets("large over small",
                     drawing_cost("the large town", large, any_depth) / small_cost, 1.2);
    met &= keeps_to_clock(small, 16, 66);
    if (!keeps_to_sizes(small) || !met)
        g_test_fail();
}

/* Only among small quarters with straight streets do gates often line up. */
static void time_gates(void)
{
    g_autoptr(OddTown) town = torus(SMALL_QUARTER);
    g_autoptr(GArray) path = tour_of(town);
    add_approaches(path, town);
    g_autoptr(GArray) samples = follow(town, path);
    double none = drawing_cost("no gate in view", samples, (OddRange){0, 0});
    double deep = drawing_cost("four gates deep", samples, (OddRange){DEEP, DEEP});
    drawing_cost("deeper", samples, (OddRange){DEEP + 1, INFINITY});
    bool met = meets("four deep over none", deep / none, 2);
    if (!keeps_to_sizes(samples) || !met)
        g_test_fail();
}

static void time_file(const void *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town = odd_town_load(file, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GArray) path = tour_of(town);
    g_autoptr(GArray) samples = follow(town, path);
    g_print("%u frames on the %u quarters of %s\n", path->len, town->quarters->len, town->name);
    drawing_cost("a frame", samples, any_depth);
    if (!keeps_to_clock(samples, 20, 66) || !keeps_to_sizes(samples))
        g_test_fail();
}

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (int i = 1; i < argc; i++) {
        if (g_str_has_suffix(argv[i], ".json"))
            g_ptr_array_add(files, g_canonicalize_filename(argv[i], NULL));
    }
    test_init(&argc, &argv);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = g_strdup_printf("/frames/file-%u", i + 1);
        g_test_add_data_func(name, files->pdata[i], time_file);
    }
    if (files->len > 0)
        return g_test_run();
    g_test_add_func("/frames/tour", time_tour);
    g_test_add_func("/frames/gates", time_gates);
    return g_test_run();
}
