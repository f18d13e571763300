#include "shared/town/style.h"

#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/base/title.h"
#include "shared/town/fields.h"
#include "shared/town/look.h"

#define STYLE_VERSION 2
#define MOST_CHOICES 256
#define DEFAULT_PARK_SPACING 8
#define DEFAULT_WATER 0x5f9fb8
#define DEFAULT_YARD_SPACING 14

const char *const odd_style_names[] = {"downtown", "old-town", "suburb", "industrial",
                                       "park",     "harbour",  "canals", NULL};

static const OddField solid_fields[] = {
    ODD_FIELD(OddStyleSolid, look, NAME, .optional = false, .choices = odd_look_names,
              ODD_TEXTS(N_("Look"), N_("A built-in model, or a look that the rules list.")),
              .initial = "crate"),
    ODD_FIELD(
        OddStyleSolid, weight, NUMBER, .min = 0.001, .max = 1000,
        ODD_TEXTS(N_("Weight"), N_("How often it is chosen, against the others of its list.")),
        .initial = "1"),
    ODD_FIELD(OddStyleSolid, width, RANGE, .min = 0.1, .max = 100,
              ODD_TEXTS(N_("Width"), N_("Along its front.")), .unit = "m", .initial = "1, 1"),
    ODD_FIELD(OddStyleSolid, depth, RANGE, .min = 0.1, .max = 100,
              ODD_TEXTS(N_("Depth"), N_("From its front to its back.")), .unit = "m",
              .initial = "1, 1"),
    ODD_FIELD(OddStyleSolid, height, RANGE, .min = 0.1, .max = 300,
              ODD_TEXTS(N_("Height"), N_("From the ground to its top.")), .unit = "m",
              .initial = "1, 1"),
    {0},
};
static const OddField solid_element = {
    .type = ODD_FIELD_RECORD, .fields = solid_fields, .title = N_("Solid")};
static const OddField colour_element = {
    .type = ODD_FIELD_COLOUR, .title = N_("Colour"), .initial = "#c8b89a"};

#define SOLIDS                                                                                     \
    .min = 1, .max = MOST_CHOICES, .fields = &solid_element, .size = sizeof(OddStyleSolid)
#define SPACING .min = 3, .max = 500, .optional = true
#define NEW .optional = true, .since = 2
#define A_SHARE .min = 0, .max = 1, .initial = "0"
#define COLOURS .min = 1, .max = MOST_CHOICES, .fields = &colour_element, .size = sizeof(OddColour)

static const OddField colours_fields[] = {
    ODD_FIELD(OddStyleColours, walls, LIST, COLOURS,
              ODD_TEXTS(N_("Walls"), N_("Each building takes one of these."))),
    ODD_FIELD(OddStyleColours, roofs, LIST, COLOURS,
              ODD_TEXTS(N_("Roofs"), N_("Each roof takes one of these."))),
    ODD_FIELD(OddStyleColours, ground, COLOUR,
              ODD_TEXTS(N_("Ground"), N_("Between the buildings."))),
    ODD_FIELD(OddStyleColours, road, COLOUR,
              ODD_TEXTS(N_("Road"), N_("Of streets with no surface of their own."))),
    ODD_FIELD(OddStyleColours, sidewalk, COLOUR,
              ODD_TEXTS(N_("Sidewalk"), N_("Beside the streets."))),
    ODD_FIELD(OddStyleColours, grass, COLOUR, ODD_TEXTS(N_("Grass"), N_("Of parks and gardens."))),
    ODD_FIELD(OddStyleColours, plaza, COLOUR, ODD_TEXTS(N_("Plaza"), N_("Of squares."))),
    ODD_FIELD(OddStyleColours, foliage, COLOUR,
              ODD_TEXTS(N_("Foliage"), N_("Of trees and hedges."))),
    ODD_FIELD(OddStyleColours, accent, COLOUR,
              ODD_TEXTS(N_("Accent"),
                        N_("Of trim, awnings and the landmark, and of the style on a map."))),
    ODD_FIELD(OddStyleColours, water, COLOUR, .optional = true, .since = 2,
              ODD_TEXTS(N_("Water"), N_("Of rivers, canals and the sea.")), .initial = "#5f9fb8"),
    {0},
};

static const char *const formats[] = {ODD_STYLE_FORMAT, NULL};

static void read_pattern(OddJsonReader *reader, void *pattern)
{
    static const OddField field = {.type = ODD_FIELD_CHOICE, .choices = odd_pattern_choices};
    int index = -1;
    odd_field_read(reader, &field, &index);
    *(OddPattern *)pattern = odd_pattern_chosen(index);
}

static const OddField style_fields[] = {
    ODD_FIELD(OddStyle, format, CHOICE, .choices = formats),
    ODD_FIELD(OddStyle, version, INT, .min = 1, .max = STYLE_VERSION),
    ODD_FIELD(OddStyle, name, NAME, .optional = false, .unique = true,
              ODD_TEXTS(N_("Name"), N_("What quarters call it."))),
    ODD_FIELD(OddStyle, road, NUMBER, .min = 3, .max = 12,
              ODD_TEXTS(N_("Road"), N_("The width of a main street.")), .unit = "m",
              .section = N_("Streets")),
    ODD_FIELD(OddStyle, sidewalk, NUMBER, .min = 0, .max = 4,
              ODD_TEXTS(N_("Sidewalk"), N_("Its width on each side of a street.")), .unit = "m"),
    ODD_FIELD(OddStyle, pattern, OPTION, .choices = odd_pattern_choices, .read = read_pattern, NEW,
              ODD_TEXTS(N_("Pattern"), N_("Of the streets of quarters that are generated in it.")),
              .initial = "ring-road"),
    ODD_FIELD(OddStyle, surface, OPTION, .choices = odd_surface_names, NEW,
              ODD_TEXTS(N_("Surface"), N_("Of the main streets."))),
    {"alley-surface", ODD_FIELD_OPTION, offsetof(OddStyle, alley_surface),
     .choices = odd_surface_names, NEW,
     ODD_TEXTS(N_("Alley Surface"), N_("Left out, it is that of the main streets."))},
    ODD_FIELD(OddStyle, rivers, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Rivers"), N_("The share of quarters with a river.")),
              .section = N_("Water")),
    ODD_FIELD(OddStyle, canals, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Canals"),
                        N_("The share of quarters with canals. One with a river has none."))),
    ODD_FIELD(OddStyle, coasts, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Coasts"), N_("The share of quarters with a coast."))),
    ODD_FIELD(OddStyle, moats, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Moats"),
                        N_("The share of quarters with a moat. One with a coast has none."))),
    ODD_FIELD(OddStyle, ponds, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Ponds"), N_("The share of quarters with a pond."))),
    {"town-walls", ODD_FIELD_NUMBER, offsetof(OddStyle, town_walls), A_SHARE, NEW,
     ODD_TEXTS(N_("Town Walls"), N_("The share of walls that have towers.")),
     .section = N_("Border")},
    ODD_FIELD(OddStyle, wings, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Wings"), N_("The share of buildings shaped as an L or a U.")),
              .section = N_("Lots")),
    ODD_FIELD(OddStyle, courtyards, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Courtyards"), N_("The share of large buildings with a courtyard."))),
    ODD_FIELD(OddStyle, gardens, NUMBER, A_SHARE, NEW,
              ODD_TEXTS(N_("Gardens"), N_("The share of detached houses whose lot is fenced."))),
    ODD_FIELD(OddStyle, block, RANGE, .min = 15, .max = 500,
              ODD_TEXTS(N_("Block"),
                        N_("From one street to the next. Most come out near the lower number.")),
              .unit = "m", .section = N_("Blocks")),
    ODD_FIELD(
        OddStyle, gap, RANGE, .min = 0, .max = 50,
        ODD_TEXTS(N_("Gap"), N_("Between the buildings of a row. With 0 they form terraces.")),
        .unit = "m", .section = N_("Lots")),
    ODD_FIELD(OddStyle, parks, NUMBER, .min = 0, .max = 1,
              ODD_TEXTS(N_("Parks"), N_("The share of blocks left open as parks.")),
              .section = N_("Blocks")),
    ODD_FIELD(OddStyle, plazas, NUMBER, .min = 0, .max = 1,
              ODD_TEXTS(N_("Plazas"), N_("The share of blocks left open as squares."))),
    ODD_FIELD(OddStyle, walls, NUMBER, .min = 0, .max = 1,
              ODD_TEXTS(N_("Walls"), N_("The share of quarters with a wall for their border.")),
              .section = N_("Border")),
    ODD_FIELD(OddStyle, fences, NUMBER, .min = 0, .max = 1,
              ODD_TEXTS(N_("Fences"), N_("The share of quarters with a fence for their border."))),
    ODD_FIELD(OddStyle, hedges, NUMBER, .min = 0, .max = 1, .optional = true,
              ODD_TEXTS(N_("Hedges"), N_("The share of quarters with a hedge for their border, and "
                                         "of fenced gardens with one.")),
              .initial = "0"),
    ODD_FIELD(OddStyle, lanes, NUMBER, .min = 0, .max = 1, .optional = true,
              ODD_TEXTS(N_("Alleys"), N_("How readily a block that has room gets an alley.")),
              .initial = "0", .section = N_("Blocks")),
    ODD_FIELD(OddStyle, closes, NUMBER, .min = 0, .max = 1, .optional = true,
              ODD_TEXTS(N_("Dead Ends"), N_("How readily a block that has room gets a dead end.")),
              .initial = "0"),
    ODD_FIELD(OddStyle, vacant, NUMBER, .min = 0, .max = 1, .optional = true,
              ODD_TEXTS(N_("Vacant Lots"), N_("The share of lots left unbuilt.")), .initial = "0",
              .section = N_("Lots")),
    ODD_FIELD(OddStyle, setback, RANGE, .min = 0, .max = 20, .optional = true,
              ODD_TEXTS(N_("Setback"), N_("From the sidewalk to a building.")), .unit = "m",
              .initial = "0, 0"),
    {"park-spacing", ODD_FIELD_NUMBER, offsetof(OddStyle, park_spacing), SPACING,
     ODD_TEXTS(N_("In Parks"), N_("Between the props scattered in a park.")), .unit = "m",
     .initial = G_STRINGIFY(DEFAULT_PARK_SPACING), .section = N_("Spacing of Props")},
    {"yard-spacing", ODD_FIELD_NUMBER, offsetof(OddStyle, yard_spacing), SPACING,
     ODD_TEXTS(N_("In Yards"), N_("Between the props in yards.")), .unit = "m",
     .initial = G_STRINGIFY(DEFAULT_YARD_SPACING)},
    {"prop-spacing", ODD_FIELD_RANGE, offsetof(OddStyle, prop_spacing), .min = 3, .max = 500,
     ODD_TEXTS(N_("Along Streets"), N_("Between the props along a kerb.")), .unit = "m"},
    ODD_FIELD(OddStyle, buildings, LIST, SOLIDS,
              ODD_TEXTS(N_("Buildings"), N_("They stretch a little to fill their row."))),
    ODD_FIELD(OddStyle, landmarks, LIST, SOLIDS,
              ODD_TEXTS(N_("Landmarks"), N_("Each quarter gets one."))),
    {"street-props", ODD_FIELD_LIST, offsetof(OddStyle, street_props), SOLIDS,
     ODD_TEXTS(N_("Street Props"), N_("One too deep to leave room for walkers is left out."))},
    {"park-props", ODD_FIELD_LIST, offsetof(OddStyle, park_props), SOLIDS,
     ODD_TEXTS(N_("Park Props"), N_("They are scattered in parks."))},
    {"walk-props", ODD_FIELD_LIST, offsetof(OddStyle, walk_props), SOLIDS, .optional = true,
     ODD_TEXTS(
         N_("Walk Props"),
         N_("Beside the ways of parks and squares. With none, the street props stand there."))},
    {"yard-props", ODD_FIELD_LIST, offsetof(OddStyle, yard_props), SOLIDS, .optional = true,
     ODD_TEXTS(N_("Yard Props"),
               N_("Between the buildings. With none, the park props stand there."))},
    {"market-props", ODD_FIELD_LIST, offsetof(OddStyle, market_props), SOLIDS, NEW,
     ODD_TEXTS(N_("Market Props"),
               N_("In rows on squares. With none, the yard props stand there."))},
    {"quay-props", ODD_FIELD_LIST, offsetof(OddStyle, quay_props), SOLIDS, NEW,
     ODD_TEXTS(N_("Quay Props"),
               N_("Along the edge of a quay. With none, the street props stand there."))},
    {"water-props", ODD_FIELD_LIST, offsetof(OddStyle, water_props), SOLIDS, NEW,
     ODD_TEXTS(N_("Water Props"), N_("They are moored beside a quay."))},
    ODD_FIELD(OddStyle, colours, RECORD, .fields = colours_fields,
              ODD_TEXTS(N_("Colours"), N_("How its quarters look, on the map and in the game."))),
    {NULL, ODD_FIELD_UNKNOWN, offsetof(OddStyle, unknown)},
};

const OddField odd_style_record = {
    .type = ODD_FIELD_RECORD, .fields = style_fields, .title = N_("Style")};

/* Reads the reader's next value. NULL once the reader has failed. */
static OddStyle *read_style(OddJsonReader *reader)
{
    g_autoptr(OddStyle) style = g_atomic_rc_box_new0(OddStyle);
    style->park_spacing = DEFAULT_PARK_SPACING;
    style->yard_spacing = DEFAULT_YARD_SPACING;
    style->colours.water = odd_rgb(DEFAULT_WATER);
    int outer_version = odd_json_version(reader);
    odd_json_set_version(reader, odd_json_find_version(reader));
    odd_record_read(reader, style_fields, style);
    odd_json_set_version(reader, outer_version);
    if (!odd_json_reader_ok(reader))
        return NULL;
    GString *json = g_string_new(NULL);
    odd_record_write_version(json, style_fields, style, style->version);
    style->json = g_string_free(json, FALSE);
    return g_steal_pointer(&style);
}

OddStyle *odd_style_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, warnings);
    g_autoptr(OddStyle) style = read_style(reader);
    odd_json_check_format(reader, ODD_STYLE_FORMAT, STYLE_VERSION);
    return odd_json_reader_finish(reader, error) ? g_steal_pointer(&style) : NULL;
}

OddStyle *odd_style_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_STYLE_BYTES, error);
    return text ? odd_style_read(text, path, warnings, error) : NULL;
}

const OddStyle *odd_style_builtin(const char *name)
{
    static OddStyle *styles[G_N_ELEMENTS(odd_style_names)];
    int index = odd_choice_index(odd_style_names, name);
    if (index < 0)
        return NULL;
    if (g_once_init_enter(&styles[index])) {
        g_autofree char *path = g_strdup_printf("styles/%s.json", name);
        g_autoptr(GBytes) text = odd_embedded_read(path);
        g_autoptr(GError) error = NULL;
        OddStyle *style = odd_style_read(text, path, NULL, &error);
        g_assert_no_error(error);
        g_once_init_leave(&styles[index], style);
    }
    return styles[index];
}

void odd_styles_read(OddJsonReader *reader, GPtrArray *styles)
{
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if (styles->len == ODD_MAX_QUARTERS)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("the town is past the limit of %d styles"),
                          ODD_MAX_QUARTERS);
        OddStyle *style = read_style(reader);
        if (style)
            g_ptr_array_add(styles, style);
    }
}

const OddStyle *odd_styles_find(const GPtrArray *own, const char *name)
{
    for (guint i = 0; i < own->len; i++) {
        const OddStyle *style = g_ptr_array_index(own, i);
        if (g_str_equal(style->name, name))
            return style;
    }
    return odd_style_builtin(name);
}

OddStyle *odd_style_ref(const OddStyle *style)
{
    return g_atomic_rc_box_acquire((OddStyle *)style);
}

static void clear_style(void *data)
{
    OddStyle *style = data;
    odd_record_clear(style_fields, style);
    g_free(style->json);
}

void odd_style_unref(OddStyle *style)
{
    g_atomic_rc_box_release_full(style, clear_style);
}

const char *odd_style_title(const char *name)
{
    static const OddTitle titles[] = {
        {"downtown", N_("Downtown")}, {"old-town", N_("Old town")},
        {"suburb", N_("Suburb")},     {"industrial", N_("Industrial")},
        {"park", N_("Park")},         {"harbour", N_("Harbour")},
        {"canals", N_("Canals")},     {NULL},
    };
    return odd_title_of(titles, name);
}
