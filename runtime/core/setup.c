#include "runtime/core/setup.h"

char *odd_seat_title(const OddSeat *seat)
{
    if (!seat->player.command && seat->name == odd_player_name(&seat->player))
        return odd_player_title(&seat->player);
    g_auto(GStrv) parts = g_regex_split_simple("[^\\s:'\"]*/", seat->name, 0, 0);
    return g_strjoinv("", parts);
}
