#include "runtime/town/sight.h"

#include "runtime/town/ray.h"

#define DEEPEST_LOOK 8

/* The directions from `left` clockwise to `right`, less than half a turn. */
typedef struct {
    OddVec left, right;
} Wedge;

/* Everything is measured in the looker's quarter, unfolded through the gates. */
typedef struct {
    const OddTownMatch *match;
    const OddPerson *person;
    bool only_enemies;
    double range; /* once the list is full, it shrinks to the last of it */
    OddGlimpse *glimpses;
    guint count, most;
    OddTransform *view; /* gets that of the last that was found; may be NULL */
} Look;

static bool wedge_holds(Wedge wedge, OddVec direction)
{
    return odd_vec_cross(wedge.left, direction) >= 0 && odd_vec_cross(direction, wedge.right) >= 0;
}

/* False if they share no direction. */
static bool narrow(Wedge *wedge, Wedge by)
{
    bool left_inside = wedge_holds(*wedge, by.left);
    if (!left_inside && !wedge_holds(by, wedge->left))
        return false;
    *wedge = (Wedge){left_inside ? by.left : wedge->left,
                     wedge_holds(*wedge, by.right) ? by.right : wedge->right};
    return true;
}

static Wedge view_cone(const OddTownMatch *match, const OddPerson *person)
{
    OddVec ahead = odd_vec_scale(person->body.facing, match->view_edge.x);
    OddVec right = odd_vec_scale(odd_vec_right(person->body.facing), match->view_edge.y);
    return (Wedge){odd_vec_sub(ahead, right), odd_vec_add(ahead, right)};
}

bool odd_sight_reaches(const OddTownMatch *match, const OddPerson *person, OddVec offset,
                       OddPlace place)
{
    double distance = odd_vec_length(offset);
    if (distance == 0)
        return true;
    if (distance > odd_town_match_view_range(match, person) ||
        !wedge_holds(view_cone(match, person), offset))
        return false;
    OddRay ray = {person->body.place, odd_vec_unit(offset), distance, ODD_NOBODY};
    OddImpact impact = odd_ray_cast(match, ray, NULL);
    /* A line that enters a door, or misses one, may be clear and yet end somewhere else. */
    return !impact.stopped && (match->world->version == 1 ||
                               (impact.place.quarter == place.quarter &&
                                odd_vec_distance(impact.place.at, place.at) < ODD_SLACK));
}

static OddVec offset_to(const Look *look, const OddTransform *view, OddVec point)
{
    return odd_vec_sub(odd_transform_point(view, point), look->person->body.place.at);
}

static void add_glimpse(Look *look, OddGlimpse glimpse, double distance)
{
    guint slot = MIN(look->count, look->most - 1);
    look->count = slot + 1;
    for (; slot > 0 && odd_vec_length(look->glimpses[slot - 1].offset) > distance; slot--)
        look->glimpses[slot] = look->glimpses[slot - 1];
    look->glimpses[slot] = glimpse;
    if (look->count == look->most)
        look->range = odd_vec_length(look->glimpses[look->most - 1].offset);
}

static void look_at_people(Look *look, guint quarter, const OddTransform *view, Wedge wedge)
{
    OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = look->only_enemies
                      ? odd_town_match_enemies_in(look->match, quarter, look->person->side, people)
                      : odd_town_match_people_in(look->match, quarter, people);
    for (guint i = 0; i < count; i++) {
        OddVec offset = offset_to(look, view, people[i]->body.place.at);
        double distance = odd_vec_length(offset);
        if (distance < look->range && wedge_holds(wedge, offset) && people[i] != look->person &&
            odd_sight_reaches(look->match, look->person, offset, people[i]->body.place)) {
            add_glimpse(look, (OddGlimpse){odd_town_match_id(look->match, people[i]), offset},
                        distance);
            if (look->view)
                *look->view = *view;
        }
    }
}

/* Narrows the wedge to what shows through an opening. False if that is nothing. */
static bool look_through(const Look *look, const OddTransform *view, const OddGateFrame *opening,
                         Wedge *wedge)
{
    OddVec middle = offset_to(look, view, opening->middle);
    OddVec outward = odd_transform_direction(view, opening->outward);
    double reach = look->range + opening->half_width;
    if (odd_vec_dot(middle, outward) <= 0 || odd_vec_dot(middle, middle) > reach * reach)
        return false;
    OddVec half = odd_vec_scale(odd_vec_right(outward), opening->half_width);
    return narrow(wedge, (Wedge){odd_vec_sub(middle, half), odd_vec_add(middle, half)});
}

/* A seam is only a part of a border, so the look goes through the border whole. */
static void look_into(Look *look, guint quarter, const OddTransform *view, Wedge wedge, int depth)
{
    look_at_people(look, quarter, view, wedge);
    if (depth == DEEPEST_LOOK)
        return;
    const OddWorld *world = look->match->world;
    const OddGround *ground = &world->grounds[quarter];
    for (guint i = 0; i < ground->n_gates; i++) {
        Wedge through = wedge;
        if (look_through(look, view, &ground->gates[i], &through) &&
            !odd_seams_has_gate(world->seams, quarter, i)) {
            const OddPassage *passage = odd_world_passage(world, quarter, i);
            OddTransform back = odd_transform_invert(&passage->transform);
            OddTransform beyond = odd_transform_then(&back, view);
            look_into(look, passage->quarter, &beyond, through, depth + 1);
        }
    }
    ODD_EACH (const OddBorder, border, odd_seams_borders(world->seams, quarter)) {
        OddGateFrame opening = odd_border_frame(odd_town_quarter(world->town, quarter), border);
        Wedge through = wedge;
        if (look_through(look, view, &opening, &through)) {
            OddTransform back = odd_seams_transform(world->seams, border->quarter, quarter);
            OddTransform beyond = odd_transform_then(&back, view);
            look_into(look, border->quarter, &beyond, through, depth + 1);
        }
    }
}

static void look_round(Look *look)
{
    const OddPerson *person = look->person;
    look->range = odd_town_match_view_range(look->match, person);
    look_into(look, person->body.place.quarter, &ODD_IDENTITY, view_cone(look->match, person), 0);
}

OddSighting odd_sight_find_enemy(const OddTownMatch *match, const OddPerson *person)
{
    OddGlimpse nearest = {ODD_NOBODY};
    OddTransform view = {0};
    look_round(&(Look){match, person, true, .glimpses = &nearest, .most = 1, .view = &view});
    return (OddSighting){nearest.id, view};
}

guint odd_sight_list(const OddTownMatch *match, const OddPerson *person, bool only_enemies,
                     OddGlimpse *glimpses, guint most)
{
    Look look = {match, person, only_enemies, .glimpses = glimpses, .most = most};
    look_round(&look);
    return look.count;
}

void odd_sight_measure_room(const OddTownMatch *match, const OddPerson *person,
                            double room[ODD_N_ROOM_RAYS])
{
    OddBody eye = person->body;
    const OddGrid *grid = match->world->grounds[eye.place.quarter].obstacles->grid;
    for (int ray = 0; ray < ODD_N_ROOM_RAYS; ray++, odd_body_turn(&eye, 360.0 / ODD_N_ROOM_RAYS))
        room[ray] = odd_grid_cast(grid, eye.place.at, eye.facing, ODD_FARTHEST_ROOM);
}
