#include "shared/draw/diagram.h"

#include "shared/draw/diagram-parts.h"
#include "shared/draw/symbols.h"
#include "shared/town/atlas.h"

enum {
    SPACING_SAMPLES = 128,
    MOST_IN_A_CIRCLE = 24,
};

static const double natural_pixels = 150; /* to a spacing */
static const double grid_metres = 12, largest_grid = 2000;

/* Within these the spacing counts as 1, so that nothing changes size while a vertex is dragged. */
static const OddRange usual_spacing = {0.6, 2};

/* The median distance from a place to the nearest other. */
static double find_spacing(const GArray *places)
{
    g_autoptr(GArray) nearest = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; places->len > 1 && i < places->len; i += 1 + places->len / SPACING_SAMPLES) {
        const OddVec *place = &g_array_index(places, OddVec, i);
        double distance = INFINITY;
        ODD_EACH (const OddVec, other, places)
            if (other != place)
                distance = MIN(distance, odd_vec_distance(*place, *other));
        g_array_append_val(nearest, distance);
    }
    g_array_sort(nearest, odd_compare_doubles);
    double median = nearest->len ? g_array_index(nearest, double, nearest->len / 2) : 1;
    return median >= usual_spacing.low && median <= usual_spacing.high ? 1 : median;
}

/* Around a circle, or else in rows under the others. */
static void place_strays(OddDiagram *diagram, const GArray *strays, const GArray *places)
{
    OddVec corner = {places->len ? INFINITY : 0, places->len ? -INFINITY : 0};
    ODD_EACH (const OddVec, place, places) {
        corner.x = MIN(corner.x, place->x / diagram->spacing);
        corner.y = MAX(corner.y, place->y / diagram->spacing + 1);
    }
    guint columns = (guint)ceil(sqrt(strays->len));
    for (guint i = 0; i < strays->len; i++) {
        OddDiagramVertex *vertex = odd_diagram_vertex(diagram, g_array_index(strays, guint, i));
        guint row = i / columns;
        if (places->len == 0 && strays->len <= MOST_IN_A_CIRCLE)
            vertex->at = odd_vec_scale(odd_direction(270 + 360.0 * i / strays->len),
                                       0.3 + strays->len / (2 * G_PI));
        else
            vertex->at = odd_vec_add(corner, odd_vec(i % columns, row));
    }
}

/* A quarter that would hide another counts as having no place. */
static void add_vertices(OddDiagram *diagram, const OddTown *town)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(OddVec));
    g_autoptr(GArray) strays = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        OddPoint place = quarter->schematic;
        OddDiagramVertex vertex = {
            .id = quarter->id,
            .at = odd_point_metres(place),
            .colour = odd_town_quarter_style(town, quarter)->colours.accent,
            .start = ODD_NO_SIDE,
        };
        g_array_append_val(diagram->vertices, vertex);
        if (quarter->has_schematic &&
            g_hash_table_add(taken, g_strdup_printf("%d %d", place.x, place.y)))
            g_array_append_val(places, vertex.at);
        else
            g_array_append_val(strays, i);
    }
    diagram->spacing = find_spacing(places);
    ODD_EACH (OddDiagramVertex, vertex, diagram->vertices)
        vertex->at = odd_vec_scale(vertex->at, 1 / diagram->spacing);
    place_strays(diagram, strays, places);
}

static bool is_bare(const OddTown *town, int index, OddId id)
{
    const OddQuarter *quarter = odd_town_quarter(town, (guint)index);
    int gate = odd_quarter_find(quarter, ODD_LIST_GATES, id);
    return gate >= 0 && g_array_index(quarter->gates, OddGate, gate).is_bare;
}

static void add_starts_and_lines(OddDiagram *diagram, const OddTown *town)
{
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        int start = odd_atlas_find_quarter(atlas, town->starts.quarters[side]);
        if (start >= 0)
            odd_diagram_vertex(diagram, start)->start = side;
    }
    ODD_EACH (const OddLink, link, town->links) {
        OddDiagramLine line = {link->id, odd_atlas_find_quarter(atlas, link->a.quarter),
                               odd_atlas_find_quarter(atlas, link->b.quarter), link->mirror};
        line.bundle = diagram->lines->len;
        if (line.a < 0 || line.b < 0) {
            line.a = line.b = -1;
        } else {
            line.by_door = odd_link_has_door(town, link);
            line.is_bare = !line.by_door && is_bare(town, line.a, link->a.gate) &&
                           is_bare(town, line.b, link->b.gate);
            line.is_fold = !line.by_door && !line.is_bare &&
                           odd_town_quarter(town, line.a)->has_origin &&
                           odd_town_quarter(town, line.b)->has_origin;
        }
        g_array_append_val(diagram->lines, line);
    }
}

static OddBounds vertex_bounds(const OddDiagram *diagram)
{
    OddVec first = diagram->vertices->len ? odd_diagram_vertex(diagram, 0)->at : odd_vec(0, 0);
    OddBounds bounds = odd_bounds_around(first, first, ODD_VERTEX_RADIUS);
    ODD_EACH (const OddDiagramVertex, vertex, diagram->vertices)
        bounds = odd_bounds_union(
            bounds, odd_bounds_around(vertex->at, vertex->at, ODD_VERTEX_RADIUS * ODD_START_REACH));
    return bounds;
}

OddDiagramGrid odd_diagram_grid_new(const OddDiagram *diagram)
{
    OddBounds bounds = vertex_bounds(diagram);
    OddVec size = odd_vec_scale(odd_bounds_size(bounds), grid_metres);
    OddDiagramGrid grid = {
        odd_grid_new(odd_vec(MIN(size.x, largest_grid), MIN(size.y, largest_grid))), bounds.min};
    ODD_EACH (const OddDiagramVertex, vertex, diagram->vertices) {
        OddVec half = {0.9 * ODD_VERTEX_RADIUS, 0.9 * ODD_VERTEX_RADIUS};
        OddBox box = odd_diagram_grid_box(&grid, (OddBox){vertex->at, half, {1, 0}});
        odd_grid_add(grid.grid, &box);
    }
    return grid;
}

OddBox odd_diagram_grid_box(const OddDiagramGrid *grid, OddBox box)
{
    return (OddBox){odd_vec_scale(odd_vec_sub(box.centre, grid->origin), grid_metres),
                    odd_vec_scale(box.half, grid_metres), box.axis};
}

OddDiagram *odd_diagram_new(const OddTown *town)
{
    OddDiagram *diagram = g_new0(OddDiagram, 1);
    diagram->vertices = g_array_new(FALSE, FALSE, sizeof(OddDiagramVertex));
    diagram->lines = g_array_new(FALSE, FALSE, sizeof(OddDiagramLine));
    diagram->points = g_array_new(FALSE, FALSE, sizeof(OddVec));
    add_vertices(diagram, town);
    add_starts_and_lines(diagram, town);
    odd_diagram_route_lines(diagram);
    odd_diagram_place_labels(diagram, town);

    diagram->schematic_points = g_array_copy(diagram->points);
    ODD_EACH (OddVec, point, diagram->schematic_points)
        *point = odd_vec_scale(*point, diagram->spacing);
    diagram->bounds = vertex_bounds(diagram);
    ODD_EACH (const OddDiagramVertex, vertex, diagram->vertices)
        diagram->bounds = odd_bounds_union(diagram->bounds, vertex->name_box);
    ODD_EACH (const OddDiagramLine, line, diagram->lines)
        if (line->count)
            diagram->bounds = odd_bounds_union(diagram->bounds, line->bounds);
    return diagram;
}

void odd_diagram_free(OddDiagram *diagram)
{
    if (!diagram)
        return;
    ODD_EACH (OddDiagramVertex, vertex, diagram->vertices) {
        g_free(vertex->name[0]);
        g_free(vertex->name[1]);
    }
    g_array_unref(diagram->vertices);
    g_array_unref(diagram->lines);
    g_array_unref(diagram->points);
    g_array_unref(diagram->schematic_points);
    g_free(diagram);
}

OddBounds odd_diagram_bounds(const OddDiagram *diagram)
{
    return (OddBounds){odd_vec_scale(diagram->bounds.min, diagram->spacing),
                       odd_vec_scale(diagram->bounds.max, diagram->spacing)};
}

double odd_diagram_natural_scale(const OddDiagram *diagram)
{
    return natural_pixels / diagram->spacing;
}

OddVec odd_diagram_place(const OddDiagram *diagram, guint quarter)
{
    g_return_val_if_fail(quarter < diagram->vertices->len, odd_vec(0, 0));
    return odd_vec_scale(odd_diagram_vertex(diagram, quarter)->at, diagram->spacing);
}

double odd_diagram_vertex_radius(const OddDiagram *diagram)
{
    return ODD_VERTEX_RADIUS * diagram->spacing;
}

guint odd_diagram_bundle(const OddDiagram *diagram, guint link)
{
    g_return_val_if_fail(link < diagram->lines->len, link);
    return g_array_index(diagram->lines, OddDiagramLine, link).bundle;
}

const OddVec *odd_diagram_line(const OddDiagram *diagram, guint link, guint *count)
{
    *count = 0;
    g_return_val_if_fail(link < diagram->lines->len, NULL);
    const OddDiagramLine *line =
        &g_array_index(diagram->lines, OddDiagramLine, odd_diagram_bundle(diagram, link));
    *count = line->count;
    return line->count ? &g_array_index(diagram->schematic_points, OddVec, line->first) : NULL;
}

int odd_diagram_pick_quarter(const OddDiagram *diagram, OddVec point, double slack)
{
    int nearest = -1;
    double reach = odd_diagram_vertex_radius(diagram) + slack;
    for (guint i = 0; i < diagram->vertices->len; i++) {
        double distance = odd_vec_distance(odd_diagram_place(diagram, i), point);
        if (distance <= reach) {
            nearest = (int)i;
            reach = distance;
        }
    }
    return nearest;
}

int odd_diagram_pick_link(const OddDiagram *diagram, OddVec point, double slack)
{
    int nearest = -1;
    OddVec at = odd_vec_scale(point, 1 / diagram->spacing);
    double reach = slack / diagram->spacing;
    for (guint i = 0; i < diagram->lines->len; i++) {
        const OddDiagramLine *line = &g_array_index(diagram->lines, OddDiagramLine, i);
        if (!line->count || !odd_bounds_meet(line->bounds, odd_bounds_around(at, at, reach)))
            continue;
        const OddVec *points = odd_diagram_line_points(diagram, line);
        for (guint k = 1; k < line->count; k++) {
            double distance =
                odd_vec_distance(odd_segment_nearest(points[k - 1], points[k], at), at);
            if (distance <= reach) {
                nearest = (int)i;
                reach = distance;
            }
        }
    }
    return nearest;
}
