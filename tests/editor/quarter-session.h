/* The fixture of a test that edits a quarter in the real editor: a ring of three corridors, with a
 * kiosk in the first. Places are in that quarter's metres. */
#pragma once

#include "shared/town/town.h"
#include "tests/support/editor.h"
#include "tests/support/towns.h"

enum {
    LENGTH = 60, /* of a corridor, in metres */
    BREADTH = 20,
    KIOSK = TEST_EAST_NODE + 1,
};

#define KIOSK_PLACE odd_vec(20, 13.5)
#define UNMODIFIED "^harbour – "
#define MODIFIED "^• harbour – "

typedef struct {
    const char *editor, *play;
} Programs;

typedef struct {
    const Programs *programs;
    TestDisplay *display;
    char *path, *original; /* of the town, and its text at first */
    OddVec origin;         /* the pixel at the first quarter's north-west corner */
    double scale;          /* pixels to a metre */
    TestEditorFlags flags;
} Session;

void set_up(Session *session, const void *programs);
void tear_down(Session *session, const void *programs);

/* With everything selected, the highlights span the quarter, and their height gives the scale. */
bool find_quarter(Session *session);

TestPixel pixel(const Session *session, OddVec metres);
void click(Session *session, OddVec metres);
void drag(Session *session, OddVec from, OddVec to);
void launch(Session *session, const char *path);

/* Opens the town, and clicks the blue start in its graph. */
void open_quarter(Session *session);

OddTown *load(const char *path);
const OddSolid *find_solid(const OddTown *town, OddId id);

/* Waits for the town to be modified, and saves it. */

/* Waits for a change, saves it, and gives a new town from the file. */
OddTown *save(Session *session);
