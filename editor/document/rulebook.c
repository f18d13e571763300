#include "editor/document/rulebook.h"

#include "shared/models/models.h"
#include "shared/rules/agent.h"

OddRulebook *odd_rulebook_open(const char *folder, OddPack *pack, GPtrArray *warnings,
                               GError **error)
{
    OddRuleSet *set = odd_rule_set_open(folder, pack, warnings, error);
    return set ? odd_rulebook_new(set, warnings, error) : NULL;
}

OddRulebook *odd_rulebook_new(OddRuleSet *set, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddRulebook) rulebook = g_atomic_rc_box_new0(OddRulebook);
    rulebook->set = set;
    if (!odd_rules_read_games(rulebook->set, &rulebook->rules, warnings, error))
        return NULL;
    g_autoptr(GError) fault = NULL;
    if (!odd_agents_check(set, warnings, &fault))
        rulebook->persona_fault = g_strdup(fault->message);
    rulebook->wardrobe = odd_wardrobe_load(set, &rulebook->rules.content, error);
    return rulebook->wardrobe ? g_steal_pointer(&rulebook) : NULL;
}

OddRulebook *odd_rulebook_ref(OddRulebook *rulebook)
{
    return g_atomic_rc_box_acquire(rulebook);
}

static void clear(void *data)
{
    OddRulebook *rulebook = data;
    odd_wardrobe_unref(rulebook->wardrobe);
    g_free(rulebook->persona_fault);
    odd_rule_set_free(rulebook->set);
}

void odd_rulebook_unref(OddRulebook *rulebook)
{
    g_atomic_rc_box_release_full(rulebook, clear);
}
