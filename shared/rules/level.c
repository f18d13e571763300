#include "shared/rules/level.h"

#include "shared/base/i18n.h"

const char *const odd_level_names[] = {"very-easy", "easy", "normal", "hard", "brutal", NULL};

const char *odd_level_title(OddLevel level)
{
    static const char *const titles[ODD_N_LEVELS] = {
        N_("Very easy"), N_("Easy"), N_("Normal"), N_("Hard"), N_("Brutal"),
    };
    return _(titles[level]);
}
