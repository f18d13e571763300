/* The state of a lane game, and the tick that changes it. A battle is one block that points only to
 * its field, so a copy is a snapshot. */
#pragma once

#include "runtime/lanes/battlefield.h"
#include "shared/base/outcome.h"

#define ODD_MOST_MONEY 2000000000
#define ODD_FAR_BEHIND (G_MININT32 / 4)

/* Counts from 1 within a side, so the lesser is the older. */
typedef guint32 OddUnitId;

typedef enum {
    ODD_PIECE_NONE,
    ODD_PIECE_BASE,
    ODD_PIECE_POST,
    ODD_PIECE_UNIT,
} OddPieceKind;

/* Something that fights, as it stood at one moment. */
typedef struct {
    guint8 kind; /* an OddPieceKind */
    guint8 side, lane;
    guint8 index;      /* of a post in its half, or of a unit in its force */
    guint8 type, file; /* a unit's */
    OddUnitId id;      /* likewise */
    OddSpan place;
} OddPiece;

typedef struct {
    OddUnitId id;
    guint8 type, file;
    guint8 levels[ODD_N_STATS]; /* its factory's when it was made */
    bool engaged;               /* an enemy was in range in the last tick, so it stood */
    OddStats stats;
    OddSpan place;
    OddSpan stride; /* how far the last tick took it */
    gint32 health;
    OddTick next_attack;
} OddUnit;

/* A base, a factory or a tower. It has fallen when its health is 0. */
typedef struct {
    gint32 health;
    OddTick next_attack;
    gint32 mendings; /* repairs and rebuildings so far */
} OddStructure;

/* One side on one lane. */
typedef struct {
    guint8 unit; /* the type that its factory makes */
    guint8 levels[ODD_N_STATS];
    OddStats stats;   /* of the next unit */
    OddTick progress; /* toward it, up to stats.spawn_ticks */
    OddStructure posts[ODD_MAX_POSTS];
    OddSpan front; /* how far the foremost nose reaches, or ODD_FAR_BEHIND with no units */
    guint n_units;
    OddUnit units[ODD_MAX_UNITS]; /* oldest first, which within a file is front first */
} OddForce;

typedef struct {
    OddForce forces[ODD_N_SIDES];
} OddLaneFront;

/* What a side has apart from its lanes. */
typedef struct {
    gint32 money;
    guint8 income_level;
    double income_factor;
    OddStructure base;
    OddUnitId last_id;
} OddCamp;

typedef struct {
    const OddBattlefield *field;
    guint n_lanes;
    OddTick tick; /* how many have been played */
    OddOutcome outcome;
    OddCamp camps[ODD_N_SIDES];
    OddLaneFront fronts[]; /* by lane */
} OddBattle;

typedef enum {
    ODD_BATTLE_PURCHASE, /* by the actor's side: `purchase`, for `amount` */
    ODD_BATTLE_INCOME,   /* to the actor's side: `amount` */
    ODD_BATTLE_SPAWN,    /* of the actor */
    ODD_BATTLE_SHOT,     /* by the actor at the target, doing `amount` */
    ODD_BATTLE_FALL,     /* of the actor */
} OddBattleEventKind;

typedef struct {
    OddBattleEventKind kind;
    OddPiece actor, target;
    OddPurchase purchase;
    gint32 amount;
} OddBattleEvent;

/* The field must outlive it. Both are to g_free(). Each factory begins with a unit ready. */
OddBattle *odd_battle_new(const OddBattlefield *field);
OddBattle *odd_battle_copy(const OddBattle *battle);

/* Plays one tick, unless the battle is over: purchases, income, attacks, moves, new units. A
 * purchase that the shop refuses does nothing. `purchases` and `events` may each be NULL, and
 * `events` gains each OddBattleEvent. */
void odd_battle_step(OddBattle *battle, const OddPurchase purchases[ODD_N_SIDES], GArray *events);

/* What a side's money grows by every field->income_ticks, at that level of income. */
gint32 odd_battle_income(const OddBattle *battle, OddSide side, int level);

/* Whether an enemy unit is at that place of the side's, or past it. */
bool odd_battle_is_overrun(const OddBattle *battle, guint lane, OddSide side, OddSpan place);

/* Puts the force's next unit at `place`, which is behind all others of that file. */
OddUnit *odd_battle_add_unit(OddBattle *battle, guint lane, OddSide side, OddSpan place,
                             guint file);

/* Where it is on the map. */
OddVec odd_piece_at(const OddBattlefield *field, OddPiece piece);

/* Of a length that is not negative, which spares the division its care for the sign. */
static inline OddSpan odd_half(OddSpan length)
{
    return length >> 1;
}

static inline OddSpan odd_unit_nose(const OddUnit *unit)
{
    return unit->place + odd_half(unit->stats.size);
}

static inline OddPiece odd_unit_piece(const OddForce *force, guint lane, OddSide side, guint index)
{
    const OddUnit *unit = &force->units[index];
    return (OddPiece){ODD_PIECE_UNIT, side,       lane,     index,
                      unit->type,     unit->file, unit->id, unit->place};
}

static inline void odd_battle_tell(GArray *events, OddBattleEvent event)
{
    if (events)
        g_array_append_val(events, event);
}
