#include "shared/rules/level.h"

#include <stddef.h>

const char *const odd_level_names[] = {"very-easy", "easy", "normal", "hard", "brutal", NULL};
