#include "shared/rules/rule-format.h"

#include "shared/pack/entry.h"

const OddRuleFormat *odd_rule_format_find(const char *name)
{
    static const OddRuleFormat *const formats[] = {
        &odd_guns_format,  &odd_town_rules_format, &odd_content_format,
        &odd_units_format, &odd_upgrades_format,   &odd_lane_rules_format,
    };
    g_autofree char *lower = odd_entry_lower_ending(name);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_str_equal(formats[i]->file, lower))
            return formats[i];
    return odd_is_rule_file(name) ? &odd_agent_format : NULL;
}
