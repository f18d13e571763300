/* The menus that the application opens, or that several others lead to. */
#pragma once

#include "runtime/play/app.h"

extern const OddMenuPage odd_home_page;
extern const OddMenuPage odd_settings_page;

/* These two lie over a session. */
extern const OddMenuPage odd_pause_page;
extern const OddMenuPage odd_end_page;
