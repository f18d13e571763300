/* The editor's own files of version 1 keep opening. Those in tests/data/version-1 never change. */
#include "editor/document/lanes/lane-clipboard.h"
#include "editor/document/town/clipboard.h"
#include "shared/pack/tracing-file.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/tmx-file.h"
#include "tests/editor/drafts.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define STORED TEST_DATA "/version-1/editor/"

static void test_prefab(void)
{
    g_autofree char *clip = test_read(STORED "inn.prefab.json");
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 200));
    draft->is_rough = true;
    assert_done(odd_command_paste(draft, clip, (OddClipPlace){{100, 10}}, &error));
    const OddSolid *inn = (const OddSolid *)odd_ref_find(odd_selection_ref(draft->selection, 0),
                                                         odd_town_draft_quarter(draft));
    g_assert_true(odd_point_equal(inn->size, (OddPoint){3400, 3600}));
    g_assert_cmpuint(inn->outline->len, ==, 6);
    g_assert_cmpstr(inn->extras.properties, ==, "{\"name\": \"The Hook and Lantern\"}");
}

/* Its map lay in a folder that is not here, and had the built-in tileset. */
static void test_stamp(void)
{
    g_autofree char *clip = test_read(STORED "grass.stamp");
    g_autoptr(OddLaneDraft) draft = odd_lane_draft_new(odd_tmx_new(8, 8, 32, 32, false));
    assert_done(odd_lane_clip_type.paste(draft, clip, (OddClipPlace){.is_offset = true}, &error));
    const OddTmxCells *ground =
        odd_tmx_cells(draft->map, odd_tmx_layer_named(draft->map, "Ground")->id);
    static const guint32 expected[] = {1, 1, 1, 1, 1, 2};
    guint32 gids[G_N_ELEMENTS(expected)];
    odd_tmx_cells_read(ground, (OddTmxRect){2, 2, 3, 2}, gids);
    g_assert_cmpmem(gids, sizeof gids, expected, sizeof expected);
    g_assert_cmpuint(draft->map->missing->len, ==, 0);
}

static void test_tracing(void)
{
    g_autoptr(GArray) tracings = NULL;
    g_assert_true(odd_tracings_load(STORED "plan", &tracings, NULL));
    const OddTracing *tracing = odd_tracings_find(tracings, 5);
    g_assert_true(g_str_has_suffix(tracing->picture, "/version-1/editor/plan.png"));
    g_assert_true(odd_point_equal(tracing->at, (OddPoint){8506, 7494}));
    g_assert_cmpint(tracing->width, ==, 16000);
    g_assert_cmpint(tracing->opacity, ==, 60);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/stored/a-prefab-is-placed-whole", test_prefab);
    g_test_add_func("/stored/a-stamp-is-placed-with-its-tileset", test_stamp);
    g_test_add_func("/stored/a-traced-picture-keeps-its-place", test_tracing);
    return g_test_run();
}
