/* A match of the town game on its screen, with no window: keys go in, and pictures come out. */
#pragma once

#include "runtime/games/town.h"
#include "runtime/play/kit/screen.h"
#include "tests/support/gl.h"
#include "tests/support/seats.h"

typedef struct {
    TestGl *gl;
    OddMatch *whole;
    OddContent content;
    OddTownMatch *match;
    OddScreenContext context;
    OddScreen *screen;
    OddFrame frame;
    OddClock clock;
} TestSeat;

/* The user watches unless a side is human. The hints have all been seen. */
TestSeat *test_seat_new(const OddTown *town, const OddTownRules *rules, const OddSetup *setup,
                        int width, int height);
void test_seat_free(TestSeat *seat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestSeat, test_seat_free)

/* Presses or releases the action's first binding. */
void test_seat_hold(TestSeat *seat, OddPlayAction action, bool down);

/* Presses and releases it, and lets the screen take that without playing a tick. */
void test_seat_tap(TestSeat *seat, OddPlayAction action);

void test_seat_play(TestSeat *seat, int ticks);

/* Draws a frame, and leaves it in the framebuffer. */
void test_seat_draw(TestSeat *seat);
TestPicture *test_seat_picture(TestSeat *seat);
