/* A message that shows over a map for a moment. The next one takes its place.
 *
 * An AdwToast will not do: it cuts a long reason short, takes Escape from the tools, and in
 * libadwaita 1.2 crashes if it is dismissed while it slides in. */
#pragma once

#include <adwaita.h>

#define ODD_TYPE_NOTICE (odd_notice_get_type())
G_DECLARE_FINAL_TYPE(OddNotice, odd_notice, ODD, NOTICE, AdwBin)

void odd_notice_show(OddNotice *self, const char *message);
