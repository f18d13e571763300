#include "runtime/play/town/hints.h"
#include "runtime/play/town/news.h"
#include "runtime/play/town/poses.h"
#include "runtime/play/town/rig.h"
#include "runtime/play/town/thoughts.h"
#include "tests/runtime/play/town/seat.h"
#include "tests/support/towns.h"

#define LENGTH 60.0
#define EAST 90
#define LONG_ENOUGH 100 /* seconds, for a boom to settle */

static const OddBounds everywhere = {{0, 0}, {1, 1}};
static const OddBounds middle = {{0.3, 0.3}, {0.7, 0.7}};

/* Three corridors in a ring, whose first link mirrors. */
static OddTown *ring_new(void)
{
    OddTown *town = test_ring(3, LENGTH);
    g_array_index(town->links, OddLink, 0).mirror = true;
    return town;
}

static TestSeat *seat_in(const OddTown *town, const char *blue, guint quarter, OddVec at)
{
    OddTownRules rules = odd_town_rules_default();
    rules.walkers = rules.max_guards = 0;
    rules.protection = 0;
    OddSetup setup = test_setup(0, ODD_MAP_TOWN, blue, "idle");
    setup.start = (OddStart){odd_town_quarter(town, quarter)->id, at, EAST};
    return test_seat_new(town, &rules, &setup, 480, 360);
}

static TestSeat *seat_with(const char *blue, guint quarter, OddVec at)
{
    g_autoptr(OddTown) town = ring_new();
    return seat_in(town, blue, quarter, at);
}

static TestSeat *seat_at(guint quarter, double x, double y)
{
    return seat_with("human", quarter, odd_vec(x, y));
}

static void hold_for(TestSeat *seat, OddPlayAction action, int ticks)
{
    test_seat_hold(seat, action, true);
    test_seat_play(seat, ticks);
    test_seat_hold(seat, action, false);
}

/* Of the pixels in a region, the share that are of nearly that colour. */
static double share_of(const TestPicture *picture, OddBounds region, OddColour colour)
{
    gsize count = (gsize)picture->width * picture->height;
    g_autofree guint32 *pixels = g_new(guint32, count);
    for (gsize i = 0; i < count; i++)
        pixels[i] = lroundf(colour.red * 255) << 16 | lroundf(colour.green * 255) << 8 |
                    lroundf(colour.blue * 255);
    TestPicture plain = {picture->width, picture->height, pixels};
    return 1 - test_picture_difference(picture, &plain, region);
}

static void test_right_is_as_seen(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, LENGTH - 2, 10);
    const OddBody *body = &seat->match->people[ODD_BLUE].body;
    hold_for(seat, ODD_ACTION_RIGHT, 10);
    g_assert_cmpfloat(body->place.at.y, >, 10.2);

    hold_for(seat, ODD_ACTION_FORWARD, 60);
    g_assert_true(body->mirrored);
    double y = body->place.at.y;
    hold_for(seat, ODD_ACTION_RIGHT, 10);
    g_assert_cmpfloat(body->place.at.y, <, y - 0.2);

    /* A quarter of a second at 120 degrees a second, anticlockwise on the map. */
    hold_for(seat, ODD_ACTION_TURN_RIGHT, 15);
    g_assert_cmpfloat_with_epsilon(odd_azimuth(body->facing), EAST - 30, 0.01);
}

static void test_god_mode_toggles(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, 10, 10);
    for (int taps = 1; taps <= 2; taps++) {
        test_seat_tap(seat, ODD_ACTION_GOD_MODE);
        test_seat_play(seat, 5);
        g_assert_cmpint(seat->match->people[ODD_BLUE].god, ==, taps == 1);
    }
}

static void test_turn_shows_before_its_tick(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, 10, 10);
    g_autoptr(TestPicture) before = test_seat_picture(seat);
    seat->frame.seconds = 0.25;
    test_seat_tap(seat, ODD_ACTION_TURN_LEFT);
    g_autoptr(TestPicture) at_once = test_seat_picture(seat);
    test_seat_play(seat, 1);
    g_autoptr(TestPicture) after = test_seat_picture(seat);
    g_assert_cmpfloat(test_picture_difference(before, at_once, everywhere), >, 0.2);
    g_assert_cmpfloat(test_picture_difference(at_once, after, everywhere), <, 0.01);
}

static void test_pose_is_smooth_through_gate(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, LENGTH - 2, 12);
    const OddPerson *leader = &seat->match->people[ODD_BLUE];
    g_autoptr(OddPoses) poses = odd_poses_new(seat->match);
    double short_of_gate = 0;
    while (leader->body.crossings == 0) {
        short_of_gate = LENGTH - leader->body.place.at.x;
        hold_for(seat, ODD_ACTION_FORWARD, 1);
        odd_poses_record(poses, seat->match);
    }
    OddPose pose = odd_poses_get(poses, seat->match, ODD_BLUE, 0);
    g_assert_cmpuint(pose.body.place.quarter, ==, 1);
    g_assert_cmpfloat_with_epsilon(pose.body.place.at.x, -short_of_gate, 1e-9);
    g_assert_cmpfloat_with_epsilon(pose.body.place.at.y, 8, 1e-9);
    g_assert_cmpfloat_with_epsilon(pose.turn, 0, 1e-9);
}

static OddWorld *world_new(void)
{
    g_autoptr(OddTown) town = ring_new();
    return odd_world_new(town, odd_town_rules_default().cover_height, "town", NULL);
}

static void test_boom_stops_short_of_wall(void)
{
    g_autoptr(OddWorld) world = world_new();
    /* Its back is to the north wall, whose face is at y = 4. */
    OddBody body = {.place = {0, {20, 6}}, .facing = {0, 1}};
    OddBoom boom = {0};
    OddCamera camera = odd_boom_follow(&boom, world, &body, ODD_MOUNT_BEHIND, 0, LONG_ENOUGH);
    g_assert_cmpfloat(camera.at.y, >=, 4 + ODD_CAMERA_CLEARANCE);
    g_assert_cmpfloat(camera.at.y, <, 4.4);
    g_assert_false(odd_boom_is_in_head(&boom));

    body.place.at.y = 4.5;
    odd_boom_follow(&boom, world, &body, ODD_MOUNT_BEHIND, 0, ODD_TICK_SECONDS);
    g_assert_true(odd_boom_is_in_head(&boom));
}

static void test_boom_passes_post(void)
{
    g_autoptr(OddTown) town = ring_new();
    test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_PROP, odd_vec(20, 14),
                   odd_vec(0.4, 0.4), 5);
    g_autoptr(OddWorld) world =
        odd_world_new(town, odd_town_rules_default().cover_height, "town", NULL);
    for (int step = 0; step < 50; step++) {
        OddBody body = {.place = {0, {21 + step / 10.0, 14}}, .facing = {1, 0}};
        OddBoom boom = {0};
        OddCamera camera = odd_boom_follow(&boom, world, &body, ODD_MOUNT_BEHIND, 0, LONG_ENOUGH);
        g_assert_cmpfloat(fabs(camera.at.x - 20), >, 0.2 + ODD_CAMERA_CLEARANCE - 1e-6);
        g_assert_cmpfloat(body.place.at.x - camera.at.x, >, boom.back - 1.1);
    }
}

static void test_boom_reaches_through_gate(void)
{
    g_autoptr(OddWorld) world = world_new();
    OddBody body = {.place = {1, {1, 8}}, .facing = {1, 0}, .mirrored = true};
    OddBoom boom = {0};
    OddCamera camera = odd_boom_follow(&boom, world, &body, ODD_MOUNT_BEHIND, 0, LONG_ENOUGH);
    g_assert_cmpuint(camera.quarter, ==, 0);
    g_assert_cmpfloat_with_epsilon(camera.at.x, LENGTH + 1 - boom.back, 1e-6);
    g_assert_cmpfloat_with_epsilon(camera.at.y, 12, 1e-6);
    g_assert_false(camera.mirrored);
}

static OddCamera camera_behind(const OddWorld *world, OddBody body)
{
    return odd_boom_follow(&(OddBoom){0}, world, &body, ODD_MOUNT_BEHIND, 0, LONG_ENOUGH);
}

static void test_boom_and_doors(void)
{
    g_autoptr(OddTown) town = test_door_ring(2.4, 0, true);
    g_autoptr(OddWorld) world =
        odd_world_new(town, odd_town_rules_default().cover_height, "town", NULL);
    /* A metre out of the door in the wall, with a boom of 4.2 m. */
    OddCamera camera = camera_behind(world, (OddBody){{0, {30, 5}}, {0, 1}});
    g_assert_cmpuint(camera.quarter, ==, 1);
    g_assert_cmpfloat_with_epsilon(camera.at.x, 70 - 3.2, 1e-6);
    g_assert_true(camera.mirrored);

    camera = camera_behind(world, (OddBody){{1, {72, 13}}, {1, 0}});
    g_assert_cmpuint(camera.quarter, ==, 1);
    g_assert_cmpfloat(camera.at.x, >=, 70 + ODD_CAMERA_CLEARANCE);
}

static void test_flight_and_doors(void)
{
    g_autoptr(OddTown) town = test_door_ring(2.4, 0, false);
    g_autoptr(OddWorld) world =
        odd_world_new(town, odd_town_rules_default().cover_height, "town", NULL);
    OddFlight low = {{{1, {67, 13}}, {1, 0}}, 2}, high = {low.body, 5};
    odd_flight_move(&low, world, 0, 6, 0);
    g_assert_cmpuint(low.body.place.quarter, ==, 0);
    g_assert_cmpfloat_with_epsilon(low.body.place.at.y, 7, 1e-6);
    odd_flight_move(&high, world, 0, 6, 0);
    g_assert_cmpuint(high.body.place.quarter, ==, 1);
    g_assert_cmpfloat_with_epsilon(high.body.place.at.x, 73, 1e-6);
}

/* How much of a region the names and the credit change, at a place and after so many seconds. */
static double shown_text(OddVec at, int seconds, OddPlayAction tap, OddBounds region)
{
    g_autoptr(OddTown) town = ring_new();
    TestPicture *pictures[2];
    for (int named = 0; named <= 1; named++) {
        g_autoptr(TestSeat) seat = seat_in(town, "human", 1, at);
        test_seat_play(seat, seconds * ODD_TICKS_PER_SECOND);
        test_seat_tap(seat, tap);
        pictures[named] = test_seat_picture(seat);
        g_free(town->credit);
        town->credit = g_strdup("From a survey of <1850>");
        g_array_index(odd_town_edit_quarter(town, 1)->streets, OddStreet, 0).name = "Elm Row";
    }
    double difference = test_picture_difference(pictures[0], pictures[1], region);
    test_picture_free(pictures[0]);
    test_picture_free(pictures[1]);
    return difference;
}

static void test_street_and_credit(void)
{
    static const OddBounds under_place = {{0, 0.1}, {0.15, 0.17}}, top_right = {{0.7, 0}, {1, 0.1}};
    static const OddVec on_street = {20, 10};
    g_assert_cmpfloat(shown_text(on_street, 0, ODD_ACTION_ACT, under_place), >, 0.2);
    g_assert_cmpfloat(shown_text(on_street, 0, ODD_ACTION_ACT, top_right), >, 0.02);
    g_assert_cmpfloat(shown_text(on_street, 11, ODD_ACTION_ACT, top_right), ==, 0);
    g_assert_cmpfloat(shown_text(on_street, 11, ODD_ACTION_TOWN_MAP, top_right), >, 0.02);
}

static void test_flight_passes_gates_not_walls(void)
{
    g_autoptr(OddWorld) world = world_new();
    OddFlight flight = {{.place = {0, {LENGTH - 5, 10}}, .facing = {1, 0}}, 3};
    odd_flight_move(&flight, world, 0, 15, 0);
    g_assert_cmpuint(flight.body.place.quarter, ==, 1);
    g_assert_cmpfloat_with_epsilon(flight.body.place.at.x, 10, 1e-6);
    g_assert_true(flight.body.mirrored);

    odd_flight_move(&flight, world, 0, 0, 50);
    g_assert_cmpfloat_with_epsilon(flight.body.place.at.y, 4 + ODD_CAMERA_CLEARANCE, 0.06);
    odd_flight_move(&flight, world, 90, 20, 0);
    odd_flight_move(&flight, world, 0, 0, 50);
    g_assert_cmpfloat_with_epsilon(flight.body.place.at.y, 0, 0.06);
}

/* The last message after that event; the news owns it. */
static const char *tell(OddNews *news, OddTownMatch *match, OddTownEvent event)
{
    g_array_append_val(g_array_set_size(match->events, 0), event);
    odd_news_see_tick(news, match, (double[ODD_MAX_SEATS]){0, 0});
    g_array_set_size(match->events, 0);
    guint count = news->messages->len;
    return count ? g_array_index(news->messages, OddMessage, count - 1).text : NULL;
}

static void test_messages(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, 10, 10);
    OddTownMatch *match = seat->match;
    g_autoptr(OddNews) news = odd_news_new(&seat->content, ODD_BLUE);
    g_assert_null(tell(news, match, (OddTownEvent){ODD_EVENT_HEAL, .who = ODD_YELLOW}));
    g_autofree char *captured =
        g_strconcat("You captured ", odd_town_quarter(seat->match->world->town, 1)->name, NULL);
    g_assert_cmpstr(tell(news, match, (OddTownEvent){ODD_EVENT_CAPTURE, {1}, ODD_BLUE}), ==,
                    captured);
    for (int i = 0; i < 10; i++)
        g_assert_cmpstr(
            tell(news, match, (OddTownEvent){ODD_EVENT_DEATH, .who = ODD_YELLOW, .amount = 2}), ==,
            "Yellow was killed and lost 2 quarters");
    g_assert_cmpuint(news->messages->len, ==, ODD_MOST_MESSAGES);

    match->tick += odd_ticks(ODD_MESSAGE_SECONDS + 1);
    g_assert_null(tell(news, match, (OddTownEvent){ODD_EVENT_SHOT}));
}

static void test_hit_bearing(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, 10, 10);
    g_autoptr(OddNews) news = odd_news_new(&seat->content, ODD_BLUE);
    OddTownEvent from_south = {ODD_EVENT_HIT, {0}, ODD_BLUE, ODD_YELLOW, .direction = {0, 1}};
    tell(news, seat->match, from_south);
    g_assert_cmpfloat_with_epsilon(news->hits[ODD_BLUE].bearing, 90, 1e-6);
    odd_news_see_tick(news, seat->match, (double[ODD_MAX_SEATS]){30, 0});
    g_assert_cmpfloat_with_epsilon(news->hits[ODD_BLUE].bearing, 60, 1e-6);

    seat->match->people[ODD_BLUE].body.mirrored = true;
    tell(news, seat->match, from_south);
    g_assert_cmpfloat_with_epsilon(news->hits[ODD_BLUE].bearing, -90, 1e-6);
}

static void test_hints_come_once(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, 10, 10);
    g_autoptr(OddSettings) settings = odd_settings_new();
    static const OddHint expected[] = {ODD_HINT_CONTROLS, ODD_HINT_FLAGS, ODD_HINT_GATES,
                                       ODD_NO_HINT};
    OddHints hints = {0};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        odd_hints_see_tick(&hints, seat->match, ODD_BLUE, settings);
        g_assert_cmpint(hints.shown, ==, expected[i]);
        seat->match->tick += odd_ticks(ODD_HINT_SECONDS);
    }
    OddHints next_match = {0};
    seat->match->scores[ODD_BLUE].quarters = 2;
    odd_hints_see_tick(&next_match, seat->match, ODD_BLUE, settings);
    g_assert_cmpint(next_match.shown, ==, ODD_HINT_DYING);
}

static void test_hints_name_keys(void)
{
    g_autoptr(OddSettings) settings = odd_settings_new();
    g_autoptr(OddInput) input = odd_input_new(settings);
    odd_settings_bind(settings, ODD_ACTION_ACT, 0, (OddBinding){ODD_BINDING_KEY, SDL_SCANCODE_F9});
    g_autofree char *text = odd_hint_text(ODD_HINT_FLAGS, ODD_BLUE, input);
    g_assert_nonnull(strstr(text, "hold [F9]"));
}

static void test_route_goes_on_beyond_gate(void)
{
    g_autoptr(TestSeat) seat = seat_with("greedy", 0, odd_vec(LENGTH - 8, 10));
    /* With no enemy in sight, it sets off at once. */
    seat->match->people[ODD_YELLOW].alive = false;
    test_seat_play(seat, 30);
    g_autoptr(GArray) patches = g_array_new(false, false, sizeof(OddScenePatch));
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(OddSceneLine));
    odd_thoughts_shapes(seat->match, 1, patches, lines);
    g_assert_cmpuint(patches->len, ==, 0);
    g_assert_cmpuint(lines->len, >, 0);
    OddVec from = g_array_index(lines, OddSceneLine, 0).from;
    OddVec to = g_array_index(lines, OddSceneLine, lines->len - 1).to;
    g_assert_cmpfloat(odd_vec_distance(from, odd_vec(0, 10)), <, 1e-6);
    g_assert_cmpfloat(odd_vec_distance(to, odd_vec(LENGTH / 2, 6)), <, 1.5);
}

static void test_capture_shows_bar(void)
{
    static const OddBounds under_score = {{0.32, 0.15}, {0.68, 0.18}};
    g_autoptr(TestSeat) seat = seat_at(1, LENGTH / 2 + 1, 6);
    double shares[3];
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        g_autoptr(TestPicture) picture = test_seat_picture(seat);
        shares[i] = share_of(picture, under_score, odd_side_colour(ODD_BLUE));
        hold_for(seat, ODD_ACTION_ACT, odd_ticks(2));
    }
    g_assert_cmpfloat(shares[0], ==, 0);
    g_assert_cmpfloat(shares[1], >, 0.05);
    g_assert_cmpfloat_with_epsilon(shares[2] / shares[1], 2, 0.2);
}

static void test_map_follows_mirror(void)
{
    static const OddBounds left = {{0.15, 0.44}, {0.45, 0.5}}, right = {{0.55, 0.44}, {0.85, 0.5}};
    for (int mirrored = 0; mirrored <= 1; mirrored++) {
        g_autoptr(TestSeat) seat = seat_at(1, 8, 10);
        seat->match->people[ODD_BLUE].body.mirrored = mirrored;
        test_seat_tap(seat, ODD_ACTION_QUARTER_MAP);
        g_autoptr(TestPicture) west = test_seat_picture(seat);
        seat->match->people[ODD_BLUE].body.facing = odd_vec(-1, 0);
        g_autoptr(TestPicture) turned = test_seat_picture(seat);
        /* On the map, only the player's arrow has changed. */
        OddBounds with = mirrored ? right : left, without = mirrored ? left : right;
        g_assert_cmpfloat(test_picture_difference(west, turned, with), >, 0);
        g_assert_cmpfloat(test_picture_difference(west, turned, without), ==, 0);
    }
}

static void test_map_key(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, 40, 10);
    g_autoptr(TestPicture) closed = test_seat_picture(seat);
    test_seat_tap(seat, ODD_ACTION_TOWN_MAP);
    test_seat_play(seat, 60);
    g_autoptr(TestPicture) tapped = test_seat_picture(seat);
    g_assert_cmpfloat(test_picture_difference(closed, tapped, middle), >, 0.8);

    test_seat_tap(seat, ODD_ACTION_TOWN_MAP);
    hold_for(seat, ODD_ACTION_TOWN_MAP, 60);
    g_autoptr(TestPicture) held = test_seat_picture(seat);
    g_assert_cmpfloat(test_picture_difference(closed, held, middle), >, 0.8);
    test_seat_play(seat, 1);
    g_autoptr(TestPicture) released = test_seat_picture(seat);
    g_assert_cmpfloat(test_picture_difference(closed, released, middle), <, 0.05);
}

static void test_watching_changes_sides(void)
{
    static const OddBounds owner_mark = {{0.035, 0.045}, {0.065, 0.09}};
    g_autoptr(TestSeat) seat = seat_with("idle", 0, odd_vec(10, 10));
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        g_autoptr(TestPicture) picture = test_seat_picture(seat);
        g_assert_cmpfloat(share_of(picture, owner_mark, odd_side_colour(side)), >, 0.1);
        test_seat_tap(seat, ODD_ACTION_WATCH_NEXT);
    }
    g_assert_false(seat->screen->type->wants_mouse(seat->screen));
    test_seat_tap(seat, ODD_ACTION_FREE_CAMERA);
    g_assert_true(seat->screen->type->wants_mouse(seat->screen));
}

static void test_card_of_leader_with_no_tasks(void)
{
    static const OddBounds card = {{0.8, 0.04}, {0.95, 0.12}};
    g_autoptr(TestSeat) seat = seat_with("greedy", 0, odd_vec(10, 10));
    g_autoptr(TestPicture) plain = test_seat_picture(seat);
    test_seat_tap(seat, ODD_ACTION_AI_OVERLAY);
    g_assert_cmpuint(odd_person_count_tasks(&seat->match->people[ODD_BLUE]), ==, 0);
    g_autoptr(TestPicture) shown = test_seat_picture(seat);
    g_assert_cmpfloat(test_picture_difference(plain, shown, card), >, 0.8);
}

static void test_long_wait_is_hurried(void)
{
    g_autoptr(TestSeat) seat = seat_at(0, 10, 10);
    test_seat_play(seat, 1);
    g_assert_cmpint(seat->clock.pace, ==, 0);

    OddPerson *leader = &seat->match->people[ODD_BLUE];
    seat->match->scores[ODD_BLUE].deaths = 2;
    leader->alive = false;
    leader->since = seat->match->tick;
    test_seat_play(seat, 19 * ODD_TICKS_PER_SECOND);
    g_assert_cmpint(seat->clock.pace, ==, 3);
    test_seat_play(seat, 2 * ODD_TICKS_PER_SECOND);
    g_assert_false(leader->alive);
    g_assert_cmpint(seat->clock.pace, ==, 0);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc test;
    } tests[] = {
        {"/screen/controls/right-is-as-seen-when-mirrored", test_right_is_as_seen},
        {"/screen/controls/god-mode-toggles", test_god_mode_toggles},
        {"/screen/controls/turn-shows-before-its-tick", test_turn_shows_before_its_tick},
        {"/screen/poses/are-smooth-through-a-mirror-gate", test_pose_is_smooth_through_gate},
        {"/screen/boom/stops-short-of-a-wall", test_boom_stops_short_of_wall},
        {"/screen/boom/passes-a-post-but-never-ends-in-it", test_boom_passes_post},
        {"/screen/boom/reaches-back-through-a-gate", test_boom_reaches_through_gate},
        {"/screen/boom/reaches-into-a-door-but-not-through-its-back", test_boom_and_doors},
        {"/screen/flight/goes-through-a-door-or-over-it", test_flight_and_doors},
        {"/screen/hud/names-the-street-and-gives-credit", test_street_and_credit},
        {"/screen/flight/passes-gates-but-not-walls", test_flight_passes_gates_not_walls},
        {"/screen/news/tells-of-captures-and-deaths-for-a-while", test_messages},
        {"/screen/news/points-at-the-shooter-as-seen", test_hit_bearing},
        {"/screen/hints/come-once-and-when-they-matter", test_hints_come_once},
        {"/screen/hints/name-keys-as-bound", test_hints_name_keys},
        {"/screen/thoughts/route-goes-on-beyond-a-gate", test_route_goes_on_beyond_gate},
        {"/screen/thoughts/leader-with-no-tasks-has-a-card", test_card_of_leader_with_no_tasks},
        {"/screen/death/long-wait-is-hurried-but-for-its-end", test_long_wait_is_hurried},
        {"/screen/watching/follows-either-leader", test_watching_changes_sides},
        {"/screen/hud/capture-bar-grows-with-time", test_capture_shows_bar},
        {"/screen/maps/quarter-follows-a-mirrored-view", test_map_follows_mirror},
        {"/screen/maps/tap-keeps-open-and-hold-glances", test_map_key},
    };
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add_func(tests[i].path, tests[i].test);
    return g_test_run();
}
