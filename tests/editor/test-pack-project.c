/* Pack projects without a window: what is saved and exported, and whose rules a map has. */
#include "editor/document/lanes/lane-document.h"
#include "editor/document/pack/loading.h"
#include "editor/document/pack/map-card.h"
#include "editor/document/pack/opponent.h"
#include "editor/document/pack/pack-document.h"
#include "editor/document/problem-watch.h"
#include "editor/document/town/town-document.h"
#include "generator/lanes/generate.h"
#include "runtime/games/games.h"
#include "runtime/match/arena.h"
#include "shared/base/file.h"
#include "shared/pack/project.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define wait_until(condition)                                                                      \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

static OddDocument *load(const char *name)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) documents = odd_documents_load(path, NULL, &error);
    g_assert_no_error(error);
    OddDocument *document = g_object_ref(documents->pdata[0]);
    if (ODD_IS_PACK_DOCUMENT(document))
        odd_pack_document_start(document);
    return document;
}

static void save(OddDocument *document, const char *name)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GError) error = NULL;
    odd_document_save(document, path, &error);
    g_assert_no_error(error);
}

static OddDocument *new_project(void)
{
    OddDocument *project = odd_pack_document_new(odd_pack_draft_new("Tour"), NULL, "Tour");
    odd_pack_document_start(project);
    return project;
}

static OddDocument *new_ring(const char *name, guint quarters)
{
    return odd_town_document_new(test_ring(quarters, 60), NULL, name);
}

static OddDocument *new_lanes(void)
{
    OddLaneOptions options = odd_lane_options_default();
    return odd_lane_document_new(odd_lane_map_generate(1, &options, NULL), NULL, "field");
}

static void add(OddDocument *project, OddDocument *map)
{
    OddPackDraft *draft = odd_document_draft(project);
    OddMapSource *source = odd_pack_command_add(
        draft, odd_map_content_of(map), odd_document_name(map), odd_document_path(map), NULL);
    odd_document_commit(project, draft);
    odd_pack_document_tie(project, source, map);
}

/* Takes the town. */
static void edit(OddDocument *map, OddTown *town)
{
    g_autoptr(OddDocument) other = odd_town_document_new(town, NULL, "other");
    g_autoptr(OddSnapshot) snapshot = odd_document_snapshot(other);
    odd_document_replace(map, snapshot, "Edit");
}

static OddTown *unsound_ring(void)
{
    OddTown *town = test_ring(2, 60);
    test_add_item(odd_town_edit_quarter(town, 1), ODD_ITEM_FLAG, odd_vec(9, 9));
    return town;
}

static guint quarters_in(const char *name, const char *map)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town = odd_open_town(path, map, NULL, &error);
    g_assert_no_error(error);
    return town->quarters->len;
}

/* Writes "out.oddpack", and opens it. */
static OddPack *export(OddDocument *document, GError **error)
{
    g_autofree char *path = test_path("out.oddpack");
    g_autoptr(OddSnapshot) snapshot = odd_document_as_it_stands(document);
    g_autoptr(OddPackBuilder) builder = odd_snapshot_pack(snapshot, error);
    return builder && odd_pack_builder_save(builder, path, error) ? odd_pack_open(path, NULL, error)
                                                                  : NULL;
}

/* Writes a built-in rule file into `folder`, with one text changed. */
static void put_rule(const char *folder, const char *name, const char *from, const char *to)
{
    g_autoptr(GBytes) original = odd_rule_file_default(name);
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(original, NULL), (gssize)g_bytes_get_size(original));
    g_assert_cmpuint(g_string_replace(text, from, to, 0), >, 0);
    g_autofree char *entry = g_build_filename(folder, name, NULL);
    g_free(test_write(entry, text->str));
}

static bool exists(const char *name)
{
    g_autofree char *path = test_path(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void saved_project_packs_as_exported(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) town = new_ring("a/b", 3);
    g_autoptr(OddDocument) twin = new_ring("a-b", 4);
    g_autoptr(OddDocument) lanes = new_lanes();
    add(project, town);
    add(project, twin);
    add(project, lanes);
    OddPackDraft *draft = odd_document_draft(project);
    odd_pack_command_move(draft, 2, 0);
    odd_pack_command_describe(draft, 0, ODD_PACK_OPPONENT, "minimax:hard:economic");
    odd_pack_command_describe(draft, 2, ODD_PACK_TITLE, "Four <b>& more");
    odd_document_commit(project, draft);
    save(project, "tour/manifest.json");
    g_assert_cmpstr(odd_document_name(project), ==, "tour");
    /* The lane map's own save must keep to the project's tilesets. */
    save(lanes, "tour/maps/field.tmx");
    g_free(test_write("tour/styles/docks.json", "{}"));

    g_autoptr(GError) error = NULL;
    g_autoptr(OddPack) pack = export(project, &error);
    g_assert_no_error(error);
    const OddPackMap *maps = (const OddPackMap *)odd_pack_manifest(pack)->maps->data;
    g_assert_cmpstr(odd_pack_manifest(pack)->name, ==, "Tour");
    g_assert_cmpstr(maps[0].opponent, ==, "minimax:hard:economic");
    g_assert_cmpstr(maps[1].name, ==, "a-b");
    g_assert_cmpstr(maps[2].title, ==, "Four <b>& more");
    g_assert_cmpuint(quarters_in("out.oddpack", "a-b-2"), ==, 4);

    g_autofree char *folder = test_path("tour"), *zipped = test_path("zipped.oddpack");
    g_autofree char *exported = test_path("out.oddpack");
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_assert_true(odd_rule_set_add_to_pack(odd_document_rulebook(project)->set, builder, NULL));
    odd_pack_builder_add_path(builder, folder, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(odd_pack_builder_save(builder, zipped, NULL));
    g_autoptr(GBytes) first = odd_file_read(zipped, G_MAXINT, NULL);
    g_autoptr(GBytes) second = odd_file_read(exported, G_MAXINT, NULL);
    g_assert_true(g_bytes_equal(first, second));

    g_autoptr(OddDocument) reopened = load("out.oddpack");
    g_assert_null(odd_document_path(reopened));
    save(reopened, "again/manifest.json");
    g_assert_true(exists("again/styles/docks.json"));
    g_autoptr(OddPack) again = export(reopened, &error);
    g_assert_nonnull(again);
    g_autoptr(GBytes) third = odd_file_read(exported, G_MAXINT, NULL);
    g_assert_true(g_bytes_equal(first, third));
}

/* It was not laid out by the editor, and has files that are no part of a pack. */
static void handmade_project_packs_as_exported(void)
{
    g_autoptr(OddDocument) lanes = new_lanes();
    g_autoptr(OddDocument) town = new_ring("ring", 2);
    save(lanes, "tour/levels/one/field.tmx");
    save(town, "tour/ring.town.json");
    save(town, "tour/maps/removed.town.json");
    g_free(test_write("tour/ring.town.json.5KNH13", "{"));
    g_free(test_write("tour/notes.txt", "Kept"));
    g_free(test_write("tour/manifest.json",
                      "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"T\", \"maps\": ["
                      "{\"name\": \"a\", \"kind\": \"lanes\", \"path\": \"levels/one/field.tmx\"},"
                      "{\"name\": \"b\", \"kind\": \"town\", \"path\": \"ring.town.json\"}]}"));
    g_autoptr(OddDocument) project = load("tour");
    g_autoptr(OddPack) pack = export(project, NULL);
    g_assert_true(g_strv_contains(odd_pack_entries(pack), "levels/one/oddtown-terrain.tsx"));
    g_assert_true(g_strv_contains(odd_pack_entries(pack), "notes.txt"));
    g_assert_false(g_strv_contains(odd_pack_entries(pack), "maps/removed.town.json"));
    test_use_program(ODDTOWN);
    shell_succeeds("\"$program\" pack tour -o - | cmp - out.oddpack");
}

static double health_in(OddDocument *map)
{
    return odd_document_rulebook(map)->rules.town.health;
}

static void lone_map_has_its_projects_rules(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) town = new_ring("ring", 2);
    add(project, town);
    save(project, "tour/manifest.json");
    odd_pack_document_stop(project);
    put_rule("tour/rules", "town-rules.xml", "people health=\"100\"", "people health=\"70\"");

    g_autoptr(OddDocument) map = load("tour/maps/ring.town.json");
    g_assert_cmpfloat(health_in(map), ==, 70);
    odd_document_follow_project(map);
    put_rule("tour/rules", "town-rules.xml", "people health=\"100\"", "people health=\"60\"");
    wait_until(health_in(map) == 60);

    g_free(test_write("tour/rules/guns.xml", "<guns"));
    wait_until(odd_document_rules_mistake(map));
    g_autoptr(GError) error = NULL;
    g_assert_null(export(map, &error));
    assert_contains(error->message, "rules/guns.xml:1");

    save(map, "elsewhere.town.json");
    g_assert_cmpfloat(health_in(map), ==, 100);
    g_assert_null(odd_document_rules_mistake(map));
}

static void tabs_move_into_the_project(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) town = new_ring("ring", 2);
    save(town, "ring.town.json");
    add(project, town);
    edit(town, test_ring(3, 60));
    save(project, "tour/manifest.json");
    g_assert_true(g_str_has_suffix(odd_document_path(town), "/tour/maps/ring.town.json"));
    g_assert_false(odd_document_is_modified(town));
    g_assert_cmpuint(quarters_in("tour", NULL), ==, 3);
    g_assert_cmpuint(quarters_in("ring.town.json", NULL), ==, 2);

    edit(town, test_ring(4, 60));
    g_assert_false(odd_document_is_modified(project));
    g_autoptr(OddPack) pack = export(project, NULL);
    g_assert_nonnull(pack);
    g_assert_cmpuint(quarters_in("out.oddpack", NULL), ==, 4);
    g_assert_cmpuint(quarters_in("tour", NULL), ==, 3);

    /* No undo of the project brings back an older map. */
    save(town, "tour/maps/ring.town.json");
    odd_document_step(project, ODD_UNDO);
    odd_document_step(project, ODD_REDO);
    save(project, "tour/manifest.json");
    g_assert_cmpuint(quarters_in("tour", NULL), ==, 4);
}

static void edit_during_a_save_stays_unsaved(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) town = new_ring("ring", 2);
    add(project, town);
    g_autofree char *path = test_path("tour/manifest.json");
    g_autoptr(OddSnapshot) snapshot = odd_document_snapshot(project);
    g_assert_true(odd_snapshot_save(snapshot, path, NULL));
    edit(town, test_ring(3, 60));
    odd_document_mark_saved(project, snapshot->revision, path);
    g_assert_true(odd_document_is_modified(town));
}

static void no_map_file_is_lost(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) first = new_ring("ring", 2);
    g_autoptr(OddDocument) second = new_ring("ring", 3);
    add(project, first);
    g_free(test_write("other/maps/ring.town.json", "mine"));
    g_autofree char *other = test_path("other/manifest.json");
    g_autoptr(GError) error = NULL;
    odd_document_save(project, other, &error);
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    g_assert_false(exists("other/manifest.json"));

    save(project, "tour/manifest.json");
    OddPackDraft *draft = odd_document_draft(project);
    odd_pack_command_remove(draft, 0);
    odd_document_commit(project, draft);
    add(project, second);
    save(project, "tour/manifest.json");
    g_assert_cmpuint(quarters_in("tour", NULL), ==, 3);
    g_assert_cmpuint(quarters_in("tour/maps/ring.town.json", NULL), ==, 2);
}

static void every_unsound_map_is_listed(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) north = odd_town_document_new(unsound_ring(), NULL, "north");
    g_autoptr(OddDocument) middle = new_ring("middle", 2);
    g_autoptr(OddDocument) south = odd_town_document_new(unsound_ring(), NULL, "south");
    add(project, north);
    add(project, middle);
    add(project, south);
    save(project, "tour/manifest.json");
    g_autoptr(GError) error = NULL;
    g_assert_null(export(project, &error));
    assert_contains(error->message, "north");
    assert_contains(error->message, "south");
    g_assert_null(strstr(error->message, "middle"));

    const OddPackDraft *draft = odd_pack_document_content(project);
    for (int i = 0; i < 3; i++) {
        OddMapCard *card = odd_map_card_new(odd_pack_draft_map(draft, i), draft->sources->pdata[i],
                                            odd_document_rulebook(project));
        g_assert_cmpstr(card->facts, ==, "Town of 2 quarters");
        g_assert_true((card->fault == NULL) == (i == 1));
        odd_map_card_free(card);
    }
}

static bool has_gun(OddDocument *map, const char *gun)
{
    return odd_town_rules_find_gun(&odd_document_rulebook(map)->rules.town, gun) >= 0;
}

static void maps_follow_rule_files(void)
{
    g_autoptr(OddDocument) maker = new_project();
    g_autoptr(OddDocument) stranger = new_ring("ring", 2);
    add(maker, stranger);
    save(maker, "tour/manifest.json");
    odd_pack_document_stop(maker);
    save(stranger, "elsewhere.town.json");

    g_autoptr(OddDocument) project = load("tour");
    g_autoptr(OddDocument) town = load("tour/maps/ring.town.json");
    odd_pack_document_meet(project, town);
    odd_pack_document_meet(project, stranger);
    put_rule("tour/rules", "guns.xml", "ak47", "musket");
    wait_until(has_gun(town, "musket"));
    g_assert_false(has_gun(stranger, "musket"));
    g_assert_false(odd_document_is_modified(project));
    g_autoptr(OddPack) lone = export(town, NULL);
    g_autoptr(OddRulebook) played = odd_rulebook_open(NULL, lone, NULL, NULL);
    g_assert_cmpint(odd_town_rules_find_gun(&played->rules.town, "musket"), >=, 0);

    put_rule("tour/rules", "guns.xml", "damage=\"5\"", "damage=\"much\"");
    wait_until(odd_pack_document_mistake(project));
    assert_contains(odd_pack_document_mistake(project), "rules/guns.xml:14");
    assert_contains(odd_pack_document_mistake(project), "damage");
    g_assert_true(has_gun(town, "musket"));
    g_assert_null(export(project, NULL));

    OddPackDraft *draft = odd_document_draft(project);
    odd_pack_command_reset_rule(draft, "guns.xml");
    odd_document_commit(project, draft);
    g_assert_true(has_gun(town, "ak47"));
    save(project, "tour/manifest.json");
    g_assert_false(exists("tour/rules/guns.xml"));
    odd_document_step(project, ODD_UNDO);
    odd_document_step(project, ODD_UNDO);
    g_assert_true(has_gun(town, "musket"));
    odd_pack_document_stop(project);
    g_assert_false(has_gun(town, "musket"));
}

static guint count_unit_problems(OddProblemWatch *watch)
{
    guint count = 0;
    ODD_EACH (const OddLaneProblem, problem, odd_problem_watch_problems(watch))
        count += strstr(problem->message, "tank") != NULL;
    return count;
}

static void problems_use_the_projects_units(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) lanes = new_lanes();
    g_autoptr(OddProblemWatch) watch = odd_problem_watch_new(lanes);
    add(project, lanes);
    wait_until(odd_problem_watch_is_ready(watch));
    g_assert_cmpuint(count_unit_problems(watch), ==, 0);

    put_rule("mod", "units.json", "\"id\": \"tank\"", "\"id\": \"panzer\"");
    g_autofree char *folder = test_path("mod");
    g_autoptr(GTree) files = odd_rule_files_gather(folder, NULL);
    OddPackDraft *draft = odd_document_draft(project);
    odd_pack_command_take_rules(draft, files);
    odd_pack_command_copy_rule(draft, "guns.xml");
    g_assert_cmpint(odd_rule_files_state(draft->rules, "units.json"), ==, ODD_RULE_CHANGED);
    g_assert_cmpint(odd_rule_files_state(draft->rules, "guns.xml"), ==, ODD_RULE_COPIED);
    g_assert_cmpint(odd_rule_files_state(draft->rules, "content.xml"), ==, ODD_RULE_DEFAULT);
    odd_document_commit(project, draft);
    g_assert_null(odd_pack_document_mistake(project));
    wait_until(count_unit_problems(watch) > 0);
    g_assert_null(export(lanes, NULL));
    odd_document_step(project, ODD_UNDO);
    wait_until(count_unit_problems(watch) == 0);
}

static void a_damaged_picture_is_a_problem(void)
{
    g_autoptr(OddDocument) generated = new_lanes();
    save(generated, "field.tmx");
    g_autofree char *text = get_file("field.tmx");
    g_autoptr(GString) changed = g_string_new(text);
    g_string_replace(changed, "</map>", "<imagelayer><image source='sky.tga'/></imagelayer></map>",
                     1);
    put_file("field.tmx", changed->str);
    put_file("sky.tga", "no picture");

    g_autoptr(OddDocument) lanes = load("field.tmx");
    g_autoptr(OddProblemWatch) watch = odd_problem_watch_new(lanes);
    wait_until(odd_problem_watch_is_ready(watch));
    const GArray *problems = odd_problem_watch_problems(watch);
    g_assert_cmpuint(problems->len, ==, 1);
    assert_contains(g_array_index(problems, OddLaneProblem, 0).message, "sky.tga");
    g_autoptr(GError) error = NULL;
    g_assert_null(export(lanes, &error));
    assert_contains(error->message, "sky.tga: not a picture");
}

static void a_damaged_sound_stops_the_export(void)
{
    g_autoptr(OddDocument) project = new_project();
    g_autoptr(OddDocument) town = new_ring("ring", 2);
    add(project, town);
    save(project, "tour/manifest.json");
    odd_pack_document_stop(project);
    put_rule("tour/rules", "content.xml", "sound=\"coins\"", "sound=\"till.ogg\"");
    put_file("tour/rules/till.ogg", "OggS");

    static const char *const names[] = {"tour/manifest.json", "tour/maps/ring.town.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(OddDocument) document = load(names[i]);
        g_autoptr(GError) error = NULL;
        g_assert_null(export(document, &error));
        assert_contains(error->message, "till.ogg: the sound cannot be decoded");
        if (ODD_IS_PACK_DOCUMENT(document))
            odd_pack_document_stop(document);
    }
}

/* The editor never links the games, so it has a list of its own. */
static void opponents_are_the_games(void)
{
    static const char *const texts[] = {
        "planner",        "planner:hard",
        "planner:mild",   "planner:hard:economic",
        "greedy:hard",    "fuzzy",
        "minimax:brutal", "fuzzy:easy:economic",
        "fuzzy:easy:shy", "greedy",
        "random",         "idle",
        "idle:easy",      "",
    };
    g_autoptr(OddDocument) town = new_ring("ring", 2);
    g_autoptr(OddDocument) lanes = new_lanes();
    OddDocument *maps[] = {[ODD_MAP_TOWN] = town, [ODD_MAP_LANES] = lanes};
    for (OddMapKind kind = 0; kind < G_N_ELEMENTS(maps); kind++) {
        g_autoptr(OddPack) pack = export(maps[kind], NULL);
        g_autoptr(OddArena) arena =
            odd_arena_load(odd_games, pack, &(OddArenaSource){0}, NULL, NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
            g_autofree char *text = g_strdup(texts[i]);
            bool valid = odd_opponent_check(&(OddPackMap){text, kind, .opponent = text},
                                            odd_document_rulebook(town), NULL);
            g_assert_cmpint(
                valid, ==,
                odd_arena_player(arena, "opponent", text, ODD_ONLY_AIS, &(OddPlayer){0}, NULL));
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/project/saved-packs-as-it-is-exported", saved_project_packs_as_exported);
    g_test_add_func("/project/handmade-packs-as-it-is-exported",
                    handmade_project_packs_as_exported);
    g_test_add_func("/project/a-lone-map-has-its-rules", lone_map_has_its_projects_rules);
    g_test_add_func("/project/added-tabs-move-into-it", tabs_move_into_the_project);
    g_test_add_func("/project/edit-during-a-save-stays-unsaved", edit_during_a_save_stays_unsaved);
    g_test_add_func("/project/no-map-file-is-lost", no_map_file_is_lost);
    g_test_add_func("/project/every-unsound-map-is-listed", every_unsound_map_is_listed);
    g_test_add_func("/project/maps-follow-its-rule-files", maps_follow_rule_files);
    g_test_add_func("/project/problems-use-its-units", problems_use_the_projects_units);
    g_test_add_func("/project/a-damaged-picture-is-a-problem", a_damaged_picture_is_a_problem);
    g_test_add_func("/project/a-damaged-sound-stops-the-export", a_damaged_sound_stops_the_export);
    g_test_add_func("/project/opponents-are-the-games-own", opponents_are_the_games);
    return g_test_run();
}
