#include "generator/export/placement.h"

#include "generator/town/options.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/seams.h"

/* Between sheets that stand apart, in metres. */
#define GAP 40.0

/* The way from a quarter's corner to that of the quarter beyond a gate, if the two gates can face
 * each other with neither quarter turned. Doors cannot, as they lie inside. */
static bool find_step(const OddTown *town, guint quarter, guint gate, const OddPassage *passage,
                      OddVec *step)
{
    if (!passage)
        return false;
    const OddQuarter *from = odd_town_quarter(town, quarter);
    const OddQuarter *to = odd_town_quarter(town, passage->quarter);
    const OddGate *exit = &g_array_index(from->gates, OddGate, gate);
    const OddGate *entry = &g_array_index(to->gates, OddGate, passage->gate);
    *step = odd_vec_sub(odd_gate_middle(from, exit), odd_gate_middle(to, entry));
    return !exit->is_door && !entry->is_door &&
           odd_vec_dot(odd_gate_outward(exit), odd_gate_outward(entry)) < 0;
}

bool odd_gate_is_joined(const OddTown *town, const OddAtlas *atlas, const OddVec *corners,
                        guint quarter, guint gate)
{
    const OddPassage *passage = odd_atlas_passage(atlas, quarter, gate);
    OddVec step;
    return find_step(town, quarter, gate, passage, &step) &&
           odd_vec_distance(odd_vec_add(corners[quarter], step), corners[passage->quarter]) <
               ODD_SLACK;
}

static OddBounds inside_of(const OddTown *town, guint quarter, OddVec corner)
{
    OddVec size = odd_point_metres(odd_town_quarter(town, quarter)->size);
    return odd_bounds_around(corner, odd_vec_add(corner, size), -ODD_SLACK);
}

static bool has_room(const OddTown *town, const OddVec *corners, const guint *placed, guint count,
                     OddBounds wanted)
{
    for (guint i = 0; i < count; i++) {
        if (odd_bounds_meet(wanted, inside_of(town, placed[i], corners[placed[i]])))
            return false;
    }
    return true;
}

/* Works outward from the first quarter, and tells whether every other found its place. */
static bool join(const OddTown *town, const OddAtlas *atlas, OddVec *corners)
{
    g_autofree guint *placed = g_new0(guint, town->quarters->len);
    g_autofree bool *stands = g_new0(bool, town->quarters->len);
    guint count = 1;
    stands[0] = true;
    for (guint next = 0; next < count; next++) {
        guint quarter = placed[next];
        for (guint gate = 0; gate < odd_town_quarter(town, quarter)->gates->len; gate++) {
            const OddPassage *passage = odd_atlas_passage(atlas, quarter, gate);
            OddVec step;
            if (!find_step(town, quarter, gate, passage, &step) || stands[passage->quarter])
                continue;
            OddVec corner = odd_vec_add(corners[quarter], step);
            if (!has_room(town, corners, placed, count, inside_of(town, passage->quarter, corner)))
                continue;
            corners[passage->quarter] = corner;
            stands[passage->quarter] = true;
            placed[count++] = passage->quarter;
        }
    }
    return count == town->quarters->len;
}

/* In rows. Most quarters of a generated town are sheets of their own. */
static void set_sheets_apart(const OddTown *town, OddVec *corners)
{
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    guint count = odd_seams_count_sheets(seams), columns = (guint)ceil(sqrt(count));
    OddVec next = {0};
    double bottom = 0;
    for (guint i = 0; i < count; i++) {
        const OddSeamSheet *sheet = odd_seams_sheet(seams, i);
        for (const guint *it = sheet->quarters; it < sheet->quarters + sheet->n_quarters; it++)
            corners[*it] = odd_vec_add(next, odd_point_metres(odd_seams_offset(seams, *it)));
        OddVec size = odd_point_metres(sheet->size);
        bottom = MAX(bottom, next.y + size.y);
        next =
            (i + 1) % columns ? odd_vec(next.x + size.x + GAP, next.y) : odd_vec(0, bottom + GAP);
    }
}

static bool is_generated_grid(const OddTown *town)
{
    OddTownOptions options;
    return !odd_town_quarter(town, 0)->has_origin && odd_town_options_read(town, &options, NULL) &&
           options.topology == ODD_TOPOLOGY_GRID;
}

OddVec *odd_place_quarters(const OddTown *town, const OddAtlas *atlas)
{
    OddVec *corners = g_new0(OddVec, town->quarters->len);
    if (!is_generated_grid(town) || !join(town, atlas, corners))
        set_sheets_apart(town, corners);
    return corners;
}
