#include "shared/scene/stage.h"

#include "shared/town/check.h"

/* No arch and no flag is higher. */
#define LEAST_TOP 14.0

static void clear_wardrobe(OddSceneStage *stage)
{
    g_clear_pointer(&stage->meshes, odd_mesh_cache_free);
    g_clear_pointer(&stage->textures, odd_texture_cache_free);
    g_clear_pointer(&stage->wardrobe, odd_wardrobe_unref);
}

void odd_stage_set_wardrobe(OddSceneStage *stage, const OddWardrobe *wardrobe)
{
    if (stage->meshes && wardrobe == stage->wardrobe)
        return;
    clear_wardrobe(stage);
    stage->wardrobe = odd_wardrobe_ref(wardrobe);
    stage->meshes = odd_mesh_cache_new(wardrobe);
    stage->textures = odd_texture_cache_new();
}

static void clear_town(OddSceneStage *stage)
{
    g_clear_pointer(&stage->tops, g_free);
    g_clear_pointer(&stage->seams, odd_seams_free);
    g_clear_pointer(&stage->atlas, odd_atlas_free);
    g_clear_pointer(&stage->town, odd_town_free);
}

static double top_of(const OddQuarter *quarter)
{
    double top = LEAST_TOP;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        top = MAX(top, odd_metres(solid->height));
    return top;
}

void odd_stage_set_town(OddSceneStage *stage, const OddTown *town)
{
    clear_town(stage);
    stage->town = odd_town_copy(town);
    stage->atlas = odd_atlas_new(town);
    stage->seams = odd_seams_new(town);
    stage->tops = g_new(double, town->quarters->len);
    for (guint i = 0; i < town->quarters->len; i++)
        stage->tops[i] = top_of(odd_town_quarter(town, i));
    odd_mesh_cache_forget_links(stage->meshes);
}

void odd_stage_clear(OddSceneStage *stage)
{
    clear_wardrobe(stage);
    clear_town(stage);
}

OddCachedMesh *odd_stage_mesh(const OddSceneStage *stage, guint quarter)
{
    const OddQuarter *own = odd_town_quarter(stage->town, quarter);
    return odd_mesh_cache_get(stage->meshes, own, odd_town_quarter_style(stage->town, own));
}

OddGateFrame odd_stage_gate(const OddSceneStage *stage, guint quarter, guint gate)
{
    const OddQuarter *own = odd_town_quarter(stage->town, quarter);
    return odd_gate_frame(own, &g_array_index(own->gates, OddGate, gate));
}

const OddPassage *odd_stage_portal(const OddSceneStage *stage, guint quarter, guint gate)
{
    return odd_seams_has_gate(stage->seams, quarter, gate)
               ? NULL
               : odd_atlas_passage(stage->atlas, quarter, gate);
}

OddBounds odd_stage_sheet_bounds(const OddSceneStage *stage, guint quarter)
{
    OddVec corner = odd_vec_scale(odd_seams_bounds(stage->seams, quarter).min, -1);
    OddVec size = odd_point_metres(odd_seams_sheet_with(stage->seams, quarter)->size);
    return (OddBounds){corner, odd_vec_add(corner, size)};
}

bool odd_stage_is_backed(const OddSceneStage *stage, guint quarter, const OddGateFrame *gate)
{
    return gate->is_door || odd_bounds_hold(odd_stage_sheet_bounds(stage, quarter),
                                            odd_vec_step(gate->middle, gate->outward, ODD_SLACK));
}
