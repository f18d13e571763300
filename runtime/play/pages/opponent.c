#include "runtime/play/pages/opponent.h"

#include "runtime/play/line-up.h"
#include "runtime/play/presentation.h"
#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/base/title.h"

static const char *persona_help(const char *name, OddMapKind map)
{
    static const OddTitle helps[] = {
        {ODD_DEFAULT_PERSONA, N_("It spends on income, attack and defence alike.")},
        {"aggressive", N_("It presses where it is ahead.")},
        {"defensive", N_("It holds its lanes and mends its buildings.")},
        {"economic", N_("It builds up its income first.")},
        {NULL},
    };
    const char *help = odd_title_of(helps, name);
    return map == ODD_MAP_LANES && help != name ? help : _("A persona from these rules.");
}

/* The next that the menu offers, by steps of 1 or -1. */
static OddPlayerKind step_ai(OddPlayerKind kind, int step, OddMapKind map)
{
    do
        kind = (kind + ODD_N_AIS + step) % ODD_N_AIS;
    while (!odd_line_up_offers(kind, map));
    return kind;
}

/* A change of one row starts from what all of them show, which may be the pack's choice. */
static void declare_ai(OddApp *app, OddPlayer player)
{
    OddMenu *menu = app->menu;
    OddMapKind map = app->shelf->arena->game->kind;
    const char *const *personas = (const char *const *)app->shelf->personas;
    int n_personas = (int)g_strv_length(app->shelf->personas);
    bool has_ais = step_ai(player.kind, 1, map) != player.kind;

    int levels = odd_menu_choice(menu, _("Level"), odd_level_title(player.level)), ais = 0,
        others = 0;
    odd_menu_explain(menu, _(odd_presentation_of(app->shelf->arena)->level_help));
    if (has_ais) {
        ais = odd_menu_choice(menu, _("AI"), _(odd_player_types[player.kind].title));
        odd_menu_explain(menu, _(odd_player_types[player.kind].help));
    }
    if (n_personas > 1) {
        others = odd_menu_choice(menu, _("Persona"), odd_persona_title(player.persona));
        odd_menu_explain(menu, persona_help(player.persona, map));
    }
    if (!levels && !ais && !others)
        return;

    OddSettings *settings = app->settings;
    settings->level = (player.level + levels + ODD_N_LEVELS) % ODD_N_LEVELS;
    if (has_ais)
        settings->ai = odd_player_types[ais ? step_ai(player.kind, ais, map) : player.kind].name;
    if (n_personas > 1)
        settings->persona = g_intern_string(
            personas[(odd_choice_index(personas, player.persona) + others + n_personas) %
                     n_personas]);
    app->opponent_chosen = true;
}

void odd_declare_opponent(OddApp *app)
{
    OddSettings *settings = app->settings;
    if (!app->shelf->arena) {
        int step = odd_menu_choice(app->menu, _("Level"), odd_level_title(settings->level));
        settings->level = (settings->level + step + ODD_N_LEVELS) % ODD_N_LEVELS;
        app->opponent_chosen |= step != 0;
        return;
    }
    OddPlayer player = odd_line_up_opponent(app);
    const OddPlayerType *type = &odd_player_types[player.kind];
    if (odd_line_up_offers(player.kind, app->shelf->arena->game->kind)) {
        declare_ai(app, player);
        return;
    }
    app->opponent_chosen |= odd_menu_choice(app->menu, _("AI"), _(type->title)) != 0;
    g_autofree char *help =
        g_strjoin(" ", _(type->help), _("Change it to choose an AI that has levels."), NULL);
    odd_menu_explain(app->menu, help);
}
