#include "runtime/play/pages/opponent.h"

#include "runtime/play/pages/players.h"
#include "runtime/play/presentation.h"
#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/rules/agent.h"

typedef struct {
    const char *name, *label, *help;
} Entry;

static Entry entry_of(const char *name)
{
    static const Entry entries[] = {
        {"fuzzy", N_("Fuzzy"), N_("It weighs each purchase by rules of thumb.")},
        {"minimax", N_("Minimax"), N_("It searches the purchases that both of you could make.")},
        {"balanced", NULL, N_("It spends on income, attack and defence alike.")},
        {"aggressive", NULL, N_("It presses where it is ahead.")},
        {"defensive", NULL, N_("It holds its lanes and mends its buildings.")},
        {"economic", NULL, N_("It builds up its income first.")},
    };
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
        if (g_str_equal(entries[i].name, name))
            return (Entry){name, entries[i].label ? _(entries[i].label) : odd_agent_title(name),
                           _(entries[i].help)};
    return (Entry){name, name, _("A persona from these rules.")};
}

/* True if the user has stepped `*name` to another of `names`. */
static bool declare_name(OddMenu *menu, const char *label, const char *const *names,
                         const char **name)
{
    int count = (int)g_strv_length((char **)names);
    int index = MAX(odd_choice_index(names, *name), 0);
    Entry entry = entry_of(names[index]);
    int step = odd_menu_choice(menu, label, entry.label);
    odd_menu_explain(menu, entry.help);
    *name = g_intern_string(names[(index + step + count) % count]);
    return step != 0;
}

void odd_declare_opponent(OddApp *app)
{
    OddSettings *settings = app->settings;
    const OddArena *arena = app->shelf->arena;
    const OddPresentation *presentation = arena ? odd_presentation_of(arena) : NULL;
    g_autofree char *opponent = arena ? odd_app_opponent(app, arena) : NULL;
    int level = opponent ? odd_player_level(opponent) : settings->level;
    if (level < 0) {
        app->opponent_chosen |=
            odd_menu_choice(app->menu, _("AI"), odd_player_label(opponent)) != 0;
        odd_menu_explain(app->menu, _("This AI has no levels. Change it to choose one that has."));
        return;
    }
    int step = odd_menu_choice(app->menu, _("Level"), odd_level_label(level));
    if (presentation)
        odd_menu_explain(app->menu, _(presentation->level_help));

    /* A change of one row starts from what all three show, which may be the pack's choice. */
    bool changed = step != 0;
    const char *ai = settings->ai, *persona = settings->persona;
    if (presentation && presentation->personas) {
        g_auto(GStrv) parts = g_strsplit(opponent, ":", -1);
        ai = parts[0];
        persona = parts[2] ? parts[2] : ODD_DEFAULT_AGENT;
        changed |= declare_name(app->menu, _("AI"), presentation->ais, &ai);
        changed |= declare_name(app->menu, _("Persona"), presentation->personas(arena), &persona);
    }
    if (!changed)
        return;
    settings->level = (level + step + ODD_N_LEVELS) % ODD_N_LEVELS;
    settings->ai = ai;
    settings->persona = persona;
    app->opponent_chosen = true;
}
