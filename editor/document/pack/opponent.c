#include "editor/document/pack/opponent.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/rules/agent.h"
#include "shared/rules/level.h"

const OddAi odd_ais[] = {
    {"planner", N_("Planner"), ODD_MAP_TOWN, .has_level = true},
    {"greedy", N_("Greedy"), ODD_MAP_TOWN},
    {"random", N_("Random"), ODD_MAP_TOWN},
    {"idle", N_("Idle"), ODD_MAP_TOWN},
    {"fuzzy", N_("Fuzzy"), ODD_MAP_LANES, .has_level = true, .has_persona = true},
    {"minimax", N_("Minimax"), ODD_MAP_LANES, .has_level = true, .has_persona = true},
    {"random", N_("Random"), ODD_MAP_LANES},
    {"idle", N_("Idle"), ODD_MAP_LANES},
    {NULL},
};

bool odd_opponent_parse(const char *text, OddMapKind kind, OddOpponent *opponent)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    guint count = g_strv_length(parts);
    const OddAi *ai = odd_ais;
    while (ai->name && (ai->kind != kind || g_strcmp0(ai->name, parts[0]) != 0))
        ai++;
    int level = count > 1 ? odd_choice_index(odd_level_names, parts[1]) : ODD_LEVEL_NORMAL;
    if (!ai->name || level < 0 || (count > 1 && !ai->has_level) || (count > 2 && !ai->has_persona))
        return false;
    *opponent = (OddOpponent){ai, level, g_intern_string(count > 2 ? parts[2] : ODD_DEFAULT_AGENT)};
    return true;
}

char *odd_opponent_spell(const OddOpponent *opponent)
{
    const OddAi *ai = opponent->ai;
    return g_strjoin(":", ai->name, ai->has_level ? odd_level_names[opponent->level] : NULL,
                     ai->has_persona ? opponent->persona : NULL, NULL);
}

char **odd_opponent_personas(const OddRulebook *rulebook)
{
    g_autoptr(OddAgents) agents = odd_agents_read(rulebook->set, NULL, NULL);
    return g_strdupv((char **)odd_agents_names(agents));
}

bool odd_opponent_check(const OddPackMap *map, const OddRulebook *rulebook, GError **error)
{
    OddOpponent opponent;
    if (!map->opponent)
        return true;
    if (!odd_opponent_parse(map->opponent, map->kind, &opponent))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: the opponent “%s” is not an AI for this kind of map"), map->name,
                        map->opponent);
    g_auto(GStrv) personas = odd_opponent_personas(rulebook);
    return g_strv_contains((const char *const *)personas, opponent.persona) ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: the rules have no persona “%s”"), map->name,
                    opponent.persona);
}
