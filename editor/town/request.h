/* An edit of a town that may build or rebuild quarters, as the user asks for it. */
#pragma once

#include "editor/document/town/graph-commands.h"
#include "generator/quarter/build.h"
#include "shared/town/problem.h"

typedef enum {
    ODD_REQUEST_ADD, /* beside `from`, at `place` if it `has_place` */
    ODD_REQUEST_ADD_EMPTY,
    ODD_REQUEST_LINK,  /* `from` and `to` */
    ODD_REQUEST_DOORS, /* for each selected link */
    ODD_REQUEST_DELETE,
    ODD_REQUEST_FIX, /* `problem` */
    ODD_REQUEST_FIX_ALL,
    ODD_REQUEST_REROLL_SELECTION,
    ODD_REQUEST_FILL, /* the selected areas, in `style` */
    /* These are for the open quarter, or else for each selected one. */
    ODD_REQUEST_RESTYLE,
    ODD_REQUEST_PATTERN,
    ODD_REQUEST_REROLL,
    ODD_REQUEST_EMPTY,
    ODD_REQUEST_RESIZE,
} OddRequestKind;

typedef struct {
    OddRequestKind kind;
    OddId from, to;
    bool mirror; /* of a new link */
    bool has_place;
    OddPoint place;
    const char *style; /* interned */
    OddStage stage;
    OddPoint size;
    OddPattern pattern;
    bool by_doors;
    OddProblem problem; /* the request takes references of its own to the messages */
} OddTownRequest;

struct _OddPage;

/* Carries it out as one step, on another thread if it could hold up a frame, or shows why not. */
void odd_town_request(struct _OddPage *page, OddTownRequest request);
