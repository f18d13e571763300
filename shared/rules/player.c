#include "shared/rules/player.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/base/title.h"
#include "shared/rules/agent.h"
#include "shared/rules/town-rules.h"

#define TOWNS .plays[ODD_MAP_TOWN] = true
#define LANES .plays[ODD_MAP_LANES] = true

const OddPlayerType odd_player_types[ODD_N_PLAYER_KINDS] = {
    [ODD_PLAYER_PLANNER] = {"planner", N_("Planner"),
                            N_("It searches for the best order of flags, boxes and fights."), TOWNS,
                            .has_level = true, .has_persona = true},
    [ODD_PLAYER_GREEDY] = {"greedy", N_("Greedy"), N_("It makes for the nearest flag."), TOWNS,
                           .fights = true},
    [ODD_PLAYER_FUZZY] = {"fuzzy", N_("Fuzzy"), N_("It weighs each purchase by rules of thumb."),
                          LANES, .has_level = true, .has_persona = true},
    [ODD_PLAYER_MINIMAX] = {"minimax", N_("Minimax"),
                            N_("It searches the purchases that both of you could make."), LANES,
                            .has_level = true, .has_persona = true},
    [ODD_PLAYER_RANDOM] = {"random", N_("Random"), N_("It picks its goals by chance."), TOWNS,
                           LANES, .fights = true},
    [ODD_PLAYER_IDLE] = {"idle", N_("Idle"), N_("It does nothing."), TOWNS, LANES},
    [ODD_PLAYER_HUMAN] = {ODD_HUMAN, N_("Player"), NULL, TOWNS, LANES, .fights = true},
    [ODD_PLAYER_BOT] = {"bot", N_("Bot"), N_("The program that the command line names."), TOWNS,
                        LANES, .has_level = true},
    [ODD_PLAYER_CALLER] = {"caller", N_("Program"), NULL, TOWNS, LANES, .has_level = true},
};

OddPlayer odd_player(OddPlayerKind kind)
{
    return (OddPlayer){kind, ODD_LEVEL_NORMAL, g_intern_static_string(ODD_DEFAULT_PERSONA)};
}

OddPlayer odd_player_default(OddMapKind map)
{
    OddPlayerKind kind = 0;
    while (!odd_player_types[kind].plays[map])
        kind++;
    return odd_player(kind);
}

/* Reading */

static bool is_offered(OddPlayerKind kind, OddMapKind map, OddPlayerScope scope)
{
    return odd_player_types[kind].plays[map] && (kind < ODD_N_AIS || (scope & (1U << kind)));
}

/* Such as "planner[:LEVEL[:PERSONA]], greedy". To g_free(). */
static char *list_spellings(OddMapKind map, OddPlayerScope scope)
{
    GString *list = g_string_new(NULL);
    for (OddPlayerKind kind = 0; kind < ODD_N_PLAYER_KINDS; kind++) {
        const OddPlayerType *type = &odd_player_types[kind];
        if (is_offered(kind, map, scope))
            g_string_append_printf(list, "%s%s%s", list->len ? ", " : "", type->name,
                                   kind == ODD_PLAYER_BOT ? ":[LEVEL:]COMMAND"
                                   : type->has_persona    ? "[:LEVEL[:PERSONA]]"
                                   : type->has_level      ? "[:LEVEL]"
                                                          : "");
    }
    return g_string_free(list, FALSE);
}

/* `rest` is what follows "bot:". */
static bool parse_bot(const char *option, const char *rest, OddPlayer *player, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(rest, ":", 2);
    int level = parts[0] && parts[1] ? odd_choice_index(odd_level_names, parts[0]) : -1;
    player->level = level < 0 ? ODD_LEVEL_NORMAL : level;
    player->command = g_intern_string(level < 0 ? rest : parts[1]);

    g_auto(GStrv) words = NULL;
    g_autoptr(GError) cause = NULL;
    if (!g_shell_parse_argv(player->command, NULL, &words, &cause))
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: the bot’s command cannot be read: %s"),
                        option, cause->message);
    g_autofree char *program = g_find_program_in_path(words[0]);
    if (!program && strchr(words[0], '/') && g_file_test(words[0], G_FILE_TEST_IS_REGULAR))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: “%s” may not be run. Allow that with “chmod +x”, or name what runs "
                          "it, as in “bot:python3 my_bot.py”"),
                        option, words[0]);
    return program ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("%s: there is no program “%s” to start. Give a path to it, such as "
                      "./my_bot, or name what runs it, as in “bot:python3 my_bot.py”"),
                    option, words[0]);
}

bool odd_player_parse(const char *option, const char *text, OddMapKind map, OddPlayerScope scope,
                      OddPlayer *player, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    guint count = g_strv_length(parts);
    OddPlayerKind kind = 0;
    while (kind < ODD_N_PLAYER_KINDS &&
           !(is_offered(kind, map, scope) && g_strcmp0(odd_player_types[kind].name, parts[0]) == 0))
        kind++;
    *player = odd_player(kind);
    if (kind == ODD_PLAYER_BOT && count > 1)
        return parse_bot(option, strchr(text, ':') + 1, player, error);

    const OddPlayerType *type = &odd_player_types[kind];
    if (kind == ODD_N_PLAYER_KINDS || kind == ODD_PLAYER_BOT ||
        count > 1U + type->has_level + type->has_persona) {
        g_autofree char *spellings = list_spellings(map, scope & ~ODD_ALSO_HUMAN);
        return odd_fail(error, ODD_ERROR_USAGE,
                        map == ODD_MAP_TOWN ? _("%s: “%s” is not an AI for a town: %s")
                                            : _("%s: “%s” is not an AI for a lane map: %s"),
                        option, text, spellings);
    }
    if (count > 2)
        player->persona = g_intern_string(parts[2]);
    return count < 2 || odd_parse_choice(option, parts[1], odd_level_names, &player->level, error);
}

/* Writing */

/* The planner's default has always gone unsaid. */
static const char *spoken_persona(const OddPlayer *player)
{
    bool is_unsaid =
        player->kind == ODD_PLAYER_PLANNER && g_str_equal(player->persona, ODD_DEFAULT_PERSONA);
    return odd_player_types[player->kind].has_persona && !is_unsaid ? player->persona : NULL;
}

const char *odd_player_name(const OddPlayer *player)
{
    const OddPlayerType *type = &odd_player_types[player->kind];
    const char *level = type->has_level ? odd_level_names[player->level] : NULL;
    g_autofree char *name =
        player->command && player->level == ODD_LEVEL_NORMAL
            ? g_strjoin(":", type->name, player->command, NULL)
            : g_strjoin(":", type->name, level,
                        player->command ? player->command : spoken_persona(player), NULL);
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_intern_string(valid);
}

char *odd_player_title(const OddPlayer *player)
{
    const OddPlayerType *type = &odd_player_types[player->kind];
    const char *persona = spoken_persona(player);
    return g_strjoin(" · ", _(type->title), type->has_level ? odd_level_title(player->level) : NULL,
                     persona ? odd_persona_title(persona) : NULL, NULL);
}

OddLevel odd_player_skill(const OddPlayer *player, OddMapKind map)
{
    const OddPlayerType *type = &odd_player_types[player->kind];
    if (type->has_level)
        return player->level;
    return type->fights && map == ODD_MAP_TOWN ? ODD_LEVEL_NORMAL : ODD_NO_LEVEL;
}

char **odd_personas(const OddRuleSet *set, OddMapKind map)
{
    if (map == ODD_MAP_LANES) {
        g_autoptr(OddAgents) agents = odd_agents_read(set, NULL);
        return g_strdupv((char **)odd_agents_names(agents));
    }
    OddTownRules rules = {0};
    odd_town_rules_read(set, &rules, NULL);
    g_autofree const char **names = odd_town_rules_personas(&rules);
    return g_strdupv((char **)names);
}

const char *odd_persona_title(const char *name)
{
    static const OddTitle titles[] = {
        {ODD_DEFAULT_PERSONA, N_("Balanced")},
        {"aggressive", N_("Aggressive")},
        {"defensive", N_("Defensive")},
        {"economic", N_("Economic")},
        {NULL},
    };
    return odd_title_of(titles, name);
}

const char *odd_players_help(void)
{
    return _("In a town, AI is planner[:LEVEL[:PERSONA]], greedy, random or idle.\n"
             "On a lane map it is fuzzy[:LEVEL[:PERSONA]], minimax[:LEVEL[:PERSONA]],\n"
             "random or idle. PERSONA is balanced, aggressive, defensive or economic.\n"
             "LEVEL is very-easy, easy, normal, hard or brutal.\n"
             "In both games, bot:[LEVEL:]COMMAND starts a program of your own.\n");
}
