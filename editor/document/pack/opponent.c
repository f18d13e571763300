#include "editor/document/pack/opponent.h"

#include "shared/base/i18n.h"

bool odd_opponent_of(const OddPackMap *map, OddPlayer *opponent)
{
    return map->opponent &&
           odd_player_parse("", map->opponent, map->kind, ODD_ONLY_AIS, opponent, NULL);
}

bool odd_opponent_check(const OddPackMap *map, const OddRulebook *rulebook, GError **error)
{
    OddPlayer opponent;
    if (!map->opponent)
        return true;
    if (!odd_opponent_of(map, &opponent))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: the opponent “%s” is not an AI for this kind of map"), map->name,
                        map->opponent);
    g_auto(GStrv) personas = odd_personas(rulebook->set, map->kind);
    return !odd_player_types[opponent.kind].has_persona ||
           g_strv_contains((const char *const *)personas, opponent.persona) ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: the rules have no persona “%s”"), map->name,
                    opponent.persona);
}
