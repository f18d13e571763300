/* Editing in the preview, without a display. The picture is 800 by 400 pixels and takes in 90° from
 * top to bottom, so at a depth of d metres a pixel covers d / 200. */
#include "editor/preview/gizmo.h"
#include "editor/preview/ray-pick.h"
#include "tests/support/environment.h"

enum {
    WALL = 1,
};

typedef struct {
    OddToolSettings settings;
    OddGizmo gizmo;
    OddDocument *document;
} Scene;

static void aim(Scene *scene, OddVec at, double height, double pitch, bool mirrored)
{
    OddCamera camera = {
        .at = at, .height = height, .pitch = pitch, .field_of_view = 90, .mirrored = mirrored};
    scene->gizmo.projection = odd_projection(&camera, 800, 400);
}

/* A wall, 10 m by 2 and 4 m high, stands at (50, 39). The eye is 10 m south of its face, 2 m up,
 * and looks north. A street runs past to the east. */
static void set_up(Scene *scene, const void *data)
{
    OddTown *town = odd_town_new("Yard");
    OddQuarter *quarter = odd_quarter_new(1, "Yard", (OddPoint){10000, 10000});
    OddSolid wall = {
        .id = WALL, .kind = ODD_SOLID_WALL, .height = 400, .at = {5000, 3900}, .size = {1000, 200}};
    OddStreet street = {.id = 2, .from = {6000, 1000}, .to = {6000, 9000}, .width = 600};
    OddItem box = {.id = 3, .kind = ODD_ITEM_HEAL_BOX, .at = {4500, 4500}};
    odd_quarter_append(quarter, ODD_LIST_SOLIDS, &wall.object);
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
    odd_quarter_append(quarter, ODD_LIST_ITEMS, &box.object);
    quarter->pattern = ODD_PATTERN_NONE;
    g_ptr_array_add(town->quarters, quarter);
    *scene = (Scene){.settings.step = 100, .document = odd_town_document_new(town, NULL, "yard")};
    scene->gizmo = (OddGizmo){
        .base = {.tool = {&odd_gizmo_tool, scene->document}, .settings = &scene->settings},
        .quarter = 1};
    aim(scene, odd_vec(50, 50), 2, 0, false);
}

static void tear_down(Scene *scene, const void *data)
{
    g_object_unref(scene->document);
}

static void tell(Scene *scene, OddPointerEvent event, OddGesture gesture)
{
    g_assert_true(odd_tool_point(&scene->gizmo.base.tool, event, &gesture, NULL));
}

static const OddSelection *click(Scene *scene, double x, double y, bool shift)
{
    OddGesture gesture = {.pressed = true, .shift = shift, .start = {x, y}, .at = {x, y}};
    tell(scene, ODD_POINTER_PRESS, gesture);
    tell(scene, ODD_POINTER_RELEASE, gesture);
    return odd_document_selection(scene->document);
}

/* The one object that a click there selects, or 0. */
static OddId click_on(Scene *scene, double x, double y)
{
    const OddSelection *selection = click(scene, x, y, false);
    return selection->refs->len ? odd_selection_ref(selection, 0).id : 0;
}

static const OddSolid *drag(Scene *scene, OddVec from, OddVec by)
{
    OddGesture gesture = {.pressed = true, .start = from, .at = from};
    tell(scene, ODD_POINTER_PRESS, gesture);
    gesture.dragged = true;
    for (int i = 1; i <= 2; i++) {
        gesture.at = odd_vec_step(from, by, i / 2.0);
        tell(scene, ODD_POINTER_DRAG, gesture);
    }
    tell(scene, ODD_POINTER_RELEASE, gesture);
    return &g_array_index(odd_town_quarter(odd_town_document_town(scene->document), 0)->solids,
                          OddSolid, 0);
}

static const OddSolid *drag_handle(Scene *scene, OddGizmoPart part, OddVec by)
{
    OddVec handle;
    g_assert_true(odd_gizmo_find_handle(&scene->gizmo, part, &handle));
    return drag(scene, handle, by);
}

static void assert_one_step(Scene *scene)
{
    g_assert_true(odd_document_step(scene->document, ODD_UNDO));
    g_assert_null(odd_document_step_label(scene->document, ODD_UNDO));
}

/* The wall's face spans x from 300 to 500 and y from 160 to 240. The box is 5 m ahead and 5 m to
 * the left, and (600, 240) shows the ground at (60, 40). */
static void test_click(Scene *scene, const void *data)
{
    g_assert_cmpint(click_on(scene, 495, 165), ==, WALL);
    g_assert_cmpint(odd_document_selection(scene->document)->quarter, ==, 1);
    g_assert_cmpint(click_on(scene, 510, 165), ==, 0);
    g_assert_cmpint(click_on(scene, 320, 150), ==, 0);
    g_assert_cmpint(click_on(scene, 200, 260), ==, 3);
    g_assert_cmpint(click_on(scene, 600, 240), ==, 2);
    g_assert_cmpuint(click(scene, 320, 220, true)->refs->len, ==, 2);
    g_assert_cmpuint(click(scene, 600, 240, true)->refs->len, ==, 1);

    aim(scene, odd_vec(50, 50), 2, 0, true);
    g_assert_cmpint(click_on(scene, 200, 240), ==, 2);
}

static void test_layers(Scene *scene, const void *data)
{
    scene->settings.locked = ODD_LIST_BIT(ODD_LIST_SOLIDS);
    scene->settings.hidden = ODD_LIST_BIT(ODD_LIST_STREETS);
    g_assert_cmpint(click_on(scene, 400, 200), ==, 0);
    g_assert_cmpint(click_on(scene, 600, 240), ==, 0);
    g_assert_cmpint(click_on(scene, 200, 260), ==, 3);
}

/* From straight above, a ray down the notch of an L reaches the ground. */
static void test_outline(void)
{
    static const OddPoint corners[] = {{-1000, -1000}, {0, -1000},   {0, 0},
                                       {1000, 0},      {1000, 1000}, {-1000, 1000}};
    g_autoptr(GArray) ring = g_array_new(false, false, sizeof(OddPoint));
    g_array_append_vals(ring, corners, G_N_ELEMENTS(corners));
    OddSolid inn = {
        .id = 1, .height = 900, .at = {5000, 5000}, .size = {2000, 2000}, .outline = ring};
    g_autoptr(OddQuarter) quarter = odd_quarter_new(1, "Inn", (OddPoint){10000, 10000});
    odd_quarter_append(quarter, ODD_LIST_SOLIDS, &inn.object);
    const OddStyle *style = odd_style_builtin("old-town");
    OddRayHit hit;
    g_assert_false(odd_ray_pick(&(OddRay){{{55, 45}, 30}, .rise = -1}, quarter, style, NULL,
                                ODD_ALL_LISTS, &hit));
    g_assert_true(odd_ray_pick(&(OddRay){{{45.3, 45.1}, 30}, .rise = -1}, quarter, style, NULL,
                               ODD_ALL_LISTS, &hit));
    g_assert_cmpfloat_with_epsilon(hit.depth, 22, 2);
}

static void test_move(Scene *scene, const void *data)
{
    /* What is not selected is looked at, and not moved. */
    g_assert_cmpint(drag(scene, odd_vec(350, 220), odd_vec(60, 0))->at.x, ==, 5000);
    click_on(scene, 350, 220);
    const OddSolid *wall = drag(scene, odd_vec(350, 220), odd_vec(66, -40));
    g_assert_true(odd_point_equal(wall->at, (OddPoint){5330, 3700}));
    assert_one_step(scene);

    scene->settings.snaps = true;
    g_assert_cmpint(drag(scene, odd_vec(350, 220), odd_vec(66, 0))->at.x, ==, 5300);
    assert_one_step(scene);

    /* Its top is 20 m below, where a pixel covers 10 cm. */
    aim(scene, odd_vec(50, 39), 24, -90, false);
    wall = drag(scene, odd_vec(370, 203), odd_vec(-50, 30));
    g_assert_true(odd_point_equal(wall->at, (OddPoint){4500, 4200}));
}

/* The wall's middle is 11 m away, where a pixel covers 5.5 cm. */
static void test_raise_and_turn(Scene *scene, const void *data)
{
    click_on(scene, 350, 220);
    g_assert_cmpint(drag_handle(scene, ODD_GIZMO_RAISE, odd_vec(0, -40))->height, ==, 620);
    assert_one_step(scene);
    g_assert_cmpint(drag_handle(scene, ODD_GIZMO_RAISE, odd_vec(0, 300))->height, ==, 10);
    assert_one_step(scene);
    g_assert_cmpint(drag_handle(scene, ODD_GIZMO_TURN, odd_vec(-50, 0))->azimuth, ==, 2500);
    assert_one_step(scene);
    scene->settings.snaps = true;
    g_assert_cmpint(drag_handle(scene, ODD_GIZMO_TURN, odd_vec(50, 0))->azimuth, ==, 33000);

    OddVec handle;
    g_assert_cmpint(click_on(scene, 200, 260), ==, 3);
    g_assert_true(odd_gizmo_find_handle(&scene->gizmo, ODD_GIZMO_MOVE, &handle));
    g_assert_false(odd_gizmo_find_handle(&scene->gizmo, ODD_GIZMO_RAISE, &handle));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add("/gizmo/a-click-selects-what-it-shows", Scene, NULL, set_up, test_click, tear_down);
    g_test_add("/gizmo/locked-and-hidden-layers-are-passed", Scene, NULL, set_up, test_layers,
               tear_down);
    g_test_add_func("/gizmo/a-ray-goes-by-the-outline", test_outline);
    g_test_add("/gizmo/a-drag-moves-the-selection-in-one-step", Scene, NULL, set_up, test_move,
               tear_down);
    g_test_add("/gizmo/handles-raise-and-turn", Scene, NULL, set_up, test_raise_and_turn,
               tear_down);
    return g_test_run();
}
