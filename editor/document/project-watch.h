/* Tells of changes on the disk to a pack project's manifest, maps and rules. It needs the main
 * loop. */
#pragma once

#include <glib.h>

typedef struct OddProjectWatch OddProjectWatch;

/* `changed` runs once the changes have come to rest, and once soon after this call. */
OddProjectWatch *odd_project_watch_new(const char *folder, GSourceOnceFunc changed, void *data);
void odd_project_watch_free(OddProjectWatch *watch);
