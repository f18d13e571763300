/* Puts the editor together: a window, and all that it can do. */
#pragma once

#include "editor/window/window.h"

/* The application owns it. */
OddWindow *odd_features_new_window(GtkApplication *application);
