#include "tests/editor/quarter-session.h"

#include "editor/town/tools/pick.h"
#include "shared/pack/pack.h"
#include "tests/support/environment.h"
#include "tests/support/hex.h"

void set_up(Session *session, const void *programs)
{
    g_autoptr(OddTown) town = test_ring(3, LENGTH);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    g_assert_cmpint(test_add_solid(quarter, ODD_SOLID_BUILDING, KIOSK_PLACE, odd_vec(4, 3), 5), ==,
                    KIOSK);
    g_array_set_size(quarter->streets, 0);
    *session = (Session){programs, test_display_new(1280, 800), .original = test_town_text(town)};
    session->path = test_write("harbour.town.json", session->original);
}

void tear_down(Session *session, const void *programs)
{
    test_display_free(session->display);
    g_free(session->path);
    g_free(session->original);
}

bool find_quarter(Session *session)
{
    const double outline = 3;
    TestPixel corners[2];
    if (!test_display_find_colour(session->display, test_hex(ODD_SELECTION_COLOUR), corners))
        return false;
    OddVec first = {corners[0].x, corners[0].y}, last = {corners[1].x, corners[1].y};
    session->scale = (last.y - first.y - outline) / BREADTH;
    session->origin =
        odd_vec_step(odd_vec_lerp(first, last, 0.5), odd_vec(LENGTH, BREADTH), -session->scale / 2);
    return fabs((last.x - first.x) / session->scale - LENGTH) < 3;
}

TestPixel pixel(const Session *session, OddVec metres)
{
    OddVec at = odd_vec_step(session->origin, metres, session->scale);
    return (TestPixel){(int)lround(at.x), (int)lround(at.y)};
}

void click(Session *session, OddVec metres)
{
    test_display_click(session->display, pixel(session, metres));
}

void drag(Session *session, OddVec from, OddVec to)
{
    test_display_drag(session->display, pixel(session, from), pixel(session, to));
}

/* Clicks it and opens it, unless that has worked already. */
static bool enter_blue_start(TestDisplay *display)
{
    TestPixel ring;
    if (test_display_has_window(display, UNMODIFIED "Corridor 1$"))
        return true;
    if (test_display_find_middle(display, test_hex(odd_side_colour(ODD_BLUE)), &ring))
        test_display_do(display, "mousemove %d %d click 1 key Return", ring.x, ring.y);
    return false;
}

void launch(Session *session, const char *path)
{
    test_editor_launch(session->display, session->programs->editor, path, session->flags);
}

void open_quarter(Session *session)
{
    TestDisplay *display = session->display;
    launch(session, session->path);
    test_display_enter_window(display, UNMODIFIED "Town Graph$");
    test_wait_until(display, enter_blue_start(display));
    test_display_do(display, "key ctrl+a");
    test_wait_until(display, find_quarter(session));
    test_display_do(display, "key Escape");
}

OddTown *load(const char *path)
{
    g_autoptr(GError) error = NULL;
    OddTown *town = odd_open_town(path, NULL, NULL, &error);
    g_assert_no_error(error);
    return town;
}

const OddSolid *find_solid(const OddTown *town, OddId id)
{
    return (const OddSolid *)odd_ref_find((OddRef){ODD_LIST_SOLIDS, id}, odd_town_quarter(town, 0));
}

OddTown *save(Session *session)
{
    test_editor_wait(session->display, MODIFIED);
    test_editor_press(session->display, "ctrl+s", UNMODIFIED);
    return load(session->path);
}
