/* oddtown-play inside a test, on an unseen window: events go in through SDL's queue, and the test
 * says when a frame passes. Files are named as in the test case's scratch folder. */
#pragma once

#include "runtime/games/town.h"
#include "runtime/play/loop.h"

typedef struct {
    OddPlayOptions options;
    OddApp *app;
} TestPlayer;

/* `arguments` are split as by a shell. One frame has passed. */
TestPlayer *test_player_new(const char *arguments);

/* Quits as the program does. */
void test_player_free(TestPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestPlayer, test_player_free)

/* With none, so that the events are taken and the match stands still. */
void test_player_pass(TestPlayer *player, double seconds);

/* Presses and releases each key in turn. They are SDL's names, with spaces between. */
void test_player_tap(TestPlayer *player, const char *keys);
void test_player_hold(TestPlayer *player, const char *key, bool down);
void test_player_type(TestPlayer *player, const char *text);

/* At a share of the window's width and height. */
void test_player_click(TestPlayer *player, double x, double y);

/* Goes down the menu to the row with that label. The second also presses it. */
void test_player_focus(TestPlayer *player, const char *label);
void test_player_choose(TestPlayer *player, const char *label);

/* The menu's title, or NULL in a match. */
const char *test_player_page(const TestPlayer *player);

const OddMatch *test_player_match(const TestPlayer *player);
const OddPerson *test_player_blue(const TestPlayer *player);

/* Lets a few ticks pass. Fails, blaming `what`, if the wait that began at the monotonic time
 * `since` has gone on for too long. */
void test_player_wait(TestPlayer *player, gint64 since, const char *what);

#define test_play_until(player, condition)                                                         \
    for (gint64 since = g_get_monotonic_time(); !(condition);)                                     \
    test_player_wait((player), since, G_STRLOC ": " #condition)
