#include "runtime/play/pages/players.h"

#include "runtime/match/game.h"
#include "shared/base/i18n.h"
#include "shared/base/parse.h"

const char *odd_level_label(OddLevel level)
{
    static const char *const labels[ODD_N_LEVELS] = {
        N_("Very easy"), N_("Easy"), N_("Normal"), N_("Hard"), N_("Brutal"),
    };
    return _(labels[level]);
}

int odd_player_level(const char *player)
{
    g_auto(GStrv) parts = g_strsplit(player, ":", -1);
    return parts[0] && parts[1] ? odd_choice_index(odd_level_names, parts[1]) : -1;
}

const char *odd_player_label(const char *player)
{
    static const char *const names[] = {ODD_HUMAN, "greedy", "random", "idle", NULL};
    static const char *const labels[] = {N_("Player"), N_("Greedy"), N_("Random"), N_("Idle")};
    int level = odd_player_level(player);
    if (level >= 0)
        return odd_level_label(level);
    int index = odd_choice_index(names, player);
    return index < 0 ? player : _(labels[index]);
}
