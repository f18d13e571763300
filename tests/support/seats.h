/* Seats and setups from the players' names. */
#pragma once

#include "runtime/core/setup.h"

static inline OddSeat test_seat(OddMapKind map, const char *name)
{
    OddPlayer player;
    g_autoptr(GError) error = NULL;
    odd_player_parse("test", name, map, ODD_ALSO_HUMAN | ODD_ALSO_BOT | ODD_ALSO_CALLER, &player,
                     &error);
    g_assert_no_error(error);
    return odd_seat(player, map);
}

static inline OddSetup test_setup(guint64 seed, OddMapKind map, const char *blue,
                                  const char *yellow)
{
    return (OddSetup){
        seed, ODD_NO_TEAMS(ODD_N_SIDES), {test_seat(map, blue), test_seat(map, yellow)}};
}
