#include "shared/draw/sheet-layout.h"

#include "shared/base/limits.h"
#include "shared/draw/gate-labels.h"
#include "shared/draw/joined-map.h"
#include "shared/draw/shapes.h"
#include "shared/draw/sheet-key.h"
#include "shared/draw/town-legend.h"

static const double margin = 64, padding = 22;
static const double narrowest_card = 260;
static const double paper_aspect = G_SQRT2;
static const double smallest_scale = 0.5, largest_scale = 12;
/* A real place is drawn large enough for the names of its lanes, unless it is vast. */
static const double street_map_scale = 4, largest_street_map = 8000;
static const double key_share = 0.26; /* of the height of such a map, as the key's least width */
static const double largest_diagram = 12000, largest_diagram_zoom = 1.6;
static const double diagram_share = 0.9; /* of the key's width */

enum {
    MOST_IN_INDEX = 120,
    MOST_IN_EVEN_ROWS = 64 /* more cards than this fill each row as far as they fit */
};

/* How large things are drawn, by the number of quarters shown. */
typedef struct {
    guint most_quarters;
    double map_side;     /* the pixels that a large quarter's longer side gets */
    double diagram_zoom; /* against its natural scale */
    double heading, least_key;
} Sizing;

static const Sizing sizings[] = {
    {1, 1400, 1, 112, 1},          {4, 900, 1.2, 100, 1.25}, {16, 780, 1.0, 98, 1.55},
    {64, 500, 1.0, 78, 1.7},       {256, 380, 1.0, 66, 2},   {1500, 260, 0.75, 60, 2},
    {G_MAXUINT, 130, 0.75, 60, 2},
};

static const Sizing *sizing_of(const OddSheet *sheet)
{
    const Sizing *sizing = sizings;
    while (sheet->cards->len > sizing->most_quarters)
        sizing++;
    return sizing;
}

static OddCard *card_at(const OddSheet *sheet, guint index)
{
    return &g_array_index(sheet->cards, OddCard, index);
}

OddVec odd_card_ground(const OddSheet *sheet, const OddCard *card)
{
    return odd_point_metres(card->joined ? card->joined->size
                                         : odd_town_quarter(sheet->town, card->quarter)->size);
}

static OddVec least_size(const OddSheet *sheet, guint index)
{
    OddVec picture = odd_bounds_size(card_at(sheet, index)->extent);
    return odd_vec(MAX(ceil(picture.x) + 2 * padding, narrowest_card),
                   ceil(picture.y) + padding + sheet->heading);
}

/* A few outsized quarters may take thrice the room, rather than shrink all the others. */
static double choose_scale(const OddSheet *sheet)
{
    double longest = 1, total = 0;
    bool has_joined = false;
    ODD_EACH (const OddCard, card, sheet->cards) {
        OddVec size = odd_card_ground(sheet, card);
        longest = MAX(longest, MAX(size.x, size.y));
        total += MAX(size.x, size.y);
        has_joined |= card->joined != NULL;
    }
    if (has_joined)
        return CLAMP(MIN(street_map_scale, largest_street_map / total), smallest_scale,
                     largest_scale);
    double side = CLAMP(1.5 * total / MAX(sheet->cards->len, 1), longest / 3, longest);
    return CLAMP(sizing_of(sheet)->map_side / side, smallest_scale, largest_scale);
}

GArray *odd_card_labels_new(const OddSheet *sheet, const OddCard *card)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, sheet->scale, sheet->scale);
    return odd_gate_labels_new_snug(sheet->town, sheet->atlas, card->quarter, &matrix);
}

static void measure_cards(OddSheet *sheet)
{
    ODD_EACH (OddCard, card, sheet->cards) {
        OddVec size = odd_card_ground(sheet, card);
        card->extent = (OddBounds){{0, 0}, odd_vec_scale(size, sheet->scale)};
        if (card->joined) {
            card->extent =
                odd_bounds_around(card->extent.min, card->extent.max, ODD_LINK_NUMBER_REACH);
            continue;
        }
        g_autoptr(GArray) labels = odd_card_labels_new(sheet, card);
        ODD_EACH (const OddGateLabel, label, labels)
            card->extent = odd_bounds_union(card->extent, label->box);
    }
}

/* The least that the graph takes. A schematic with far-flung places loses its names rather than
 * swell the sheet. */
static OddVec diagram_size(const OddSheet *sheet)
{
    if (!sheet->diagram)
        return odd_vec(0, 0);
    OddVec size =
        odd_vec_scale(odd_bounds_size(odd_diagram_bounds(sheet->diagram)),
                      odd_diagram_natural_scale(sheet->diagram) * sizing_of(sheet)->diagram_zoom);
    double limit = MIN(largest_diagram, 1000 + 200.0 * sheet->cards->len);
    return odd_vec_scale(size, MIN(1, limit / MAX(size.x, size.y)));
}

/* One way to set the cards in rows. */
typedef struct {
    OddVec key;    /* its least size */
    guint per_row; /* at most */
    double width;  /* of the rows beside the key */
} Arrangement;

/* Sets cards from `first` on in one row across `room`, as many as fit, and stretches them to fill
 * it. Returns how many, and sets the row's bottom. */
static guint fill_row(OddSheet *sheet, guint first, guint most, OddBounds *room)
{
    double width = odd_bounds_size(*room).x, used = 0, height = 0;
    guint count = 0;
    for (; first + count < sheet->cards->len && count < most; count++) {
        OddVec size = least_size(sheet, first + count);
        if (count > 0 && used + size.x > width)
            break;
        used += size.x;
        height = MAX(height, size.y);
    }
    room->max.y = room->min.y + height;
    bool sparse = most == G_MAXUINT && first + count == sheet->cards->len;
    double x = room->min.x;
    for (guint i = first; i < first + count; i++) {
        double stretched = least_size(sheet, i).x + (sparse ? 0 : (width - used) / count);
        card_at(sheet, i)->box =
            (OddBounds){{round(x), room->min.y}, {round(x + stretched), room->max.y}};
        x += stretched;
    }
    return count;
}

/* Puts the key at the top left, and the cards in rows beside it; a large town's also go on under
 * it. Sets the frame. */
static void arrange(OddSheet *sheet, const Arrangement *plan)
{
    double bottom = margin, right = margin + plan->key.x + plan->width;
    sheet->key = (OddBounds){{margin, margin}, {margin + plan->key.x, margin + plan->key.y}};
    for (guint first = 0; first < sheet->cards->len;) {
        bool beside = plan->per_row < G_MAXUINT || bottom < margin + plan->key.y;
        OddBounds room = {{beside ? sheet->key.max.x : margin, bottom}, {right, 0}};
        first += fill_row(sheet, first, plan->per_row, &room);
        bottom = room.max.y;
        if (beside)
            sheet->key.max.y = MAX(sheet->key.max.y, bottom);
    }
    /* Rows that end above the foot of the key are stretched down to it. */
    double stretch = MAX(1, plan->key.y / MAX(bottom - margin, 1));
    ODD_EACH (OddCard, card, sheet->cards) {
        card->box.min.y = round(margin + (card->box.min.y - margin) * stretch);
        card->box.max.y = round(margin + (card->box.max.y - margin) * stretch);
    }
    sheet->frame = (OddBounds){{margin, margin}, {right, MAX(bottom, sheet->key.max.y)}};
}

static double widest_row(const OddSheet *sheet, guint per_row)
{
    double widest = 0, row = 0;
    for (guint i = 0; i < sheet->cards->len; i++) {
        row = (i % per_row ? row : 0) + least_size(sheet, i).x;
        widest = MAX(widest, row);
    }
    return widest;
}

/* The one that wastes least, and comes nearest the shape of paper. */
static Arrangement choose_arrangement(OddSheet *sheet, OddVec key)
{
    guint count = sheet->cards->len;
    Arrangement best = {key, 1, 0};
    double lowest = INFINITY;
    for (guint per_row = 1; per_row <= count && per_row < 2 * sqrt(count); per_row++) {
        Arrangement plan = {key, count > MOST_IN_EVEN_ROWS ? G_MAXUINT : per_row,
                            widest_row(sheet, per_row)};
        arrange(sheet, &plan);
        OddVec size = odd_bounds_size(sheet->frame);
        double shape = size.x / size.y / paper_aspect;
        double cost = size.x * size.y * sqrt(sqrt(MAX(shape, 1 / shape)));
        if (cost < lowest) {
            best = plan;
            lowest = cost;
        }
    }
    return best;
}

/* The graph grows into the room that the key has. */
static void place_diagram(OddSheet *sheet)
{
    OddVec key = odd_bounds_size(sheet->key);
    OddVec size = odd_bounds_size(odd_diagram_bounds(sheet->diagram));
    sheet->diagram_scale =
        MIN(MIN(diagram_share * key.x / size.x, (key.y - odd_key_height(sheet, key.x)) / size.y),
            largest_diagram_zoom * odd_diagram_natural_scale(sheet->diagram));
    sheet->diagram_box = odd_key_graph_box(sheet, size.y * sheet->diagram_scale);
}

static void lay_out(OddSheet *sheet)
{
    measure_cards(sheet);
    OddVec graph = diagram_size(sheet);
    double width = ceil(MAX(graph.x / diagram_share, sizing_of(sheet)->least_key * ODD_KEY_WIDTH));
    ODD_EACH (const OddCard, card, sheet->cards)
        if (card->joined)
            width = MAX(width, ceil(key_share * odd_bounds_size(card->extent).y));
    Arrangement plan =
        choose_arrangement(sheet, odd_vec(width, ceil(odd_key_height(sheet, width) + graph.y)));
    arrange(sheet, &plan);
    sheet->size = odd_vec_add(sheet->frame.max, odd_vec(margin, margin));
    ODD_EACH (OddCard, card, sheet->cards) {
        OddVec origin = odd_vec_sub(odd_bounds_centre(card->box), odd_bounds_centre(card->extent));
        card->origin = odd_vec(round(origin.x), round(origin.y + (sheet->heading - padding) / 2));
    }
    if (sheet->diagram)
        place_diagram(sheet);
}

static void add_town_cards(OddSheet *sheet)
{
    for (guint i = 0; i < sheet->town->quarters->len; i++) {
        const OddSeamSheet *joined =
            odd_seams_sheet(sheet->seams, odd_seams_sheet_of(sheet->seams, i));
        bool is_joined = joined->n_quarters > 1 &&
                         odd_town_quarter(sheet->town, joined->quarters[0])->has_origin;
        OddCard card = {i, is_joined ? joined : NULL};
        if (!is_joined || joined->quarters[0] == i)
            g_array_append_val(sheet->cards, card);
        if (is_joined)
            g_array_append_val(sheet->index, i);
    }
    if (sheet->index->len == 0)
        sheet->diagram = odd_diagram_new(sheet->town);
    if (sheet->index->len > MOST_IN_INDEX)
        g_array_set_size(sheet->index, 0);
}

OddSheet *odd_sheet_new(const OddTown *town, int quarter)
{
    OddSheet *sheet = g_new0(OddSheet, 1);
    sheet->town = town;
    sheet->atlas = odd_atlas_new(town);
    sheet->seams = odd_seams_new(town);
    sheet->index = g_array_new(FALSE, FALSE, sizeof(guint));
    sheet->cards = g_array_new(FALSE, FALSE, sizeof(OddCard));
    if (quarter < 0)
        add_town_cards(sheet);
    else
        g_array_append_vals(sheet->cards, &(OddCard){.quarter = (guint)quarter}, 1);
    sheet->legend =
        odd_town_legend_new(town, quarter, quarter < 0 && !sheet->diagram ? sheet->seams : NULL);
    /* The key has the name of a map that fills the sheet. */
    bool is_one_map = sheet->cards->len == 1 && card_at(sheet, 0)->joined;
    sheet->heading = is_one_map ? padding : sizing_of(sheet)->heading;
    sheet->scale = choose_scale(sheet);
    lay_out(sheet);
    if (MAX(sheet->size.x, sheet->size.y) > ODD_MAX_PNG_SIDE && sheet->scale > smallest_scale) {
        sheet->scale = smallest_scale;
        lay_out(sheet);
    }
    return sheet;
}

void odd_sheet_free(OddSheet *sheet)
{
    if (!sheet)
        return;
    odd_atlas_free(sheet->atlas);
    odd_seams_free(sheet->seams);
    g_array_unref(sheet->index);
    odd_diagram_free(sheet->diagram);
    g_array_unref(sheet->legend);
    g_array_unref(sheet->cards);
    g_free(sheet);
}
