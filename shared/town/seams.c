#include "shared/town/seams.h"

#include "shared/base/sets.h"
#include "shared/base/trig.h"
#include "shared/town/atlas.h"

/* Of the WGS 84 ellipsoid. */
#define EQUATOR_RADIUS 6378137.0
#define ECCENTRICITY_SQUARED 0.00669438

/* How far origins may be from what they mean: in metres, and as a share of the way between them. */
#define ORIGIN_SLACK 0.25
#define ORIGIN_SLACK_SHARE 0.002

#define NO_SHEET G_MAXUINT

typedef struct {
    guint sheet;
    OddPoint offset, size;
    guint first_gate; /* in `is_seam` */
    GArray *borders;
} Member;

struct OddSeams {
    Member *members; /* one for each quarter */
    guint n_members;
    guint *order;      /* the quarters, sheet after sheet */
    GArray *sheets;    /* OddSeamSheet */
    bool *is_seam;     /* of each gate */
    GHashTable *links; /* the set of the seams' ids */
};

/* A quarter that the origins put against another. */
typedef struct {
    guint quarter;
    OddCompass side; /* of the other, on which it lies */
    OddVec at;       /* its north-west corner, from the other's */
} Abutment;

typedef struct {
    const OddTown *town;
    OddAtlas *atlas;
    OddSeams *seams;
    GPtrArray *abutments; /* for each quarter, an array of Abutment */
    guint n_placed;
} Layout;

static OddPoint point_add(OddPoint a, OddPoint b)
{
    return (OddPoint){a.x + b.x, a.y + b.y};
}

static OddVec metres_between_origins(const OddQuarter *from, const OddQuarter *to)
{
    double sine;
    double cosine;
    odd_sin_cos((from->origin[0] + to->origin[0]) / 2, &sine, &cosine);
    double squash = 1 - ECCENTRICITY_SQUARED * sine * sine;
    double degree = EQUATOR_RADIUS * G_PI / 180 / sqrt(squash);
    return odd_vec(odd_wrap_degrees(to->origin[1] - from->origin[1]) * degree * cosine,
                   (from->origin[0] - to->origin[0]) * degree * (1 - ECCENTRICITY_SQUARED) /
                       squash);
}

static double origin_slack(OddVec between)
{
    return ORIGIN_SLACK + ORIGIN_SLACK_SHARE * odd_vec_length(between);
}

/* Whether `other` lies along a side of `own` for more than `slack`, and which. */
static bool find_shared_side(OddBounds own, OddBounds other, double slack, OddCompass *side)
{
    const double gaps[] = {
        [ODD_NORTH] = own.min.y - other.max.y,
        [ODD_EAST] = other.min.x - own.max.x,
        [ODD_SOUTH] = other.min.y - own.max.y,
        [ODD_WEST] = own.min.x - other.max.x,
    };
    for (*side = ODD_NORTH; *side <= ODD_WEST; ++*side) {
        if (fabs(gaps[*side]) <= slack && gaps[(*side + 1) % 4] < -slack &&
            gaps[(*side + 3) % 4] < -slack)
            return true;
    }
    return false;
}

static OddBounds ground_at(OddVec corner, OddPoint size)
{
    return (OddBounds){corner, odd_vec_add(corner, odd_point_metres(size))};
}

static bool runs_north(OddCompass side)
{
    return side == ODD_EAST || side == ODD_WEST;
}

static GArray *abutments_new(const OddTown *town, guint index)
{
    GArray *abutments = g_array_new(false, false, sizeof(Abutment));
    const OddQuarter *own = odd_town_quarter(town, index);
    for (guint i = 0; own->has_origin && i < town->quarters->len; i++) {
        const OddQuarter *other = odd_town_quarter(town, i);
        /* A degree of latitude is never shorter than 110 km. */
        double least_apart = fabs(own->origin[0] - other->origin[0]) * 110e3;
        if (!other->has_origin || least_apart > odd_metres(MAX(own->size.y, other->size.y)) + 1)
            continue;
        Abutment abutment = {.quarter = i, .at = metres_between_origins(own, other)};
        if (find_shared_side(ground_at(odd_vec(0, 0), own->size),
                             ground_at(abutment.at, other->size), origin_slack(abutment.at),
                             &abutment.side))
            g_array_append_val(abutments, abutment);
    }
    return abutments;
}

static const OddGate *gate_at(const OddTown *town, guint quarter, guint gate)
{
    return &g_array_index(odd_town_quarter(town, quarter)->gates, OddGate, gate);
}

/* Where a link puts the north-west corner of the quarter beyond it. */
static OddPoint corner_beyond(const OddPassage *passage)
{
    return odd_point_cm(odd_vec_scale(passage->transform.origin, -1));
}

/* Whether a gate's link, taken by itself, could be a seam. */
static bool joins_flush(const Layout *layout, guint quarter, guint gate)
{
    const OddPassage *passage = odd_atlas_passage(layout->atlas, quarter, gate);
    if (!passage || passage->mirror || passage->quarter == quarter)
        return false;
    const OddGate *exit = gate_at(layout->town, quarter, gate);
    const OddGate *entry = gate_at(layout->town, passage->quarter, passage->gate);
    if (!exit->is_bare || !entry->is_bare || exit->is_door || entry->is_door ||
        entry->side != (exit->side + 2) % 4)
        return false;
    const OddQuarter *here = odd_town_quarter(layout->town, quarter);
    const OddQuarter *there = odd_town_quarter(layout->town, passage->quarter);
    if (!here->has_origin || !there->has_origin)
        return true;
    OddVec between = metres_between_origins(here, there);
    return odd_vec_distance(between, odd_point_metres(corner_beyond(passage))) <=
           origin_slack(between);
}

static bool *seam_flag(const OddSeams *seams, guint quarter, guint gate)
{
    return &seams->is_seam[seams->members[quarter].first_gate + gate];
}

static bool is_on_cut(const Layout *layout, guint quarter, const OddGate *gate)
{
    if (gate->is_door)
        return false;
    ODD_EACH (const Abutment, abutment, (GArray *)layout->abutments->pdata[quarter]) {
        OddPoint corner = odd_point_cm(abutment->at);
        OddPoint size = layout->seams->members[abutment->quarter].size;
        bool north = runs_north(gate->side);
        OddCm along = gate->offset - (north ? corner.y : corner.x);
        if (abutment->side == gate->side && along > 0 && along < (north ? size.y : size.x))
            return true;
    }
    return false;
}

/* Takes apart each group of abutting quarters in which most gates on the cuts lead elsewhere. */
static void part_shuffled_quarters(const Layout *layout)
{
    guint count = layout->seams->n_members;
    g_autofree guint *groups = odd_sets_new(count);
    for (guint i = 0; i < count; i++) {
        ODD_EACH (const Abutment, abutment, (GArray *)layout->abutments->pdata[i])
            odd_sets_join(groups, i, abutment->quarter);
    }
    g_autofree int *votes = g_new0(int, count);
    for (guint i = 0; i < count; i++) {
        for (guint gate = 0; gate < odd_town_quarter(layout->town, i)->gates->len; gate++) {
            if (is_on_cut(layout, i, gate_at(layout->town, i, gate)))
                votes[odd_sets_find(groups, i)] += *seam_flag(layout->seams, i, gate) ? 1 : -1;
        }
    }
    for (guint i = 0; i < count; i++) {
        if (votes[odd_sets_find(groups, i)] >= 0)
            continue;
        g_array_set_size(layout->abutments->pdata[i], 0);
        for (guint gate = 0; gate < odd_town_quarter(layout->town, i)->gates->len; gate++) {
            if (!*seam_flag(layout->seams, i, gate))
                continue;
            const OddPassage *passage = odd_atlas_passage(layout->atlas, i, gate);
            *seam_flag(layout->seams, i, gate) = false;
            *seam_flag(layout->seams, passage->quarter, passage->gate) = false;
        }
    }
}

static OddSeamSheet *last_sheet(const OddSeams *seams)
{
    return &g_array_index(seams->sheets, OddSeamSheet, seams->sheets->len - 1);
}

/* Adds a quarter to the last sheet, unless it has a sheet or the place is taken. */
static void try_to_place(Layout *layout, guint quarter, OddPoint offset)
{
    OddSeams *seams = layout->seams;
    OddSeamSheet *sheet = last_sheet(seams);
    Member *member = &seams->members[quarter];
    if (member->sheet != NO_SHEET)
        return;
    OddPoint end = point_add(offset, member->size);
    for (guint i = 0; i < sheet->n_quarters; i++) {
        const Member *other = &seams->members[sheet->quarters[i]];
        OddPoint other_end = point_add(other->offset, other->size);
        if (offset.x < other_end.x && other->offset.x < end.x && offset.y < other_end.y &&
            other->offset.y < end.y)
            return;
    }
    member->sheet = seams->sheets->len - 1;
    member->offset = offset;
    seams->order[layout->n_placed++] = quarter;
    sheet->n_quarters++;
}

static void place_linked(Layout *layout, guint quarter)
{
    for (guint gate = 0; gate < odd_town_quarter(layout->town, quarter)->gates->len; gate++) {
        const OddPassage *passage = odd_atlas_passage(layout->atlas, quarter, gate);
        if (*seam_flag(layout->seams, quarter, gate))
            try_to_place(layout, passage->quarter,
                         point_add(layout->seams->members[quarter].offset, corner_beyond(passage)));
    }
}

/* The start of a span, moved by at most `slack` so that one of its ends meets one of another's. */
static OddCm snap_span(OddCm start, OddCm length, OddCm other_start, OddCm other_length,
                       OddCm slack)
{
    const OddCm starts[] = {other_start, other_start + other_length, other_start - length,
                            other_start + other_length - length};
    for (guint i = 0; i < G_N_ELEMENTS(starts); i++) {
        if (ABS(starts[i] - start) <= slack)
            return starts[i];
    }
    return start;
}

/* Origins are rounded, so a quarter is drawn to the edges of its neighbours in the last sheet. */
static OddPoint snap_to_neighbours(const Layout *layout, guint quarter, OddPoint offset)
{
    const OddSeams *seams = layout->seams;
    OddPoint size = seams->members[quarter].size;
    for (int pass = 0; pass < 2; pass++) {
        ODD_EACH (const Abutment, abutment, (GArray *)layout->abutments->pdata[quarter]) {
            const Member *other = &seams->members[abutment->quarter];
            if (other->sheet != seams->sheets->len - 1)
                continue;
            /* First along each cut, and then across it, which matters more. */
            OddCm slack = odd_cm(pass ? origin_slack(abutment->at) : ORIGIN_SLACK);
            if (runs_north(abutment->side) == (pass == 1))
                offset.x = snap_span(offset.x, size.x, other->offset.x, other->size.x, slack);
            else
                offset.y = snap_span(offset.y, size.y, other->offset.y, other->size.y, slack);
        }
    }
    return offset;
}

/* Whether it placed one. */
static bool place_one_abutting(Layout *layout, guint quarter)
{
    guint before = layout->n_placed;
    ODD_EACH (const Abutment, abutment, (GArray *)layout->abutments->pdata[quarter]) {
        OddPoint offset =
            point_add(layout->seams->members[quarter].offset, odd_point_cm(abutment->at));
        try_to_place(layout, abutment->quarter,
                     snap_to_neighbours(layout, abutment->quarter, offset));
        if (layout->n_placed > before)
            return true;
    }
    return false;
}

/* Puts the last sheet's north-west corner at (0, 0). */
static void frame_sheet(OddSeams *seams)
{
    OddSeamSheet *sheet = last_sheet(seams);
    OddPoint min = {0, 0};
    for (guint i = 0; i < sheet->n_quarters; i++) {
        OddPoint offset = seams->members[sheet->quarters[i]].offset;
        min = (OddPoint){MIN(min.x, offset.x), MIN(min.y, offset.y)};
    }
    for (guint i = 0; i < sheet->n_quarters; i++) {
        Member *member = &seams->members[sheet->quarters[i]];
        member->offset = point_add(member->offset, (OddPoint){-min.x, -min.y});
        OddPoint end = point_add(member->offset, member->size);
        sheet->size = (OddPoint){MAX(sheet->size.x, end.x), MAX(sheet->size.y, end.y)};
    }
}

/* Links are exact and origins are not, so an origin places only what no link does. */
static void grow_sheet(Layout *layout, guint first)
{
    OddSeams *seams = layout->seams;
    guint start = layout->n_placed;
    g_array_append_val(seams->sheets, ((OddSeamSheet){.quarters = seams->order + start}));
    try_to_place(layout, first, (OddPoint){0, 0});
    for (guint linked = start, abutted = start; abutted < layout->n_placed;) {
        if (linked < layout->n_placed)
            place_linked(layout, seams->order[linked++]);
        else if (!place_one_abutting(layout, seams->order[abutted]))
            abutted++;
    }
    qsort(seams->order + start, layout->n_placed - start, sizeof(guint), odd_compare_indices);
    frame_sheet(seams);
}

/* Of the links that could be seams, those are whose gates came to lie on each other. */
static void keep_true_seams(const Layout *layout, guint quarter)
{
    OddSeams *seams = layout->seams;
    const Member *here = &seams->members[quarter];
    for (guint gate = 0; gate < odd_town_quarter(layout->town, quarter)->gates->len; gate++) {
        bool *is_seam = seam_flag(seams, quarter, gate);
        if (!*is_seam)
            continue;
        const OddPassage *passage = odd_atlas_passage(layout->atlas, quarter, gate);
        const Member *there = &seams->members[passage->quarter];
        *is_seam = there->sheet == here->sheet &&
                   odd_point_equal(there->offset, point_add(here->offset, corner_beyond(passage)));
        if (*is_seam)
            g_hash_table_add(seams->links, GINT_TO_POINTER(passage->link));
    }
}

static GArray *borders_new(const OddSeams *seams, guint quarter)
{
    GArray *borders = g_array_new(false, false, sizeof(OddBorder));
    const Member *own = &seams->members[quarter];
    const OddSeamSheet *sheet = odd_seams_sheet(seams, own->sheet);
    OddBounds ground = odd_seams_bounds(seams, quarter);
    for (guint i = 0; i < sheet->n_quarters; i++) {
        OddBorder border = {.quarter = sheet->quarters[i]};
        if (!find_shared_side(ground, odd_seams_bounds(seams, border.quarter), odd_metres(1) / 2,
                              &border.side))
            continue;
        const Member *other = &seams->members[border.quarter];
        bool north = runs_north(border.side);
        OddCm start = north ? other->offset.y - own->offset.y : other->offset.x - own->offset.x;
        border.from = MAX(start, 0);
        border.to = north ? MIN(start + other->size.y, own->size.y)
                          : MIN(start + other->size.x, own->size.x);
        g_array_append_val(borders, border);
    }
    return borders;
}

static OddSeams *unplaced_seams_new(const OddTown *town)
{
    OddSeams *seams = g_new(OddSeams, 1);
    seams->n_members = town->quarters->len;
    seams->members = g_new(Member, seams->n_members);
    seams->order = g_new(guint, seams->n_members);
    seams->sheets = g_array_new(false, false, sizeof(OddSeamSheet));
    seams->links = g_hash_table_new(NULL, NULL);
    guint n_gates = 0;
    for (guint i = 0; i < seams->n_members; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        seams->members[i] = (Member){NO_SHEET, .size = quarter->size, .first_gate = n_gates};
        n_gates += quarter->gates->len;
    }
    seams->is_seam = g_new(bool, n_gates);
    return seams;
}

OddSeams *odd_seams_new(const OddTown *town)
{
    OddSeams *seams = unplaced_seams_new(town);
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(GPtrArray) abutments = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Layout layout = {town, atlas, seams, abutments, 0};
    for (guint i = 0; i < seams->n_members; i++) {
        g_ptr_array_add(abutments, abutments_new(town, i));
        for (guint gate = 0; gate < odd_town_quarter(town, i)->gates->len; gate++)
            *seam_flag(seams, i, gate) = joins_flush(&layout, i, gate);
    }
    part_shuffled_quarters(&layout);
    for (guint i = 0; i < seams->n_members; i++) {
        if (seams->members[i].sheet == NO_SHEET)
            grow_sheet(&layout, i);
    }
    for (guint i = 0; i < seams->n_members; i++) {
        keep_true_seams(&layout, i);
        seams->members[i].borders = borders_new(seams, i);
    }
    return seams;
}

void odd_seams_free(OddSeams *seams)
{
    if (!seams)
        return;
    for (guint i = 0; i < seams->n_members; i++)
        g_array_unref(seams->members[i].borders);
    g_free(seams->members);
    g_free(seams->order);
    g_array_unref(seams->sheets);
    g_free(seams->is_seam);
    g_hash_table_unref(seams->links);
    g_free(seams);
}

bool odd_seams_has_gate(const OddSeams *seams, guint quarter, guint gate)
{
    return *seam_flag(seams, quarter, gate);
}

bool odd_seams_has_link(const OddSeams *seams, OddId link)
{
    return g_hash_table_contains(seams->links, GINT_TO_POINTER(link));
}

guint odd_seams_count_sheets(const OddSeams *seams)
{
    return seams->sheets->len;
}

const OddSeamSheet *odd_seams_sheet(const OddSeams *seams, guint index)
{
    return &g_array_index(seams->sheets, OddSeamSheet, index);
}

guint odd_seams_sheet_of(const OddSeams *seams, guint quarter)
{
    return seams->members[quarter].sheet;
}

OddPoint odd_seams_offset(const OddSeams *seams, guint quarter)
{
    return seams->members[quarter].offset;
}

OddBounds odd_seams_bounds(const OddSeams *seams, guint quarter)
{
    const Member *member = &seams->members[quarter];
    return (OddBounds){odd_point_metres(member->offset),
                       odd_point_metres(point_add(member->offset, member->size))};
}

OddVec odd_seams_shift(const OddSeams *seams, guint from, guint to)
{
    OddPoint a = seams->members[from].offset;
    OddPoint b = seams->members[to].offset;
    return odd_point_metres((OddPoint){a.x - b.x, a.y - b.y});
}

const GArray *odd_seams_borders(const OddSeams *seams, guint quarter)
{
    return seams->members[quarter].borders;
}

OddGateFrame odd_border_frame(const OddQuarter *quarter, const OddBorder *border)
{
    OddGate start = {.side = border->side, .offset = border->from};
    OddGate end = {.side = border->side, .offset = border->to};
    return (OddGateFrame){
        odd_vec_lerp(odd_gate_middle(quarter, &start), odd_gate_middle(quarter, &end), 0.5),
        odd_compass_outward(border->side), odd_metres(border->to - border->from) / 2, INFINITY};
}

int odd_seams_find_quarter(const OddSeams *seams, guint quarter, OddVec point)
{
    if (odd_gap_to_rim(odd_point_metres(seams->members[quarter].size), point) >= 0)
        return (int)quarter;
    const OddSeamSheet *sheet = odd_seams_sheet_with(seams, quarter);
    OddVec at = odd_vec_add(point, odd_point_metres(odd_seams_offset(seams, quarter)));
    for (guint i = 0; i < sheet->n_quarters; i++) {
        if (odd_bounds_hold(odd_seams_bounds(seams, sheet->quarters[i]), at))
            return (int)sheet->quarters[i];
    }
    return -1;
}
