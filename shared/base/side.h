/* The sides of a match, and the teams that they play in. */
#pragma once

#include "shared/base/error.h"

typedef enum {
    ODD_NO_SIDE = -1,
    ODD_BLUE,
    ODD_YELLOW,
    ODD_RED,
    ODD_GREEN,
} OddSide;

enum {
    ODD_N_SIDES = 2,   /* that a map's file provides for */
    ODD_MAX_SEATS = 4, /* in a match, which fills them in the order of the sides */
};

/* As files and JSON output spell them, and NULL-terminated: a map's sides, and all of them. */
extern const char *const odd_side_names[];
extern const char *const odd_seat_names[];

/* Translated, and with a capital. */
const char *odd_side_title(OddSide side);

static inline OddSide odd_side_other(OddSide side)
{
    return side == ODD_BLUE ? ODD_YELLOW : ODD_BLUE;
}

/* A team is known by the first of its sides. */
typedef struct {
    int n_seats;
    OddSide of[ODD_MAX_SEATS];
} OddTeams;

/* Of a list of names in which blue and yellow always count, and green only after red. */
static inline int odd_count_seats(const char *const players[ODD_MAX_SEATS])
{
    return !players[ODD_RED] ? ODD_N_SIDES : players[ODD_GREEN] ? ODD_GREEN + 1 : ODD_RED + 1;
}

/* Each side for itself. */
#define ODD_NO_TEAMS(seats) ((OddTeams){(seats), {ODD_BLUE, ODD_YELLOW, ODD_RED, ODD_GREEN}})

/* Reads "blue+red,yellow+green". A side that is not named plays alone, and so do all with NULL.
 * Fails with ODD_ERROR_USAGE, blaming `option`. */
bool odd_teams_parse(const char *option, const char *text, int n_seats, OddTeams *teams,
                     GError **error);

/* Both are interned: one team, such as "blue+red", and all of them, as they are read. */
const char *odd_team_name(const OddTeams *teams, OddSide team);
const char *odd_teams_name(const OddTeams *teams);

/* Such as "Blue + Red", translated. To g_free(). */
char *odd_team_title(const OddTeams *teams, OddSide team);

/* The team whose sides' scores add up to most, or ODD_NO_SIDE if the best are even. */
OddSide odd_team_ahead(const OddTeams *teams, const double scores[ODD_MAX_SEATS]);

/* Either may be ODD_NO_SIDE, which is nobody's ally and nobody's enemy. */
static inline bool odd_are_allies(const OddTeams *teams, OddSide a, OddSide b)
{
    return a != ODD_NO_SIDE && b != ODD_NO_SIDE && teams->of[a] == teams->of[b];
}

static inline bool odd_are_enemies(const OddTeams *teams, OddSide a, OddSide b)
{
    return a != ODD_NO_SIDE && b != ODD_NO_SIDE && teams->of[a] != teams->of[b];
}
