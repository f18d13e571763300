#include "editor/balance/players.h"

#include "editor/document/pack/opponent.h"
#include "shared/base/i18n.h"
#include "shared/rules/agent.h"
#include "shared/rules/level.h"

static const char *const level_labels[ODD_N_LEVELS] = {N_("Very easy"), N_("Easy"), N_("Normal"),
                                                       N_("Hard"), N_("Brutal")};

static const char *name_of(const OddOpponent *player)
{
    g_autofree char *name = odd_opponent_spell(player);
    return g_intern_string(name);
}

static void offer_ai(GtkStringList *labels, GPtrArray *names, const OddAi *ai, char **personas)
{
    guint n_personas = ai->has_persona ? g_strv_length(personas) : 1;
    for (int level = 0; level < (ai->has_level ? ODD_N_LEVELS : 1); level++)
        for (guint i = 0; i < n_personas; i++) {
            const char *persona = ai->has_persona ? personas[i] : NULL;
            g_ptr_array_add(names, (char *)name_of(&(OddOpponent){ai, level, persona}));
            gtk_string_list_take(labels,
                                 g_strjoin(" · ", _(ai->label),
                                           ai->has_level ? _(level_labels[level]) : NULL,
                                           persona ? odd_agent_title(persona) : NULL, NULL));
        }
}

GPtrArray *odd_players_offer(GtkStringList *labels, OddMapKind kind, const OddRulebook *rulebook)
{
    g_auto(GStrv) personas = odd_opponent_personas(rulebook);
    GPtrArray *names = g_ptr_array_new();
    gtk_string_list_splice(labels, 0, g_list_model_get_n_items(G_LIST_MODEL(labels)), NULL);
    for (const OddAi *ai = odd_ais; ai->name; ai++)
        if (ai->kind == kind)
            offer_ai(labels, names, ai, personas);
    return names;
}

guint odd_players_find(GPtrArray *names, OddMapKind kind, const char *name)
{
    OddOpponent usual = {odd_ais, ODD_LEVEL_NORMAL, ODD_DEFAULT_AGENT};
    while (usual.ai->kind != kind)
        usual.ai++;
    guint index = 0;
    if (!g_ptr_array_find(names, name, &index))
        g_ptr_array_find(names, name_of(&usual), &index);
    return index;
}
