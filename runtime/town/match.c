#include "runtime/town/match.h"

#include "runtime/town/boxes.h"
#include "runtime/town/crowd.h"
#include "runtime/town/guns.h"
#include "runtime/town/holdings.h"
#include "runtime/town/mind.h"
#include "runtime/town/orders.h"
#include "runtime/town/population.h"
#include "runtime/town/prefetch.h"
#include "shared/base/i18n.h"
#include "shared/base/trig.h"

OddTownMatch *odd_town_match_new(const OddWorld *world, const OddTownRules *rules,
                                 const OddSetup *setup)
{
    guint n_residents = rules->max_guards + rules->walkers;
    guint n_people = setup->teams.n_seats + world->n_quarters * n_residents;
    OddTownMatch *match = g_new(OddTownMatch, 1);
    *match = (OddTownMatch){
        .world = world,
        .rules = rules,
        .setup = setup,
        .view_edge = {odd_cos(rules->view_angle / 2), odd_sin(rules->view_angle / 2)},
        .n_seats = setup->teams.n_seats,
        .n_quarters = world->n_quarters,
        .n_people = n_people,
        .n_residents = n_residents,
        .outcome = {ODD_END_NOT_YET, ODD_NO_SIDE},
        .random = odd_random_stream(setup->seed, "town-match", 0),
        .people = g_new0(OddPerson, n_people),
        .holdings = g_new(OddHolding, world->n_quarters),
        .events = g_array_new(FALSE, FALSE, sizeof(OddTownEvent)),
        .tracers = g_array_new(FALSE, FALSE, sizeof(OddTracer)),
        .navigator = {world},
    };
    for (guint i = 0; i < world->n_quarters; i++)
        match->holdings[i] = (OddHolding){.owner = ODD_NO_SIDE};
    odd_boxes_lay_out(match);
    return match;
}

void odd_town_match_free(OddTownMatch *match)
{
    if (!match)
        return;
    odd_state_clear(&odd_town_match_state, match);
    odd_navigator_clear(&match->navigator);
    g_array_unref(match->events);
    g_array_unref(match->tracers);
    g_free(match);
}

static bool check_seats(const OddTownMatch *match, GError **error)
{
    const OddSetup *setup = match->setup;
    if (match->n_seats > match->n_quarters)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%u sides need a quarter each, and this town has %u"), match->n_seats,
                        match->n_quarters);
    bool is_alone =
        match->n_seats == ODD_N_SIDES && setup->seats[ODD_YELLOW].player.kind == ODD_PLAYER_IDLE;
    return !setup->peaceful || is_alone ||
           odd_fail(error, ODD_ERROR_USAGE, _("no AI plays in a peaceful match"));
}

static bool find_start(const OddWorld *world, const OddStart *start, OddPlace *place,
                       GError **error)
{
    int quarter = odd_town_find_quarter(world->town, start->quarter);
    if (quarter < 0)
        return odd_fail(error, ODD_ERROR_USAGE, _("the town has no quarter %d"), start->quarter);
    const OddGround *ground = &world->grounds[quarter];
    if (!odd_ground_contains(ground, start->at))
        return odd_fail(error, ODD_ERROR_USAGE, _("the start is outside its quarter"));
    if (odd_path_graph_nearest(ground->graph, ground->obstacles,
                               odd_doorway_step_out(ground->obstacles, start->at)) < 0)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("the start is in a solid or in water, or cut off from the paths"));
    *place = (OddPlace){quarter, start->at};
    return true;
}

bool odd_town_match_begin(OddTownMatch *match, GError **error)
{
    const OddStart *start = &match->setup->start;
    OddPlace place = {0};
    if (!check_seats(match, error))
        return false;
    if (start->quarter && !find_start(match->world, start, &place, error)) {
        g_prefix_error(error, "--start: ");
        return false;
    }
    odd_boxes_step(match);
    odd_population_settle(match);
    g_array_set_size(match->events, 0);
    if (start->quarter)
        match->people[ODD_BLUE].body = (OddBody){place, odd_direction(start->azimuth)};
    for (guint side = 0; side < match->n_seats; side++)
        if (match->people[side].alive)
            odd_holdings_give(match, match->world->starts[side], side);
    return true;
}

guint odd_town_match_people_in(const OddTownMatch *match, guint quarter,
                               OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER])
{
    guint count = 0;
    for (OddPerson *leader = match->people; leader < match->people + match->n_seats; leader++)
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
    guint count = 0, guards = 0;
    for (OddPerson *leader = match->people; leader < match->people + match->n_seats; leader++) {
        if (!odd_town_match_are_enemies(match, side, leader->side))
            continue;
        guards += match->holdings[quarter].guards[leader->side];
        if (leader->alive && leader->body.place.quarter == quarter)
            enemies[count++] = leader;
    }
    guint all = count + guards;
    for (OddPerson *post = odd_town_match_residents(match, quarter); count < all; post++)
        if (post->alive && odd_town_match_are_enemies(match, side, post->side))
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
    odd_person_forget(leader);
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

static void think(OddTownMatch *match, OddPerson *person)
{
    OddPersonId id = odd_town_match_id(match, person);
    if (person->alive && (person->mind.alert || (match->tick + id) % ODD_THINK_TICKS == 0))
        odd_mind_think(match, person);
}

static void let_residents_think(OddTownMatch *match, guint quarter)
{
    OddPerson *residents = odd_town_match_residents(match, quarter);
    guint first_id = odd_town_match_id(match, residents), n_posts = match->rules->max_guards;
    for (guint i = odd_town_match_first_resident(match, quarter); i < n_posts; i++)
        think(match, &residents[i]);
    odd_prefetch_places(match, quarter);
    /* A walker is never alert, so only those whose turn it is are looked at. */
    guint late = (match->tick + first_id + n_posts) % ODD_THINK_TICKS;
    for (guint i = n_posts + (late ? ODD_THINK_TICKS - late : 0); i < match->n_residents;
         i += ODD_THINK_TICKS) {
        odd_prefetch_minds(match, first_id + i);
        if (residents[i].alive)
            odd_mind_think(match, &residents[i]);
    }
}

static void move(OddTownMatch *match, OddPerson *first, const OddPerson *end)
{
    for (OddPerson *person = first; person < end; person++) {
        odd_prefetch_motion(match, person);
        if (!person->alive)
            continue;
        if (!odd_crowd_stride(person))
            odd_crowd_slide(match, person);
        if (person->role == ODD_LEADER ||
            person->health < odd_full_health(match->rules, person->role))
            odd_boxes_pick_up(match, person);
    }
}

static void decide(OddTownMatch *match, const OddIntent *intents)
{
    OddPerson *leaders = match->people;
    for (guint side = 0; side < match->n_seats; side++) {
        const OddIntent *intent = &intents[side];
        leaders[side].steered = intent->command.steers;
        leaders[side].god = intent->command.steers && (intent->command.buttons & ODD_BUTTON_GOD);
        if (intent->n_orders > 0 && leaders[side].alive)
            odd_orders_give(match, &leaders[side], intent->orders, intent->n_orders);
    }
    for (guint side = 0; side < match->n_seats; side++)
        if (leaders[side].steered && leaders[side].alive)
            obey(match, &leaders[side], &intents[side].command);
    for (guint side = 0; side < match->n_seats; side++)
        if (!leaders[side].steered && odd_town_match_skill(match, &leaders[side]))
            think(match, &leaders[side]);
    for (guint quarter = 0; quarter < match->n_quarters; quarter++)
        let_residents_think(match, quarter);
}

/* Everybody decides and shoots before anybody falls or moves, so that no id gains by its turn. */
void odd_town_match_step(OddTownMatch *match, const OddIntent *intents)
{
    g_array_set_size(match->events, 0);
    g_array_set_size(match->tracers, 0);
    if (match->outcome.end != ODD_END_NOT_YET)
        return;

    odd_prefetch_small_town(match);
    decide(match, intents);
    match->tick++;
    odd_population_take_wounds(match);
    move(match, match->people, match->people + match->n_seats);
    for (guint quarter = 0; quarter < match->n_quarters; quarter++) {
        OddPerson *residents = odd_town_match_residents(match, quarter);
        move(match, residents + odd_town_match_first_resident(match, quarter),
             residents + match->n_residents);
    }
    odd_holdings_step(match);
    odd_population_step(match);
    odd_boxes_step(match);
    if (!match->setup->peaceful)
        match->outcome = odd_holdings_judge(match);
}
