/* A quarter by itself, through the public library. */
#include "tests/library/public.h"

#include <math.h>

static OddtownQuarterOptions with_gates(const OddtownOpening *gates, size_t count)
{
    OddtownQuarterOptions options;
    oddtown_quarter_options_init(&options, sizeof options);
    options.gates = gates;
    options.n_gates = count;
    return options;
}

static void assert_sound_but_for_links(const OddtownTown *town)
{
    g_assert_nonnull(town);
    g_autoptr(OddtownProblems) problems = oddtown_town_check(town);
    const OddtownProblem *problem;
    for (size_t i = 0; (problem = oddtown_problem(problems, i)); i++)
        if (!g_strv_contains(
                (const char *[]){"unlinked-gate", "missing-start", "same-starts", NULL},
                problem->kind))
            g_error("%s: %s", problem->kind, problem->message);
}

static void test_as_asked(void)
{
    const OddtownOpening gates[] = {{"east", 45.5, 8}, {"north", 60}, {NULL}};
    OddtownQuarterOptions options = with_gates(gates, G_N_ELEMENTS(gates));
    options.width = 140;
    options.height = 100;
    options.style = "harbour";
    options.pattern = "gridiron";
    options.gun_boxes = 5;
    options.heal_boxes = 0;
    g_autoptr(OddtownTown) town = oddtown_quarter_generate(4, &options, NULL);
    assert_sound_but_for_links(town);
    g_assert_cmpuint(oddtown_town_info(town)->n_quarters, ==, 1);

    const OddtownQuarter *quarter = oddtown_town_find_quarter(town, 1);
    assert_place(quarter->size, 140, 100);
    g_assert_cmpstr(quarter->style, ==, "harbour");
    g_assert_cmpstr(quarter->pattern, ==, "gridiron");
    int boxes = 0;
    for (size_t i = 0; i < quarter->n_items; i++)
        boxes += g_str_has_suffix(oddtown_town_item(town, 1, i)->kind, "-box");
    g_assert_cmpint(boxes, ==, 5);

    const OddtownGate *east = oddtown_town_gate(town, 1, 0), *north = oddtown_town_gate(town, 1, 1),
                      *door = oddtown_town_gate(town, 1, 2);
    assert_place(east->at, 140, 45.5);
    assert_place(north->at, 60, 0);
    g_assert_true(east->width == 8 && north->width == 12 && door->width == 2.4);
    g_assert_true(door->is_door && door->id == 3 && door->at.x > 0 && door->link == 0);
    g_autoptr(OddtownRoute) route = oddtown_town_route(town, 1, east->node, 1, door->node, NULL);
    g_assert_cmpfloat(oddtown_route_length(route), >, 0);
}

static void test_seeds(void)
{
    g_autoptr(OddtownTown) first = oddtown_quarter_generate(1, NULL, NULL);
    g_autoptr(OddtownTown) again = oddtown_quarter_generate(1, NULL, NULL);
    g_autoptr(OddtownTown) other = oddtown_quarter_generate(2, NULL, NULL);
    assert_sound_but_for_links(first);
    g_autoptr(OddtownMesh) a = oddtown_town_mesh(first, 1, NULL);
    g_autoptr(OddtownMesh) b = oddtown_town_mesh(again, 1, NULL);
    g_autoptr(OddtownMesh) c = oddtown_town_mesh(other, 1, NULL);
    g_assert_cmpmem(a->vertices, a->n_vertices * sizeof *a->vertices, b->vertices,
                    b->n_vertices * sizeof *b->vertices);
    g_assert_cmpuint(a->n_vertices, !=, c->n_vertices);
}

static void test_any_gates(void)
{
    static const char *const sides[] = {"north", "east", "south", "west", NULL};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int seed = 0; seed < (g_test_thorough() ? 1500 : 12); seed++) {
        OddtownOpening gates[G_N_ELEMENTS(sides)];
        OddtownQuarterOptions options = with_gates(gates, 0);
        options.width = g_rand_int_range(random, 80, 200);
        options.height = g_rand_int_range(random, 80, 200);
        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
            double offset =
                g_rand_int_range(random, 20, (i % 2 ? options.height : options.width) - 20);
            if (g_rand_boolean(random))
                gates[options.n_gates++] = (OddtownOpening){
                    sides[i], offset, sides[i] ? g_rand_int_range(random, 2, 20) : 0};
        }
        OddtownError *error = NULL;
        g_autoptr(OddtownTown) town = oddtown_quarter_generate(seed, &options, &error);
        if (error)
            g_error("Seed %d: %s", seed, error->message);
        assert_sound_but_for_links(town);
    }
}

static void assert_refused(OddtownQuarterOptions options, const char *words)
{
    OddtownError *error = NULL;
    g_assert_null(oddtown_quarter_generate(1, &options, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, words);
}

static void test_errors(void)
{
    assert_refused(with_gates(&(OddtownOpening){"up", 50}, 1), "up");
    assert_refused(with_gates(&(OddtownOpening){"west", NAN}, 1), "within its quarter");
    assert_refused(with_gates(&(OddtownOpening){"west", 50, 0.5}, 1), "1 m wide");
    assert_refused(with_gates(&(OddtownOpening){"west", 178}, 1), "past the end of its side");
    assert_refused(with_gates((OddtownOpening[]){{"west", 50}, {"west", 55}}, 2), "overlap");
    assert_refused(with_gates((OddtownOpening[65]){0}, 65), "at most 64");
    OddtownQuarterOptions options = with_gates(NULL, 0);
    options.width = 79;
    assert_refused(options, "from 80");

    g_autoptr(OddtownTown) town = oddtown_quarter_generate(1, NULL, NULL);
    g_autofree char *path = test_path("lone.town.json");
    OddtownError *error = NULL;
    g_assert_false(oddtown_town_save(town, path, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "at least 2 quarters");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/library/quarter/has-the-size-and-gates-asked-for", test_as_asked);
    g_test_add_func("/library/quarter/depends-on-its-seed-alone", test_seeds);
    g_test_add_func("/library/quarter/is-sound-wherever-its-gates-are", test_any_gates);
    g_test_add_func("/library/quarter/bad-options-and-saving-are-refused", test_errors);
    return g_test_run();
}
