#include "generator/lanes/generate.h"
#include "generator/lanes/stages.h"

OddLayout *odd_layout_generate(guint64 seed, const OddLaneOptions *options, GError **error)
{
    if (!odd_lane_options_check(options, error))
        return NULL;
    OddVec tile = {ODD_LANE_TILE, ODD_LANE_TILE};
    OddBounds bounds = {{0, 0}, {options->size[0] * tile.x, options->size[1] * tile.y}};
    g_autoptr(OddLayout) layout = odd_layout_new(bounds, tile);
    if (!odd_stage_lanes(layout, seed, options->lanes, error) ||
        !odd_stage_buildings(layout, seed, error))
        return NULL;
    return g_steal_pointer(&layout);
}
