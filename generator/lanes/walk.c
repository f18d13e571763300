#include "generator/lanes/walk.h"

#include "shared/base/array.h"

/* Clockwise, so that the difference of two is a turn in eighths. */
typedef enum {
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    NORTH,
    NORTH_EAST,
    N_HEADINGS,
} Heading;

static const OddVec steps[N_HEADINGS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                         {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

enum {
    MAX_TRIES = 160, /* pieces tried in one walk */
    PATIENCE = 6,    /* failures running, after which a piece is taken back */
    LEAST_FIRST_RUN = 4,
};

/* Exact distances must not fail by rounding. */
#define SLACK 1e-6

typedef struct {
    int least, most;
} Run;

static const struct {
    guint8 liking[N_HEADINGS];
    int sharpest; /* turn, in eighths */
    Run level, upright, diagonal;
} gaits[ODD_N_GAITS] = {
    [ODD_GAIT_SWEEP] = {{4, 4, 1, 0, 0, 0, 1, 4}, 1, {3, 8}, {3, 6}, {2, 6}},
    [ODD_GAIT_ZIGZAG] = {{2, 6, 0, 0, 0, 0, 0, 6}, 2, {3, 5}, {3, 6}, {3, 7}},
    [ODD_GAIT_SQUARE] = {{5, 0, 5, 0, 1, 0, 5, 0}, 2, {4, 8}, {3, 13}, {3, 5}},
    [ODD_GAIT_SERPENT] = {{5, 5, 5, 1, 1, 1, 5, 5}, 1, {2, 4}, {2, 9}, {2, 2}},
    [ODD_GAIT_RAMBLE] = {{4, 3, 3, 1, 0, 1, 3, 3}, 2, {3, 7}, {3, 9}, {3, 5}},
};

static bool comes_within(OddVec a, OddVec b, OddVec c, OddVec d, double distance)
{
    if (!odd_bounds_meet(odd_bounds_around(a, b, distance), odd_bounds_around(c, d, 0)))
        return false;
    OddBox line = odd_box_between(a, b, 0);
    return odd_box_segment_distance(&line, c, d) < distance - SLACK;
}

static bool clears_hazards(const OddLaneWalkGround *ground, OddVec from, OddVec to, bool first)
{
    /* Two lanes that leave the base an eighth of a turn apart have their gap from here on. */
    double parting = first ? ground->gap * G_SQRT2 : 0;
    bool parts = odd_vec_distance(from, to) > parting;
    OddVec parted = odd_vec_step(from, odd_vec_unit(odd_vec_sub(to, from)), parting);
    ODD_EACH (const OddHazard, hazard, ground->hazards)
        if ((parts || !hazard->is_lane) &&
            comes_within(hazard->is_lane ? parted : from, to, hazard->from, hazard->to,
                         hazard->clearance))
            return false;
    return true;
}

/* Of the piece that ends at the point `end`. A bend brings two pieces close, which is fine unless
 * they run against each other. */
static bool clears_itself(const OddLaneWalkGround *ground, const OddVec *points, guint end)
{
    OddVec way = odd_vec_sub(points[end], points[end - 1]);
    double between = 0;
    for (guint i = end - 1; i-- > 1;) {
        between += odd_vec_distance(points[i], points[i + 1]);
        bool opposed = odd_vec_dot(way, odd_vec_sub(points[i], points[i - 1])) < 0;
        double gap = opposed ? ground->gap : MIN(ground->gap, 0.7 * between);
        if (comes_within(points[end - 1], points[end], points[i - 1], points[i], gap))
            return false;
    }
    return true;
}

/* A bend any farther east would be too near its own mirror image. */
static double last_bend(const OddLaneWalkGround *ground)
{
    return ground->bounds.max.x - ground->gap / 2;
}

static bool piece_fits(const OddLaneWalkGround *ground, const OddVec *points, guint end)
{
    OddVec to = points[end];
    bool crosses = to.x == ground->bounds.max.x && to.y == points[end - 1].y;
    bool confined = end == 1 || (to.y >= ground->corridor.low && to.y <= ground->corridor.high);
    return confined && odd_bounds_meet(ground->bounds, (OddBounds){to, to}) &&
           (crosses || to.x <= last_bend(ground)) && clears_itself(ground, points, end) &&
           clears_hazards(ground, points[end - 1], to, end == 1);
}

bool odd_lane_walk_fits(const OddLaneWalkGround *ground, const OddLaneWalk *walk)
{
    for (guint end = 1; end < walk->count; end++)
        if (odd_vec_distance(walk->points[end - 1], walk->points[end]) < 1 ||
            !piece_fits(ground, walk->points, end))
            return false;
    return true;
}

static Heading first_heading(OddRandom *random)
{
    return (NORTH + odd_random_below(random, 5)) % N_HEADINGS;
}

static Heading next_heading(OddGait gait, Heading heading, OddRandom *random)
{
    guint likings[N_HEADINGS], total = 0;
    for (Heading next = EAST; next < N_HEADINGS; next++) {
        int turn = abs((int)next - (int)heading);
        turn = MIN(turn, N_HEADINGS - turn);
        likings[next] = turn > 0 && turn <= gaits[gait].sharpest ? gaits[gait].liking[next] : 0;
        total += likings[next];
    }
    guint draw = odd_random_below(random, total);
    Heading next = EAST;
    while (draw >= likings[next])
        draw -= likings[next++];
    return next;
}

static int draw_run(const OddLaneWalkGround *ground, OddGait gait, Heading heading, bool first,
                    OddRandom *random)
{
    OddVec step = steps[heading], stride = ground->stride;
    Run run = step.y == 0   ? gaits[gait].level
              : step.x == 0 ? gaits[gait].upright
                            : gaits[gait].diagonal;
    double factor = step.y == 0 ? stride.x : step.x == 0 ? stride.y : MIN(stride.x, stride.y);
    if (!first)
        return odd_random_int(random, (int)(run.least * factor), (int)(run.most * factor));
    /* The first run has to get clear of the other lanes, whatever the gait. */
    double most = step.x == 0 ? ground->bounds.max.y - ground->bounds.min.y : 4 * ground->gap;
    return odd_random_int(random, LEAST_FIRST_RUN, MAX(LEAST_FIRST_RUN, (int)(0.55 * most)));
}

bool odd_lane_walk(const OddLaneWalkGround *ground, OddGait gait, OddRandom *random,
                   OddLaneWalk *walk)
{
    Heading headings[ODD_MAX_WALK_POINTS]; /* of the piece that ends at each point */
    OddVec *points = walk->points;
    points[0] = ground->base;
    guint end = 1, failures = 0;
    for (int tries = 0; tries < MAX_TRIES && end < ODD_MAX_WALK_POINTS; tries++) {
        Heading heading =
            end == 1 ? first_heading(random) : next_heading(gait, headings[end - 1], random);
        int run = draw_run(ground, gait, heading, end == 1, random);
        headings[end] = heading;
        points[end] = odd_vec_step(points[end - 1], steps[heading], run);
        bool arrives = heading == EAST && points[end].x > last_bend(ground);
        if (arrives)
            points[end].x = ground->bounds.max.x;

        if (piece_fits(ground, points, end)) {
            walk->count = ++end;
            failures = 0;
            if (arrives)
                return true;
        } else if (++failures >= PATIENCE && end > 1) {
            guint back = 1 + odd_random_below(random, 2);
            end -= MIN(back, end - 1);
            failures = 0;
        }
    }
    return false;
}
