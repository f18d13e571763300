#include "editor/document/lanes/lane-clipboard.h"

#include "editor/document/lanes/lane-commands.h"

static bool can_copy(const void *draft)
{
    return false;
}

static bool remove_selected(void *draft, GError **error)
{
    return odd_lane_command_delete(draft, error);
}

const OddClipType odd_lane_clip_type = {.can_copy = can_copy, .remove = remove_selected};
