#include "runtime/town/world.h"

#include "shared/town/town-file.h"

static OddGround lay_ground(const OddWorld *world, guint index, double cover_height)
{
    const OddQuarter *quarter = odd_town_quarter(world->town, index);
    const OddItem *flag = odd_quarter_find_item(quarter, ODD_ITEM_FLAG);
    const OddItem *spawn = odd_quarter_find_item(quarter, ODD_ITEM_SPAWN);
    OddGround ground = {
        .size = odd_point_metres(quarter->size),
        .footing = odd_footing_new(world->town, world->atlas, world->seams, index, 0),
        .cover = odd_obstacles_new_above(quarter, cover_height),
        .graph = odd_router_graph(world->router, index),
        .n_gates = quarter->gates->len,
        .flag = odd_point_metres(flag->at),
        .spawn = odd_point_metres((spawn ? spawn : flag)->at),
    };
    ground.obstacles = ground.footing->obstacles;
    ground.gates = ground.obstacles->gates;
    for (guint i = 0; i < ground.n_gates; i++)
        ground.has_inner_door |= odd_is_inner_door(ground.obstacles, world->atlas, index, i);
    /* Matches on towns of version 1 were recorded without haunts. */
    ground.haunts = world->version == 1
                        ? odd_haunts_new_whole(ground.graph)
                        : odd_haunts_new(ground.footing, index, ground.graph, ground.flag);
    return ground;
}

/* Breadth first from the starts of the sides before it. Of the last quarters reached it takes one.
 */
static guint find_far_start(const OddWorld *world, OddSide side)
{
    g_autofree guint *queue = g_new(guint, world->n_quarters + ODD_MAX_SEATS);
    g_autofree bool *queued = g_new0(bool, world->n_quarters);
    guint count = 0;
    for (OddSide earlier = ODD_BLUE; earlier < side; earlier++) {
        queue[count++] = world->starts[earlier];
        queued[world->starts[earlier]] = true;
    }
    for (guint i = 0; i < count; i++) {
        for (guint gate = 0; gate < world->grounds[queue[i]].n_gates; gate++) {
            guint beyond = odd_world_passage(world, queue[i], gate)->quarter;
            if (!queued[beyond])
                queue[count++] = beyond;
            queued[beyond] = true;
        }
    }
    return queue[count - 1];
}

OddWorld *odd_world_new(const OddTown *town, double cover_height, const char *name, GError **error)
{
    if (!odd_town_require_sound(town, name, error))
        return NULL;

    OddWorld *world = g_new(OddWorld, 1);
    world->town = odd_town_copy(town);
    world->router = odd_router_new(town, NULL);
    world->atlas = odd_router_atlas(world->router);
    world->seams = odd_seams_new(town);
    world->version = odd_town_version(town);
    world->n_quarters = town->quarters->len;
    world->grounds = g_new(OddGround, world->n_quarters);
    world->flag_nodes = g_new(OddWaypoint, world->n_quarters);
    for (guint i = 0; i < world->n_quarters; i++) {
        world->grounds[i] = lay_ground(world, i, cover_height);
        world->flag_nodes[i] = odd_world_nearest_node(world, (OddPlace){i, world->grounds[i].flag});
    }
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        world->starts[side] = odd_town_find_quarter(town, town->starts.quarters[side]);
    for (OddSide side = ODD_RED; side <= ODD_GREEN; side++)
        world->starts[side] = find_far_start(world, side);
    return world;
}

void odd_world_free(OddWorld *world)
{
    if (!world)
        return;
    for (guint i = 0; i < world->n_quarters; i++) {
        odd_footing_free(world->grounds[i].footing);
        odd_obstacles_free(world->grounds[i].cover);
        odd_haunts_free(world->grounds[i].haunts);
    }
    g_free(world->flag_nodes);
    g_free(world->grounds);
    odd_seams_free(world->seams);
    odd_router_free(world->router);
    odd_town_free(world->town);
    g_free(world);
}

OddWaypoint odd_world_nearest_node(const OddWorld *world, OddPlace place)
{
    const OddGround *ground = &world->grounds[place.quarter];
    place.at = odd_doorway_step_out(ground->obstacles, place.at);
    int node = odd_path_graph_nearest(ground->graph, ground->obstacles, place.at);
    if (node < 0)
        node = odd_path_graph_nearest(ground->graph, NULL, place.at);
    return (OddWaypoint){place.quarter, node};
}

const GArray *odd_world_haunt_at(const OddWorld *world, OddPlace place)
{
    const OddHaunts *haunts = world->grounds[place.quarter].haunts;
    if (haunts->parts->len == 1)
        return haunts->parts->pdata[0];
    return haunts->parts->pdata[haunts->part_of[odd_world_nearest_node(world, place).node]];
}

bool odd_ground_is_clear(const OddGround *ground, OddVec from, OddVec to)
{
    return !odd_obstacles_block(ground->obstacles, from, to, NULL);
}
