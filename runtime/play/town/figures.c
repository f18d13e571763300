#include "runtime/play/town/figures.h"

#include "shared/base/trig.h"

/* Metres covered in one cycle of two steps, at a walk and at a run. */
#define WALKING_STRIDE 1.5
#define RUNNING_STRIDE 3.4

/* In seconds. */
#define RECOIL_TIME 0.2
#define AIMING_TIME 1.5
#define FALLING_TIME 0.5
#define LYING_TIME 8.0
#define WAVE_TIME 1.4
#define BOX_TURN_TIME 4.0

#define SHIELD_RADIUS 0.62
#define SHIELD_HEIGHT 2.0

enum {
    RING_SIDES = 32,
    SHIELD_RINGS = 3,
};

/* Clockwise from north, `share` of the way round. */
static void add_ring(GArray *lines, OddVec centre, double radius, double share, OddSceneLine line)
{
    for (int i = 0; i < RING_SIDES * share; i++) {
        double end = MIN((i + 1.0) / RING_SIDES, share);
        line.from = odd_vec_step(centre, odd_direction(360.0 * i / RING_SIDES), radius);
        line.to = odd_vec_step(centre, odd_direction(360 * end), radius);
        g_array_append_val(lines, line);
    }
}

static void add_shield(const OddMoment *moment, const OddFigure *figure, GArray *lines)
{
    for (int i = 0; i < SHIELD_RINGS; i++) {
        double rise = fmod(odd_moment_since(moment, 0) + (double)i / SHIELD_RINGS, 1);
        add_ring(lines, figure->at, SHIELD_RADIUS * (0.5 + 0.5 * odd_sin(180 * rise)), 1,
                 (OddSceneLine){.from_height = SHIELD_HEIGHT * rise,
                                .to_height = SHIELD_HEIGHT * rise,
                                .width = 0.03,
                                .colour = odd_colour_shade(odd_side_colour(figure->side), 0.65)});
    }
}

static OddFigure figure_of(const OddMoment *moment, const OddPerson *person)
{
    static const OddFigureKind kinds[] = {[ODD_WALKER] = ODD_FIGURE_WALKER,
                                          [ODD_GUARD] = ODD_FIGURE_GUARD,
                                          [ODD_LEADER] = ODD_FIGURE_LEADER};
    OddPose pose = odd_moment_pose(moment, person);
    double since_shot = odd_moment_since(moment, person->last_shot);
    OddFigure figure = {
        .kind = kinds[person->role],
        .at = pose.body.place.at,
        .azimuth = odd_azimuth(pose.body.facing),
        .side = person->side,
        .mirrored = pose.body.mirrored,
        .variety = odd_town_match_id(moment->match, person),
        .phase = pose.walked / (person->role == ODD_LEADER ? RUNNING_STRIDE : WALKING_STRIDE),
        .speed = person->speed,
        .gun = odd_moment_gun(moment, person->gun).model,
        .gun_name = odd_moment_gun(moment, person->gun).name,
    };
    if (person->alive) {
        figure.aiming = since_shot < AIMING_TIME ||
                        (person->role != ODD_WALKER && person->mind.enemy != ODD_NOBODY);
        figure.recoil = CLAMP(1 - since_shot / RECOIL_TIME, 0, 1);
    } else {
        figure.fallen = odd_moment_since(moment, person->since) / FALLING_TIME;
    }
    return figure;
}

static void add_person(const OddMoment *moment, const OddPerson *person, OddSceneContents *contents)
{
    if (!person->alive && odd_moment_since(moment, person->since) > LYING_TIME)
        return;
    OddFigure figure = figure_of(moment, person);
    bool subject = person->role == ODD_LEADER && person->side == moment->subject;
    if (subject && person->alive)
        figure.azimuth = odd_azimuth(moment->facing);
    bool views = subject && moment->in_head;
    if (views)
        contents->viewer = (int)contents->figures->len;
    g_array_append_val(contents->figures, figure);
    if (!views && person->alive && person->safe_until > moment->match->tick)
        add_shield(moment, &figure, contents->lines);
}

static void add_hands(const OddMoment *moment, GArray *figures)
{
    const OddPerson *leader = &moment->match->people[moment->subject];
    OddFigure hands = figure_of(moment, leader);
    hands.kind = ODD_FIGURE_HANDS;
    hands.at = moment->camera.at;
    hands.azimuth = moment->camera.azimuth;
    hands.mirrored = moment->camera.mirrored;
    hands.pitch = moment->camera.pitch;
    if (leader->alive && moment->camera.height == ODD_EYE_HEIGHT)
        g_array_append_val(figures, hands);
}

/* A capture first lowers the old cloth, then hoists the new. The circle marks the flag's reach. */
static void add_flag(const OddMoment *moment, guint quarter, OddSceneContents *contents)
{
    const OddTownMatch *match = moment->match;
    OddFigure flag = {.kind = ODD_FIGURE_FLAG,
                      .at = match->world->grounds[quarter].flag,
                      .azimuth = 35,
                      .side = match->holdings[quarter].owner,
                      .phase = odd_moment_since(moment, 0) / WAVE_TIME,
                      .raised = 1};
    double reach = match->rules->capture_reach;
    OddSceneLine ring = {.from_height = 0.04, .to_height = 0.04, .width = 0.04};
    ring.colour = odd_colour_shade(odd_side_colour(flag.side), 0.5);
    add_ring(contents->lines, flag.at, reach, 1, ring);

    double most = 0;
    ODD_EACH_SEAT (side, match->setup) {
        const OddPerson *leader = &match->people[side];
        double share = odd_capture_share(match, leader), lowered = 0.25;
        if (leader->body.place.quarter != quarter || share <= most)
            continue;
        most = share;
        flag.side = share < lowered ? match->holdings[quarter].owner : side;
        flag.raised = share < lowered ? 1 - share / lowered : (share - lowered) / (1 - lowered);
        ring.width = 0.12;
        ring.colour = odd_side_colour(side);
        add_ring(contents->lines, flag.at, reach - ring.width, share, ring);
    }
    g_array_append_val(contents->figures, flag);
}

static void add_boxes(const OddMoment *moment, const OddHolding *holding, GArray *figures)
{
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++) {
        const OddSupply *box = &moment->match->boxes[i];
        bool heals = box->kind == ODD_ITEM_HEAL_BOX;
        OddFigure figure = {.kind = heals ? ODD_FIGURE_HEAL_BOX : ODD_FIGURE_GUN_BOX,
                            .at = box->place.at,
                            .side = ODD_NO_SIDE,
                            .phase = odd_moment_since(moment, 0) / BOX_TURN_TIME + i / 7.0};
        if (!heals) {
            OddGunContent gun = odd_moment_gun(moment, box->gun);
            figure.gun = gun.model;
            figure.gun_name = gun.name;
        }
        if (box->present)
            g_array_append_val(figures, figure);
    }
}

void odd_figures_fill(const OddMoment *moment, guint quarter, OddSceneContents *contents)
{
    const OddTownMatch *match = moment->match;
    contents->sign_colour = odd_side_colour(match->holdings[quarter].owner);
    add_flag(moment, quarter, contents);
    add_boxes(moment, &match->holdings[quarter], contents->figures);
    ODD_EACH_SEAT (side, match->setup) {
        if (match->people[side].body.place.quarter == quarter)
            add_person(moment, &match->people[side], contents);
    }
    const OddPerson *residents = odd_town_match_residents(match, quarter);
    for (guint i = 0; i < match->n_residents; i++)
        add_person(moment, &residents[i], contents);
    if (moment->in_head && moment->camera.quarter == quarter)
        add_hands(moment, contents->figures);
}
