/* Loads the models that content.xml names. */
#pragma once

#include "shared/mesh/wardrobe.h"
#include "shared/rules/content.h"

/* `content` was read from `set`, and the wardrobe needs neither afterwards. An error names the
 * model's file and the cause. */
OddWardrobe *odd_wardrobe_load(const OddRuleSet *set, const OddContent *content, GError **error);
