#include "shared/town/roof.h"

#include "shared/base/random.h"
#include "shared/base/record.h"
#include "shared/town/look.h"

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
    [ODD_LOOK_CHURCH]     = {{FRONT, FRONT}, {FRONT, FRONT}, 1.15, 0.28},
    [ODD_LOOK_WALL_TOWER] = {{HIP, HIP},     {HIP, HIP},     1.5,  0.68},
};
/* clang-format on */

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
            walls[i] = (Wall){odd_vec_unit(span), odd_vec_length(span), (i == first ? *end : i) - 1,
                              after, is_shared(neighbours, solid, points[i], points[after])};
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
            (form != ODD_ROOF_HIPPED || wall->is_shared))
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
static double ridge_height(double height, int look)
{
    if (look == ODD_LOOK_CHURCH)
        return height / 2;
    return look >= 0 && designs[look].has_chimneys ? height - MIN(CHIMNEY, height / 10) : height;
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
    roof->slope = MIN(roof->slope, (span.high - span.low) / roof->skeleton->height);
    add_faces(roof, walls, is_gable);
    roof->eaves = span.high - roof->skeleton->height;
}

OddRoof *odd_roof_new(OddNeighbours *neighbours, const OddSolid *solid, const OddPolygon *plan,
                      int look)
{
    double height = odd_metres(solid->height);
    OddRoof *roof = g_new(OddRoof, 1);
    *roof = (OddRoof){ODD_ROOF_FLAT, deck_height(height, look)};
    if (look < 0 || plan->points->len > ODD_SKELETON_MAX_POINTS)
        return roof;

    const Design *design = &designs[look];
    g_autofree Wall *walls = list_walls(neighbours, solid, plan);
    double widest = design->has_chimneys ? WIDEST_GABLE : 2 * WIDEST_GABLE;
    for (guint i = 0; i < plan->points->len; i++) {
        roof->is_in_terrace |= walls[i].is_shared;
        walls[i].may_be_gable = walls[i].length > SHORTEST_GABLE && walls[i].length < widest;
    }
    guint64 variety = odd_hash_mix(0, (guint64)solid->id);
    roof->form = (roof->is_in_terrace ? design->in_terrace : design->alone)[variety % 2];
    roof->slope = design->slope * (0.9 + 0.05 * (double)(variety / 1024 % 5));
    if (roof->form == ODD_ROOF_SAWTOOTH)
        roof->eaves = MAX(height - 2.5, design->lowest_eaves * height);
    else if (roof->form != ODD_ROOF_FLAT)
        pitch(roof, plan, walls,
              (OddRange){design->lowest_eaves * height, ridge_height(height, look)});
    roof->has_chimneys = design->has_chimneys && roof->n_faces > 0;
    return roof;
}

void odd_roof_free(OddRoof *roof)
{
    if (!roof)
        return;
    odd_skeleton_free(roof->skeleton);
    g_free(roof->faces);
    g_free(roof);
}
