#include "runtime/play/line-up.h"

#include "shared/base/words.h"

bool odd_line_up_offers(OddPlayerKind kind, OddMapKind map)
{
    return kind < ODD_N_AIS && odd_player_types[kind].has_level &&
           odd_player_types[kind].plays[map];
}

/* The settings may have its names in any letter case, and from the other game. */
static OddPlayer chosen_player(const OddApp *app)
{
    const OddSettings *settings = app->settings;
    OddMapKind map = app->shelf->arena->game->kind;
    OddPlayer player = odd_player_default(map);
    for (OddPlayerKind kind = 0; kind < ODD_N_AIS; kind++)
        if (odd_line_up_offers(kind, map) &&
            g_ascii_strcasecmp(odd_player_types[kind].name, settings->ai) == 0)
            player.kind = kind;
    player.level = settings->level;

    const char *const *personas = (const char *const *)app->shelf->personas;
    int index = odd_word_index(personas, settings->persona);
    if (index >= 0 || (*personas && !g_strv_contains(personas, player.persona)))
        player.persona = g_intern_string(personas[MAX(index, 0)]);
    return player;
}

/* The command line's player may belong to the other game. */
static OddPlayer named_player(const OddApp *app, OddSide side)
{
    const char *text = app->options->players[side];
    OddPlayer player;
    return text && odd_arena_player(app->shelf->arena, "", text, ODD_ALSO_BOT, &player, NULL)
               ? player
               : chosen_player(app);
}

/* Of the option that names the user's opponent. */
static OddSide rival_side(const OddPlayOptions *options)
{
    return odd_play_options_side(options) == ODD_YELLOW ? ODD_BLUE : ODD_YELLOW;
}

OddPlayer odd_line_up_opponent(const OddApp *app)
{
    const OddPackMap *map = odd_shelf_map(app->shelf, app->shelf->chosen);
    OddSide rival = rival_side(app->options);
    if (app->opponent_chosen)
        return chosen_player(app);
    if (!app->options->players[rival] &&
        ((map && map->opponent) || odd_play_options_skip_menu(app->options)))
        return app->shelf->arena->opponent;
    return named_player(app, rival);
}

bool odd_line_up_check(const OddApp *app, GError **error)
{
    OddLineUp line_up = {{"idle", "idle"}, app->options->teams};
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        if (app->options->players[side])
            line_up.players[side] = app->options->players[side];
    return odd_arena_seat(app->shelf->arena, &line_up, ODD_ALSO_HUMAN | ODD_ALSO_BOT,
                          &(OddSetup){0}, error);
}

bool odd_line_up_seat(const OddApp *app, OddWish wish, OddSetup *setup, GError **error)
{
    const OddPlayOptions *options = app->options;
    const OddArena *arena = app->shelf->arena;
    int named = odd_count_seats((const char *const *)options->players);
    int n_seats = MIN(named, arena->game->most_seats);
    OddSide rival = rival_side(options);
    OddPlayer players[ODD_MAX_SEATS];
    for (OddSide side = ODD_BLUE; side <= ODD_GREEN; side++)
        players[side] = side == rival ? odd_line_up_opponent(app) : named_player(app, side);

    setup->peaceful =
        wish == ODD_WISH_PLAY && options->peaceful && arena->game->kind == ODD_MAP_TOWN;
    if (setup->peaceful)
        players[ODD_YELLOW] = odd_player(ODD_PLAYER_IDLE);
    if (wish == ODD_WISH_PLAY) {
        OddSide person = app->side < n_seats && !setup->peaceful ? app->side : ODD_BLUE;
        if (person == rival)
            players[odd_side_other(rival)] = players[rival];
        players[person] = odd_player(ODD_PLAYER_HUMAN);
    }

    for (OddSide side = ODD_BLUE; side < n_seats; side++) {
        const OddPlayer *player = &players[side];
        if (odd_player_types[player->kind].has_persona &&
            !arena->game->check_persona(arena->board, odd_seat_options[side], player->persona,
                                        error))
            return false;
        setup->seats[side] = odd_seat(*player, arena->game->kind);
    }
    return odd_teams_parse("--teams", n_seats == named ? options->teams : NULL, n_seats,
                           &setup->teams, error);
}
