#include "runtime/town/crowd.h"

/* Between centres: nobody farther off matters to one step. */
#define NEARBY 1.8

/* The tangent of the angle by which one steps aside. */
#define SWERVE 0.9

/* Metres a second at which people who overlap, as after appearing, are eased apart. */
#define EASING 0.6

/* In metres. */
#define LONGEST_CORRIDOR 16.0
#define SHORTEST_CORRIDOR 1.0
#define NARROWEST_CORRIDOR 0.05

/* One who has not got this far in this time is in a jam. */
#define JAM_METRES 2.1
#define JAM_TICKS (4 * ODD_TICKS_PER_SECOND)

bool odd_crowd_is_jammed(OddPerson *person, int ticks)
{
    OddMind *mind = &person->mind;
    OddPlace place = person->body.place;
    mind->spot_ticks += ticks;
    if (person->firing || person->acting || !odd_person_task(person) ||
        place.quarter != mind->spot.quarter ||
        odd_vec_distance(place.at, mind->spot.at) > JAM_METRES) {
        mind->spot = place;
        mind->spot_ticks = 0;
    }
    return mind->spot_ticks > JAM_TICKS;
}

bool odd_crowd_squeeze(OddPerson *person)
{
    OddMind *mind = &person->mind;
    if (mind->spot_ticks > JAM_TICKS)
        return false;
    mind->spot = person->body.place;
    mind->spot_ticks = JAM_TICKS + 1;
    return true;
}

/* Adds to the `found` offsets those from `place` to the others near it in its quarter, by id. */
static guint add_nearby(const OddTownMatch *match, const OddPerson *person, OddPlace place,
                        OddVec offsets[ODD_MAX_PEOPLE_IN_QUARTER], guint found)
{
    guint first = odd_town_match_first_resident(match, place.quarter);
    const OddPerson *residents = odd_town_match_residents(match, place.quarter) + first;
    for (guint i = 0; i < match->n_seats + match->n_residents - first; i++) {
        const OddPerson *other =
            i < match->n_seats ? &match->people[i] : &residents[i - match->n_seats];
        OddVec offset = odd_vec_sub(other->body.place.at, place.at);
        if (odd_vec_dot(offset, offset) < NEARBY * NEARBY && other != person && other->alive &&
            other->body.place.quarter == place.quarter && found < ODD_MAX_PEOPLE_IN_QUARTER)
            offsets[found++] = offset;
    }
    return found;
}

/* Lists the offsets to the others who are nearby, on either side of a cut. */
static guint find_nearby(const OddTownMatch *match, const OddPerson *person,
                         OddVec offsets[ODD_MAX_PEOPLE_IN_QUARTER])
{
    const OddWorld *world = match->world;
    OddPlace place = person->body.place;
    guint found = add_nearby(match, person, place, offsets, 0);
    if (odd_gap_to_rim(world->grounds[place.quarter].size, place.at) >= NEARBY)
        return found;
    ODD_EACH (const OddBorder, border, odd_seams_borders(world->seams, place.quarter)) {
        OddVec shift = odd_seams_shift(world->seams, place.quarter, border->quarter);
        found = add_nearby(match, person, (OddPlace){border->quarter, odd_vec_add(place.at, shift)},
                           offsets, found);
    }
    return found;
}

static void step_around(const OddTownMatch *match, OddPerson *person, const OddVec *offsets,
                        guint count)
{
    for (guint i = 0; i < count; i++) {
        OddVec ahead = odd_vec_unit(person->velocity);
        double aside = odd_vec_cross(ahead, offsets[i]);
        if (odd_vec_dot(ahead, offsets[i]) <= 0 || fabs(aside) >= 2 * ODD_WALKER_RADIUS)
            continue;

        /* Away from the other, unless a solid is in the way there. */
        OddPlace place = person->body.place;
        OddVec away = odd_vec_scale(odd_vec_right(ahead), aside > 0 ? -1 : 1);
        OddVec beside =
            odd_vec_step(odd_vec_add(place.at, offsets[i]), away, 2 * ODD_WALKER_RADIUS);
        if (!odd_ground_is_clear(&match->world->grounds[place.quarter], beside, beside))
            away = odd_vec_scale(away, -1);
        person->velocity = odd_vec_scale(odd_vec_unit(odd_vec_step(ahead, away, SWERVE)),
                                         odd_vec_length(person->velocity));
        return;
    }
}

static void keep_apart(OddPerson *person, const OddVec *offsets, guint count, int ticks)
{
    for (guint i = 0; i < count; i++) {
        /* Each takes half of the gap, since both may be closing it. */
        double gap = odd_vec_length(offsets[i]) - 2 * ODD_WALKER_RADIUS;
        double allowed = MAX(gap / 2 / (ticks * ODD_TICK_SECONDS), -EASING);
        OddVec toward = odd_vec_unit(offsets[i]);
        double closing = odd_vec_dot(person->velocity, toward);
        if (closing > allowed)
            person->velocity = odd_vec_step(person->velocity, toward, allowed - closing);
    }
}

void odd_crowd_keep_apart(const OddTownMatch *match, OddPerson *person, int ticks)
{
    OddVec offsets[ODD_MAX_PEOPLE_IN_QUARTER];
    keep_apart(person, offsets, find_nearby(match, person, offsets), ticks);
}

void odd_crowd_steer(const OddTownMatch *match, OddPerson *person, int ticks)
{
    OddVec offsets[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = find_nearby(match, person, offsets);
    step_around(match, person, offsets, count);
    keep_apart(person, offsets, count, ticks);
}

/* Looks along the leg that it is walking, or as much of it as does not narrow. */
static void look_ahead(const OddTownMatch *match, OddPerson *person)
{
    const OddBody *body = &person->body;
    const OddObstacles *obstacles = match->world->grounds[body->place.quarter].obstacles;
    OddVec from = body->place.at, ahead = odd_vec_unit(person->velocity);
    double length = fmin(person->mind.walk.nearest, LONGEST_CORRIDOR);
    while (length > SHORTEST_CORRIDOR) {
        OddVec to = odd_vec_step(from, ahead, length);
        double margin = odd_body_clearance_along(obstacles, from, to);
        if (margin > NARROWEST_CORRIDOR) {
            person->corridor = (OddCorridor){from, to, margin};
            return;
        }
        length /= 3;
    }
}

void odd_crowd_slide(const OddTownMatch *match, OddPerson *person)
{
    OddBody *body = &person->body;
    const OddCorridor *corridor = &person->corridor;
    body->clearance =
        fmax(body->clearance,
             corridor->margin - odd_segment_distance(corridor->from, corridor->to, body->place.at));
    if (odd_crowd_stride(person))
        return;
    OddPlace from = body->place;
    guint crossings = body->crossings;
    OddVec step = odd_vec_scale(person->velocity, ODD_TICK_SECONDS);
    odd_world_move(match->world, body, step);

    if (body->crossings != crossings) {
        OddTransform through = odd_world_crossing(match->world, body, from.quarter);
        from.at = odd_transform_point(&through, from.at);
        person->velocity = odd_transform_direction(&through, person->velocity);
        person->mind.hurt_from = odd_transform_direction(&through, person->mind.hurt_from);
        person->mind.view = odd_transform_then(&person->mind.view, &through);
    }
    double moved = odd_vec_distance(from.at, body->place.at);
    person->speed = moved * ODD_TICKS_PER_SECOND;
    person->walked += moved;
    if (body->confined && body->clearance > NARROWEST_CORRIDOR)
        look_ahead(match, person);
}
