/* Routes a diagram's lines: straight where they can be, else bowed clear of other vertices and of
 * each other; loops point where there is room. */
#include "shared/draw/diagram-parts.h"

enum {
    RAMP_STEPS = 12,
    DODGE_STEPS = 8,
    LOOP_STEPS = 28,
    SECTORS = 24, /* round a vertex */
};

static const double clearance = 0.21; /* from the middle of a vertex that a line passes */
static const double twin_gap = 0.26, widest_fan = 1.3;
static const double short_ramp = 0.55, dodge_reach = 0.42;
static const double longest_bowed = 400; /* past it a line is straight, to bound the work */
static const double loop_length = 0.46, loop_growth = 0.17;

/* Changes to a line's wanted bulge, in the order that they are tried. */
static const double detours[] = {0, 0.14, -0.14, 0.27, -0.27, 0.4, -0.4};

/* The straight way between two vertices. Places are given as (along it, to its right). */
typedef struct {
    OddVec from, direction;
    double length;
    GArray *obstacles; /* OddVec: the vertices near it */
} Chord;

/* A line that swings out by `bulge` within `ramp` of each end, and runs parallel in between. */
typedef struct {
    double bulge, ramp;
} Bow;

typedef struct {
    OddDiagram *diagram;
    OddDiagramGrid grid;
    guint32 *sectors; /* for each vertex, a bit for each direction that a line leaves in */
} Router;

static double bow_offset(const Chord *chord, Bow bow, double along)
{
    double rest = 1 - MIN(MIN(along, chord->length - along) / bow.ramp, 1);
    return bow.bulge * (1 - rest * rest);
}

/* How far a bow must move to the right to clear an obstacle; 0 if it is clear. */
static double dodge(const Chord *chord, Bow bow, OddVec obstacle)
{
    double gap = bow_offset(chord, bow, obstacle.x) - obstacle.y;
    return fabs(gap) >= clearance ? 0 : copysign(clearance, gap) - gap;
}

static void find_obstacles(const Router *router, const OddDiagramLine *line, Chord *chord,
                           double reach)
{
    int pieces = chord->length > longest_bowed ? 0 : (int)ceil(chord->length / 4);
    for (int i = 0; i < pieces; i++) {
        double step = chord->length / pieces, low = step * i, high = step * (i + 1);
        OddVec middle = odd_vec_step(chord->from, chord->direction, low + step / 2);
        OddBox box = odd_diagram_grid_box(&router->grid,
                                          (OddBox){middle, {step / 2, reach}, chord->direction});
        OddGridSearch search = odd_grid_search(router->grid.grid, odd_box_bounds(&box));
        for (guint index; odd_grid_next(&search, &index);) {
            OddVec to = odd_vec_sub(odd_diagram_vertex(router->diagram, index)->at, chord->from);
            OddVec place = {odd_vec_dot(chord->direction, to), odd_vec_cross(chord->direction, to)};
            if ((int)index != line->a && (int)index != line->b && place.x >= low &&
                place.x < high && fabs(place.y) < reach)
                g_array_append_val(chord->obstacles, place);
        }
    }
}

static double bow_cost(const Chord *chord, Bow bow, const GArray *twins)
{
    double cost = 0;
    ODD_EACH (const OddVec, obstacle, chord->obstacles)
        cost += fabs(dodge(chord, bow, *obstacle));
    ODD_EACH (const double, bulge, twins)
        cost += 4 * MAX(0, twin_gap / 2 - fabs(*bulge - bow.bulge));
    return cost;
}

/* `side` is the sign of the bulge to try first. */
static Bow choose_bow(const Chord *chord, double wanted, double side, const GArray *twins)
{
    Bow best = {wanted, chord->length / 2};
    double least = bow_cost(chord, best, twins);
    for (guint i = 0; i < 2 * G_N_ELEMENTS(detours) && least > 0; i++) {
        Bow bow = {wanted + side * detours[i / 2],
                   i % 2 ? MIN(short_ramp, chord->length / 2) : chord->length / 2};
        double cost = bow_cost(chord, bow, twins);
        if (cost < 0.7 * least) {
            best = bow;
            least = cost;
        }
    }
    return best;
}

static void add_stations(GArray *stations, double from, double to, int steps)
{
    for (int i = 0; i <= steps; i++) {
        double station = from + (to - from) * i / steps;
        g_array_append_val(stations, station);
    }
}

/* The bow, with a smooth swerve round each obstacle that it would still touch. */
static void add_bowed_points(GArray *points, const Chord *chord, Bow bow)
{
    g_autoptr(GArray) stations = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) swerves = g_array_new(FALSE, FALSE, sizeof(OddVec));
    int steps = bow.bulge == 0 ? 1 : RAMP_STEPS;
    add_stations(stations, 0, bow.ramp, steps);
    add_stations(stations, chord->length - bow.ramp, chord->length, steps);
    ODD_EACH (const OddVec, obstacle, chord->obstacles) {
        OddVec swerve = {obstacle->x, dodge(chord, bow, *obstacle)};
        if (swerve.y != 0) {
            g_array_append_val(swerves, swerve);
            add_stations(stations, swerve.x - dodge_reach, swerve.x + dodge_reach, DODGE_STEPS);
        }
    }
    g_array_sort(stations, odd_compare_doubles);

    double last = -1;
    ODD_EACH (const double, station, stations) {
        if (*station < 0 || *station > chord->length || *station == last)
            continue;
        last = *station;
        double offset = bow_offset(chord, bow, last);
        ODD_EACH (const OddVec, swerve, swerves) {
            double room = last < swerve->x ? swerve->x : chord->length - swerve->x;
            double near = 1 - fabs(last - swerve->x) / CLAMP(room, G_MINFLOAT, dodge_reach);
            offset += near > 0 ? swerve->y * near * near * (3 - 2 * near) : 0;
        }
        OddVec point = odd_vec_step(odd_vec_step(chord->from, chord->direction, last),
                                    odd_vec_right(chord->direction), offset);
        g_array_append_val(points, point);
    }
}

static void mark_sector(Router *router, int vertex, OddVec towards)
{
    OddVec at = odd_diagram_vertex(router->diagram, vertex)->at;
    long sector = lround(odd_azimuth(odd_vec_sub(towards, at)) * SECTORS / 360);
    router->sectors[vertex] |= 1U << sector % SECTORS;
}

/* Routes the lines between one pair of vertices. Bulges count to the right of the way from the
 * lower vertex to the higher, whichever way a link runs. */
static void route_twins(Router *router, OddDiagramLine *const *lines, guint count)
{
    GArray *points = router->diagram->points;
    g_autoptr(GArray) bulges = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) obstacles = g_array_new(FALSE, FALSE, sizeof(OddVec));
    OddVec from = odd_diagram_vertex(router->diagram, MIN(lines[0]->a, lines[0]->b))->at;
    OddVec to = odd_diagram_vertex(router->diagram, MAX(lines[0]->a, lines[0]->b))->at;
    Chord chord = {from, odd_vec_unit(odd_vec_sub(to, from)),
                   MAX(odd_vec_distance(from, to), G_MINFLOAT), obstacles};
    double gap = MIN(twin_gap, widest_fan / count), half_fan = gap * (count - 1) / 2;
    find_obstacles(router, lines[0], &chord,
                   half_fan + fabs(detours[G_N_ELEMENTS(detours) - 1]) + clearance);

    /* In a lattice every bow then takes the same side, which leaves the other free for names. */
    double side = odd_vec_dot(odd_vec_right(chord.direction), odd_vec(-1, -1.01)) > 0 ? 1 : -1;
    for (guint i = 0; i < count; i++) {
        OddDiagramLine *line = lines[i];
        Bow bow = {gap * i - half_fan, chord.length / 2};
        if (gap == twin_gap)
            bow = choose_bow(&chord, bow.bulge, side, bulges);
        g_array_append_val(bulges, bow.bulge);
        line->first = points->len;
        add_bowed_points(points, &chord, bow);
        line->count = points->len - line->first;
        line->numbered = count > 1;

        OddVec *own = &g_array_index(points, OddVec, line->first);
        for (guint k = 0; line->a > line->b && k < line->count / 2; k++) {
            OddVec swapped = own[k];
            own[k] = own[line->count - 1 - k];
            own[line->count - 1 - k] = swapped;
        }
        mark_sector(router, line->a, own[1]);
        mark_sector(router, line->b, own[line->count - 2]);
    }
}

/* The sector furthest from those in use. */
static int freest_sector(guint32 used)
{
    int best = 0, most = -1;
    for (int sector = 0; sector < SECTORS; sector++) {
        int room = 0;
        while (room < SECTORS / 2 && !(used >> (sector + room) % SECTORS & 1) &&
               !(used >> (sector + SECTORS - room) % SECTORS & 1))
            room++;
        if (room > most) {
            best = sector;
            most = room;
        }
    }
    return best;
}

static void route_loops(Router *router, OddDiagramLine *const *lines, guint count)
{
    GArray *points = router->diagram->points;
    OddVec at = odd_diagram_vertex(router->diagram, lines[0]->a)->at;
    guint32 *used = &router->sectors[lines[0]->a];
    for (guint i = 0; i < count; i++) {
        int sector = freest_sector(*used);
        for (int k = -1; k <= 1; k++)
            *used |= 1U << (sector + SECTORS + k) % SECTORS;
        OddVec out = odd_direction(360.0 * sector / SECTORS);
        guint tier = i / 4;
        double length = loop_length + loop_growth * tier;
        lines[i]->first = points->len;
        lines[i]->count = LOOP_STEPS + 1;
        lines[i]->numbered = true;
        for (int k = 0; k <= LOOP_STEPS; k++) {
            double t = (double)k / LOOP_STEPS, rise = 4 * t * (1 - t);
            OddVec point = odd_vec_step(odd_vec_step(at, out, length * rise), odd_vec_right(out),
                                        0.75 * loop_length * rise * (2 * t - 1));
            g_array_append_val(points, point);
        }
    }
}

static int compare_ends(const OddDiagramLine *a, const OddDiagramLine *b)
{
    int order = ODD_COMPARE(a->a == a->b, b->a == b->b);
    order = order ? order : ODD_COMPARE(MIN(a->a, a->b), MIN(b->a, b->b));
    return order ? order : ODD_COMPARE(MAX(a->a, a->b), MAX(b->a, b->b));
}

/* Lines with the same ends come together, and loops last. */
static int compare_lines(gconstpointer left, gconstpointer right)
{
    const OddDiagramLine *a = *(const OddDiagramLine *const *)left,
                         *b = *(const OddDiagramLine *const *)right;
    int order = compare_ends(a, b);
    return order ? order : ODD_COMPARE(a, b);
}

static void find_bounds(const OddDiagram *diagram, OddDiagramLine *line)
{
    const OddVec *points = odd_diagram_line_points(diagram, line);
    line->bounds = odd_bounds_around(points[0], points[0], ODD_TAG_HEIGHT);
    for (guint i = 1; i < line->count; i++)
        line->bounds =
            odd_bounds_union(line->bounds, odd_bounds_around(points[i], points[i], ODD_TAG_HEIGHT));
}

/* Keeps those of the lines between one pair of vertices that are drawn, and counts them. */
static guint bundle(OddDiagramLine **lines, guint count)
{
    const OddDiagramLine *firsts[2] = {NULL}; /* plain, and mirror */
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        OddDiagramLine *line = lines[i];
        bool is_shared = line->is_bare || line->is_fold;
        if (is_shared && firsts[line->mirror]) {
            line->bundle = firsts[line->mirror]->bundle;
            continue;
        }
        if (is_shared)
            firsts[line->mirror] = line;
        lines[kept++] = line;
    }
    return kept;
}

void odd_diagram_route_lines(OddDiagram *diagram)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    ODD_EACH (OddDiagramLine, line, diagram->lines)
        if (line->a >= 0)
            g_ptr_array_add(sorted, line);
    g_ptr_array_sort(sorted, compare_lines);

    g_autofree guint32 *sectors = g_new0(guint32, diagram->vertices->len + 1);
    Router router = {diagram, odd_diagram_grid_new(diagram), sectors};
    for (guint first = 0, count; first < sorted->len; first += count) {
        OddDiagramLine **lines = (OddDiagramLine **)&sorted->pdata[first];
        count = 1;
        while (first + count < sorted->len && compare_ends(lines[0], lines[count]) == 0)
            count++;
        guint drawn = bundle(lines, count);
        if (lines[0]->a == lines[0]->b)
            route_loops(&router, lines, drawn);
        else
            route_twins(&router, lines, drawn);
        for (guint i = 0; i < drawn; i++)
            find_bounds(diagram, lines[i]);
    }
    odd_grid_free(router.grid.grid);
}
