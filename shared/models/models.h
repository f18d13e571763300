/* Loads the models that content.xml names. */
#pragma once

#include "shared/mesh/wardrobe.h"
#include "shared/rules/content.h"

/* `content` was read from `set`, and the wardrobe needs neither afterwards. An error names the
 * model's file and the cause. */
OddWardrobe *odd_wardrobe_load(const OddRuleSet *set, const OddContent *content, GError **error);

/* Whether that would succeed, and draw each model as its file asks. Loading is milder: it takes
 * what there is of a texture that is cut short, and of a pack's model that has faulty faces or
 * requires a glTF extension which is not supported. */
bool odd_wardrobe_check(const OddRuleSet *set, const OddContent *content, GError **error);

/* Whether the asset of that name would load for that use. */
bool odd_model_loads(const OddRuleSet *set, const char *name, OddModelUse use);
