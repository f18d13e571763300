/* The banner that tells what was left out or changed in a town that has just been imported. */
#pragma once

#include "editor/frame/page.h"

/* `report` is plain text. It stays until the user closes it. */
void odd_import_report_show(OddPage *page, const char *report);
