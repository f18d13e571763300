#include "runtime/town/match.h"

#include "runtime/town/boxes.h"
#include "runtime/town/crowd.h"
#include "runtime/town/guns.h"
#include "runtime/town/holdings.h"
#include "runtime/town/mind.h"
#include "runtime/town/population.h"
#include "runtime/town/strategist.h"
#include "shared/base/i18n.h"
#include "shared/base/trig.h"

static bool check_start(const OddWorld *world, OddPlace start, GError **error)
{
    const OddGround *ground = &world->grounds[start.quarter];
    if (!odd_ground_contains(ground, start.at))
        return odd_fail(error, ODD_ERROR_USAGE, _("the start is outside its quarter"));
    if (odd_path_graph_nearest(ground->graph, ground->obstacles,
                               odd_doorway_step_out(ground->obstacles, start.at)) < 0)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("the start is in a solid or in water, or cut off from the paths"));
    return true;
}

static OddStrategist *new_strategist(const OddTownMatch *match, OddSide side)
{
    switch (match->setup.players[side].kind) {
    case ODD_TOWN_PLANNER:
        return odd_planner_new(match, side);
    case ODD_TOWN_RANDOM:
    case ODD_TOWN_GREEDY:
        return odd_baseline_new(match, side);
    default:
        return NULL;
    }
}

OddTownMatch *odd_town_match_new(const OddWorld *world, const OddTownRules *rules,
                                 const OddTownSetup *setup, GError **error)
{
    if (setup->has_start && !check_start(world, setup->start, error))
        return NULL;

    OddTownMatch *match = g_new(OddTownMatch, 1);
    *match = (OddTownMatch){
        .world = world,
        .rules = rules,
        .setup = *setup,
        .outcome = {ODD_END_NOT_YET, ODD_NO_SIDE},
        .holdings = g_new(OddHolding, world->n_quarters),
        .events = g_array_new(FALSE, FALSE, sizeof(OddTownEvent)),
        .tracers = g_array_new(FALSE, FALSE, sizeof(OddTracer)),
        .cover = g_new(OddObstacles *, world->n_quarters),
        .view_edge = {odd_cos(rules->view_angle / 2), odd_sin(rules->view_angle / 2)},
        .random = odd_random_stream(setup->seed, "town-match", 0),
    };
    odd_navigator_init(&match->navigator, world);
    for (guint i = 0; i < world->n_quarters; i++) {
        match->holdings[i] = (OddHolding){.owner = ODD_NO_SIDE};
        match->cover[i] =
            odd_obstacles_new_above(odd_town_quarter(world->town, i), rules->cover_height);
    }
    odd_boxes_lay_out(match);
    odd_population_settle(match);
    g_array_set_size(match->events, 0);
    if (setup->has_start)
        match->people[ODD_BLUE].body = (OddBody){setup->start, odd_direction(setup->start_azimuth)};

    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (match->people[side].alive)
            odd_holdings_give(match, world->starts[side], side);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        match->strategists[side] = new_strategist(match, side);
    return match;
}

void odd_town_match_free(OddTownMatch *match)
{
    if (!match)
        return;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (match->strategists[side])
            match->strategists[side]->free(match->strategists[side]);
    for (guint i = 0; i < match->n_people; i++)
        odd_person_clear(&match->people[i]);
    for (guint i = 0; i < match->world->n_quarters; i++)
        odd_obstacles_free(match->cover[i]);
    odd_navigator_clear(&match->navigator);
    g_array_unref(match->events);
    g_array_unref(match->tracers);
    g_free(match->cover);
    g_free(match->boxes);
    g_free(match->holdings);
    g_free(match->people);
    g_free(match);
}

guint odd_town_match_people_in(const OddTownMatch *match, guint quarter,
                               OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER])
{
    guint count = 0;
    for (OddPerson *leader = match->people; leader < match->people + ODD_N_SIDES; leader++)
        if (leader->alive && leader->body.place.quarter == quarter)
            people[count++] = leader;
    OddPerson *residents = odd_town_match_residents(match, quarter);
    for (guint i = 0; i < match->n_residents; i++)
        if (residents[i].alive)
            people[count++] = &residents[i];
    return count;
}

guint odd_town_match_enemies_in(const OddTownMatch *match, guint quarter, OddSide side,
                                OddPerson *enemies[ODD_MAX_PEOPLE_IN_QUARTER])
{
    OddSide other = odd_side_other(side);
    OddPerson *leader = &match->people[other];
    guint count = 0;
    if (leader->alive && leader->body.place.quarter == quarter)
        enemies[count++] = leader;
    guint all = count + match->holdings[quarter].guards[other];
    for (OddPerson *post = odd_town_match_residents(match, quarter); count < all; post++)
        if (post->alive && post->side == other)
            enemies[count++] = post;
    return count;
}

double odd_town_match_view_range(const OddTownMatch *match, const OddPerson *person)
{
    double range = match->rules->view_range;
    for (guint i = 0; i < match->rules->n_guns; i++)
        if (odd_person_can_fire(person, (int)i))
            range = MAX(range, match->rules->guns[i].range);
    return range;
}

double odd_town_match_absence(const OddTownMatch *match, OddSide side)
{
    const OddTownRules *rules = match->rules;
    int earlier = MAX(match->scores[side].deaths - !match->people[side].alive, 0);
    return rules->return_time + MIN(earlier * rules->penalty, rules->most_penalty);
}

static void obey(OddTownMatch *match, OddPerson *leader, const OddCommand *command)
{
    const OddTownRules *rules = match->rules;
    OddBody *body = &leader->body;
    odd_body_turn(body, command->turn / 100.0);
    odd_guns_change(rules, leader, command->change_gun);
    leader->acting = command->buttons & ODD_BUTTON_ACT;
    leader->firing = command->buttons & ODD_BUTTON_FIRE;
    if (leader->firing)
        odd_guns_fire(match, leader, 0);

    OddVec stick = odd_vec_step(odd_vec_scale(body->facing, command->forward), odd_body_right(body),
                                command->right);
    double speed = command->buttons & ODD_BUTTON_RUN ? rules->run_speed : rules->walk_speed;
    double push = odd_vec_length(stick);
    leader->velocity = odd_vec_scale(stick, speed / MAX(push, ODD_FULL_STICK));
    odd_crowd_keep_apart(match, leader, 1);
}

static void decide(OddTownMatch *match, const OddCommand commands[ODD_N_SIDES])
{
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        if (match->strategists[side])
            match->strategists[side]->think(match->strategists[side], match);
        if (match->setup.players[side].kind == ODD_TOWN_HUMAN)
            match->people[side].god = commands[side].buttons & ODD_BUTTON_GOD;
    }
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (match->setup.players[side].kind == ODD_TOWN_HUMAN && match->people[side].alive)
            obey(match, &match->people[side], &commands[side]);

    for (guint id = 0; id < match->n_people; id++) {
        OddPerson *person = &match->people[id];
        if (person->alive && person->mind.skill &&
            (person->mind.alert || (match->tick + id) % ODD_THINK_TICKS == 0))
            odd_mind_think(match, person);
    }
}

/* Everybody decides and shoots before anybody falls or moves, so that no id gains by its turn. */
void odd_town_match_step(OddTownMatch *match, const OddCommand commands[ODD_N_SIDES])
{
    g_array_set_size(match->events, 0);
    g_array_set_size(match->tracers, 0);
    if (match->outcome.end != ODD_END_NOT_YET)
        return;

    decide(match, commands);
    match->tick++;
    odd_population_take_wounds(match);
    for (OddPerson *person = match->people; person < match->people + match->n_people; person++) {
        if (!person->alive)
            continue;
        odd_crowd_move(match, person);
        if (person->role == ODD_LEADER ||
            person->health < odd_full_health(match->rules, person->role))
            odd_boxes_pick_up(match, person);
    }
    odd_holdings_step(match);
    odd_population_step(match);
    odd_boxes_step(match);
    if (!match->setup.peaceful)
        match->outcome = odd_holdings_judge(match);
}
