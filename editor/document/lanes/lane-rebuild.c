#include "editor/document/lanes/lane-commands.h"

#include "editor/document/lanes/layer-commands.h"
#include "editor/document/lanes/tile-commands.h"
#include "generator/lanes/terrain.h"
#include "generator/terrain/terrain-layers.h"
#include "shared/base/i18n.h"

bool odd_lane_command_repaint_roads(OddLaneDraft *draft, GError **error)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
    draft->label = _("Repaint Roads");
    if (!layout->lanes->len)
        return odd_fail(error, ODD_ERROR_USAGE, _("Draw a lane first: roads follow the lanes."));
    const OddTmxLayer *roads = odd_terrain_layer(draft->map, ODD_TERRAIN_ROADS);
    if (roads && !odd_tiles_require_unlocked(roads, error))
        return false;
    /* Any stroke pins the layer. Once it is repainted, it holds nothing more to keep. */
    if (roads)
        odd_layers_pin(draft->map, roads->id, false);
    return odd_terrain_repaint_roads(draft->map, layout, error);
}

bool odd_lane_command_reroll(OddLaneDraft *draft, guint64 seed, OddLaneStage from, GError **error)
{
    static const char *const labels[] = {N_("Reroll Lanes"), N_("Reroll Buildings"),
                                         N_("Reroll Terrain")};
    OddTmx *map = odd_lane_map_regenerate(draft->map, seed, from, error);
    if (!map)
        return false;
    odd_tmx_free(draft->map);
    draft->map = map;
    draft->label = _(labels[from]);
    odd_lane_draft_prune(draft);
    return true;
}
