#include "runtime/town/match.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"

#define WALK_SPEED 1.25
#define RUN_SPEED 6.1

/* The share of the way to its heading that a walker turns in a tick. */
#define TURN_SHARE 0.15

/* A walker steps round whoever is this near ahead. */
#define BALK_DISTANCE 1.6

static OddPlace random_node(OddTownMatch *match, guint quarter)
{
    const OddPathGraph *graph = match->world->grounds[quarter].graph;
    return (OddPlace){quarter, graph->places[odd_random_below(&match->random, graph->n_nodes)]};
}

/* Down the longest open view, so that the first picture is not of a wall. */
static OddVec open_direction(const OddGround *ground, OddVec at)
{
    OddVec best = odd_direction(0);
    double farthest = 0;
    for (int azimuth = 0; azimuth < 360; azimuth += 15) {
        double view = odd_grid_cast(ground->solids, at, odd_direction(azimuth), 100);
        if (view > farthest) {
            farthest = view;
            best = odd_direction(azimuth);
        }
    }
    return best;
}

OddTownMatch *odd_town_match_new(const OddWorld *world, guint64 seed)
{
    OddTownMatch *match = g_new0(OddTownMatch, 1);
    match->world = world;
    match->random = odd_random_stream(seed, "town-match", 0);
    odd_navigator_init(&match->navigator, world);

    const OddGround *home = &world->grounds[world->starts[ODD_BLUE]];
    match->player.body = (OddBody){.place = {world->starts[ODD_BLUE], home->spawn},
                                   .facing = open_direction(home, home->spawn)};
    match->walkers = g_new0(OddPerson, world->n_quarters * ODD_WALKERS_PER_QUARTER);
    for (guint i = 0; i < world->n_quarters * ODD_WALKERS_PER_QUARTER; i++)
        match->walkers[i].body = (OddBody){.place = random_node(match, i / ODD_WALKERS_PER_QUARTER),
                                           .facing = odd_direction(0),
                                           .confined = true};
    return match;
}

void odd_town_match_free(OddTownMatch *match)
{
    if (!match)
        return;
    for (guint i = 0; i < match->world->n_quarters * ODD_WALKERS_PER_QUARTER; i++)
        odd_walk_clear(&match->walkers[i].walk);
    g_free(match->walkers);
    odd_navigator_clear(&match->navigator);
    g_free(match);
}

bool odd_town_match_place_player(OddTownMatch *match, OddPlace place, double azimuth,
                                 GError **error)
{
    const OddGround *ground = &match->world->grounds[place.quarter];
    OddVec at = place.at;
    if (at.x < 0 || at.y < 0 || at.x > ground->size.x || at.y > ground->size.y)
        return odd_fail(error, ODD_ERROR_USAGE, _("the place is outside its quarter"));
    if (odd_path_graph_nearest(ground->graph, ground->solids, at) < 0)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("the place is in a solid, or cut off from the paths"));
    match->player.body = (OddBody){.place = place, .facing = odd_direction(azimuth)};
    return true;
}

/* Adds to `step` what keeps the person out of the other, and what takes it round. */
static OddVec avoid(const OddPerson *person, const OddPerson *other, OddVec step, bool balks)
{
    OddVec offset = odd_vec_sub(other->body.place.at, person->body.place.at);
    if (other == person || other->body.place.quarter != person->body.place.quarter ||
        odd_vec_dot(offset, offset) > BALK_DISTANCE * BALK_DISTANCE)
        return step;

    if (balks && odd_vec_dot(offset, step) > 0) {
        double aside = odd_vec_cross(odd_vec_unit(step), offset);
        if (fabs(aside) < 2 * ODD_WALKER_RADIUS)
            step = odd_vec_step(step, odd_vec_right(step), aside > 0 ? -0.7 : 0.7);
    }
    OddVec toward = odd_vec_unit(offset);
    double gap = MAX(odd_vec_length(offset) - 2 * ODD_WALKER_RADIUS, -0.02);
    double closing = odd_vec_dot(step, toward);
    return closing > gap ? odd_vec_step(step, toward, gap - closing) : step;
}

static void move(OddTownMatch *match, OddPerson *person, OddVec velocity)
{
    bool balks = person != &match->player;
    OddVec step = avoid(person, &match->player, odd_vec_scale(velocity, ODD_TICK_SECONDS), balks);
    const OddPerson *walkers = odd_town_match_walkers(match, person->body.place.quarter);
    for (guint i = 0; i < ODD_WALKERS_PER_QUARTER; i++)
        step = avoid(person, &walkers[i], step, balks);

    OddBody before = person->body;
    odd_body_move(&person->body, match->world, step);
    double moved = person->body.crossings == before.crossings
                       ? odd_vec_distance(before.place.at, person->body.place.at)
                       : odd_vec_length(step);
    person->speed = moved * ODD_TICKS_PER_SECOND;
    person->walked += moved;
}

static void step_player(OddTownMatch *match, const OddCommand *command)
{
    OddBody *body = &match->player.body;
    odd_body_turn(body, command->turn / 100.0);
    OddVec stick = odd_vec_step(odd_vec_scale(body->facing, command->forward), odd_body_right(body),
                                command->right);
    double speed = command->buttons & ODD_BUTTON_RUN ? RUN_SPEED : WALK_SPEED;
    double push = odd_vec_length(stick);
    move(match, &match->player, odd_vec_scale(stick, speed / MAX(push, ODD_FULL_STICK)));
}

static void step_walker(OddTownMatch *match, OddPerson *walker)
{
    OddBody *body = &walker->body;
    OddVec heading;
    if (odd_walk_steer(&walker->walk, match->world, body, &heading) != ODD_WALK_GOING) {
        odd_walk_plan(&walker->walk, &match->navigator, body,
                      random_node(match, body->place.quarter));
        return;
    }
    if (odd_vec_dot(body->facing, heading) < 0)
        odd_body_turn(body, odd_vec_cross(body->facing, heading) < 0 ? -10 : 10);
    else
        body->facing = odd_vec_unit(odd_vec_lerp(body->facing, heading, TURN_SHARE));
    move(match, walker, odd_vec_scale(heading, WALK_SPEED));
}

void odd_town_match_step(OddTownMatch *match, const OddCommand *command)
{
    step_player(match, command);
    for (guint i = 0; i < match->world->n_quarters * ODD_WALKERS_PER_QUARTER; i++)
        step_walker(match, &match->walkers[i]);
    match->tick++;
}
