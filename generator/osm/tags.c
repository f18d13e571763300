#include "generator/osm/tags.h"

#include "shared/town/palette.h"

#define FOOT 0.3048
#define SHADE 0.35 /* of a colour that is called light or dark */

enum {
    LONGEST_NAME = 80 /* in characters */
};

const char *odd_tag(const OddOsmElement *element, const char *key)
{
    for (guint i = 0; i < element->n_tags; i++) {
        const char *own = element->tags[2 * i];
        if (*own == *key && strcmp(own, key) == 0)
            return element->tags[2 * i + 1];
    }
    return NULL;
}

static bool is_among(const char *value, const char *words)
{
    size_t length = strcspn(value, "; ");
    while (*words) {
        size_t own = strcspn(words, " ");
        if (own == length && g_ascii_strncasecmp(words, value, length) == 0)
            return true;
        words += own + (words[own] == ' ');
    }
    return false;
}

bool odd_tag_is(const OddOsmElement *element, const char *key, const char *words)
{
    const char *value = odd_tag(element, key);
    return value && is_among(value, words);
}

bool odd_tag_holds(const OddOsmElement *element, const char *key)
{
    const char *value = odd_tag(element, key);
    return value && !is_among(value, "no");
}

/* Steps past the next number, whose point may be a comma. NAN if there is none. A dash after a
 * digit is a range. */
static double next_number(const char **text)
{
    const char *at = *text + strcspn(*text, "0123456789");
    if (!*at)
        return NAN;
    double sign = at > *text && at[-1] == '-' ? -1 : 1;
    double value = 0;
    double unit = at > *text && at[-1] == '.' ? 0.1 : 0;
    for (; g_ascii_isdigit(*at) || (!unit && (*at == '.' || *at == ',')); at++) {
        if (!g_ascii_isdigit(*at)) {
            unit = 0.1;
        } else if (unit) {
            value += unit * (*at - '0');
            unit /= 10;
        } else {
            value = 10 * value + (*at - '0');
        }
    }
    at += strspn(at, " ");
    *text = at + (*at == '-');
    return sign * value;
}

/* The least and the greatest. */
static OddVec range_of(const char *text)
{
    OddVec range = {NAN, NAN};
    for (double value; text && !isnan(value = next_number(&text));)
        range = (OddVec){fmin(range.x, value), fmax(range.y, value)};
    return range;
}

double odd_tag_number(const OddOsmElement *element, const char *key)
{
    return range_of(odd_tag(element, key)).y;
}

static double unit_at(const char *text)
{
    static const struct {
        const char *sign;
        double metres;
    } units[] = {{"''", FOOT / 12}, {"\"", FOOT / 12}, {"″", FOOT / 12}, {"”", FOOT / 12},
                 {"in", FOOT / 12}, {"'", FOOT},       {"′", FOOT},      {"’", FOOT},
                 {"f", FOOT},       {"cm", 0.01},      {"mm", 0.001},    {"km", 1000}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strncasecmp(text, units[i].sign, strlen(units[i].sign)) == 0)
            return units[i].metres;
    return 1;
}

double odd_tag_length(const OddOsmElement *element, const char *key, double least, double most)
{
    const char *text = odd_tag(element, key);
    double greatest = NAN;
    double last = 0;
    for (double value; text && !isnan(value = next_number(&text));) {
        double unit = unit_at(text);
        last = value * unit + (unit == FOOT / 12 ? last : 0);
        /* In "30-40 ft" the first has no unit of its own. */
        if (!g_ascii_isdigit(*text))
            greatest = fmax(greatest, last);
    }
    return greatest >= least && greatest <= most ? greatest : NAN;
}

static OddOwnColour named_colour(const char *name)
{
    static const struct {
        const char *names;
        guint32 rgb;
    } colours[] = {
        {"white snow whitesmoke offwhite marble", 0xece9e1},
        {"cream ivory beige linen antiquewhite cornsilk plaster", 0xe6d9bb},
        {"tan wheat khaki sand sandstone limestone burlywood bisque", 0xd2ba8e},
        {"yellow gold", 0xe2c669},
        {"orange ochre ocher peru goldenrod", 0xd6964f},
        {"pink salmon coral rose peachpuff rosybrown", 0xdba294},
        {"terracotta tile tiles rooftiles sienna chocolate orangered", 0xb0603f},
        {"red brick firebrick crimson indianred tomato", 0xa5503f},
        {"maroon burgundy", 0x743630},
        {"brown saddlebrown wood timberframing", 0x80604a},
        {"thatch straw", 0xa08c5e},
        {"green olive lime seagreen grass plants", 0x668a5c},
        {"copper teal turquoise cyan aqua", 0x69a496},
        {"blue skyblue steelblue navy", 0x6485ad},
        {"glass mirror", 0x89a7b8},
        {"purple violet magenta", 0x8a6c96},
        {"silver gainsboro metal steel tin zinc", 0xb5b9bc},
        {"stone concrete cementblock gravel", 0xaca79c},
        {"grey gray eternit", 0x8b8d8f},
        {"slate slategray slategrey dimgray dimgrey tarpaper", 0x5b6168},
        {"black anthracite", 0x3a3c40},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++)
        if (is_among(name, colours[i].names))
            return ODD_HAS_COLOUR | colours[i].rgb;
    return 0;
}

OddOwnColour odd_tag_colour(const OddOsmElement *element, const char *key)
{
    const char *value = odd_tag(element, key);
    char word[32] = "";
    for (size_t length = 0; value && *value && *value != ';' && length + 1 < sizeof word; value++)
        if (g_ascii_isalnum(*value))
            word[length++] = g_ascii_tolower(*value);
    size_t digits = strspn(word, "0123456789abcdef");
    if (!word[digits] && (digits == 3 || digits == 6)) {
        guint32 rgb = 0;
        for (guint i = 0; i < 6; i++)
            rgb = rgb << 4 | g_ascii_xdigit_value(word[i * digits / 6]);
        return ODD_HAS_COLOUR | rgb;
    }
    bool is_dark = g_str_has_prefix(word, "dark");
    bool is_light = g_str_has_prefix(word, "light");
    OddOwnColour colour =
        *word ? named_colour(word + is_dark * strlen("dark") + is_light * strlen("light")) : 0;
    return colour ? odd_own_colour(odd_colour_shade(odd_rgb(colour), SHADE * (is_light - is_dark)))
                  : 0;
}

OddSurface odd_tag_surface(const OddOsmElement *element)
{
    static const char *const words[] = {
        [ODD_SURFACE_ASPHALT] = "asphalt concrete concrete:plates concrete:lanes chipseal metal",
        [ODD_SURFACE_COBBLES] =
            "sett cobblestone cobblestone:flattened unhewn_cobblestone paving_stones bricks stone",
        [ODD_SURFACE_GRAVEL] = "gravel fine_gravel compacted pebblestone shells",
        [ODD_SURFACE_DIRT] = "dirt earth ground unpaved mud sand grass woodchips wood clay",
    };
    for (OddSurface surface = ODD_SURFACE_ASPHALT; surface <= ODD_SURFACE_DIRT; surface++)
        if (odd_tag_is(element, "surface", words[surface]))
            return surface;
    return ODD_SURFACE_UNSET;
}

OddLevel odd_tag_level(const OddOsmElement *element)
{
    OddVec levels = range_of(odd_tag(element, "level"));
    if (levels.y < 0 || odd_tag_holds(element, "indoor") ||
        odd_tag_is(element, "location", "underground indoor underwater"))
        return ODD_LEVEL_BELOW;
    return levels.x >= 1 || odd_tag_is(element, "location", "roof rooftop overhead")
               ? ODD_LEVEL_ABOVE
               : ODD_LEVEL_GROUND;
}

OddSource odd_source_of(const OddOsmElement *element)
{
    const char *value = odd_tag(element, "name");
    if (!value)
        return (OddSource){element->osm};
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_autoptr(GString) name = g_string_new(NULL);
    const char *at = valid;
    for (guint count = 0; *at && count < LONGEST_NAME; at = g_utf8_next_char(at), count++) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(
            name, g_unichar_iscntrl(letter) || g_unichar_isspace(letter) ? ' ' : letter);
    }
    return (OddSource){element->osm, *g_strstrip(name->str) ? g_intern_string(name->str) : NULL};
}
