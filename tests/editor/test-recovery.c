/* Recovery files, with no window. Freeing an OddRecovery that still keeps documents is a crash. */
#include "editor/document/lanes/lane-document.h"
#include "editor/document/pack/pack-document.h"
#include "editor/document/pack/pack-files.h"
#include "editor/document/town/town-document.h"
#include "editor/recovery/recovery-file.h"
#include "editor/recovery/recovery.h"
#include "generator/lanes/generate.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

typedef struct {
    char *root, *path;
    OddRecovery *recovery;
    OddDocument *document; /* a saved town, which is kept */
} Editor;

static void set_up(Editor *editor, const void *data)
{
    editor->root = test_path("recovery");
    editor->path = test_path("harbour.town.json");
    editor->recovery = odd_recovery_new(editor->root, 0);
    editor->document = odd_town_document_new(test_ring(3, 60), NULL, "harbour");
    g_assert_true(odd_document_save(editor->document, editor->path, NULL));
    odd_recovery_keep(editor->recovery, editor->document);
}

static void tear_down(Editor *editor, const void *data)
{
    g_clear_object(&editor->recovery);
    g_object_unref(editor->document);
    g_free(editor->root);
    g_free(editor->path);
}

static OddTownDraft *with_a_node(OddDocument *document)
{
    OddTownDraft *draft = odd_document_draft(document);
    test_add_node(odd_town_edit_quarter(draft->town, 0), odd_vec(12, 7));
    draft->label = "Add";
    return draft;
}

static void edit(Editor *editor)
{
    odd_document_commit(editor->document, with_a_node(editor->document));
}

static void settle(Editor *editor)
{
    g_main_context_iteration(NULL, FALSE);
    odd_recovery_wait(editor->recovery);
}

static OddOrphans *crash(Editor *editor)
{
    settle(editor);
    g_clear_object(&editor->recovery);
    return odd_orphans_claim(editor->root);
}

static const OddOrphan *only(const OddOrphans *orphans)
{
    g_assert_cmpuint(orphans->list->len, ==, 1);
    return &g_array_index(orphans->list, OddOrphan, 0);
}

static guint count_orphans(const Editor *editor)
{
    g_autoptr(OddOrphans) orphans = odd_orphans_claim(editor->root);
    return orphans->list->len;
}

/* Returns it, after asserting that it is modified and has what `original` shows. */
static OddDocument *recover(const OddOrphan *orphan, OddDocument *original)
{
    g_autoptr(GError) error = NULL;
    OddDocument *document = odd_recovery_file_read(orphan->file, &error);
    g_assert_no_error(error);
    g_assert_true(odd_document_is_modified(document));
    g_assert_cmpstr(odd_document_name(document), ==, odd_document_name(original));
    g_assert_cmpstr(odd_document_path(document), ==, odd_document_path(original));
    const OddDraftType *type = odd_document_draft_type(original);
    g_autoptr(GBytes) expected = type->write(odd_document_shown(original), NULL);
    g_autoptr(GBytes) found = type->write(odd_document_shown(document), NULL);
    g_assert_true(g_bytes_equal(expected, found));
    return document;
}

static void test_claims(Editor *editor, const void *data)
{
    edit(editor);
    settle(editor);
    g_assert_cmpuint(count_orphans(editor), ==, 0);
    OddOrphans *orphans = crash(editor);
    g_assert_cmpstr(only(orphans)->name, ==, "harbour");
    g_assert_cmpuint(count_orphans(editor), ==, 0);
    odd_orphans_free(orphans);
    g_assert_cmpuint(count_orphans(editor), ==, 1);
}

static void test_drag(Editor *editor, const void *data)
{
    odd_document_preview(editor->document, with_a_node(editor->document));
    g_autoptr(OddOrphans) orphans = crash(editor);
    g_object_unref(recover(only(orphans), editor->document));
}

static void test_changed_since(Editor *editor, const void *data)
{
    edit(editor);
    g_autoptr(OddOrphans) orphans = crash(editor);
    g_autoptr(OddDocument) before = recover(only(orphans), editor->document);
    g_assert_cmpint(odd_document_file_state(before), ==, ODD_FILE_SAME);
    g_free(test_write("harbour.town.json", "another"));
    g_autoptr(OddDocument) after = recover(only(orphans), editor->document);
    g_assert_cmpint(odd_document_file_state(after), ==, ODD_FILE_CHANGED);
}

static void save(Editor *editor)
{
    g_assert_true(odd_document_save(editor->document, editor->path, NULL));
}

static void undo(Editor *editor)
{
    g_assert_true(odd_document_step(editor->document, ODD_UNDO));
}

static void discard(Editor *editor)
{
    odd_recovery_forget(editor->recovery, editor->document);
}

typedef struct {
    const char *name;
    void (*end)(Editor *editor);
} Ending;

/* The ending comes while the write is under way. */
static void test_cleared(Editor *editor, const void *ending)
{
    edit(editor);
    g_main_context_iteration(NULL, FALSE);
    ((const Ending *)ending)->end(editor);
    odd_orphans_free(crash(editor));
    g_assert_no_errno(g_rmdir(editor->root));
}

static void test_second_crash(Editor *editor, const void *data)
{
    edit(editor);
    OddOrphans *first = crash(editor);
    g_autoptr(OddDocument) document = recover(only(first), editor->document);
    editor->recovery = odd_recovery_new(editor->root, G_MAXINT);
    odd_recovery_keep(editor->recovery, document);
    odd_recovery_adopt(editor->recovery, document, only(first));
    odd_orphans_free(first);
    g_assert_cmpuint(count_orphans(editor), ==, 0);
    g_autoptr(OddOrphans) second = crash(editor);
    g_object_unref(recover(only(second), editor->document));
}

/* `saved` says whether its tileset is on the disk, or goes with the map. */
static void test_lanes(Editor *editor, const void *saved)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autofree char *home = saved ? test_path("home/moor.tmx") : NULL;
    OddTmx *map = odd_lane_map_generate(1, &options, NULL);
    if (saved) {
        g_assert_true(odd_tmx_save(map, home, NULL));
        odd_tmx_free(map);
        map = odd_tmx_load(home, NULL);
    }
    g_autoptr(OddDocument) original = odd_lane_document_new(map, home, "moor");
    odd_document_mark_saved(original, ODD_NO_REVISION, NULL);
    odd_recovery_keep(editor->recovery, original);
    g_autoptr(OddOrphans) orphans = crash(editor);
    g_autoptr(OddDocument) document = recover(only(orphans), original);

    g_autofree char *path = test_path("elsewhere/moor.tmx");
    g_assert_true(odd_document_save(document, path, NULL));
    g_autoptr(OddTmx) again = odd_tmx_load(path, NULL);
    g_assert_cmpuint(again->missing->len, ==, 0);
    g_autofree char *text = test_read(path);
    g_assert_true((strstr(text, "\"../home/") != NULL) == (saved != NULL));
}

static OddOrphans *crash_with_pack(Editor *editor, OddDocument *pack)
{
    odd_document_mark_saved(pack, ODD_NO_REVISION, NULL);
    odd_recovery_keep(editor->recovery, pack);
    return crash(editor);
}

static void test_empty_pack(Editor *editor, const void *data)
{
    g_autoptr(OddDocument) pack = odd_pack_document_new(odd_pack_draft_new("Tour"), NULL, "Tour");
    g_autoptr(OddOrphans) orphans = crash_with_pack(editor, pack);
    g_object_unref(recover(only(orphans), pack));
}

/* Its lane map comes from a zip that is gone by then. */
static void test_pack(Editor *editor, const void *data)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddTmx) lanes = odd_lane_map_generate(1, &options, NULL);
    g_autofree char *zip = test_path("tour.oddpack");
    OddPackBuilder *builder = odd_pack_builder_new(NULL);
    g_assert_true(odd_pack_builder_add_lanes(builder, "moor", lanes, NULL));
    g_assert_true(odd_pack_builder_save(builder, zip, NULL));
    odd_pack_builder_free(builder);
    OddPackDraft *draft = odd_pack_draft_load(zip, NULL, NULL);
    g_assert_no_errno(g_remove(zip));
    odd_pack_command_add(draft, odd_map_content_of(editor->document), "harbour", NULL, NULL);
    odd_pack_command_describe(draft, 1, ODD_PACK_TITLE, "The Harbour");
    odd_pack_command_copy_rule(draft, "town-rules.xml");
    g_autoptr(OddDocument) original = odd_pack_document_new(draft, NULL, "tour");

    g_autoptr(OddOrphans) orphans = crash_with_pack(editor, original);
    g_autoptr(OddDocument) document = recover(only(orphans), original);
    g_assert_true(odd_pack_draft_equal(draft, odd_pack_document_content(document)));
    g_autofree char *manifest = test_path("tour/manifest.json");
    g_assert_true(odd_document_save(document, manifest, NULL));
    g_autofree char *lanes_path = test_path("tour/maps/moor.tmx");
    g_autoptr(OddTmx) again = odd_tmx_load(lanes_path, NULL);
    g_assert_cmpuint(again->missing->len, ==, 0);
    g_autofree char *town_path = test_path("tour/maps/harbour.town.json");
    g_autofree char *town = test_read(town_path);
    g_autofree char *expected = test_read(editor->path);
    g_assert_cmpstr(town, ==, expected);
}

static void test_damaged(Editor *editor, const void *data)
{
    g_autofree char *file = test_write("recovery/old/1" ODD_RECOVERY_ENDING, "no record");
    OddOrphans *orphans = odd_orphans_claim(editor->root);
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_recovery_file_read(only(orphans)->file, &error));
    assert_contains(error->message, file);
    odd_orphans_free(orphans);
    g_assert_true(g_file_test(file, G_FILE_TEST_EXISTS));
}

static void count_failure(guint *count)
{
    ++*count;
}

static void test_failure(Editor *editor, const void *data)
{
    guint failures = 0;
    g_signal_connect_swapped(editor->recovery, "failed", G_CALLBACK(count_failure), &failures);
    g_free(test_write("recovery", "in the folder's way"));
    edit(editor);
    settle(editor);
    settle(editor);
    g_assert_cmpuint(failures, ==, 1);
    g_assert_no_errno(g_remove(editor->root));
    g_autoptr(OddOrphans) orphans = crash(editor);
    g_object_unref(recover(only(orphans), editor->document));
}

static void add(const char *claim, void (*test)(Editor *editor, const void *data), const void *data)
{
    g_autofree char *path = g_strconcat("/recovery/", claim, NULL);
    g_test_add(path, Editor, data, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    static const Ending endings[] = {
        {"saving-clears", save}, {"undoing-clears", undo}, {"discarding-clears", discard}};
    test_init(&argc, &argv);
    add("only-a-dead-editors-work-is-offered-to-one-editor", test_claims, NULL);
    add("drag-under-way-is-kept", test_drag, NULL);
    add("file-changed-since-is-noticed", test_changed_since, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        add(endings[i].name, test_cleared, &endings[i]);
    add("recovered-work-survives-a-second-crash", test_second_crash, NULL);
    add("untitled-lane-map-brings-its-tileset", test_lanes, NULL);
    add("saved-lane-map-finds-its-tileset", test_lanes, "saved");
    add("pack-brings-its-maps-and-rules", test_pack, NULL);
    add("pack-with-no-maps-comes-back", test_empty_pack, NULL);
    add("damaged-file-is-named-and-left", test_damaged, NULL);
    add("failure-is-told-once-and-retried", test_failure, NULL);
    return g_test_run();
}
