/* Watches the files that a lane map names, and takes them up when another program changes them. */
#pragma once

#include "editor/frame/page.h"

void odd_tileset_watch_add(OddPage *page);
