/* The public library, through its header and its shared object. */
#include "shared/base/embedded.h"
#include "tests/library/public.h"
#include "tests/support/towns.h"

static OddtownTownOptions town_options(void)
{
    OddtownTownOptions options;
    oddtown_town_options_init(&options, sizeof options);
    return options;
}

/* Takes the model. */
static OddtownTown *load(OddTown *model)
{
    put_town("made.town.json", model);
    odd_town_free(model);
    g_autofree char *path = test_path("made.town.json");
    OddtownTown *town = oddtown_town_load(path, NULL);
    g_assert_nonnull(town);
    return town;
}

static void assert_town_as_command(const OddtownTownOptions *options, const char *arguments)
{
    g_autofree char *line = g_strconcat("generate town --seed yard ", arguments, NULL);
    assert_as_command(oddtown_town_generate(oddtown_seed("yard"), options, NULL), line);
}

static void test_town_bytes(void)
{
    assert_town_as_command(NULL, "");
    OddtownTownOptions options = town_options();
    assert_town_as_command(&options, "");

    options = (OddtownTownOptions){
        sizeof options, "ring", NULL, "park", NULL, 0.5, 4, 150, 120, 2, 4, 1, "radial", 2};
    assert_town_as_command(&options, "--topology ring --style park --mirrors 0.5 --quarters 4 "
                                     "--quarter-size 150x120 --gun-boxes 2 --heal-boxes 4 "
                                     "--pattern radial --doors 2");

    g_autoptr(GBytes) park = odd_embedded_read("styles/park.json");
    g_autoptr(GString) own = g_string_new(g_bytes_get_data(park, NULL));
    g_assert_cmpuint(g_string_replace(own, "\"park\"", "\"moor\"", 1), ==, 1);
    g_autofree char *style = test_write("moor.json", own->str);
    g_autofree char *graph =
        test_write("g.graphml", "<graphml><graph><node id='a'/><node id='b'/>"
                                "<edge source='a' target='b'/></graph></graphml>");
    options = town_options();
    options.style_file = style;
    options.graph_file = graph;
    assert_town_as_command(&options, "--style moor.json --graph g.graphml");
}

static void test_lane_map_bytes(void)
{
    put_file("command/.keep", "");
    program_succeeds("generate lanes --seed 5 --lanes 2 --size 40x24 -o command/a.tmx");
    OddtownLaneMapOptions options;
    oddtown_lane_map_options_init(&options, sizeof options);
    options.lanes = 2;
    options.width = 40;
    options.height = 24;
    g_autoptr(OddtownLaneMap) map = oddtown_lane_map_generate(5, &options, NULL);
    g_autofree char *path = test_path("a.tmx");
    g_assert_true(oddtown_lane_map_save(map, path, NULL));
    g_assert_true(files_equal("command/a.tmx", "a.tmx"));

    /* It is sound only with its tileset beside it. */
    g_autoptr(OddtownLaneMap) loaded = oddtown_lane_map_load(path, NULL);
    g_autoptr(OddtownProblems) problems = oddtown_lane_map_check(loaded, NULL);
    g_assert_null(oddtown_problem(problems, 0));
    assert_place(oddtown_lane_map_info(loaded)->size, 40 * 32, 24 * 32);
}

static void test_options_of_other_releases(void)
{
    struct {
        OddtownTownOptions known;
        int64_t newer;
    } options = {.newer = 7};
    oddtown_town_options_init(&options.known, sizeof options);
    assert_town_as_command(&options.known, "");

    OddtownError *error = NULL;
    options.newer = 1;
    g_assert_null(oddtown_town_generate(1, &options.known, &error));
    assert_error(&error, ODDTOWN_ERROR_VERSION, oddtown_version());
    g_assert_null(oddtown_town_generate(1, &(OddtownTownOptions){.quarters = 4}, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "init function");
}

static void test_errors(void)
{
    OddtownError *error = NULL;
    OddtownTownOptions options = town_options();
    options.topology = "knot";
    g_assert_null(oddtown_town_generate(1, &options, NULL));
    g_assert_null(oddtown_town_generate(1, &options, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "knot");
    options = town_options();
    options.mirrors = NAN;
    g_assert_null(oddtown_town_generate(1, &options, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "mirrors");
    g_assert_null(oddtown_lane_map_generate(
        1, &(OddtownLaneMapOptions){sizeof(OddtownLaneMapOptions), 3, 5, 5}, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "5x5");

    g_autofree char *missing = test_path("missing");
    g_assert_null(oddtown_town_load(missing, &error));
    assert_error(&error, ODDTOWN_ERROR_FILE, missing);
    g_autofree char *broken = test_write("broken", "{\n\n]");
    g_assert_null(oddtown_town_load(broken, &error));
    assert_error(&error, ODDTOWN_ERROR_INVALID, "broken:3");
    g_assert_null(oddtown_lane_map_load(broken, &error));
    assert_error(&error, ODDTOWN_ERROR_INVALID, "broken:1");

    g_autoptr(OddtownTown) town = load(test_ring(2, 100));
    g_autofree char *nowhere = g_build_filename(missing, "a.town.json", NULL);
    g_assert_false(oddtown_town_save(town, nowhere, &error));
    assert_error(&error, ODDTOWN_ERROR_FILE, nowhere);
    g_assert_null(oddtown_town_mesh(town, 3, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "no quarter 3");
    g_assert_null(oddtown_town_route(town, 1, TEST_WEST_NODE, 2, 99, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "no node 99");
}

static void test_fill_region(void)
{
    OddtownError *error = NULL;
    g_autoptr(OddtownTown) town = oddtown_town_generate(1, NULL, NULL);
    const OddtownPoint corners[] = {{20, 20}, {100, 100}, {100, 20}, {20, 100}};
    g_autoptr(OddtownTown) filled =
        oddtown_town_fill_region(town, 1, corners, 2, "industrial", 7, NULL);
    guint sheds = 0;
    const OddtownSolid *solid;
    for (size_t i = 0; (solid = oddtown_town_solid(filled, 1, i)); i++)
        sheds += g_strcmp0(solid->look, "warehouse") == 0 || g_strcmp0(solid->look, "factory") == 0;
    g_assert_cmpuint(sheds, >, 0);
    g_assert_null(oddtown_town_fill_region(town, 1, corners, 4, NULL, 7, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "cross itself");
    g_assert_null(oddtown_town_fill_region(town, 1, corners, 2, "moon", 7, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "moon");
}

static void test_objects(void)
{
    OddTown *model = test_ring(3, 100);
    OddArea park = {.id = 20, .at = {1000, 500}, .size = {400, 200}, .azimuth = 4550};
    odd_quarter_append(odd_town_edit_quarter(model, 1), ODD_LIST_AREAS, &park.object);
    odd_town_edit_quarter(model, 1)->extras.properties = g_ref_string_new("{\"a\": 1}");
    g_autoptr(OddtownTown) town = load(model);
    g_assert_cmpuint(oddtown_town_info(town)->n_links, ==, 3);
    g_assert_cmpint(oddtown_town_info(town)->yellow_start, ==, 3);
    g_assert_cmpint(oddtown_town_link(town, 2)->quarters[1], ==, 1);
    g_assert_cmpint(oddtown_town_link(town, 2)->gates[0], ==, TEST_EAST_GATE);

    const OddtownQuarter *quarter = oddtown_town_find_quarter(town, 2);
    g_assert_true(quarter == oddtown_town_quarter(town, 1));
    g_assert_cmpstr(quarter->properties, ==, "{\"a\": 1}");
    assert_place(quarter->size, 100, 20);
    g_assert_cmpuint(quarter->n_nodes, ==, 3);
    assert_place(oddtown_town_node(town, 2, 2)->at, 95, 10);
    assert_place(oddtown_town_street(town, 2, 0)->to, 100, 10);
    assert_place(oddtown_town_solid(town, 2, 1)->at, 50, 18);
    g_assert_cmpfloat(oddtown_town_solid(town, 2, 1)->height, ==, 8);
    g_assert_cmpstr(oddtown_town_item(town, 2, 0)->kind, ==, "flag");
    g_assert_cmpstr(oddtown_town_area(town, 2, 0)->kind, ==, "park");
    g_assert_cmpfloat(oddtown_town_area(town, 2, 0)->azimuth, ==, 45.5);
    g_assert_cmpint(oddtown_town_edge(town, 2, 0)->nodes[1], ==, TEST_MIDDLE_NODE);

    const OddtownGate *gate = oddtown_town_gate(town, 2, 1);
    assert_place(gate->at, 100, 10);
    g_assert_cmpfloat(gate->azimuth, ==, 90);
    g_assert_cmpint(gate->to_quarter, ==, 3);
    g_assert_cmpint(gate->to_gate, ==, TEST_WEST_GATE);
    assert_place(gate->to_origin, -100, 0);
    assert_place(gate->to_x, 1, 0);
    assert_place(gate->to_y, 0, 1);

    g_assert_null(oddtown_town_quarter(town, 3));
    g_assert_null(oddtown_town_find_quarter(town, 0));
    g_assert_null(oddtown_town_node(town, 2, 3));
    g_assert_null(oddtown_town_area(town, 1, 0));
    g_assert_null(oddtown_town_solid(town, 4, 0));
}

static void test_route(void)
{
    OddtownTown *town = load(test_ring(3, 100));
    int32_t start = oddtown_town_nearest_node(town, 1, (OddtownPoint){45, 8});
    g_assert_cmpint(start, ==, TEST_MIDDLE_NODE);
    g_assert_cmpint(oddtown_town_nearest_node(town, 1, (OddtownPoint){45, -5}), ==, 0);
    g_assert_cmpint(oddtown_town_nearest_node(town, 1, (OddtownPoint){NAN, 8}), ==, 0);
    g_autoptr(OddtownRoute) route = oddtown_town_route(town, 1, start, 3, TEST_EAST_NODE, NULL);
    oddtown_town_free(town);

    g_assert_cmpfloat_with_epsilon(oddtown_route_length(route), 55, 1e-9);
    g_assert_cmpint(oddtown_route_step(route, 0)->gate, ==, 0);
    g_assert_cmpint(oddtown_route_step(route, 1)->gate, ==, TEST_WEST_GATE);
    g_assert_cmpint(oddtown_route_step(route, 2)->quarter, ==, 3);
    assert_place(oddtown_route_step(route, 2)->at, 95, 10);
    g_assert_null(oddtown_route_step(route, 3));
}

static void test_unsound_town(void)
{
    OddTown *model = test_ring(2, 100);
    g_array_set_size(model->links, 0);
    g_autoptr(OddtownTown) town = load(model);
    g_assert_cmpint(oddtown_town_gate(town, 1, 0)->to_quarter, ==, 0);
    OddtownError *error = NULL;
    g_assert_null(oddtown_town_route(town, 1, TEST_WEST_NODE, 2, TEST_WEST_NODE, &error));
    assert_error(&error, ODDTOWN_ERROR_NO_ROUTE, "1:7 to 2:7");

    g_autoptr(OddtownProblems) problems = oddtown_town_check(town);
    const OddtownProblem *problem = oddtown_problem(problems, 0);
    g_assert_cmpstr(problem->kind, ==, "unlinked-gate");
    g_assert_cmpint(problem->rule, ==, 3);
    g_assert_cmpint(problem->quarter, ==, 1);
    g_assert_cmpint(problem->objects[0], ==, TEST_WEST_GATE);
    g_assert_true(problem->has_place);
    assert_place(problem->at, 0, 10);
}

static void test_mesh(void)
{
    OddTown *model = test_ring(2, 100);
    OddId block = test_add_solid(odd_town_edit_quarter(model, 0), ODD_SOLID_PROP, odd_vec(30, 5),
                                 odd_vec(2, 1), 3);
    g_autoptr(OddtownTown) town = load(model);
    g_autoptr(OddtownMesh) mesh = oddtown_town_mesh(town, 1, NULL);

    const OddId objects[] = {0,    TEST_WEST_GATE, TEST_EAST_GATE, TEST_NORTH_WALL, TEST_SOUTH_WALL,
                             block};
    const OddtownMeshPart *part = NULL;
    size_t covered = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        part = oddtown_mesh_part(mesh, i);
        g_assert_cmpint(part->object, ==, objects[i]);
        g_assert_cmpuint(part->first_index, ==, covered);
        g_assert_cmpuint(part->n_indices, >, 0);
        covered += part->n_indices;
    }
    g_assert_null(oddtown_mesh_part(mesh, G_N_ELEMENTS(objects)));
    g_assert_cmpuint(covered, ==, mesh->n_opaque_indices);
    g_assert_cmpuint(covered, <, mesh->n_indices);

    float top = 0;
    for (size_t i = 0; i < mesh->n_indices; i++) {
        g_assert_cmpuint(mesh->indices[i], <, mesh->n_vertices);
        const OddtownVertex *vertex = &mesh->vertices[mesh->indices[i]];
        g_assert_cmpint(vertex->colour[3] == 255, ==, i < covered);
        if (i >= part->first_index && i < covered) {
            g_assert_cmpfloat_with_epsilon(vertex->x, 30, 1.1);
            g_assert_cmpfloat_with_epsilon(vertex->z, 5, 0.6);
            top = MAX(top, vertex->y);
        }
    }
    g_assert_cmpfloat_with_epsilon(top, 3, 0.05);
}

static void test_lanes_and_buildings(void)
{
    g_autofree char *path = test_write(
        "hand.tmx",
        "<map orientation='orthogonal' width='30' height='20' tilewidth='16' tileheight='8'>"
        "<objectgroup id='1'>"
        "<object id='4' type='lane' name='mid' x='10' y='20'><polyline points='0,0 "
        "30,40'/></object>"
        "<object id='5' type='factory' x='12' y='24'><properties>"
        "<property name='side' value='yellow'/><property name='lane' value='mid'/>"
        "<property name='unit' value='ox'/></properties><point/></object>"
        "<object id='6' type='base' x='1' y='2'><point/></object></objectgroup></map>");
    g_autoptr(OddtownLaneMap) map = oddtown_lane_map_load(path, NULL);
    assert_place(oddtown_lane_map_info(map)->tile_size, 16, 8);
    const OddtownLane *lane = oddtown_lane_map_lane(map, 0);
    g_assert_cmpstr(lane->name, ==, "mid");
    g_assert_cmpfloat(lane->length, ==, 50);
    assert_place(lane->points[lane->n_points - 1], 40, 60);
    g_assert_null(oddtown_lane_map_lane(map, 1));

    const OddtownBuilding *factory = oddtown_lane_map_building(map, 0);
    g_assert_cmpstr(factory->kind, ==, "factory");
    g_assert_cmpstr(factory->side, ==, "yellow");
    g_assert_cmpstr(factory->lane, ==, "mid");
    g_assert_cmpstr(factory->unit, ==, "ox");
    assert_place(factory->at, 12, 24);
    g_assert_null(oddtown_lane_map_building(map, 1)->side);

    g_autoptr(OddtownProblems) problems =
        oddtown_lane_map_check(map, (const char *[]){"elk", NULL});
    const OddtownProblem *last = NULL;
    for (size_t i = 0; oddtown_problem(problems, i); i++)
        last = oddtown_problem(problems, i);
    g_assert_nonnull(last);
    g_assert_cmpstr(last->kind, ==, "unknown-unit");
    g_assert_cmpint(last->objects[0], ==, 5);
}

static void gives_outlines_bends_water_and_doors(void)
{
    g_autoptr(OddtownTown) town = oddtown_town_load(test_mill_town_path, NULL);
    assert_contains(oddtown_town_info(town)->credit, "<test>");
    const OddtownQuarter *orchard = oddtown_town_quarter(town, 1);
    g_assert_cmpstr(orchard->pattern, ==, "none");
    g_assert_true(orchard->has_origin && orchard->longitude == -16.5);

    const OddtownGate *door = oddtown_town_gate(town, 2, 1);
    g_assert_true(door->is_door && door->has_arch && door->azimuth == 90 && door->height == 2.5);
    assert_place(door->at, 33, 10);
    g_assert_false(oddtown_town_gate(town, 2, 0)->has_arch);
    const OddtownStreet *lane = oddtown_town_street(town, 1, 0);
    g_assert_cmpuint(lane->n_points, ==, 4);
    assert_place(lane->points[2], 26, 20);
    g_assert_cmpstr(lane->surface, ==, "cobbles");
    assert_contains(lane->name, "Mill &");

    const OddtownSolid *house = oddtown_town_solid(town, 1, 1),
                       *court = oddtown_town_solid(town, 1, 2);
    assert_place(house->rings[0].points[4], 10, 10);
    g_assert_true(house->has_colour && !court->has_colour);
    g_assert_cmpmem(house->colour, 3, "\xd9\xa0\x66", 3);
    g_assert_cmpuint(court->n_rings, ==, 2);
    assert_place(court->rings[1].points[1], 49, 10);
    assert_place(oddtown_town_solid(town, 1, 3)->rings[0].points[2], 52, 34);
    const OddtownArea *canal = oddtown_town_area(town, 1, 0);
    g_assert_cmpstr(canal->kind, ==, "water");
    g_assert_true(canal->n_rings == 1 && canal->n_open_rings == 2);
}

/* What lies past the end of the first release's options is not theirs. */
static void takes_the_options_of_the_first_release(void)
{
    OddtownTownOptions options = {.pattern = "nonsense", .doors = 5};
    oddtown_town_options_init(&options, offsetof(OddtownTownOptions, pattern));
    g_assert_cmpint(options.doors, ==, 5);
    assert_town_as_command(&options, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/library/town/has-the-bytes-of-the-command", test_town_bytes);
    g_test_add_func("/library/town/gives-its-objects-in-metres", test_objects);
    g_test_add_func("/library/town/route-is-shortest-and-outlives-it", test_route);
    g_test_add_func("/library/town/unsound-one-loads-and-lists-problems", test_unsound_town);
    g_test_add_func("/library/town/mesh-has-a-part-for-each-object", test_mesh);
    g_test_add_func("/library/lane-map/has-the-bytes-of-the-command", test_lane_map_bytes);
    g_test_add_func("/library/lane-map/gives-lanes-and-buildings", test_lanes_and_buildings);
    g_test_add_func("/library/options/of-a-newer-release-pass-until-set",
                    test_options_of_other_releases);
    g_test_add_func("/library/errors/have-a-code-and-name-the-cause", test_errors);
    g_test_add_func("/library/town/gives-outlines-bends-water-and-doors",
                    gives_outlines_bends_water_and_doors);
    g_test_add_func("/library/town/takes-the-options-of-the-first-release",
                    takes_the_options_of_the_first_release);
    g_test_add_func("/library/a-region-is-filled-in-its-own-style", test_fill_region);
    return g_test_run();
}
