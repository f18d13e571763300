/* Watches each tab's file, and shows a banner when another program changes or deletes it. */
#pragma once

#include "editor/window/window.h"

void odd_file_banners_add(OddWindow *window);
