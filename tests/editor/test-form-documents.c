/* What forms edit: a pack's rules, a file of its own, and a town's style. */
#include "editor/document/forms/form-document.h"
#include "editor/document/forms/town-style.h"
#include "editor/document/pack/loading.h"
#include "editor/document/pack/pack-document.h"
#include "editor/document/pack/rule-commands.h"
#include "editor/document/town/town-document.h"
#include "editor/recovery/recovery-file.h"
#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

static void set(OddDocument *document, const char *file, const char *path, const char *text)
{
    odd_document_select(document, odd_form_selection_new(file, path));
    void *draft = odd_document_draft(document);
    g_assert_true(odd_form_command(
        draft, ODD_IS_PACK_DOCUMENT(document) ? &odd_pack_form_host : &odd_form_document_host,
        ODD_FORM_SET, path, text, NULL));
    odd_document_commit(document, draft);
}

static OddDocument *load(const char *name)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) documents = odd_documents_load(path, NULL, &error);
    g_assert_no_error(error);
    return g_object_ref(documents->pdata[0]);
}

static OddDocument *new_project(OddDocument *map)
{
    OddPackDraft *draft = odd_pack_draft_new("p");
    OddMapSource *source = odd_pack_command_add(draft, odd_map_content_of(map), "town", NULL, NULL);
    OddDocument *project = odd_pack_document_new(draft, NULL, "p");
    odd_pack_document_start(project);
    odd_pack_document_tie(project, source, map);
    return project;
}

static void maps_have_the_rules_as_edited(void)
{
    g_autoptr(OddDocument) map = odd_town_document_new(test_ring(3, 60), NULL, "town");
    g_autoptr(OddDocument) project = new_project(map);
    set(project, "town-rules.xml", "people/health", "250");
    g_assert_cmpint(odd_document_rulebook(map)->rules.town.health, ==, 250);
    set(project, "town-rules.xml", "people/health", "0");
    g_assert_cmpint(odd_document_rulebook(map)->rules.town.health, ==, 250);
    g_autoptr(GArray) problems = odd_pack_draft_check(odd_pack_document_content(project));
    g_assert_cmpuint(problems->len, ==, 1);
    while (odd_document_step(project, ODD_UNDO))
        continue;
    g_assert_cmpint(odd_document_rulebook(map)->rules.town.health, ==, 100);
    g_assert_cmpint(g_tree_nnodes(odd_pack_document_content(project)->rules), ==, 0);
}

static void renamed_gun_keeps_its_looks(void)
{
    g_autoptr(OddDocument) project = odd_pack_document_new(odd_pack_draft_new("p"), NULL, "p");
    set(project, "guns.xml", "gun/3/name", "rifle");
    const OddRules *rules = &odd_document_rulebook(project)->rules;
    g_assert_cmpint(odd_town_rules_find_gun(&rules->town, "rifle"), ==, 3);
    g_assert_cmpstr(odd_content_gun(&rules->content, "rifle").title, ==, "AK47");
}

static void added_picture_can_be_named(void)
{
    g_autoptr(OddDocument) project = odd_pack_document_new(odd_pack_draft_new("p"), NULL, "p");
    set(project, "units.json", "units/0/image", "dot.svg");
    g_assert_nonnull(odd_pack_document_mistake(project));
    g_autofree char *path = test_write(
        "art/dot.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><circle r='4'/></svg>");
    g_autoptr(GTree) files = odd_rule_files_pick((const char *[]){path, NULL}, NULL);
    OddPackDraft *draft = odd_document_draft(project);
    odd_pack_command_take_rules(draft, files);
    odd_document_commit(project, draft);
    g_assert_cmpstr(odd_pack_document_mistake(project), ==, NULL);
    g_assert_cmpstr(odd_document_rulebook(project)->rules.lanes.units.types[0].image, ==,
                    "dot.svg");
}

static void renamed_persona_stays_an_opponent(void)
{
    g_autoptr(OddPackDraft) draft = odd_pack_draft_new("p");
    g_autoptr(OddDocument) map = odd_town_document_new(test_ring(3, 60), NULL, "town");
    odd_pack_command_add(draft, odd_map_content_of(map), "map", NULL, NULL);
    g_array_index(draft->manifest->maps, OddPackMap, 0).kind = ODD_MAP_LANES;
    odd_pack_command_describe(draft, 0, ODD_PACK_OPPONENT, "fuzzy:hard:balanced-2");
    odd_pack_command_add_persona(draft);
    const char *file = odd_form_selected_file(draft->selection);
    g_assert_false(odd_pack_command_rename_persona(draft, file, "economic", NULL));
    g_assert_false(odd_pack_command_rename_persona(draft, file, "../a", NULL));
    g_assert_true(odd_pack_command_rename_persona(draft, file, "sly", NULL));
    g_assert_cmpstr(odd_pack_draft_map(draft, 0)->opponent, ==, "fuzzy:hard:sly");
    g_assert_cmpint(g_tree_nnodes(draft->rules), ==, 1);
    g_assert_nonnull(g_tree_lookup(draft->rules, "agents/sly.json"));
}

static void rule_file_opens_in_its_project_or_alone(void)
{
    g_autoptr(OddDocument) map = odd_town_document_new(test_ring(3, 60), NULL, "town");
    g_autoptr(OddDocument) project = new_project(map);
    set(project, "agents/economic.json", "minimax/attack", "2");
    g_autofree char *manifest = test_path("p/manifest.json");
    g_assert_true(odd_document_save(project, manifest, NULL));
    g_autoptr(OddDocument) opened = load("p/rules/agents/economic.json");
    g_assert_true(ODD_IS_PACK_DOCUMENT(opened));
    g_assert_cmpstr(odd_form_selected_file(odd_document_selection(opened)), ==,
                    "agents/economic.json");

    g_free(test_write("mod/guns.xml", "<guns\r\n"));
    g_autoptr(OddDocument) alone = load("mod/guns.xml");
    g_assert_true(odd_document_save(alone, odd_document_path(alone), NULL));
    g_autofree char *saved = get_file("mod/guns.xml");
    g_assert_cmpstr(saved, ==, "<guns\r\n");
}

static void style_is_saved_and_recovered(void)
{
    g_autoptr(OddDocument) style =
        odd_form_document_new_style(odd_style_builtin("canals"), "delft");
    set(style, ODD_STYLE_FILE, "road", "9");
    g_autofree char *path = test_path("delft.json"), *copy = test_path("recovery");
    g_assert_true(odd_document_save(style, path, NULL));
    g_autoptr(OddStyle) read = odd_style_load(path, NULL, NULL);
    g_assert_cmpstr(read->name, ==, "delft");
    g_assert_cmpfloat(read->road, ==, 9);
    g_autoptr(OddDocument) opened = load("delft.json");
    g_assert_cmpstr(odd_form_document_content(opened)->base, ==, "canals");

    g_autoptr(OddSnapshot) snapshot = odd_document_snapshot(opened);
    g_assert_true(odd_recovery_file_write(snapshot, odd_document_stamp(opened), copy, NULL));
    g_autoptr(OddDocument) recovered = odd_recovery_file_read(copy, NULL);
    g_assert_true(g_bytes_equal(odd_form_document_content(recovered)->text,
                                odd_form_document_content(style)->text));
}

static void town_takes_a_style_and_gives_it_back(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    g_autoptr(OddDocument) town =
        odd_town_document_new(odd_town_generate(1, &options, NULL, NULL), NULL, "town");
    g_autoptr(OddTown) before = odd_town_copy(odd_town_document_town(town));
    g_autoptr(OddDocument) document =
        odd_form_document_new_style(odd_style_builtin("suburb"), "wide");
    set(document, ODD_STYLE_FILE, "road", "11.5");
    g_autoptr(OddStyle) style =
        odd_style_read(odd_form_document_content(document)->text, "", NULL, NULL);
    odd_document_select(town, odd_selection_new(2));
    OddTownDraft *draft = odd_document_draft(town);
    g_assert_true(odd_command_use_style(draft, style, NULL, NULL));
    odd_document_commit(town, draft);

    const OddTown *after = odd_town_document_town(town);
    guint wide = 0;
    ODD_EACH (const OddStreet, street, odd_town_quarter(after, 1)->streets)
        wide += street->width == 1150;
    g_assert_cmpuint(wide, >, 0);
    g_assert_true(odd_town_quarter(after, 0) == odd_town_quarter(before, 0));

    g_autoptr(OddDocument) again = odd_form_document_new_style(odd_town_draft_style(draft), "wide");
    g_autoptr(OddStyle) same =
        odd_style_read(odd_form_document_content(again)->text, "", NULL, NULL);
    g_assert_cmpstr(same->json, ==, style->json);
    odd_document_step(town, ODD_UNDO);
    g_assert_cmpuint(odd_town_document_town(town)->styles->len, ==, 0);
    g_assert_cmpstr(odd_town_quarter(odd_town_document_town(town), 1)->style, ==,
                    odd_town_quarter(before, 1)->style);
}

static gboolean hash_file(void *name, void *text, void *print)
{
    g_string_append_printf(print, "%s %x\n", (char *)name, g_bytes_hash(text));
    return FALSE;
}

static char *fingerprint(OddDocument *project)
{
    GString *print = g_string_new("");
    g_tree_foreach(odd_pack_document_content(project)->rules, hash_file, print);
    return g_string_free(print, FALSE);
}

/* Beside the form's own edits. */
enum {
    ADD_PERSONA = ODD_N_FORM_EDITS,
    RENAME_PERSONA,
    N_RULE_EDITS
};

static bool edit_at_random(OddPackDraft *draft, int kind, OddRandom *random)
{
    static const char *const files[] = {"guns.xml", "town-rules.xml", "units.json",
                                        "agents/balanced.json"};
    g_autofree char *text = g_strdup_printf("%d", odd_random_int(random, 1, 50));
    if (kind == ADD_PERSONA) {
        odd_pack_command_add_persona(draft);
        return true;
    }
    if (kind == RENAME_PERSONA) {
        g_autofree char *name = g_strconcat("p", text, NULL);
        odd_pack_command_add_persona(draft);
        return odd_pack_command_rename_persona(draft, odd_form_selected_file(draft->selection),
                                               name, NULL);
    }
    const char *file = files[odd_random_below(random, G_N_ELEMENTS(files))];
    g_autoptr(OddForm) form = odd_form_of_rule_file(file, g_tree_lookup(draft->rules, file));
    const OddFormItem *item = form->root;
    while (item->children->len && (item == form->root || odd_random_below(random, 3)))
        item = odd_form_child(item, odd_random_below(random, item->children->len));
    odd_draft_select(draft, odd_form_selection_new(file, item->path));
    return odd_form_can(item, kind) &&
           odd_form_command(draft, &odd_pack_form_host, kind, item->path, text, NULL);
}

static void random_edits_are_undone_and_redone(void)
{
    g_autoptr(OddDocument) project = odd_pack_document_new(odd_pack_draft_new("p"), NULL, "p");
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(states, fingerprint(project));
    OddRandom random = odd_random_stream(1, "forms", 0);
    for (int step = 0; step < 5 * N_RULE_EDITS; step++) {
        OddRevision before = odd_document_revision(project);
        for (int tries = 0; odd_document_revision(project) == before; tries++) {
            g_assert_cmpint(tries, <, 1000);
            g_autoptr(OddPackDraft) draft = odd_document_draft(project);
            if (edit_at_random(draft, step % N_RULE_EDITS, &random))
                odd_document_commit(project, g_steal_pointer(&draft));
        }
        g_ptr_array_add(states, fingerprint(project));
    }
    guint place = states->len - 1;
    for (OddDirection direction = ODD_UNDO; direction <= ODD_REDO; direction++) {
        while (odd_document_step(project, direction)) {
            g_autofree char *state = fingerprint(project);
            place = direction == ODD_UNDO ? place - 1 : place + 1;
            g_assert_cmpstr(state, ==, states->pdata[place]);
        }
        g_assert_cmpuint(place, ==, direction == ODD_UNDO ? 0 : states->len - 1);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/forms/pack/maps-have-the-rules-as-edited", maps_have_the_rules_as_edited);
    g_test_add_func("/forms/pack/an-added-picture-can-be-named", added_picture_can_be_named);
    g_test_add_func("/forms/pack/a-renamed-gun-keeps-its-looks", renamed_gun_keeps_its_looks);
    g_test_add_func("/forms/pack/a-renamed-persona-stays-an-opponent",
                    renamed_persona_stays_an_opponent);
    g_test_add_func("/forms/a-rule-file-opens-in-its-project-or-alone",
                    rule_file_opens_in_its_project_or_alone);
    g_test_add_func("/forms/style/is-saved-and-recovered", style_is_saved_and_recovered);
    g_test_add_func("/forms/style/a-town-takes-it-and-gives-it-back",
                    town_takes_a_style_and_gives_it_back);
    g_test_add_func("/forms/pack/random-edits-are-undone-and-redone",
                    random_edits_are_undone_and_redone);
    return g_test_run();
}
