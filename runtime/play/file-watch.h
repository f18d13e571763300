/* Notices when the files of a map or its rules change, while the default main context is
 * iterated. */
#pragma once

#include "runtime/play/shelf.h"

typedef struct OddFileWatch OddFileWatch;

/* Of the shelf's pack and rules as they are now. */
OddFileWatch *odd_file_watch_new(const OddShelf *shelf);
void odd_file_watch_free(OddFileWatch *watch);

/* True once after each burst of changes, when the files have come to rest. */
bool odd_file_watch_take_change(OddFileWatch *watch);
