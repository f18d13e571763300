#include "runtime/play/town/thoughts.h"

#include "runtime/play/town/moment.h"
#include "runtime/town/ray.h"
#include "shared/base/i18n.h"

/* In metres. A whole cone would cover the quarter, and hide the others. */
#define LONGEST_CONE 28.0
#define ROUTE_HEIGHT 0.12
#define FIRE_HEIGHT 1.0

static const OddColour alarm = ODD_RGB(0xff4538);

static OddScenePatch view_cone(const OddTownMatch *match, const OddPerson *person)
{
    const OddPlace *place = &person->body.place;
    bool alarmed = person->mind.enemy != ODD_NOBODY;
    OddScenePatch cone = {.corners = {place->at},
                          .n_corners = ODD_PATCH_MAX_CORNERS,
                          .colour = alarmed ? alarm : odd_side_colour(person->side),
                          .opacity = 0.2};
    double range = MIN(odd_town_match_view_range(match, person), LONGEST_CONE);
    double azimuth = odd_azimuth(person->body.facing);
    for (guint i = 1; i < cone.n_corners; i++) {
        double across = (i - 1.0) / (cone.n_corners - 2) - 0.5;
        OddVec ray = odd_direction(azimuth + across * match->rules->view_angle);
        cone.corners[i] = odd_vec_step(
            place->at, ray,
            odd_obstacles_cast(match->world->grounds[place->quarter].cover, place->at, ray, range)
                .length);
    }
    return cone;
}

static void add_route(const OddTownMatch *match, const OddPerson *person, guint quarter,
                      GArray *lines)
{
    const OddWalk *walk = &person->mind.walk;
    OddSceneLine line = {.from_height = ROUTE_HEIGHT,
                         .to_height = ROUTE_HEIGHT,
                         .width = person->role == ODD_LEADER ? 0.16 : 0.06,
                         .colour = odd_side_colour(person->side)};
    OddPlace from = person->body.place;
    for (guint i = walk->next; walk->legs && i < walk->legs->len; i++) {
        const OddLeg *leg = &g_array_index(walk->legs, OddLeg, i);
        if (from.quarter == quarter && leg->to.quarter == quarter) {
            line.from = from.at;
            line.to = leg->to.at;
            g_array_append_val(lines, line);
        }
        from = leg->to;
        if (leg->gate >= 0) {
            const OddPassage *passage =
                odd_world_passage(match->world, from.quarter, (guint)leg->gate);
            from = (OddPlace){passage->quarter, odd_transform_point(&passage->transform, from.at)};
        }
    }
}

/* The part of it that lies in `quarter`. */
static void add_line_of_fire(const OddTownMatch *match, const OddPerson *person, guint quarter,
                             GArray *lines)
{
    const OddMind *mind = &person->mind;
    if (mind->enemy == ODD_NOBODY)
        return;
    OddPlace enemy = match->people[mind->enemy].body.place;
    OddVec offset = odd_vec_sub(odd_transform_point(&mind->view, enemy.at), person->body.place.at);
    if (enemy.quarter != mind->view_quarter || odd_vec_length(offset) == 0)
        return;
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(OddTracer));
    odd_ray_cast(
        match,
        (OddRay){person->body.place, odd_vec_unit(offset), odd_vec_length(offset), ODD_NOBODY},
        parts);
    ODD_EACH (const OddTracer, part, parts) {
        OddSceneLine line = {part->from,  part->to,       FIRE_HEIGHT,
                             FIRE_HEIGHT, .width = 0.015, .colour = alarm};
        if (part->quarter == quarter)
            g_array_append_val(lines, line);
    }
}

bool odd_person_thinks(const OddTownMatch *match, const OddPerson *person)
{
    return person->alive && person->role != ODD_WALKER && !person->steered &&
           odd_town_match_skill(match, person);
}

void odd_thoughts_shapes(const OddTownMatch *match, guint quarter, GArray *patches, GArray *lines)
{
    OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = odd_town_match_people_in(match, quarter, people);
    for (guint i = 0; i < count; i++) {
        if (!odd_person_thinks(match, people[i]))
            continue;
        OddScenePatch cone = view_cone(match, people[i]);
        g_array_append_val(patches, cone);
        if (people[i]->role == ODD_GUARD)
            add_route(match, people[i], quarter, lines);
    }
    for (guint i = 0; i < match->n_people; i++) {
        if (odd_person_thinks(match, &match->people[i]))
            add_line_of_fire(match, &match->people[i], quarter, lines);
    }
    ODD_EACH_SEAT (side, match->setup) {
        if (odd_person_thinks(match, &match->people[side]))
            add_route(match, &match->people[side], quarter, lines);
    }
}

static char *box_words(const OddTownMatch *match, guint index)
{
    const OddSupply *box = &match->boxes[index];
    const char *name = odd_quarter_name(match, box->place.quarter);
    return box->kind == ODD_ITEM_HEAL_BOX ? g_strdup_printf(_("Take a heal box in %s"), name)
                                          : g_strdup_printf(_("Take a gun box in %s"), name);
}

static char *kill_words(const OddPerson *target)
{
    return target->role == ODD_LEADER
               ? g_strdup_printf(_("Kill a leader: %s"), odd_side_title(target->side))
               : g_strdup(_("Kill a guard"));
}

static char *goal_words(const OddTownMatch *match, const OddTask *task)
{
    if (task->kind == ODD_TASK_KILL)
        return kill_words(&match->people[task->target]);
    if (task->kind == ODD_TASK_PATROL)
        return g_strdup(_("Patrol"));
    if (task->condition == ODD_WHILE_BOX_THERE)
        return box_words(match, task->box);
    const char *name = odd_quarter_name(match, task->place.quarter);
    return task->kind == ODD_TASK_USE ? g_strdup_printf(_("Use the flag of %s"), name)
                                      : g_strdup_printf(_("Move to a place in %s"), name);
}

char *odd_task_words(const OddTownMatch *match, const OddTask *task)
{
    g_autofree char *goal = goal_words(match, task);
    switch (task->condition) {
    case ODD_WHILE_TOGETHER:
        return g_strdup_printf(_("%s, while near"), goal);
    case ODD_WHILE_SEEN:
        return g_strdup_printf(_("%s, while seen"), goal);
    case ODD_WHILE_HERE:
        return g_strdup_printf(_("%s, while there"), goal);
    default:
        return g_steal_pointer(&goal);
    }
}

char *odd_operation_words(const OddTownMatch *match, const OddOperation *operation)
{
    if (operation->kind == ODD_ORDER_CAPTURE)
        return g_strdup_printf(_("Capture %s"), odd_quarter_name(match, operation->index));
    if (operation->kind == ODD_ORDER_TAKE)
        return box_words(match, operation->index);
    return kill_words(&match->people[operation->index]);
}

const char *odd_person_activity(const OddPerson *person)
{
    static const char *const words[] = {
        [ODD_TASK_MOVE] = N_("moving"),
        [ODD_TASK_PATROL] = N_("patrolling"),
        [ODD_TASK_KILL] = N_("hunting"),
        [ODD_TASK_USE] = N_("seeking a flag"),
    };
    const OddTask *task = odd_person_task(person);
    if (person->steered)
        return _("steered");
    if (person->mind.enemy != ODD_NOBODY)
        return _("fighting");
    if (person->capture_ticks > 0)
        return _("capturing");
    return task ? _(words[task->kind]) : _("idle");
}
