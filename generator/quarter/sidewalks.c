#include "generator/quarter/sidewalks.h"

#define WALL_SHARE 0.4 /* of a sidewalk, between its line and the buildings; props get the rest */
#define WALL_DISTANCE ((OddRange){0.6, 1.2})
#define SHALLOW 0.25 /* the sine below which two lines are not taken to cross */
#define DEAD_END_INSET 1.0

/* Where walkers go along one side of a street. */
typedef struct {
    OddFront front;
    OddRange reach;  /* beyond the street's ends where it meets another, so as to cross that */
    OddRange joints; /* the first and the last found on it */
} Line;

/* How a street's lines end. */
typedef struct {
    double inset;          /* from the street's own end */
    bool is_loose;         /* no other street's lines cross them there */
    const OddBox *crossed; /* a street over which they go on, or NULL */
} Ending;

double odd_sidewalk_offset(const OddStreet *street)
{
    double from_wall =
        CLAMP(odd_metres(street->sidewalk) * WALL_SHARE, WALL_DISTANCE.low, WALL_DISTANCE.high);
    double offset = odd_street_reach(street) - from_wall;
    return offset > ODD_WALKER_RADIUS ? offset : 0;
}

static bool is_at_rim(const OddSite *site, OddVec point)
{
    return MIN(MIN(point.x, site->size.x - point.x), MIN(point.y, site->size.y - point.y)) < 1;
}

static Ending find_ending(const OddSite *site, guint index, guint end)
{
    const GArray *streets = site->quarter->streets;
    const OddStreet *street = &g_array_index(streets, OddStreet, index);
    OddFront middle = odd_street_front(street, end, 0);
    double inset = is_at_rim(site, middle.from) ? ODD_GATE_NODE_DEPTH : DEAD_END_INSET;
    Ending ending = {MIN(inset, middle.length / 3), true};
    double squarest = SHALLOW;
    bool yields = false;

    const OddGrid *paving = site->covers[ODD_COVER_PAVING];
    OddGridSearch search =
        odd_grid_search(paving, odd_bounds_around(middle.from, middle.from, ODD_TOUCH));
    for (guint i; odd_grid_next(&search, &i);) {
        const OddBox *other = &odd_grid_piece(paving, i)->box;
        if (i == index || i >= streets->len || odd_box_distance(other, middle.from) > ODD_TOUCH)
            continue;
        double sine = fabs(odd_vec_cross(other->axis, middle.along));
        yields |= sine < SHALLOW && i < index;
        ending.inset = 0;
        if (sine >= squarest) {
            squarest = sine;
            ending = (Ending){.crossed = other};
        }
    }
    /* Of two streets that meet a third from opposite sides, one makes the crossings for both. */
    if (yields)
        ending.crossed = NULL;
    return ending;
}

/* How far a line goes on from `end`, in the direction `onward`; negative if it stops short. */
static double overrun(const Ending *ending, OddVec end, OddVec onward)
{
    if (!ending->crossed)
        return -ending->inset;
    double across = odd_box_to_local(ending->crossed, end).y;
    double pace = odd_vec_cross(ending->crossed->axis, onward);
    double far_line = MAX(ending->crossed->half.y - WALL_DISTANCE.low, 0) + ODD_TOUCH;
    return ((pace > 0 ? far_line : -far_line) - across) / pace;
}

static void mark(Line *line, double along)
{
    line->joints = (OddRange){MIN(line->joints.low, along), MAX(line->joints.high, along)};
}

static void add_lines(OddNetwork *network, GArray *lines, guint index)
{
    const OddStreet *street = &g_array_index(network->site->quarter->streets, OddStreet, index);
    Ending endings[] = {find_ending(network->site, index, 0), find_ending(network->site, index, 1)};
    double offset = odd_sidewalk_offset(street);
    for (guint side = 0; side < (offset > 0 ? 2 : 1); side++) {
        Line line = {odd_street_front(street, side, offset), .joints = {INFINITY, -INFINITY}};
        OddFront reverse = odd_front_reverse(&line.front);
        line.reach.low = -overrun(&endings[side], line.front.from, reverse.along);
        line.reach.high =
            line.front.length + overrun(&endings[1 - side], reverse.from, line.front.along);
        if (endings[side].is_loose)
            mark(&line, line.reach.low);
        if (endings[1 - side].is_loose)
            mark(&line, line.reach.high);
        g_array_append_val(lines, line);
    }
}

static void cross(OddNetwork *network, Line *a, Line *b)
{
    double sine = odd_vec_cross(a->front.along, b->front.along);
    if (fabs(sine) < SHALLOW)
        return;
    OddVec offset = odd_vec_sub(b->front.from, a->front.from);
    double on_a = odd_vec_cross(offset, b->front.along) / sine;
    double on_b = odd_vec_cross(offset, a->front.along) / sine;
    if (on_a < a->reach.low || on_a > a->reach.high || on_b < b->reach.low || on_b > b->reach.high)
        return;
    odd_network_place(network, odd_front_point(&a->front, on_a, 0));
    mark(a, on_a);
    mark(b, on_b);
}

static void cross_all(OddNetwork *network, GArray *lines)
{
    g_autoptr(OddGrid) earlier = odd_grid_new(network->site->size);
    ODD_EACH (Line, line, lines) {
        OddBox box = odd_front_box(&line->front, line->reach, (OddRange){-ODD_TOUCH, ODD_TOUCH});
        OddGridSearch search = odd_grid_search(earlier, odd_box_bounds(&box));
        for (guint i; odd_grid_next(&search, &i);)
            cross(network, &g_array_index(lines, Line, i), line);
        odd_grid_add(earlier, &box);
    }
}

/* Where a street ends alone, its two sidewalks are joined across it. */
static void close_ends(OddNetwork *network, guint index)
{
    const OddStreet *street = &g_array_index(network->site->quarter->streets, OddStreet, index);
    double offset = odd_sidewalk_offset(street);
    for (guint end = 0; end < 2; end++) {
        Ending ending = find_ending(network->site, index, end);
        if (!ending.is_loose)
            continue;
        OddFront middle = odd_street_front(street, end, 0);
        OddVec left = odd_front_point(&middle, ending.inset, -offset);
        OddVec right = odd_front_point(&middle, ending.inset, offset);
        odd_network_place(network, left);
        odd_network_place(network, right);
        odd_network_run(network, left, right);
    }
}

void odd_trace_sidewalks(OddNetwork *network)
{
    guint n_streets = network->site->quarter->streets->len;
    g_autoptr(GArray) lines = g_array_sized_new(false, false, sizeof(Line), 2 * n_streets);
    for (guint i = 0; i < n_streets; i++)
        add_lines(network, lines, i);
    cross_all(network, lines);
    for (guint i = 0; i < n_streets; i++)
        close_ends(network, i);
    ODD_EACH (const Line, line, lines)
        if (line->joints.low < line->joints.high)
            odd_network_run(network, odd_front_point(&line->front, line->joints.low, 0),
                            odd_front_point(&line->front, line->joints.high, 0));
}
