#include "editor/document/pack/loading.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/document/town/town-document.h"
#include "editor/tracing/tracing-tools.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

/* 200 by 100 pixels: red on the left, and blue on the right. */
static char *write_picture(void)
{
    char *path = test_path("plan.png");
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 200, 100);
    cairo_t *cr = cairo_create(surface);
    for (int half = 0; half < 2; half++) {
        cairo_set_source_rgb(cr, !half, 0, half);
        cairo_rectangle(cr, 100 * half, 0, 100, 100);
        cairo_fill(cr);
    }
    cairo_surface_write_to_png(surface, path);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return path;
}

/* The first quarter is 60 m by 20, so the picture is 40 m wide, about (30, 10). */
static OddDocument *traced_ring(const char *picture)
{
    OddDocument *document = odd_town_document_new(test_ring(3, 60), NULL, "ring");
    odd_document_select(document, odd_selection_new(1));
    OddTownDraft *draft = odd_document_draft(document);
    odd_command_trace(draft, odd_tracing_fitted(odd_town_document_quarter(document), picture, 0.5),
                      "Trace");
    odd_document_commit(document, draft);
    return document;
}

static const OddTracing *tracing_of(OddDocument *document)
{
    return odd_tracings_find(((const OddTownDraft *)odd_document_shown(document))->tracings, 1);
}

static void assert_place(OddDocument *document, OddCm x, OddCm y, OddCm width)
{
    g_assert_cmpint(tracing_of(document)->at.x, ==, x);
    g_assert_cmpint(tracing_of(document)->at.y, ==, y);
    g_assert_cmpint(tracing_of(document)->width, ==, width);
}

static void save(OddDocument *document, const char *name)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GError) error = NULL;
    odd_document_save(document, path, &error);
    g_assert_no_error(error);
}

static OddDocument *open_town(const char *name, GPtrArray *warnings)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GPtrArray) documents = odd_documents_load(path, warnings, NULL);
    return g_object_ref(documents->pdata[0]);
}

static void test_file(void)
{
    g_autofree char *picture = test_path("gone/plan.png");
    g_autofree char *folder = test_path("maps");
    g_assert_cmpint(g_mkdir(folder, 0700), ==, 0);
    g_autoptr(OddDocument) document = traced_ring(picture);
    save(document, "maps/a.town.json");
    g_autofree char *text = get_file("maps/a.town.json.tracing");
    assert_contains(text, "\"picture\": \"../gone/plan.png\"");

    g_autoptr(OddDocument) again = open_town("maps/a.town.json", NULL);
    g_assert_true(odd_tracing_equal(tracing_of(again), tracing_of(document)));
    save(again, "b.town.json");
    g_autofree char *moved = get_file("b.town.json.tracing");
    assert_contains(moved, "\"picture\": \"gone/plan.png\"");

    g_assert_true(odd_document_step(document, ODD_UNDO));
    save(document, "maps/a.town.json");
    g_autofree char *side = test_path("maps/a.town.json.tracing");
    g_assert_false(g_file_test(side, G_FILE_TEST_EXISTS));
    g_assert_true(files_equal("maps/a.town.json", "b.town.json"));
}

static void test_damaged_file(void)
{
    const char *damaged =
        "{\"format\": \"oddtown-tracing\", \"version\": 1, \"pictures\": [{\"width\": 0";
    g_autoptr(OddTown) town = test_ring(3, 60);
    put_town("a.town.json", town);
    put_file("a.town.json.tracing", damaged);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddDocument) document = open_town("a.town.json", warnings);
    g_assert_cmpuint(warnings->len, ==, 1);
    assert_contains((char *)warnings->pdata[0], "a.town.json.tracing:1:");
    save(document, "a.town.json");
    g_autofree char *kept = get_file("a.town.json.tracing");
    g_assert_cmpstr(kept, ==, damaged);

    g_autoptr(OddDocument) traced = traced_ring("/plan.png");
    save(traced, "a.town.json");
    g_autofree char *aside = get_file("a.town.json.tracing~");
    g_assert_cmpstr(aside, ==, damaged);
}

static void test_stays_out_of_packs(void)
{
    g_autofree char *picture = test_write("project/plans/old.png", "a plan");
    g_free(test_write("project/plans/cover.png", "a cover"));
    g_free(test_write("project/manifest.json",
                      "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"P\", \"maps\": "
                      "[{\"name\": \"a\", \"kind\": \"town\", \"path\": \"a.town.json\"}]}"));
    g_autoptr(OddDocument) document = traced_ring(picture);
    save(document, "project/a.town.json");
    g_autofree char *project = test_path("project");
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_assert_true(odd_pack_builder_add_path(builder, project, NULL, NULL));
    g_assert_nonnull(odd_pack_builder_file(builder, "plans/cover.png"));
    g_assert_cmpint(g_tree_nnodes(odd_pack_builder_files(builder)), ==, 2);
}

static void test_follows_its_quarter(void)
{
    g_autoptr(OddDocument) document = traced_ring("/plan.png");
    OddTownDraft *draft = odd_document_draft(document);
    odd_town_draft_quarter(draft)->pattern = ODD_PATTERN_NONE;
    g_assert_true(
        odd_command_resize_quarter(draft, (OddPoint){-500, -300}, (OddPoint){6000, 2000}, NULL));
    odd_document_commit(document, draft);
    assert_place(document, 3500, 1300, 4000);

    draft = odd_document_draft(document);
    odd_draft_select(draft, odd_graph_selection_new(ODD_GRAPH_QUARTERS, 1));
    g_assert_true(odd_command_delete_in_graph(draft, NULL));
    odd_document_commit(document, draft);
    g_assert_null(tracing_of(document));
}

static void drag(OddTracingTool *tool, OddVec from, OddVec to)
{
    OddGesture gesture = {.pressed = true, .start = from, .at = from, .pixel = 0.1};
    odd_tool_point(&tool->tool, ODD_POINTER_PRESS, &gesture, NULL);
    gesture.dragged = true;
    gesture.at = to;
    odd_tool_point(&tool->tool, ODD_POINTER_DRAG, &gesture, NULL);
    odd_tool_point(&tool->tool, ODD_POINTER_RELEASE, &gesture, NULL);
}

static void ignore(void *data)
{
}

static void test_tools(void)
{
    g_autofree char *picture = write_picture();
    g_autoptr(OddTracingImage) image = odd_tracing_image_load(picture, NULL);
    g_autoptr(OddDocument) document = traced_ring(picture);
    OddTracingTool tool = {.tool = {&odd_tracing_tool, document}, image, .marked = ignore};
    drag(&tool, odd_vec(20, 10), odd_vec(25, 8));
    assert_place(document, 3500, 800, 4000);
    g_assert_true(odd_document_step(document, ODD_UNDO));

    /* The south-east corner goes half way to the north-west one, at (10, 0). */
    drag(&tool, odd_vec(50, 20), odd_vec(30, 10));
    assert_place(document, 2000, 500, 2000);
    g_assert_true(odd_document_step(document, ODD_UNDO));

    drag(&tool, odd_vec(30, 3.6), odd_vec(45, 10));
    g_assert_cmpint(tracing_of(document)->azimuth, ==, 9000);

    /* A line of 5 m is really 15. */
    tool.type = &odd_measuring_tool;
    drag(&tool, odd_vec(20, 10), odd_vec(23, 14));
    odd_measuring_tool_apply(&tool, 15);
    assert_place(document, 5000, 1000, 12000);
}

/* Turned by a quarter, its red half is to the north. */
static void test_painting(void)
{
    g_autofree char *picture = write_picture();
    g_autoptr(OddTracingImage) image = odd_tracing_image_load(picture, NULL);
    OddTracing tracing = {.at = {2000, 2000}, .width = 4000, .azimuth = 9000, .opacity = 100};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 40, 40);
    cairo_t *cr = cairo_create(surface);
    odd_paint_tracing(cr, &tracing, image, false);
    const guint32 *pixels = (void *)cairo_image_surface_get_data(surface);
    g_assert_cmphex(pixels[10 * 40 + 20], ==, 0xffff0000);
    g_assert_cmphex(pixels[30 * 40 + 20], ==, 0xff0000ff);
    g_assert_cmphex(pixels[20 * 40 + 5], ==, 0);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    g_autofree char *text = test_write("notes.png", "no picture");
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_tracing_image_load(text, &error));
    assert_contains(error->message, "notes.png: not a picture");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tracing/is-saved-beside-the-town-by-a-relative-path", test_file);
    g_test_add_func("/tracing/a-damaged-file-is-told-and-kept", test_damaged_file);
    g_test_add_func("/tracing/stays-out-of-packs", test_stays_out_of_packs);
    g_test_add_func("/tracing/follows-its-quarter", test_follows_its_quarter);
    g_test_add_func("/tracing/tools-move-scale-turn-and-measure", test_tools);
    g_test_add_func("/tracing/is-painted-in-its-place", test_painting);
    return g_test_run();
}
