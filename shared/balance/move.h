/* One thing that Make It Fair moves, and how it is done to a map. */
#pragma once

#include "shared/base/record.h"
#include "shared/tmx/tmx.h"
#include "shared/town/town.h"

typedef enum {
    ODD_MOVE_START, /* a side starts in another quarter; the places are those of the two spawns */
    ODD_MOVE_SPAWN,
    ODD_MOVE_GUN_BOX,
    ODD_MOVE_TOWER,
} OddMoveKind;

typedef struct {
    OddId quarter; /* 0 on a lane map */
    OddPoint at;   /* in hundredths of a metre or of a pixel */
} OddMovePlace;

typedef struct {
    OddMoveKind kind;
    OddSide side; /* whose it is, or whose start a box lies nearer */
    OddId object; /* 0 for a start */
    OddMovePlace from, to;
    const char *words; /* a translated sentence, interned; or NULL */
} OddMove;

extern const OddField odd_move_fields[];

/* `moves` is an array of OddMove that were found on this very map. A box that goes to another
 * quarter gets a new id there. */
void odd_moves_apply_to_town(const GArray *moves, OddTown *town);
void odd_moves_apply_to_lanes(const GArray *moves, OddTmx *map);
