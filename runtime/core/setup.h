/* All that is settled before a match begins, apart from the map and the rules. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/base/id.h"
#include "shared/base/parse.h"
#include "shared/base/side.h"
#include "shared/base/tick.h"
#include "shared/rules/player.h"

/* Where blue first appears in a town. It counts to a centimetre and a hundredth of a degree. */
typedef struct {
    OddId quarter; /* 0 for the map's own start */
    OddVec at;
    double azimuth;
} OddStart;

typedef struct {
    const char *name; /* of whoever plays it, or played it in a replay; interned */
    OddPlayer player; /* who decides for it here */
    OddLevel skill;   /* see odd_player_skill() */
} OddSeat;

/* How bots are run. */
typedef struct {
    double timeout; /* the seconds that an answer may take, or 0 for ODD_BOT_TIMEOUT */
    gboolean logs;  /* their standard error is copied to ours */
} OddBotOptions;

static inline bool odd_parse_bot_timeout(const char *option, const char *text, OddBotOptions *bots,
                                         GError **error)
{
    return odd_parse_number(option, text, 0.01, 24 * 3600, &bots->timeout, error);
}

typedef struct {
    guint64 seed;
    OddTeams teams; /* which also say how many seats there are */
    OddSeat seats[ODD_MAX_SEATS];
    OddStart start;
    OddTick max_ticks; /* after which whoever runs the match stops it; 0 leaves it to the rules */
    bool peaceful;     /* in a town: a person plays blue alone, with no guards and no end */

    /* These do not bear on how the match goes. */
    GString *trace;    /* gains a JSON line, naming the seed, for each decision; may be NULL */
    bool is_real_time; /* so the AIs think on threads of their own */
    OddBotOptions bots;
} OddSetup;

/* NOLINTBEGIN(bugprone-macro-parentheses): `side` is a name */
#define ODD_EACH_SEAT(side, setup)                                                                 \
    for (OddSide side = ODD_BLUE; side < (setup)->teams.n_seats; side++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline OddSeat odd_seat(OddPlayer player, OddMapKind map)
{
    return (OddSeat){odd_player_name(&player), player, odd_player_skill(&player, map)};
}

/* Whoever plays it, in the user's language and without the folders of a bot's command. To g_free().
 */
char *odd_seat_title(const OddSeat *seat);

/* The side that a person plays, or ODD_NO_SIDE. */
static inline OddSide odd_setup_person(const OddSetup *setup)
{
    ODD_EACH_SEAT (side, setup)
        if (setup->seats[side].player.kind == ODD_PLAYER_HUMAN)
            return side;
    return ODD_NO_SIDE;
}
