#include "shared/draw/gate-labels.h"

#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"
#include "shared/town/gate.h"

static const double padding = 4, badge_radius = 10, mirror_radius = 8, door_radius = 8,
                    inner_gap = 5;
static const double label_gap = 5;     /* between two labels */
static const double stand_off = 15;    /* from the quarter */
static const double longest_lead = 70; /* what a displaced label may stand off further */
static const double door_clearance = 17;
static const double overhang = 90; /* how far a row may reach past each end of its side */

static const OddTextStyle name_style = {.size = 13, .bold = true, .width = 112, .lines = 6};
static const OddTextStyle note_style = {.size = 11.5};

/* The labels of one side of the picture, in their order along it. */
typedef struct {
    OddGateLabel *labels;
    guint count;
    bool level; /* the top or the bottom */
} Row;

OddColour odd_passage_colour(const OddPassage *passage)
{
    if (!passage)
        return ODD_FAULT_COLOUR;
    return passage->mirror ? ODD_MIRROR_COLOUR : ODD_LINK_COLOUR;
}

static void clear_label(gpointer data)
{
    OddGateLabel *label = data;
    g_free(label->name);
    g_free(label->note);
}

static OddVec to_pixels(const cairo_matrix_t *matrix, OddVec point)
{
    cairo_matrix_transform_point(matrix, &point.x, &point.y);
    return point;
}

static OddCompass side_in_picture(const cairo_matrix_t *matrix, OddCompass side)
{
    OddVec out = odd_compass_outward(side);
    cairo_matrix_transform_distance(matrix, &out.x, &out.y);
    if (fabs(out.x) > fabs(out.y))
        return out.x > 0 ? ODD_EAST : ODD_WEST;
    return out.y > 0 ? ODD_SOUTH : ODD_NORTH;
}

/* A door is labelled as a gate in that place would be, so that no label hides the map. */
static OddGate nearest_on_rim(const OddQuarter *quarter, OddPoint at)
{
    const OddCm distances[] = {at.y, quarter->size.x - at.x, quarter->size.y - at.y, at.x};
    OddCompass side = ODD_NORTH;
    for (OddCompass other = ODD_EAST; other <= ODD_WEST; other++)
        if (distances[other] < distances[side])
            side = other;
    return (OddGate){.side = side, .offset = side == ODD_NORTH || side == ODD_SOUTH ? at.x : at.y};
}

/* Bare gates in one side that lead to one quarter, as those of a real place do, are one way out. */
static bool are_one_way(const OddQuarter *shown, const OddAtlas *atlas, guint quarter, guint a,
                        guint b)
{
    const OddGate *gates = (const void *)shown->gates->data;
    const OddPassage *one = odd_atlas_passage(atlas, quarter, a);
    const OddPassage *other = odd_atlas_passage(atlas, quarter, b);
    return gates[a].is_bare && gates[b].is_bare && !gates[a].is_door && !gates[b].is_door &&
           gates[a].side == gates[b].side && one && other && one->quarter == other->quarter &&
           one->mirror == other->mirror;
}

/* The widest gate of a way out bears its label. */
static bool has_label(const OddQuarter *shown, const OddAtlas *atlas, guint quarter, guint gate)
{
    const OddGate *gates = (const void *)shown->gates->data;
    for (guint i = 0; i < shown->gates->len; i++) {
        if ((gates[i].width > gates[gate].width ||
             (gates[i].width == gates[gate].width && i < gate)) &&
            are_one_way(shown, atlas, quarter, i, gate))
            return false;
    }
    return true;
}

static bool has_twin(const OddQuarter *shown, const OddAtlas *atlas, guint quarter, guint gate)
{
    const OddPassage *passage = odd_atlas_passage(atlas, quarter, gate);
    for (guint i = 0; i < shown->gates->len; i++) {
        const OddPassage *other = odd_atlas_passage(atlas, quarter, i);
        if (other && other != passage && other->quarter == passage->quarter &&
            !are_one_way(shown, atlas, quarter, i, gate))
            return true;
    }
    return false;
}

static void describe(OddGateLabel *label, const OddTown *town, const OddAtlas *atlas, guint quarter)
{
    const OddPassage *passage = odd_atlas_passage(atlas, quarter, label->gate);
    label->colour = odd_passage_colour(passage);
    if (!passage) {
        label->name = g_strdup(_("Leads nowhere"));
        return;
    }
    const OddQuarter *beyond = odd_town_quarter(town, passage->quarter);
    label->mirror = passage->mirror;
    label->quarter = beyond->id;
    label->badge = odd_town_quarter_style(town, beyond)->colours.accent;
    label->name = g_strdup(beyond->name);
    if (has_twin(odd_town_quarter(town, quarter), atlas, quarter, label->gate))
        label->note = g_strdup_printf(_("by link %d"), passage->link);
}

static double door_room(const OddGateLabel *label)
{
    return label->is_door ? 2 * door_radius + inner_gap : 0;
}

static double text_indent(const OddGateLabel *label)
{
    return padding + inner_gap + (label->quarter ? 2 * badge_radius : 0) + door_room(label);
}

static OddVec text_size(const OddGateLabel *label)
{
    OddVec name = odd_text_measure(label->name, &name_style);
    OddVec note = label->note ? odd_text_measure(label->note, &note_style) : odd_vec(0, 0);
    return odd_vec(MAX(name.x, note.x), name.y + note.y);
}

static OddVec label_size(const OddGateLabel *label)
{
    OddVec text = text_size(label);
    double tail = inner_gap + padding + (label->mirror ? 2 * mirror_radius : 0);
    return odd_vec(text_indent(label) + text.x + tail,
                   MAX(text.y, 2 * badge_radius + padding) + padding);
}

static bool is_level(OddCompass side)
{
    return side == ODD_NORTH || side == ODD_SOUTH;
}

static double along(bool level, OddVec v)
{
    return level ? v.x : v.y;
}

/* The upright sides come first, since the level ones must keep clear of them. */
static int compare_labels(gconstpointer left, gconstpointer right)
{
    const OddGateLabel *a = left, *b = right;
    bool level = is_level(a->side);
    if (a->side != b->side)
        return level != is_level(b->side) ? (level ? 1 : -1) : ODD_COMPARE(a->side, b->side);
    int order = ODD_COMPARE(along(level, a->gate_at), along(level, b->gate_at));
    return order ? order : ODD_COMPARE(a->gate, b->gate);
}

static double room_taken(const Row *row, guint index)
{
    return along(row->level, odd_bounds_size(row->labels[index].box)) + label_gap;
}

/* Labels lie along a level side, and along an upright one if `snug`, unless that is too crowded. */
static void orient(const Row *row, double side_length, bool snug)
{
    double total = 0;
    for (guint i = 0; i < row->count; i++)
        total += odd_bounds_size(row->labels[i].box).x + label_gap;
    bool crowded = row->count >= 3 && total > side_length + 2 * overhang;
    if (row->level ? !crowded : !snug || total > side_length)
        return;
    for (guint i = 0; i < row->count; i++) {
        OddVec size = odd_bounds_size(row->labels[i].box);
        row->labels[i].box.max = odd_vec(size.y, size.x);
        row->labels[i].turned = true;
    }
}

/* The middles nearest their gates at which no labels overlap: those that would are pooled into a
 * run, which is centred on its gates. */
static double *spread(const Row *row)
{
    typedef struct {
        guint first, count;
        double start, length;
    } Run;
    g_autofree Run *runs = g_new(Run, row->count);
    guint n_runs = 0;
    for (guint i = 0; i < row->count; i++) {
        double room = room_taken(row, i);
        Run run = {i, 1, along(row->level, row->labels[i].gate_at) - room / 2, room};
        while (n_runs > 0 && runs[n_runs - 1].start + runs[n_runs - 1].length > run.start) {
            Run last = runs[--n_runs];
            double starts = last.start * last.count + (run.start - last.length) * run.count;
            guint count = last.count + run.count;
            run = (Run){last.first, count, starts / count, last.length + run.length};
        }
        runs[n_runs++] = run;
    }

    double *middles = g_new0(double, row->count);
    for (guint r = 0; r < n_runs; r++) {
        double at = runs[r].start;
        for (guint i = runs[r].first; i < runs[r].first + runs[r].count; i++) {
            middles[i] = at + room_taken(row, i) / 2;
            at += room_taken(row, i);
        }
    }
    return middles;
}

/* Puts a row just outside `inside`, and returns that grown to take it in. */
static OddBounds place_row(const Row *row, OddBounds inside)
{
    g_autofree double *middles = spread(row);
    double lead = 0;
    for (guint i = 0; i < row->count; i++) {
        double shift = fabs(middles[i] - along(row->level, row->labels[i].gate_at));
        double slack = row->level != row->labels[i].turned ? room_taken(row, i) / 3 : 0;
        lead = MAX(lead, MIN((shift - slack) / 2, longest_lead));
    }

    OddVec outward = odd_compass_outward(row->labels[0].side);
    OddBounds taken = inside;
    for (guint i = 0; i < row->count; i++) {
        OddVec size = odd_bounds_size(row->labels[i].box);
        double depth = along(!row->level, odd_vec_add(odd_bounds_size(inside), size)) / 2;
        OddVec centre = odd_vec_step(odd_bounds_centre(inside), outward, depth + stand_off + lead);
        *(row->level ? &centre.x : &centre.y) = middles[i];
        row->labels[i].box = odd_bounds_centred(centre, size);
        taken = odd_bounds_union(taken, row->labels[i].box);
    }
    return taken;
}

static void place_labels(GArray *labels, OddBounds map, bool snug)
{
    g_array_sort(labels, compare_labels);
    OddBounds taken = map;
    for (guint first = 0; first < labels->len;) {
        Row row = {.labels = &g_array_index(labels, OddGateLabel, first), .count = 1};
        row.level = is_level(row.labels->side);
        while (first + row.count < labels->len && row.labels[row.count].side == row.labels->side)
            row.count++;
        orient(&row, along(row.level, odd_bounds_size(map)), snug);
        taken = odd_bounds_union(taken, place_row(&row, row.level ? taken : map));
        first += row.count;
    }
}

static GArray *labels_new(const OddTown *town, const OddAtlas *atlas, guint quarter,
                          const cairo_matrix_t *matrix, bool snug)
{
    const OddQuarter *shown = odd_town_quarter(town, quarter);
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(OddGateLabel));
    g_array_set_clear_func(labels, clear_label);
    for (guint i = 0; i < shown->gates->len; i++) {
        if (!has_label(shown, atlas, quarter, i))
            continue;
        const OddGate *gate = &g_array_index(shown->gates, OddGate, i);
        OddGate on_rim = gate->is_door ? nearest_on_rim(shown, gate->at) : *gate;
        OddGateLabel label = {
            .gate = i,
            .gate_at = to_pixels(matrix, odd_gate_middle(shown, &on_rim)),
            .is_door = gate->is_door,
            .door_at = to_pixels(matrix, odd_gate_middle(shown, gate)),
            .side = side_in_picture(matrix, on_rim.side),
        };
        describe(&label, town, atlas, quarter);
        label.box.max = label_size(&label);
        g_array_append_val(labels, label);
    }

    OddVec size = odd_point_metres(shown->size);
    OddBounds falling =
        odd_bounds_around(to_pixels(matrix, odd_vec(0, 0)), to_pixels(matrix, size), 0);
    OddBounds rising = odd_bounds_around(to_pixels(matrix, odd_vec(0, size.y)),
                                         to_pixels(matrix, odd_vec(size.x, 0)), 0);
    place_labels(labels, odd_bounds_union(falling, rising), snug);
    return labels;
}

GArray *odd_gate_labels_new(const OddTown *town, const OddAtlas *atlas, guint quarter,
                            const cairo_matrix_t *matrix)
{
    return labels_new(town, atlas, quarter, matrix, false);
}

GArray *odd_gate_labels_new_snug(const OddTown *town, const OddAtlas *atlas, guint quarter,
                                 const cairo_matrix_t *matrix)
{
    return labels_new(town, atlas, quarter, matrix, true);
}

/* Dots with white rims, which show on any ground. They stop short of the door's symbol. */
static void paint_door_leader(cairo_t *cr, const OddGateLabel *label)
{
    double length = odd_vec_distance(label->gate_at, label->door_at);
    if (length <= door_clearance)
        return;
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    odd_set_dashes(cr, 0, 5);
    OddVec end = odd_vec_lerp(label->door_at, label->gate_at, door_clearance / length);
    odd_path_segment(cr, label->gate_at, end);
    odd_stroke(cr, ODD_WHITE, 3.8);
    odd_path_segment(cr, label->gate_at, end);
    odd_stroke(cr, label->colour, 2.3);
    cairo_restore(cr);
}

static void paint_leader(cairo_t *cr, const OddGateLabel *label)
{
    if (label->is_door)
        paint_door_leader(cr, label);
    bool level = is_level(label->side);
    OddVec outward = odd_compass_outward(label->side), size = odd_bounds_size(label->box);
    OddVec to = odd_vec_step(odd_bounds_centre(label->box), outward, -along(!level, size) / 2);
    double slack = along(level, size) / 2 - 8;
    double shift = CLAMP(along(level, odd_vec_sub(label->gate_at, to)), -slack, slack);
    *(level ? &to.x : &to.y) += shift;
    odd_path_line(cr, (OddVec[]){label->gate_at, odd_vec_step(label->gate_at, outward, 7), to}, 3);
    odd_stroke(cr, label->colour, 1.3);
}

static void paint_label(cairo_t *cr, const OddGateLabel *label)
{
    OddVec centre = odd_bounds_centre(label->box), size = odd_bounds_size(label->box);
    odd_path_rounded(cr, label->box, 7);
    odd_fill_outlined(cr, ODD_WHITE, label->colour, 1.3);

    double half = along(!label->turned, size) / 2;
    OddVec onward = odd_compass_outward(label->turned ? ODD_NORTH : ODD_EAST);
    if (label->quarter)
        odd_paint_badge(
            cr, label->quarter, label->badge,
            odd_vec_step(centre, onward, padding + door_room(label) + badge_radius - half),
            badge_radius);
    if (label->is_door) {
        OddVec middle = odd_vec_step(centre, onward, padding + door_radius + 1 - half);
        odd_paint_door_symbol(cr, odd_vec(middle.x, middle.y + door_radius), odd_vec(0, -1),
                              door_radius, label->colour);
    }
    if (label->mirror)
        odd_paint_mirror_symbol(cr, odd_vec_step(centre, onward, half - padding - mirror_radius),
                                mirror_radius);

    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    if (label->turned)
        cairo_rotate(cr, -G_PI_2);
    OddTextStyle name = name_style, note = note_style;
    name.colour = ODD_INK;
    note.colour = label->colour;
    OddVec at = {text_indent(label) - half, -text_size(label).y / 2};
    at.y = odd_text_draw(cr, label->name, at, &name).max.y;
    if (label->note)
        odd_text_draw(cr, label->note, at, &note);
    cairo_restore(cr);
}

void odd_paint_gate_labels(cairo_t *cr, const GArray *labels)
{
    OddBounds clip = odd_clip_bounds(cr);
    ODD_EACH (const OddGateLabel, label, labels)
        paint_leader(cr, label);
    ODD_EACH (const OddGateLabel, label, labels)
        if (odd_bounds_meet(clip, odd_bounds_around(label->box.min, label->box.max, 1)))
            paint_label(cr, label);
}
