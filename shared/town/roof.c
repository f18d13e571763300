#include "shared/town/roof.h"

#include "shared/base/random.h"
#include "shared/base/record.h"
#include "shared/town/look.h"
#include "shared/town/uncut.h"

#define SHARED_PART 0.3   /* of a wall's length, if it is to count as shared */
#define SHARED_HEIGHT 0.4 /* of a building's height, which such a neighbour must reach */
#define SHORTEST_GABLE 1.5
#define WIDEST_GABLE 14.0 /* of a house; a hall's may be twice as wide */
#define SQUARE_SINE 0.8   /* a corner that turns by more than this is about square */
#define GABLE_SINE 0.4    /* a gable must turn away from a slope by this much */
#define FACING 0.75       /* the cosine within which a wall faces the front or a side */
#define CHIMNEY 0.8       /* above the ridge */
#define PLANT_ROOM 2.6    /* above the flat roof of a tall building */
#define TALL 14.0
#define LOWEST_STOREY 3.0
#define LEAST_RISE 1.5   /* that its storeys leave to a roof */
#define MANSARD_RISE 2.6 /* up to the knee */
#define MANSARD_SLOPE 3.0
#define GENTLE_SLOPE 0.25 /* of a skillion, and above a knee */
#define COMPACT 0.55      /* the share of a plan that its widest circle covers, if a dome fits it */
#define SLENDER 5.0       /* a tower is this many times as high as that circle's radius */

enum {
    CENTRE_TRIALS = 15, /* along each side of the box */
    DRUM_SIDES = 16,
};

typedef struct {
    OddRoofForm alone[2], in_terrace[2]; /* the id chooses one of each two */
    double slope;
    double lowest_eaves; /* as a share of the height */
    bool has_chimneys;
} Design;

#define FLAT ODD_ROOF_FLAT
#define SAW ODD_ROOF_SAWTOOTH
#define HIP ODD_ROOF_HIPPED
#define SIDE ODD_ROOF_SIDE_GABLED
#define FRONT ODD_ROOF_FRONT_GABLED

/* clang-format off */
static const Design designs[ODD_N_LOOKS] = {
    [ODD_LOOK_SHOP]       = {{FLAT, HIP},    {HIP, HIP},     0.6,  0.68, true},
    [ODD_LOOK_TOWNHOUSE]  = {{FRONT, SIDE},  {HIP, SIDE},    0.9,  0.6,  true},
    [ODD_LOOK_HOUSE]      = {{FRONT, SIDE},  {SIDE, SIDE},   0.75, 0.52, true},
    [ODD_LOOK_VILLA]      = {{HIP, HIP},     {HIP, HIP},     0.55, 0.58, true},
    [ODD_LOOK_WAREHOUSE]  = {{FRONT, HIP},   {FRONT, SIDE},  0.36, 0.62},
    [ODD_LOOK_FACTORY]    = {{SAW, SAW},     {SAW, SAW},     0.4,  0.7},
    [ODD_LOOK_PAVILION]   = {{HIP, HIP},     {HIP, HIP},     0.6,  0.62},
    [ODD_LOOK_GABLED]     = {{FRONT, FRONT}, {FRONT, FRONT}, 1.3,  0.58, true},
    [ODD_LOOK_NAVE]       = {{SIDE, SIDE},   {SIDE, SIDE},   0.9,  0.62},
    [ODD_LOOK_CHURCH]     = {{FRONT, FRONT}, {FRONT, FRONT}, 1.15, 0.28},
    [ODD_LOOK_WALL_TOWER] = {{HIP, HIP},     {HIP, HIP},     1.5,  0.68},
};
/* clang-format on */

/* For a pitched `roof` on a look that is otherwise flat. */
static const Design plain_design = {{FLAT, FLAT}, {FLAT, FLAT}, 0.6, 0.65, true};

typedef struct {
    OddVec along;
    double length;
    guint before, after;
    bool is_shared;
    bool may_be_gable; /* by its length */
} Wall;

static bool is_shared(OddNeighbours *neighbours, const OddSolid *solid, OddVec a, OddVec b)
{
    double shared = 0;
    const GArray *covers = odd_neighbours_covers(neighbours, solid, a, b);
    ODD_EACH (const OddWallCover, cover, covers) {
        if (cover->is_building && cover->height > SHARED_HEIGHT * odd_metres(solid->height))
            shared += cover->to - cover->from;
    }
    return shared > SHARED_PART * odd_vec_distance(a, b);
}

static Wall *list_walls(OddNeighbours *neighbours, const OddSolid *solid, const OddPolygon *plan)
{
    const OddVec *points = (const void *)plan->points->data;
    Wall *walls = g_new0(Wall, plan->points->len);
    guint first = 0;
    ODD_EACH (const guint, end, plan->ends) {
        for (guint i = first; i < *end; i++) {
            guint after = i + 1 == *end ? first : i + 1;
            OddVec span = odd_vec_sub(points[after], points[i]);
            walls[i] =
                (Wall){odd_vec_unit(span), odd_vec_length(span), (i == first ? *end : i) - 1, after,
                       !solid->whole && is_shared(neighbours, solid, points[i], points[after])};
        }
        first = *end;
    }
    return walls;
}

/* Of the corner at the start of a wall; it is positive if that is convex. */
static double turn_into(const Wall *walls, guint index)
{
    return odd_vec_cross(walls[walls[index].before].along, walls[index].along);
}

/* Whether it lies across the end of a range or a wing. */
static bool is_end(const Wall *walls, guint index)
{
    return walls[index].may_be_gable && turn_into(walls, index) > SQUARE_SINE &&
           turn_into(walls, walls[index].after) > SQUARE_SINE;
}

static bool wants_gable(const Wall *walls, guint index, OddRoofForm form)
{
    const Wall *wall = &walls[index];
    bool is_long = wall->length > 1.4 * MAX(walls[wall->before].length, walls[wall->after].length);
    if (form == ODD_ROOF_FRONT_GABLED)
        return wall->along.x > FACING && wall->may_be_gable && !is_long;
    if (fabs(wall->along.y) < FACING)
        return false;
    return wall->is_shared || (form == ODD_ROOF_SIDE_GABLED && is_end(walls, index) && !is_long);
}

/* A gable that ran on from a slope, or stood in a hollow corner, would cut into the roof. */
static void drop_unfit_gables(const Wall *walls, guint count, bool *is_gable)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < count; i++) {
            guint before = walls[i].before;
            if (is_gable[i] != is_gable[before] && turn_into(walls, i) < GABLE_SINE) {
                is_gable[i] = is_gable[before] = false;
                changed = true;
            }
        }
    }
}

static void choose_gables(const Wall *walls, guint count, OddRoofForm form, bool *is_gable)
{
    for (guint i = 0; i < count; i++)
        is_gable[i] = wants_gable(walls, i, form);
    drop_unfit_gables(walls, count, is_gable);
    /* The far ends of wings, between two slopes. */
    for (guint i = 0; i < count; i++) {
        const Wall *wall = &walls[i];
        bool is_narrow =
            wall->length < 1.5 * MAX(walls[wall->before].length, walls[wall->after].length);
        if (is_end(walls, i) && is_narrow && !is_gable[wall->before] && !is_gable[wall->after] &&
            ((form != ODD_ROOF_HIPPED && form != ODD_ROOF_MANSARD) || wall->is_shared))
            is_gable[i] = true;
    }
}

static void add_faces(OddRoof *roof, const Wall *walls, const bool *is_gable)
{
    ODD_EACH (OddSkeletonCorner, corner, roof->skeleton->corners)
        corner->height *= roof->slope;
    roof->skeleton->height *= roof->slope;
    roof->n_faces = roof->skeleton->ends->len;
    roof->faces = g_new(OddRoofFace, roof->n_faces);
    for (guint i = 0, first = 0; i < roof->n_faces; i++) {
        guint end = g_array_index(roof->skeleton->ends, guint, i);
        roof->faces[i] =
            (OddRoofFace){&g_array_index(roof->skeleton->corners, OddSkeletonCorner, first),
                          end - first,
                          odd_vec_scale(odd_vec_right(walls[i].along), -1),
                          walls[i].before,
                          walls[i].after,
                          is_gable[i],
                          walls[i].is_shared};
        first = end;
    }
}

/* A church's height is that of its tower, so its nave ends well below. */
static double ridge_height(double height, int look, const Design *design)
{
    if (look == ODD_LOOK_CHURCH)
        return height / 2;
    return design->has_chimneys ? height - MIN(CHIMNEY, height / 10) : height;
}

/* From the lowest that the eaves may lie up to the ridge. */
static OddRange span_of(const OddSolid *solid, int look, const Design *design)
{
    double height = odd_metres(solid->height), ridge = ridge_height(height, look, design);
    double storeys = look == ODD_LOOK_CHURCH ? 0 : solid->storeys * LOWEST_STOREY;
    return (OddRange){MAX(design->lowest_eaves * height, MIN(storeys, ridge - LEAST_RISE)), ridge};
}

static double deck_height(double height, int look)
{
    if (look == ODD_LOOK_CHURCH)
        return height / 3;
    return height - (height > TALL ? PLANT_ROOM : MIN(ODD_PARAPET_HEIGHT, height / 5));
}

/* Leaves it flat if even a hipped roof fails. */
static void pitch(OddRoof *roof, const OddPolygon *plan, const Wall *walls, OddRange span)
{
    guint count = plan->points->len;
    g_autofree bool *is_gable = g_new(bool, count);
    choose_gables(walls, count, roof->form, is_gable);
    roof->skeleton = odd_skeleton_new(plan, is_gable);
    if (!roof->skeleton) {
        roof->form = ODD_ROOF_HIPPED;
        roof->skeleton = odd_skeleton_new(plan, memset(is_gable, 0, count * sizeof *is_gable));
    }
    if (!roof->skeleton) {
        roof->form = ODD_ROOF_FLAT;
        return;
    }
    double room = span.high - span.low, depth = roof->skeleton->height;
    if (roof->form == ODD_ROOF_MANSARD) {
        roof->slope = MANSARD_SLOPE;
        roof->knee = MIN(MIN(MANSARD_RISE, 0.85 * room), MANSARD_SLOPE * depth / 2);
        roof->flattening = MIN(GENTLE_SLOPE / MANSARD_SLOPE,
                               (room - roof->knee) / (MANSARD_SLOPE * depth - roof->knee));
    } else {
        roof->slope = MIN(roof->slope, room / depth);
    }
    add_faces(roof, walls, is_gable);
    roof->eaves = span.high - odd_roof_rise(roof, roof->skeleton->height);
}

/* It falls the short way, to the front or to the left. */
static void lean(OddRoof *roof, const OddSolid *solid, OddRange span)
{
    OddVec size = odd_point_metres(solid->size);
    double run = MIN(size.x, size.y), slope = MIN(GENTLE_SLOPE, (span.high - span.low) / run);
    roof->gradient = size.x < size.y ? odd_vec(slope, 0) : odd_vec(0, slope);
    roof->eaves = span.high - slope * run;
}

/* Cupolas */

/* The widest circle that was found within the plan. Of two alike, it is the nearer to the middle.
 */
static void find_room(OddCupola *cupola, const OddSolid *solid, const OddPolygon *plan)
{
    OddVec size = odd_point_metres(solid->size);
    double best = -INFINITY;
    for (int i = 0; i < CENTRE_TRIALS * CENTRE_TRIALS; i++) {
        int column = i % CENTRE_TRIALS, row = i / CENTRE_TRIALS;
        OddVec at = {size.x * ((column + 0.5) / CENTRE_TRIALS - 0.5),
                     size.y * ((row + 0.5) / CENTRE_TRIALS - 0.5)};
        double radius = odd_vec_distance(odd_polygon_nearest_edge(plan, at), at);
        double score = radius - 0.05 * odd_vec_length(at);
        if (score > best && odd_polygon_contains(plan, at)) {
            best = score;
            cupola->centre = at;
            cupola->radius = radius;
        }
    }
}

static bool is_all_in_sight(const OddPolygon *plan, OddVec from)
{
    OddRing ring = odd_polygon_ring(plan, 0);
    for (guint i = 0; i < ring.count; i++)
        if (odd_vec_cross(odd_vec_sub(odd_ring_point(ring, i + 1), ring.points[i]),
                          odd_vec_sub(from, ring.points[i])) <= 0)
            return false;
    return odd_polygon_count_rings(plan) == 1;
}

/* As a share of its radius. */
static double cupola_rise(const OddCupola *cupola, double height)
{
    if (cupola->shape == ODD_ROOF_SHAPE_PYRAMIDAL)
        return height > SLENDER * cupola->radius ? 3.5 : 0.75;
    return cupola->shape == ODD_ROOF_SHAPE_DOME ? 1.3 : 2.8;
}

/* A cupola covers the whole plan if it can. Otherwise a dome stands on a drum, over a hipped roof,
 * and a pyramid is just such a roof. */
static void raise_cupola(OddRoof *roof, const OddSolid *solid, const OddPolygon *plan,
                         OddRange *span)
{
    double height = odd_metres(solid->height);
    OddCupola cupola = {solid->roof};
    find_room(&cupola, solid, plan);
    bool is_pyramid = cupola.shape == ODD_ROOF_SHAPE_PYRAMIDAL;
    bool is_compact = G_PI * cupola.radius * cupola.radius > COMPACT * odd_polygon_area(plan);
    bool covers = (is_pyramid || is_compact) && is_all_in_sight(plan, cupola.centre);
    roof->form = covers ? ODD_ROOF_POINTED : ODD_ROOF_HIPPED;
    if (cupola.radius == 0 || (is_pyramid && !covers))
        return;
    cupola.plan = odd_polygon_new();
    double rise = cupola_rise(&cupola, height);
    if (covers) {
        odd_polygon_add(cupola.plan, plan);
        cupola.base = MAX(height - rise * cupola.radius, MAX(span->low, height / 2));
        roof->eaves = cupola.foot = cupola.base;
    } else {
        *span = (OddRange){MIN(span->low, 0.45 * height), MIN(span->high, 0.6 * height)};
        cupola.radius = MIN(0.8 * cupola.radius, (height - span->high) / (rise + 0.6));
        cupola.base = height - rise * cupola.radius;
        cupola.foot = span->low;
        for (int i = 0; i < DRUM_SIDES; i++) {
            OddVec at = odd_vec_step(cupola.centre, odd_direction(360.0 * (i + 0.5) / DRUM_SIDES),
                                     cupola.radius);
            g_array_append_val(cupola.plan->points, at);
        }
        odd_polygon_close_ring(cupola.plan, false);
    }
    roof->cupola = cupola;
}

/* Choosing */

static const Design *design_of(const OddSolid *solid, int look)
{
    if (look >= 0 && (designs[look].slope > 0 || !solid->roof))
        return &designs[look];
    return solid->roof ? &plain_design : NULL;
}

static OddRoofForm form_of(const OddSolid *solid, int look, OddRoofForm of_look)
{
    static const OddRoofForm forms[] = {
        [ODD_ROOF_SHAPE_FLAT] = ODD_ROOF_FLAT,
        [ODD_ROOF_SHAPE_GABLED] = SIDE,
        [ODD_ROOF_SHAPE_HIPPED] = ODD_ROOF_HIPPED,
        [ODD_ROOF_SHAPE_PYRAMIDAL] = ODD_ROOF_POINTED,
        [ODD_ROOF_SHAPE_DOME] = ODD_ROOF_POINTED,
        [ODD_ROOF_SHAPE_ONION] = ODD_ROOF_POINTED,
        [ODD_ROOF_SHAPE_SKILLION] = ODD_ROOF_SKILLION,
        [ODD_ROOF_SHAPE_MANSARD] = ODD_ROOF_MANSARD,
        [ODD_ROOF_SHAPE_SAWTOOTH] = ODD_ROOF_SAWTOOTH,
    };
    bool faces_front = look == ODD_LOOK_GABLED || look == ODD_LOOK_CHURCH;
    if (!solid->roof || (solid->roof == ODD_ROOF_SHAPE_GABLED && faces_front))
        return of_look;
    return forms[solid->roof];
}

OddRoof *odd_roof_new(OddNeighbours *neighbours, const OddSolid *solid, const OddPolygon *plan,
                      int look)
{
    double height = odd_metres(solid->height);
    OddRoof *roof = g_new(OddRoof, 1);
    *roof = (OddRoof){ODD_ROOF_FLAT, deck_height(height, look)};
    const Design *design = design_of(solid, look);
    if (!design || (plan->points->len > ODD_SKELETON_MAX_POINTS && !solid->roof))
        return roof;

    g_autofree Wall *walls = list_walls(neighbours, solid, plan);
    double widest = solid->roof ? INFINITY : design->has_chimneys ? WIDEST_GABLE : 2 * WIDEST_GABLE;
    for (guint i = 0; i < plan->points->len; i++) {
        roof->is_in_terrace |= walls[i].is_shared;
        walls[i].may_be_gable = walls[i].length > SHORTEST_GABLE && walls[i].length < widest;
    }
    guint64 variety = odd_hash_mix(0, odd_solid_variety(solid));
    roof->form = form_of(solid, look,
                         (roof->is_in_terrace ? design->in_terrace : design->alone)[variety % 2]);
    roof->slope = design->slope * (0.9 + 0.05 * (double)(variety / 1024 % 5));
    OddRange span = span_of(solid, look, design);
    if (roof->form == ODD_ROOF_POINTED)
        raise_cupola(roof, solid, plan, &span);
    if (roof->form == ODD_ROOF_SAWTOOTH)
        roof->eaves = MAX(height - 2.5, span.low);
    else if (roof->form == ODD_ROOF_SKILLION)
        lean(roof, solid, (OddRange){span.low, look == ODD_LOOK_CHURCH ? span.high : height});
    else if (roof->form != ODD_ROOF_FLAT && roof->form != ODD_ROOF_POINTED)
        pitch(roof, plan, walls, span);
    if (roof->cupola.plan && roof->form == ODD_ROOF_FLAT)
        roof->eaves = span.low;
    roof->has_chimneys = design->has_chimneys && roof->n_faces > 0 && !roof->cupola.plan;
    return roof;
}

void odd_roof_free(OddRoof *roof)
{
    if (!roof)
        return;
    odd_skeleton_free(roof->skeleton);
    odd_polygon_free(roof->cupola.plan);
    g_free(roof->faces);
    g_free(roof);
}
