#include "shared/base/side.h"

#include <stddef.h>

const char *const odd_side_names[] = {"blue", "yellow", NULL};
