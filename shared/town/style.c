#include "shared/town/style.h"

#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/base/title.h"
#include "shared/town/fields.h"

#define STYLE_FORMAT "oddtown-style"
#define STYLE_VERSION 2
#define MOST_STYLE_BYTES (1 << 20)
#define MOST_CHOICES 256
#define DEFAULT_PARK_SPACING 8
#define DEFAULT_WATER 0x5f9fb8
#define DEFAULT_YARD_SPACING 14

const char *const odd_style_names[] = {"downtown", "old-town", "suburb", "industrial",
                                       "park",     "harbour",  "canals", NULL};

static const OddField solid_fields[] = {
    ODD_FIELD(OddStyleSolid, look, NAME, .optional = false),
    ODD_FIELD(OddStyleSolid, weight, NUMBER, .min = 0.001, .max = 1000),
    ODD_FIELD(OddStyleSolid, width, RANGE, .min = 0.1, .max = 100),
    ODD_FIELD(OddStyleSolid, depth, RANGE, .min = 0.1, .max = 100),
    ODD_FIELD(OddStyleSolid, height, RANGE, .min = 0.1, .max = 300),
    {0},
};
static const OddField solid_element = {.type = ODD_FIELD_RECORD, .fields = solid_fields};
static const OddField colour_element = {.type = ODD_FIELD_COLOUR};

#define SOLIDS                                                                                     \
    .min = 1, .max = MOST_CHOICES, .fields = &solid_element, .size = sizeof(OddStyleSolid)
#define SPACING .min = 3, .max = 500, .optional = true
#define NEW .optional = true, .since = 2
#define A_SHARE .min = 0, .max = 1
#define COLOURS .min = 1, .max = MOST_CHOICES, .fields = &colour_element, .size = sizeof(OddColour)

static const OddField colours_fields[] = {
    ODD_FIELD(OddStyleColours, walls, LIST, COLOURS),
    ODD_FIELD(OddStyleColours, roofs, LIST, COLOURS),
    ODD_FIELD(OddStyleColours, ground, COLOUR, .optional = false),
    ODD_FIELD(OddStyleColours, road, COLOUR, .optional = false),
    ODD_FIELD(OddStyleColours, sidewalk, COLOUR, .optional = false),
    ODD_FIELD(OddStyleColours, grass, COLOUR, .optional = false),
    ODD_FIELD(OddStyleColours, plaza, COLOUR, .optional = false),
    ODD_FIELD(OddStyleColours, foliage, COLOUR, .optional = false),
    ODD_FIELD(OddStyleColours, accent, COLOUR, .optional = false),
    ODD_FIELD(OddStyleColours, water, COLOUR, .optional = true, .since = 2),
    {0},
};

static const char *const formats[] = {STYLE_FORMAT, NULL};

static const OddField style_fields[] = {
    ODD_FIELD(OddStyle, format, CHOICE, .choices = formats),
    ODD_FIELD(OddStyle, version, INT, .min = 1, .max = STYLE_VERSION),
    ODD_FIELD(OddStyle, name, NAME, .optional = false),
    ODD_FIELD(OddStyle, road, NUMBER, .min = 3, .max = 12),
    ODD_FIELD(OddStyle, sidewalk, NUMBER, .min = 0, .max = 4),
    ODD_FIELD(OddStyle, pattern, OPTION, .choices = odd_pattern_names, NEW),
    ODD_FIELD(OddStyle, surface, OPTION, .choices = odd_surface_names, NEW),
    {"alley-surface", ODD_FIELD_OPTION, offsetof(OddStyle, alley_surface),
     .choices = odd_surface_names, NEW},
    ODD_FIELD(OddStyle, rivers, NUMBER, A_SHARE, NEW),
    ODD_FIELD(OddStyle, canals, NUMBER, A_SHARE, NEW),
    ODD_FIELD(OddStyle, coasts, NUMBER, A_SHARE, NEW),
    ODD_FIELD(OddStyle, moats, NUMBER, A_SHARE, NEW),
    ODD_FIELD(OddStyle, ponds, NUMBER, A_SHARE, NEW),
    {"town-walls", ODD_FIELD_NUMBER, offsetof(OddStyle, town_walls), A_SHARE, NEW},
    ODD_FIELD(OddStyle, wings, NUMBER, A_SHARE, NEW),
    ODD_FIELD(OddStyle, courtyards, NUMBER, A_SHARE, NEW),
    ODD_FIELD(OddStyle, gardens, NUMBER, A_SHARE, NEW),
    ODD_FIELD(OddStyle, block, RANGE, .min = 15, .max = 500),
    ODD_FIELD(OddStyle, gap, RANGE, .min = 0, .max = 50),
    ODD_FIELD(OddStyle, parks, NUMBER, .min = 0, .max = 1),
    ODD_FIELD(OddStyle, plazas, NUMBER, .min = 0, .max = 1),
    ODD_FIELD(OddStyle, walls, NUMBER, .min = 0, .max = 1),
    ODD_FIELD(OddStyle, fences, NUMBER, .min = 0, .max = 1),
    ODD_FIELD(OddStyle, hedges, NUMBER, .min = 0, .max = 1, .optional = true),
    ODD_FIELD(OddStyle, lanes, NUMBER, .min = 0, .max = 1, .optional = true),
    ODD_FIELD(OddStyle, closes, NUMBER, .min = 0, .max = 1, .optional = true),
    ODD_FIELD(OddStyle, vacant, NUMBER, .min = 0, .max = 1, .optional = true),
    ODD_FIELD(OddStyle, setback, RANGE, .min = 0, .max = 20, .optional = true),
    {"park-spacing", ODD_FIELD_NUMBER, offsetof(OddStyle, park_spacing), SPACING},
    {"yard-spacing", ODD_FIELD_NUMBER, offsetof(OddStyle, yard_spacing), SPACING},
    {"prop-spacing", ODD_FIELD_RANGE, offsetof(OddStyle, prop_spacing), .min = 3, .max = 500},
    ODD_FIELD(OddStyle, buildings, LIST, SOLIDS),
    ODD_FIELD(OddStyle, landmarks, LIST, SOLIDS),
    {"street-props", ODD_FIELD_LIST, offsetof(OddStyle, street_props), SOLIDS},
    {"park-props", ODD_FIELD_LIST, offsetof(OddStyle, park_props), SOLIDS},
    {"walk-props", ODD_FIELD_LIST, offsetof(OddStyle, walk_props), SOLIDS, .optional = true},
    {"yard-props", ODD_FIELD_LIST, offsetof(OddStyle, yard_props), SOLIDS, .optional = true},
    {"market-props", ODD_FIELD_LIST, offsetof(OddStyle, market_props), SOLIDS, NEW},
    {"quay-props", ODD_FIELD_LIST, offsetof(OddStyle, quay_props), SOLIDS, NEW},
    {"water-props", ODD_FIELD_LIST, offsetof(OddStyle, water_props), SOLIDS, NEW},
    ODD_FIELD(OddStyle, colours, RECORD, .fields = colours_fields),
    {NULL, ODD_FIELD_UNKNOWN, offsetof(OddStyle, unknown)},
};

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

static OddStyle *read_document(GBytes *text, const char *name, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, warnings);
    g_autoptr(OddStyle) style = read_style(reader);
    odd_json_check_format(reader, STYLE_FORMAT, STYLE_VERSION);
    return odd_json_reader_finish(reader, error) ? g_steal_pointer(&style) : NULL;
}

OddStyle *odd_style_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, MOST_STYLE_BYTES, error);
    return text ? read_document(text, path, warnings, error) : NULL;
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
        OddStyle *style = read_document(text, path, NULL, &error);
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
