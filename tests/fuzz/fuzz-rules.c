/* Rules that read can be played. The first line names the rule file that the rest replaces. */
#include "runtime/games/games.h"
#include "runtime/match/match.h"
#include "shared/rules/rules.h"
#include "tests/fuzz/fuzz.h"

enum {
    TICKS = 90
};

/* Takes `rules`. */
static void play(OddRuleSet *rules, const char *path)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, NULL);
    const OddPackMap *map = odd_pack_find_map(pack, NULL, NULL);
    const OddGame *game = odd_games[odd_games[0]->kind == map->kind ? 0 : 1];
    void *board = game->open_board(pack, map, rules, NULL, NULL);
    if (!board) {
        odd_rule_set_free(rules);
        return;
    }
    g_autoptr(OddArena) arena = odd_arena_new(game, map->name, rules, board);
    OddSetup setup = {0};
    g_autoptr(OddMatch) match =
        odd_arena_seat(arena, &(OddLineUp){{NULL, "random"}}, ODD_ONLY_AIS, &setup, NULL)
            ? odd_match_new(arena, &setup, NULL)
            : NULL;
    for (int tick = 0; match && tick < TICKS; tick++)
        odd_match_step(match, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *end = memchr(data, '\n', size);
    g_autofree char *name = end ? g_strndup((const char *)data, end - data) : NULL;
    if (!name || !odd_is_rule_file(name))
        return 0;
    g_autoptr(GBytes) text = g_bytes_new(end + 1, data + size - end - 1);
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    odd_rule_set_put(set, name, name, text);

    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OddRules rules;
    if (odd_rules_read(set, &rules, warnings, NULL))
        play(g_steal_pointer(&set), g_str_has_suffix(name, ".xml") ? FUZZ_TOWN : FUZZ_LANES);
    return 0;
}
