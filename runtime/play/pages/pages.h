/* The menus that the application opens, or that several others lead to. */
#pragma once

#include "runtime/play/app.h"

extern const OddPage odd_home_page;
extern const OddPage odd_settings_page;

/* These two lie over a session. */
extern const OddPage odd_pause_page;
extern const OddPage odd_end_page;
