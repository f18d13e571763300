/* Who plays in oddtown-play: any side, bots, and saved matches. */
#include "runtime/games/lanes.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/runtime/play/player.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

static void put_ring(void)
{
    g_autoptr(OddTown) town = test_ring(6, 100);
    put_town("ring.town.json", town);
}

static const char *player_of(const TestPlayer *player, OddSide side)
{
    return test_player_match(player)->setup.seats[side].name;
}

static void the_menu_gives_yellow(void)
{
    put_duel();
    g_autoptr(TestPlayer) player = test_player_new("duel.tmx --yellow idle");
    test_player_choose(player, "Your side");
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    g_assert_cmpstr(player_of(player, ODD_BLUE), ==, "idle");
    g_assert_cmpstr(player_of(player, ODD_YELLOW), ==, ODD_HUMAN);
    const OddBattle *battle = odd_lane_game_match(test_player_match(player))->battle;
    test_player_tap(player, "1");
    test_play_until(player, battle->fronts[0].forces[ODD_YELLOW].levels[0] == 1);
    g_assert_cmpint(battle->fronts[0].forces[ODD_BLUE].levels[0], ==, 0);
}

static void a_person_leads_green(void)
{
    put_ring();
    g_autoptr(TestPlayer) player = test_player_new(
        "ring.town.json --blue idle --yellow idle --red idle --green human --teams blue+green");
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    const OddPerson *people = odd_town_game_match(test_player_match(player))->people;
    test_player_tap(player, "F3 M");
    test_player_hold(player, "W", true);
    test_play_until(player, people[ODD_GREEN].walked > 1);
    g_assert_cmpfloat(people[ODD_BLUE].walked, ==, 0);
    g_assert_cmpint(test_player_match(player)->setup.teams.of[ODD_GREEN], ==, ODD_BLUE);
}

static void a_save_is_resumed_from_the_menu(void)
{
    put_ring();
    TestPlayer *first = test_player_new("ring.town.json");
    test_player_choose(first, "Play");
    test_player_hold(first, "W", true);
    test_play_until(first, first->app->session && test_player_blue(first)->walked > 2);
    test_player_tap(first, "Escape");
    test_player_choose(first, "Save the match");
    guint64 hash = odd_match_hash(test_player_match(first));
    OddTick tick = test_player_match(first)->standing.tick;
    test_player_free(first);

    g_autoptr(TestPlayer) second = test_player_new("");
    test_player_choose(second, "Saved matches");
    test_player_tap(second, "Return");
    g_assert_cmpstr(test_player_page(second), ==, "Paused");
    g_assert_cmphex(odd_match_hash(test_player_match(second)), ==, hash);
    test_player_choose(second, "Resume");
    test_play_until(second, test_player_match(second)->standing.tick > tick);
    g_assert_false(second->app->session->watching);
}

static void a_bot_is_waited_for_and_forfeits(void)
{
    put_duel();
    g_autofree char *script = test_write(
        "bot.sh", "read -r line; read -r line\n"
                  "echo '{\"tick\": 0, \"note\": \"Hello\", \"marks\": [{\"at\": [9, 9]}]}'\n"
                  "until test -e \"$0.go\"; do sleep 0.05; done; echo Oops >&2; exit 1");
    g_autofree char *arguments =
        g_strdup_printf("duel.tmx --blue 'bot:sh %s' --bot-timeout 100", script);
    g_autoptr(TestPlayer) player = test_player_new(arguments);
    test_player_tap(player, "F3");
    test_play_until(player, player->app->notice.heading);
    const OddMatch *match = test_player_match(player);
    g_assert_cmpint(match->standing.tick, ==, 15);
    g_assert_cmpstr(odd_match_notes(match, ODD_BLUE)->note, ==, "Hello");
    put_file("bot.sh.go", "");
    test_play_until(player, test_player_page(player));
    g_assert_cmpstr(test_player_page(player), ==, "Yellow wins");
    assert_contains(match->forfeits[ODD_BLUE].log, "Oops");
}

static void a_saved_bot_returns_only_if_named(void)
{
    put_duel();
    g_autofree char *script = test_write(
        "bot.sh", "read -r line; read -r line\n"
                  "echo '{\"tick\": 0, \"note\": \"Hello\", \"wait\": 9999}'; cat >/dev/null");
    g_autofree char *arguments = g_strdup_printf("duel.tmx --yellow 'bot:sh %s'", script);
    TestPlayer *first = test_player_new(arguments);
    test_player_choose(first, "Play");
    test_play_until(first, first->app->session && test_player_match(first)->standing.tick > 0);
    test_player_tap(first, "P");
    test_player_choose(first, "Save the match");
    test_player_free(first);

    for (int is_named = 0; is_named <= 1; is_named++) {
        g_autoptr(TestPlayer) second =
            test_player_new(is_named ? arguments : "duel.tmx --yellow 'bot:sh other.sh'");
        test_player_choose(second, "Saved matches");
        test_player_tap(second, "Return");
        OddMatch *match = second->app->session->match;
        g_assert_cmpint(match->setup.seats[ODD_YELLOW].player.kind == ODD_PLAYER_BOT, ==, is_named);
        if (!is_named)
            odd_match_step(match, (OddIntent[ODD_MAX_SEATS]){0});
        g_assert_cmpint(odd_match_notes(match, ODD_YELLOW) != NULL, ==, is_named);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/play/seats/the-menu-gives-yellow", the_menu_gives_yellow);
    g_test_add_func("/play/seats/a-person-leads-green", a_person_leads_green);
    g_test_add_func("/play/seats/a-save-is-resumed-from-the-menu", a_save_is_resumed_from_the_menu);
    g_test_add_func("/play/seats/a-bot-is-waited-for-and-forfeits",
                    a_bot_is_waited_for_and_forfeits);
    g_test_add_func("/play/seats/a-saved-bot-returns-only-if-named",
                    a_saved_bot_returns_only_if_named);
    return g_test_run();
}
