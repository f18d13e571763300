/* Places a diagram's names and its lines' tags where they hide least. Widths are estimated from
 * the letters, so the layout is quick and the same with any font; the painter fits text to them. */
#include "shared/draw/diagram-parts.h"

#include "shared/draw/symbols.h"

static const double one_line_width = 0.66, widest_name = 1.2;
static const double name_gap = 0.035, line_width = 0.04;
static const double longest_piece = 1.5;
static const double cost_of_line = 1, cost_of_label = 30;

enum {
    MOST_PIECES = 64,   /* of one straight part of a line */
    MOST_HIDDEN = 64,   /* things counted under one label */
    LONGEST_LINE = 200, /* bytes of a name's first line */
};

/* Where a name may go from its vertex, in order of preference. */
static const OddVec name_directions[] = {
    {0, 1},   {1, 0},    {1, 1},    {0, -1},    {-1, 0},  {1, -1},   {-1, 1},   {-1, -1},
    {1, 0.5}, {1, -0.5}, {-1, 0.5}, {-1, -0.5}, {0.5, 1}, {-0.5, 1}, {0.5, -1}, {-0.5, -1},
};

/* Where a tag may go, as shares of its line's length, in order of preference. */
static const double tag_shares[] = {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82};

/* What is on the diagram so far. */
typedef struct {
    OddDiagramGrid labels; /* vertices, tags and names */
    OddDiagramGrid lines;
} Taken;

static OddBox box_of(OddBounds bounds)
{
    return (OddBox){odd_bounds_centre(bounds), odd_vec_scale(odd_bounds_size(bounds), 0.5), {1, 0}};
}

static void take(const OddDiagramGrid *grid, OddBox box)
{
    box = odd_diagram_grid_box(grid, box);
    odd_grid_add(grid->grid, &box);
}

static int count_hidden(const OddDiagramGrid *grid, OddBounds bounds, double enough)
{
    OddBox box = odd_diagram_grid_box(grid, box_of(bounds));
    OddGridSearch search = odd_grid_search(grid->grid, odd_box_bounds(&box));
    int count = 0;
    for (guint index; count < MIN(enough, MOST_HIDDEN) && odd_grid_next(&search, &index);)
        count += odd_boxes_overlap(&box, &odd_grid_piece(grid->grid, index)->box);
    return count;
}

/* Stops counting at `enough`. */
static double hiding_cost(const Taken *taken, OddBounds bounds, double enough)
{
    double cost = cost_of_label * count_hidden(&taken->labels, bounds, enough / cost_of_label);
    return cost +
           cost_of_line * count_hidden(&taken->lines, bounds, (enough - cost) / cost_of_line);
}

static void take_line(const Taken *taken, const OddVec *points, guint count)
{
    for (guint i = 1; i < count; i++) {
        OddVec from = points[i - 1], to = points[i];
        int pieces = (int)MIN(ceil(odd_vec_distance(from, to) / longest_piece), MOST_PIECES);
        for (int k = 0; k < pieces; k++)
            take(&taken->lines,
                 odd_box_between(odd_vec_lerp(from, to, (double)k / pieces),
                                 odd_vec_lerp(from, to, (k + 1.0) / pieces), line_width));
    }
}

static OddVec point_along(const OddVec *points, guint count, double share)
{
    double left = 0;
    for (guint i = 1; i < count; i++)
        left += share * odd_vec_distance(points[i - 1], points[i]);
    for (guint i = 1; i < count; i++) {
        double length = odd_vec_distance(points[i - 1], points[i]);
        if (left < length)
            return odd_vec_lerp(points[i - 1], points[i], left / length);
        left -= length;
    }
    return points[0];
}

/* Best where no other line passes, so that there is no doubt whose tag it is. */
static void place_tag(const Taken *taken, const OddDiagram *diagram, OddDiagramLine *line)
{
    OddVec size = {ODD_TAG_HEIGHT, ODD_TAG_HEIGHT};
    for (OddId rest = line->id / 10; line->numbered && rest > 0; rest /= 10)
        size.x += 0.55 * ODD_TAG_SIZE;
    const OddVec *points = odd_diagram_line_points(diagram, line);
    double least = INFINITY;
    for (guint i = 0; i < G_N_ELEMENTS(tag_shares); i++) {
        OddBounds tag = odd_bounds_centred(point_along(points, line->count, tag_shares[i]), size);
        double cost = hiding_cost(taken, tag, INFINITY);
        OddBox box = box_of(tag);
        for (guint k = 1; k < line->count; k++)
            cost -= cost_of_line *
                    (odd_box_segment_distance(&box, points[k - 1], points[k]) < line_width / 2);
        if (cost < least) {
            line->tag = tag;
            least = cost;
        }
        if (least <= 0)
            break;
    }
    take(&taken->labels, box_of(line->tag));
}

static double estimate_width(const char *text, const char *end)
{
    double ems = 0.3;
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_iswide(letter) || *at == 'm' || *at == 'w' || *at == 'M' || *at == 'W')
            ems += 1;
        else if (strchr(" iljtfr.,'", *at))
            ems += 0.36;
        else
            ems += g_unichar_isupper(letter) ? 0.72 : 0.6;
    }
    return ems * ODD_NAME_SIZE;
}

/* Breaks a long name at the space that makes it narrowest, and returns its size. */
static OddVec set_name(OddDiagramVertex *vertex, const char *text)
{
    g_autofree char *name = g_utf8_make_valid(text ? text : "", -1);
    const char *end = name + strlen(name), *best = NULL;
    double width = estimate_width(name, end);
    const char *space = width > one_line_width ? strchr(name, ' ') : NULL;
    for (; space && space - name < LONGEST_LINE; space = strchr(space + 1, ' ')) {
        double broken = MAX(estimate_width(name, space), estimate_width(space + 1, end));
        if (broken < width) {
            best = space;
            width = broken;
        }
    }
    vertex->name[0] = g_strndup(name, (best ? best : end) - name);
    vertex->name[1] = best ? g_strdup(best + 1) : NULL;
    return odd_vec(MIN(width, widest_name), ODD_NAME_LEADING * (best ? 2 : 1));
}

static OddBounds name_box(const OddDiagramVertex *vertex, OddVec size, OddVec direction,
                          double further)
{
    double radius = ODD_VERTEX_RADIUS * (vertex->start == ODD_NO_SIDE ? 1 : ODD_START_REACH);
    OddVec near = odd_vec_step(vertex->at, odd_vec_unit(direction), radius + name_gap + further);
    OddVec centre = {near.x + direction.x * size.x / 2, near.y + direction.y * size.y / 2};
    return odd_bounds_centred(centre, size);
}

static void place_name(const Taken *taken, OddDiagramVertex *vertex, const char *name)
{
    OddVec size = set_name(vertex, name);
    double least = INFINITY;
    for (guint i = 0; i < 2 * G_N_ELEMENTS(name_directions) && least > 0; i++) {
        OddVec direction = name_directions[i % G_N_ELEMENTS(name_directions)];
        bool further = i >= G_N_ELEMENTS(name_directions);
        OddBounds box = name_box(vertex, size, direction, further ? 0.07 : 0);
        double cost = hiding_cost(taken, box, least);
        if (further && cost > 0)
            cost += cost_of_line;
        if (cost < least) {
            vertex->name_box = box;
            vertex->name_anchor = fabs(direction.x) < 1 ? 0.5 : (1 - direction.x) / 2;
            least = cost;
        }
    }
    vertex->name_crossed = least > 0;
    take(&taken->labels, box_of(vertex->name_box));
}

void odd_diagram_place_labels(OddDiagram *diagram, const OddTown *town)
{
    Taken taken = {odd_diagram_grid_new(diagram), odd_diagram_grid_new(diagram)};
    ODD_EACH (const OddDiagramLine, line, diagram->lines)
        take_line(&taken, odd_diagram_line_points(diagram, line), line->count);
    ODD_EACH (OddDiagramLine, line, diagram->lines)
        if (line->count && (line->numbered || line->mirror))
            place_tag(&taken, diagram, line);
    for (guint i = 0; i < diagram->vertices->len; i++)
        place_name(&taken, odd_diagram_vertex(diagram, i), odd_town_quarter(town, i)->name);
    odd_grid_free(taken.labels.grid);
    odd_grid_free(taken.lines.grid);
}
