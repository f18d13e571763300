/* A small lane map with rules of its own, in the test case's scratch folder. */
#pragma once

/* For a command line. The map is 1600 × 800 pixels, with the lanes "north" and "south", and a tank
 * factory for each side on each; blue's are at (200, 200) and (200, 600). Each side has 1000 to
 * spend, and 10 more each second. Everything costs 100 at first, and a level adds a half. */
#define TEST_DUEL "duel.tmx --rules rules"

/* The seventh and last unit, which is there only as JSON and a magenta image. */
#define TEST_NEW_UNIT 6

void put_duel(void);
