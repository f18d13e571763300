/* The sides move inward as a wavefront, and its vertices trace the arcs between the faces. Events
 * that coincide, as they do in every rectangle, are what makes this hard. So each point is first
 * shifted by a tiny amount of its own, which parts them; and the result is checked by its area. */
#include "shared/base/skeleton.h"

#include "shared/base/random.h"

#define JITTER 2e-4 /* metres */
#define SAME 5e-3   /* nodes nearer than this are put in one place */
#define SLACK 1e-9

enum {
    ATTEMPTS = 3
};

typedef struct {
    OddVec along, inward;
    double speed;
    guint last_node; /* the first has the side's own number */
} Side;

typedef struct {
    OddVec at, velocity; /* `at` is kept up with the time */
    guint before, after; /* vertices */
    guint in, out;       /* sides */
    guint node;          /* where it began */
    bool is_reflex, is_gone;
} Vertex;

/* An arc, in the direction in which it runs round one of its two faces. */
typedef struct {
    guint face, from, to;
} Arc;

typedef struct {
    Side *sides;
    Vertex *vertices;
    OddSkeletonCorner *nodes;
    Arc *arcs;
    guint n_sides, n_vertices, n_nodes, n_arcs, n_moving;
    double time;
} Wavefront;

/* The side that starts at `vertex` shrinks to nothing, or `vertex` splits the one from `target`. */
typedef struct {
    double delay;
    guint vertex, target;
    bool is_split;
} Event;

static guint add_vertex(Wavefront *front, OddVec at, guint node, guint in, guint out)
{
    const Side *a = &front->sides[in], *b = &front->sides[out];
    double sine = odd_vec_cross(a->along, b->along);
    OddVec velocity =
        odd_vec_sub(odd_vec_scale(b->along, a->speed), odd_vec_scale(a->along, b->speed));
    front->vertices[front->n_vertices] =
        (Vertex){at,           odd_vec_scale(velocity, sine != 0 ? 1 / sine : 0),
                 .in = in,     .out = out,
                 .node = node, .is_reflex = sine < 0};
    front->n_moving++;
    return front->n_vertices++;
}

static void link_vertices(Wavefront *front, guint before, guint after)
{
    front->vertices[before].after = after;
    front->vertices[after].before = before;
}

static guint add_node(Wavefront *front, OddVec at)
{
    OddSkeletonCorner node = {at, front->time};
    for (guint i = front->n_nodes; i-- > front->n_sides;) {
        const OddSkeletonCorner *other = &front->nodes[i];
        if (odd_vec_distance(other->at, at) < SAME && front->time - other->height < SAME)
            node = *other;
    }
    front->nodes[front->n_nodes] = node;
    return front->n_nodes++;
}

static void end_vertex(Wavefront *front, guint index, guint node)
{
    Vertex *vertex = &front->vertices[index];
    front->arcs[front->n_arcs++] = (Arc){vertex->in, vertex->node, node};
    front->arcs[front->n_arcs++] = (Arc){vertex->out, node, vertex->node};
    vertex->is_gone = true;
    front->n_moving--;
}

static OddVec jittered(OddVec point, guint index, guint attempt)
{
    guint64 hash = ODD_HASH(0, index, attempt);
    OddVec shift = {(double)(hash % 65536) - 32768, (double)(hash / 65536 % 65536) - 32768};
    return odd_vec_step(point, shift, JITTER / 32768);
}

static void begin(Wavefront *front, const OddPolygon *polygon, const bool *is_upright,
                  guint attempt)
{
    const OddVec *points = (const void *)polygon->points->data;
    guint first = 0;
    ODD_EACH (const guint, end, polygon->ends) {
        for (guint i = first; i < *end; i++) {
            guint next = i + 1 == *end ? first : i + 1;
            OddVec along = odd_vec_unit(odd_vec_sub(jittered(points[next], next, attempt),
                                                    jittered(points[i], i, attempt)));
            front->sides[i] = (Side){along, odd_vec_right(along), is_upright[i] ? 0 : 1, next};
            front->nodes[i] = (OddSkeletonCorner){points[i], 0};
        }
        for (guint i = first; i < *end; i++)
            add_vertex(front, jittered(points[i], i, attempt), i, (i == first ? *end : i) - 1, i);
        for (guint i = first; i < *end; i++)
            link_vertices(front, i, front->sides[i].last_node);
        first = *end;
    }
    front->n_nodes = front->n_sides;
}

static void look_for_collapse(const Wavefront *front, guint index, Event *soonest)
{
    const Vertex *a = &front->vertices[index], *b = &front->vertices[a->after];
    OddVec along = front->sides[a->out].along;
    double shrinking = odd_vec_dot(odd_vec_sub(a->velocity, b->velocity), along);
    double length = odd_vec_dot(odd_vec_sub(b->at, a->at), along);
    if (shrinking > 0 && length < soonest->delay * shrinking)
        *soonest = (Event){length / shrinking, index};
}

static void look_for_split(const Wavefront *front, guint index, Event *soonest)
{
    const Vertex *vertex = &front->vertices[index];
    for (guint i = 0; i < front->n_vertices; i++) {
        const Vertex *a = &front->vertices[i];
        /* To reach a side that is one away is to collapse the one between. */
        if (a->is_gone || a->out == vertex->in || a->out == vertex->out || i == vertex->after ||
            a->after == vertex->before)
            continue;
        const Side *side = &front->sides[a->out];
        double closing = side->speed - odd_vec_dot(vertex->velocity, side->inward);
        double gap = odd_vec_dot(odd_vec_sub(vertex->at, a->at), side->inward);
        if (closing <= 0 || gap < -SLACK || gap >= soonest->delay * closing)
            continue;
        double delay = gap / closing;
        const Vertex *b = &front->vertices[a->after];
        OddVec hit = odd_vec_step(vertex->at, vertex->velocity, delay);
        OddVec from = odd_vec_step(a->at, a->velocity, delay);
        OddVec to = odd_vec_step(b->at, b->velocity, delay);
        if (odd_vec_dot(odd_vec_sub(hit, from), side->along) >= 0 &&
            odd_vec_dot(odd_vec_sub(to, hit), side->along) >= 0)
            *soonest = (Event){delay, index, i, true};
    }
}

static Event next_event(const Wavefront *front)
{
    Event soonest = {INFINITY};
    for (guint i = 0; i < front->n_vertices; i++) {
        if (!front->vertices[i].is_gone)
            look_for_collapse(front, i, &soonest);
    }
    for (guint i = 0; i < front->n_vertices; i++) {
        if (!front->vertices[i].is_gone && front->vertices[i].is_reflex)
            look_for_split(front, i, &soonest);
    }
    return soonest;
}

static void collapse(Wavefront *front, guint index)
{
    Vertex a = front->vertices[index], b = front->vertices[a.after];
    /* The slower one is the more exact. */
    OddVec at = odd_vec_length(a.velocity) < odd_vec_length(b.velocity) ? a.at : b.at;
    guint node = add_node(front, at);
    end_vertex(front, index, node);
    end_vertex(front, a.after, node);
    if (b.after == a.before) {
        end_vertex(front, a.before, node);
        return;
    }
    guint merged = add_vertex(front, at, node, a.in, b.out);
    link_vertices(front, a.before, merged);
    link_vertices(front, merged, b.after);
}

static void split(Wavefront *front, guint index, guint target)
{
    Vertex vertex = front->vertices[index], start = front->vertices[target];
    guint node = add_node(front, vertex.at);
    end_vertex(front, index, node);
    guint left = add_vertex(front, vertex.at, node, vertex.in, start.out);
    guint right = add_vertex(front, vertex.at, node, start.out, vertex.out);
    link_vertices(front, vertex.before, left);
    link_vertices(front, left, start.after);
    link_vertices(front, target, right);
    link_vertices(front, right, vertex.after);
}

/* Each event adds a node and at most two vertices. */
static guint most_events(guint n_sides)
{
    return 3 * n_sides;
}

static bool propagate(Wavefront *front)
{
    for (guint left = most_events(front->n_sides); left > 0 && front->n_moving > 0; left--) {
        Event event = next_event(front);
        if (!isfinite(event.delay))
            return false;
        front->time += event.delay;
        for (Vertex *it = front->vertices; it < front->vertices + front->n_vertices; it++)
            it->at = odd_vec_step(it->at, it->velocity, event.delay);
        if (event.is_split)
            split(front, event.vertex, event.target);
        else
            collapse(front, event.vertex);
    }
    return front->n_moving == 0;
}

static void add_corner(OddSkeleton *skeleton, OddSkeletonCorner corner)
{
    const OddSkeletonCorner *last =
        &g_array_index(skeleton->corners, OddSkeletonCorner, skeleton->corners->len - 1);
    if (last->at.x != corner.at.x || last->at.y != corner.at.y || last->height != corner.height)
        g_array_append_val(skeleton->corners, corner);
    skeleton->height = MAX(skeleton->height, corner.height);
}

/* Follows a face's arcs round from the end of its side, and uses them up. */
static bool trace_face(Wavefront *front, guint face, OddSkeleton *skeleton)
{
    g_array_append_val(skeleton->corners, front->nodes[face]);
    for (guint node = front->sides[face].last_node; node != face;) {
        add_corner(skeleton, front->nodes[node]);
        Arc *arc = front->arcs, *end = arc + front->n_arcs;
        while (arc < end && (arc->face != face || arc->from != node))
            arc++;
        if (arc == end)
            return false;
        node = arc->to;
        *arc = front->arcs[--front->n_arcs];
    }
    g_array_append_val(skeleton->ends, skeleton->corners->len);
    return true;
}

/* Every corner must lie in its face's plane, and the faces must cover the polygon once. */
static bool is_sound(const OddSkeleton *skeleton, const Wavefront *front, const OddPolygon *polygon)
{
    const OddSkeletonCorner *corners = (const void *)skeleton->corners->data;
    double area = 0;
    for (guint face = 0, first = 0; face < front->n_sides; face++) {
        const Side *side = &front->sides[face];
        guint end = g_array_index(skeleton->ends, guint, face);
        double twice = 0;
        for (guint i = first + 2; i < end; i++) {
            OddVec offset = odd_vec_sub(corners[i].at, corners[first].at);
            if (!(fabs(odd_vec_dot(offset, side->inward) - side->speed * corners[i].height) <
                  4 * SAME))
                return false;
            twice += odd_vec_cross(odd_vec_sub(corners[i - 1].at, corners[first].at), offset);
        }
        area += fabs(twice) / 2;
        first = end;
    }
    return skeleton->height > 0 && area < 1.005 * odd_polygon_area(polygon);
}

static OddSkeleton *try_skeleton(const OddPolygon *polygon, const bool *is_upright, guint attempt)
{
    guint count = polygon->points->len, most_vertices = count + 2 * most_events(count);
    g_autofree Side *sides = g_new0(Side, count);
    g_autofree Vertex *vertices = g_new0(Vertex, most_vertices);
    g_autofree OddSkeletonCorner *nodes = g_new(OddSkeletonCorner, count + most_events(count));
    g_autofree Arc *arcs = g_new(Arc, 2 * (gsize)most_vertices);
    Wavefront front = {sides, vertices, nodes, arcs, count};
    begin(&front, polygon, is_upright, attempt);
    if (!propagate(&front))
        return NULL;

    g_autoptr(OddSkeleton) skeleton = g_new(OddSkeleton, 1);
    *skeleton = (OddSkeleton){g_array_sized_new(false, false, sizeof(OddSkeletonCorner), 4 * count),
                              g_array_sized_new(false, false, sizeof(guint), count)};
    for (guint face = 0; face < count; face++) {
        if (!trace_face(&front, face, skeleton))
            return NULL;
    }
    return front.n_arcs == 0 && is_sound(skeleton, &front, polygon) ? g_steal_pointer(&skeleton)
                                                                    : NULL;
}

OddSkeleton *odd_skeleton_new(const OddPolygon *polygon, const bool *is_upright)
{
    OddSkeleton *skeleton = NULL;
    bool is_small = polygon->points->len <= ODD_SKELETON_MAX_POINTS;
    for (guint attempt = 0; is_small && !skeleton && attempt < ATTEMPTS; attempt++)
        skeleton = try_skeleton(polygon, is_upright, attempt);
    return skeleton;
}

void odd_skeleton_free(OddSkeleton *skeleton)
{
    if (!skeleton)
        return;
    g_array_unref(skeleton->corners);
    g_array_unref(skeleton->ends);
    g_free(skeleton);
}
