#include "shared/draw/sheet-layout.h"

#include "shared/base/limits.h"
#include "shared/draw/gate-labels.h"
#include "shared/draw/legend.h"
#include "shared/draw/shapes.h"

static const double margin = 48, gutter = 18, title_height = 112;
static const double narrowest_sheet = 1000, narrowest_card = 300;
static const double paper_aspect = G_SQRT2;
static const double smallest_scale = 0.5, largest_scale = 12;
static const double largest_diagram = 12000, largest_diagram_zoom = 1.6;

enum {
    WIDTHS_TRIED = 60
};

/* How large things are drawn, by the number of quarters shown. */
typedef struct {
    guint most_quarters;
    double map_side;     /* the pixels that a large quarter's longer side gets */
    double diagram_zoom; /* against its natural scale */
} Sizing;

static const Sizing sizings[] = {
    {1, 1300, 1},    {4, 760, 1.4},     {16, 640, 1.4},         {64, 500, 1.25},
    {256, 380, 1.0}, {1500, 260, 0.75}, {G_MAXUINT, 130, 0.75},
};

static const Sizing *sizing_of(const OddSheet *sheet)
{
    const Sizing *sizing = sizings;
    while (sheet->cards->len > sizing->most_quarters)
        sizing++;
    return sizing;
}

OddBounds odd_card_picture(OddBounds box)
{
    box.min.y += ODD_CARD_HEADING;
    return odd_bounds_around(box.min, box.max, -ODD_CARD_PADDING);
}

static OddVec card_size(OddVec picture)
{
    return odd_vec(MAX(ceil(picture.x) + 2 * ODD_CARD_PADDING, narrowest_card),
                   ceil(picture.y) + 2 * ODD_CARD_PADDING + ODD_CARD_HEADING);
}

static OddCard *card_at(const OddSheet *sheet, guint index)
{
    return &g_array_index(sheet->cards, OddCard, index);
}

static OddVec least_size(const OddCard *card)
{
    return card_size(odd_bounds_size(card->extent));
}

const OddStyle *odd_sheet_legend_style(const OddSheet *sheet)
{
    if (sheet->cards->len == 0)
        return odd_style_builtin(odd_style_names[0]);
    return odd_town_quarter_style(sheet->town,
                                  odd_town_quarter(sheet->town, card_at(sheet, 0)->quarter));
}

/* A few outsized quarters may take thrice the room, rather than shrink all the others. */
static double choose_scale(const OddSheet *sheet)
{
    double longest = 1, total = 0;
    ODD_EACH (const OddCard, card, sheet->cards) {
        OddVec size = odd_point_metres(odd_town_quarter(sheet->town, card->quarter)->size);
        longest = MAX(longest, MAX(size.x, size.y));
        total += MAX(size.x, size.y);
    }
    double side = CLAMP(1.5 * total / MAX(sheet->cards->len, 1), longest / 3, longest);
    return CLAMP(sizing_of(sheet)->map_side / side, smallest_scale, largest_scale);
}

static void measure_cards(OddSheet *sheet)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, sheet->scale, sheet->scale);
    ODD_EACH (OddCard, card, sheet->cards) {
        OddVec size = odd_point_metres(odd_town_quarter(sheet->town, card->quarter)->size);
        card->extent = (OddBounds){{0, 0}, odd_vec_scale(size, sheet->scale)};
        g_autoptr(GArray) labels =
            odd_gate_labels_new(sheet->town, sheet->atlas, card->quarter, &matrix);
        ODD_EACH (const OddGateLabel, label, labels)
            card->extent = odd_bounds_union(card->extent, label->box);
    }
}

/* The least that the graph's card takes. A schematic with far-flung places loses its names rather
 * than swell the sheet. */
static OddVec diagram_card_size(const OddSheet *sheet)
{
    if (!sheet->diagram)
        return odd_vec(0, 0);
    OddVec size =
        odd_vec_scale(odd_bounds_size(odd_diagram_bounds(sheet->diagram)),
                      odd_diagram_natural_scale(sheet->diagram) * sizing_of(sheet)->diagram_zoom);
    double limit = MIN(largest_diagram, 1000 + 200.0 * sheet->cards->len);
    return card_size(odd_vec_scale(size, MIN(1, limit / MAX(size.x, size.y))));
}

/* Sets cards from `first` on in one row across `room`, as many as fit, and stretches them to fill
 * it. Returns how many, and sets the row's bottom. */
static guint fill_row(OddSheet *sheet, guint first, OddBounds *room)
{
    double width = odd_bounds_size(*room).x, used = -gutter, height = 0;
    guint count = 0;
    for (; first + count < sheet->cards->len; count++) {
        OddVec size = least_size(card_at(sheet, first + count));
        if (used + gutter + size.x > width)
            break;
        used += gutter + size.x;
        height = MAX(height, size.y);
    }
    room->max.y = room->min.y + height;
    bool sparse = first > 0 && first + count == sheet->cards->len && used < 0.6 * width;
    double x = room->min.x;
    for (guint i = 0; i < count; i++) {
        OddCard *card = card_at(sheet, first + i);
        double stretched = least_size(card).x + (sparse ? 0 : (width - used) / count);
        card->box = (OddBounds){{round(x), room->min.y}, {round(x + stretched), room->max.y}};
        x += stretched + gutter;
    }
    return count;
}

/* Puts the graph at the top left, and the cards in rows beside and then under it. Returns the
 * height taken. `width` holds the graph and the widest card. */
static double flow_cards(OddSheet *sheet, OddVec graph, double width)
{
    OddVec corner = {margin, margin + title_height};
    double bottom = corner.y - gutter;
    sheet->diagram_box = (OddBounds){corner, odd_vec_add(corner, graph)};
    for (guint first = 0; first < sheet->cards->len;) {
        bool beside = bottom + gutter < corner.y + graph.y;
        OddBounds room = {{corner.x + (beside ? graph.x + gutter : 0), bottom + gutter},
                          {corner.x + width, 0}};
        first += fill_row(sheet, first, &room);
        bottom = room.max.y;
        if (beside)
            sheet->diagram_box.max.y = MAX(sheet->diagram_box.max.y, bottom);
    }
    return MAX(bottom, sheet->diagram_box.max.y) - corner.y;
}

/* The width that wastes least, and comes nearest the shape of paper. */
static double choose_width(OddSheet *sheet, OddVec graph)
{
    double area = graph.x * graph.y, widest = 0;
    ODD_EACH (const OddCard, card, sheet->cards) {
        OddVec size = least_size(card);
        area += size.x * size.y;
        widest = MAX(widest, size.x);
    }
    double least = MAX(widest + (sheet->diagram ? graph.x + gutter : 0), narrowest_sheet);
    double most = MAX(least + widest, 1.8 * sqrt(area * paper_aspect));
    double best = least, lowest = INFINITY;
    for (int i = 0; i < WIDTHS_TRIED && sheet->diagram; i++) {
        double width = ceil(least + (most - least) * i / WIDTHS_TRIED);
        double height = flow_cards(sheet, graph, width) + 2 * title_height;
        double shape = width / height / paper_aspect;
        double cost = width * height * sqrt(sqrt(MAX(shape, 1 / shape)));
        if (cost < lowest) {
            best = width;
            lowest = cost;
        }
    }
    return best;
}

static void lay_out(OddSheet *sheet)
{
    measure_cards(sheet);
    OddVec graph = diagram_card_size(sheet);
    double width = choose_width(sheet, graph);
    double top = margin + title_height + flow_cards(sheet, graph, width) + gutter;
    double height = odd_paint_legend(NULL, odd_sheet_legend_style(sheet), sheet->diagram != NULL,
                                     odd_vec(0, 0), width);
    sheet->title = (OddBounds){{margin, margin}, {margin + width, margin + title_height - gutter}};
    sheet->legend = (OddBounds){{margin, top}, {margin + width, top + height}};
    sheet->size = odd_vec(ceil(width + 2 * margin), ceil(top + height + margin - gutter));

    ODD_EACH (OddCard, card, sheet->cards) {
        OddVec origin = odd_vec_sub(odd_bounds_centre(odd_card_picture(card->box)),
                                    odd_bounds_centre(card->extent));
        card->origin = odd_vec(round(origin.x), round(origin.y));
    }
    if (sheet->diagram) {
        OddVec room = odd_bounds_size(odd_card_picture(sheet->diagram_box));
        OddVec size = odd_bounds_size(odd_diagram_bounds(sheet->diagram));
        sheet->diagram_scale =
            MIN(MIN(room.x / size.x, room.y / size.y),
                largest_diagram_zoom * odd_diagram_natural_scale(sheet->diagram));
    }
}

OddSheet *odd_sheet_new(const OddTown *town, int quarter)
{
    OddSheet *sheet = g_new0(OddSheet, 1);
    sheet->town = town;
    sheet->atlas = odd_atlas_new(town);
    sheet->diagram = quarter < 0 ? odd_diagram_new(town) : NULL;
    sheet->cards = g_array_new(FALSE, FALSE, sizeof(OddCard));
    for (guint i = 0; i < town->quarters->len; i++) {
        OddCard card = {.quarter = i};
        if (quarter < 0 || (int)i == quarter)
            g_array_append_val(sheet->cards, card);
    }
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
    odd_diagram_free(sheet->diagram);
    g_array_unref(sheet->cards);
    g_free(sheet);
}
