#include "runtime/games.h"

#include "runtime/lanes/game.h"
#include "runtime/town/game.h"
#include "shared/base/i18n.h"

const OddGame *const odd_games[] = {&odd_town_game, &odd_lane_game, NULL};

const char *odd_games_players_help(void)
{
    return _("In a town, AI is planner[:LEVEL], greedy, random or idle.\n"
             "On a lane map it is fuzzy[:LEVEL[:PERSONA]], minimax[:LEVEL[:PERSONA]],\n"
             "random or idle. PERSONA is balanced, aggressive, defensive or economic.\n"
             "LEVEL is very-easy, easy, normal, hard or brutal.\n");
}
