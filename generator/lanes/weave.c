/* Each strand starts as a plain line. Then each in turn tries many walks between the others as they
 * stand, and keeps the best. The whole is therefore valid after every step, and lanes can reach
 * into each other's bays. */
#include "generator/lanes/weave.h"

#include "shared/base/array.h"

enum {
    ROUNDS = 3,
    CANDIDATES = 30,    /* for one strand in one round */
    DRAFTS = 4,         /* of the whole, at most, until every strand winds */
    WINDING_POINTS = 5, /* the base, three bends and the axis */
    ATTEMPTS = 5,       /* each with less of a gap; a map with no pins needs one */
    CAREFUL_ATTEMPTS = 3,
    GAP = 5, /* a road, and a factory between it and the next */
    LEAST_GAP = 3,
};

/* How much longer than the plain line a gait likes to be, as a share of the way to the axis. */
static const OddRange detours[ODD_N_GAITS] = {
    [ODD_GAIT_SWEEP] = {0.05, 0.25}, [ODD_GAIT_ZIGZAG] = {0.2, 0.4}, [ODD_GAIT_SQUARE] = {0.5, 0.9},
    [ODD_GAIT_SERPENT] = {0.5, 0.9}, [ODD_GAIT_RAMBLE] = {0.3, 0.7},
};

typedef struct {
    OddWeave *weave;
    OddRandom *random;
    OddLaneWalkGround ground;
    bool careful; /* of what is kept */
    OddGait gaits[ODD_N_GAITS];
    double lengths[ODD_MAX_GENERATED_LANES]; /* that the strands aim for */
} Loom;

G_STATIC_ASSERT((int)ODD_N_GAITS >= (int)ODD_MAX_GENERATED_LANES);

static double band(const OddWeave *weave)
{
    return weave->height / weave->n_strands;
}

double odd_weave_home(const OddWeave *weave, guint strand)
{
    return band(weave) * (strand + 0.5);
}

static OddLaneWalkGround survey(const OddWeave *weave, int attempt)
{
    double reach = weave->axis - weave->base.x;
    double gap = MAX(GAP, floor(MIN(0.58 * band(weave), 0.3 * reach)));
    double margin = band(weave) < 8 ? 2 : floor(MAX(3, 0.12 * band(weave)));
    OddVec stride = {MAX(1, reach / 28), MAX(1, band(weave) / 14)};
    stride.x = MAX(stride.x, gap / (GAP + 1));
    return (OddLaneWalkGround){
        .base = weave->base,
        .bounds = {{MIN(3, weave->base.x), MIN(margin, weave->base.y)},
                   {weave->axis, MAX(floor(weave->height) - margin, weave->base.y)}},
        .gap = MAX(LEAST_GAP, floor(gap * (1 - 0.2 * attempt))),
        .stride = stride,
        .corridor = {-INFINITY, INFINITY},
    };
}

static void find_hazards(Loom *loom, guint strand)
{
    const OddWeave *weave = loom->weave;
    GArray *hazards = g_array_set_size(loom->ground.hazards, 0);
    for (guint other = 0; other < weave->n_strands; other++) {
        const OddLaneWalk *walk = &weave->strands[other].walk;
        for (guint i = 1; other != strand && i < walk->count; i++) {
            OddHazard piece = {walk->points[i - 1], walk->points[i], loom->ground.gap, true};
            g_array_append_val(hazards, piece);
        }
    }
    ODD_EACH (const OddHazard, kept, weave->kept) {
        OddHazard hazard = *kept;
        hazard.clearance = MIN(hazard.clearance, loom->ground.gap);
        if (loom->careful)
            g_array_append_val(hazards, hazard);
    }
}

/* The outer lanes leave north and south and follow the edge, the next leave on the diagonals, and
 * one in the middle runs straight across. */
static OddLaneWalk plain_walk(const Loom *loom, guint strand)
{
    const OddLaneWalkGround *ground = &loom->ground;
    OddVec base = ground->base;
    int side = 2 * (int)strand - ((int)loom->weave->n_strands - 1);
    if (side == 0)
        return (OddLaneWalk){2, {base, {ground->bounds.max.x, base.y}}};
    OddVec bend = {base.x, side < 0 ? ground->bounds.min.y : ground->bounds.max.y};
    if (strand > 0 && strand + 1 < loom->weave->n_strands) {
        double room = floor(ground->bounds.max.x - ground->gap / 2 - base.x);
        double run = MIN(floor(fabs(bend.y - base.y) / 2), room);
        bend = odd_vec_step(base, odd_vec(1, side < 0 ? -1 : 1), run);
    }
    return (OddLaneWalk){3, {base, bend, {ground->bounds.max.x, bend.y}}};
}

static void lay_plain_walks(Loom *loom)
{
    OddWeave *weave = loom->weave;
    for (guint i = 0; i < weave->n_strands; i++)
        weave->strands[i].walk.count = 0;
    odd_random_shuffle(loom->random, loom->gaits, ODD_N_GAITS, sizeof(OddGait));
    /* A lone lane has the whole map to fill, and a crowded one has little. */
    double freedom = MIN(band(weave) / 11, 1 + 1.4 / (weave->n_strands * weave->n_strands));
    for (guint i = 0; i < weave->n_strands; i++) {
        OddLaneWalk walk = plain_walk(loom, i);
        OddRange range = detours[loom->gaits[i]];
        double detour = freedom * odd_random_real(loom->random, range.low, range.high);
        double climb = fabs(odd_weave_home(weave, i) - weave->base.y);
        loom->lengths[i] = 0.9 * climb + (weave->axis - weave->base.x) * (1.1 + detour);
        find_hazards(loom, i);
        if (!weave->strands[i].taken && odd_lane_walk_fits(&loom->ground, &walk))
            weave->strands[i].walk = walk;
    }
}

static double crossing(const OddLaneWalk *walk)
{
    return walk->points[walk->count - 1].y;
}

static double mean_y(const OddLaneWalk *walk)
{
    const OddVec *points = walk->points;
    double area = 0;
    for (guint i = 1; i < walk->count; i++)
        area += (points[i].x - points[i - 1].x) * (points[i].y + points[i - 1].y) / 2;
    return area / (points[walk->count - 1].x - points[0].x);
}

/* How badly the walk suits the strand; infinite if it has changed places with another. */
static double fault(const Loom *loom, guint strand, const OddLaneWalk *walk)
{
    const OddWeave *weave = loom->weave;
    OddPolyline line = odd_lane_walk_line(walk);
    double length = odd_polyline_length(line);
    double astray = (mean_y(walk) - odd_weave_home(weave, strand)) / band(weave);
    double sum = 4 * fabs(length / loom->lengths[strand] - 1) + 8 * astray * astray;
    sum += 1.5 * MAX(0, WINDING_POINTS - (int)walk->count);

    for (guint other = 0; other < weave->n_strands; other++) {
        const OddLaneWalk *rival = &weave->strands[other].walk;
        if (other == strand || rival->count == 0)
            continue;
        if ((other < strand) != (crossing(rival) < crossing(walk)))
            return INFINITY;
        double difference = fabs(odd_polyline_length(odd_lane_walk_line(rival)) / length - 1);
        sum += MAX(0, 2 - 40 * difference);
    }
    ODD_EACH (const OddVec, sight, weave->strands[strand].sights)
        sum += 3 * MAX(0, odd_polyline_foot(line, *sight).away - 2.5);
    return sum;
}

/* Keeps the strand from taking the room that its neighbours need to wind in. */
static OddLaneWalkGround confine(const Loom *loom, guint strand)
{
    const OddWeave *weave = loom->weave;
    OddLaneWalkGround ground = loom->ground;
    OddBounds all = ground.bounds;
    double share = (all.max.y - all.min.y + ground.gap) / weave->n_strands;
    double north = floor(all.min.y + strand * share) - 1;
    double south = ceil(all.min.y + (strand + 1) * share - ground.gap) + 1;
    ground.corridor = (OddRange){north, south};
    return ground;
}

static void improve(Loom *loom, guint index, bool first_round)
{
    OddLaneStrand *strand = &loom->weave->strands[index];
    find_hazards(loom, index);
    OddLaneWalkGround ground = first_round ? confine(loom, index) : loom->ground;
    double least = strand->walk.count ? fault(loom, index, &strand->walk) : INFINITY;
    /* Few walks happen to pass a given building. */
    guint candidates = strand->sights->len ? 10 * CANDIDATES : CANDIDATES;
    for (guint i = 0; i < candidates; i++) {
        /* In a narrow place, any gait that winds will do. */
        bool stuck = i > CANDIDATES / 2 && strand->walk.count < WINDING_POINTS;
        OddLaneWalk walk;
        if (!odd_lane_walk(&ground, stuck ? i % ODD_N_GAITS : loom->gaits[index], loom->random,
                           &walk))
            continue;
        double own = fault(loom, index, &walk);
        if (own < least) {
            least = own;
            strand->walk = walk;
        }
    }
}

static void draft(Loom *loom)
{
    OddWeave *weave = loom->weave;
    lay_plain_walks(loom);
    guint order[ODD_MAX_GENERATED_LANES], count = 0;
    for (guint i = 0; i < weave->n_strands; i++)
        if (!weave->strands[i].taken)
            order[count++] = i;
    for (int round = 0; round < ROUNDS; round++) {
        odd_random_shuffle(loom->random, order, count, sizeof *order);
        for (guint i = 0; i < count; i++)
            improve(loom, order[i], round == 0);
    }
}

/* How many more bends the strands need to wind; G_MAXINT if one has no walk. */
static int count_lacking_bends(const OddWeave *weave)
{
    int lacking = 0;
    for (guint i = 0; i < weave->n_strands; i++) {
        const OddLaneStrand *strand = &weave->strands[i];
        if (!strand->taken && strand->walk.count == 0)
            return G_MAXINT;
        lacking += strand->taken ? 0 : MAX(0, WINDING_POINTS - (int)strand->walk.count);
    }
    return lacking;
}

static bool keep_best_draft(Loom *loom)
{
    OddWeave best = *loom->weave;
    int least = G_MAXINT;
    for (int i = 0; i < DRAFTS && least > 0; i++) {
        draft(loom);
        int lacking = count_lacking_bends(loom->weave);
        if (lacking < least) {
            least = lacking;
            best = *loom->weave;
        }
    }
    *loom->weave = best;
    return least < G_MAXINT;
}

bool odd_weave(OddWeave *weave, OddRandom *random)
{
    g_autoptr(GArray) hazards = g_array_new(false, false, sizeof(OddHazard));
    Loom loom = {weave, random};
    for (OddGait gait = 0; gait < ODD_N_GAITS; gait++)
        loom.gaits[gait] = gait;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        loom.ground = survey(weave, attempt);
        loom.ground.hazards = hazards;
        loom.careful = attempt < CAREFUL_ATTEMPTS;
        if (keep_best_draft(&loom))
            return true;
    }
    return false;
}
