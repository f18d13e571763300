#include "generator/town/options.h"

#include "generator/town/topology.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/town/fields.h"

enum {
    DEFAULT_QUARTERS = 6,
    SHARE_DECIMALS = 9, /* finer than one link in the largest town */
};

const char *const odd_topology_names[] = {"classic", "ring",  "tree", "grid",
                                          "torus",   "klein", NULL};

OddTownOptions odd_town_options_default(void)
{
    OddBuildOptions build = odd_build_options(0, NULL);
    return (OddTownOptions){
        .quarters = DEFAULT_QUARTERS,
        .doors = ODD_USUAL_DOORS,
        .gun_boxes = build.gun_boxes,
        .heal_boxes = build.heal_boxes,
    };
}

void odd_town_options_make_empty(OddTownOptions *options)
{
    options->is_empty = true;
    options->pattern = ODD_PATTERN_DRAWN;
    options->doors = 0;
}

static bool within(double value, double min, double max)
{
    return value >= min && value <= max;
}

static bool size_is_allowed(const int size[2])
{
    return (size[0] == 0 && size[1] == 0) || (within(size[0], 1, ODD_MAX_QUARTER_METRES) &&
                                              within(size[1], 1, ODD_MAX_QUARTER_METRES));
}

bool odd_town_options_check(const OddTownOptions *options, GError **error)
{
    g_assert(options->topology < ODD_N_TOPOLOGIES);
    if (!within(options->mirrors, 0, 1))
        return odd_fail(error, ODD_ERROR_USAGE, _("The share of mirrors must be from 0 to 1"));
    if (!within(options->gun_boxes, 0, ODD_MAX_BOXES) ||
        !within(options->heal_boxes, 0, ODD_MAX_BOXES))
        return odd_fail(error, ODD_ERROR_USAGE, _("A quarter has from 0 to %d boxes of each kind"),
                        ODD_MAX_BOXES);
    if (options->doors != ODD_USUAL_DOORS && !within(options->doors, 0, ODD_MAX_DOORS))
        return odd_fail(error, ODD_ERROR_USAGE, _("A town has from 0 to %d doors"), ODD_MAX_DOORS);
    if (!size_is_allowed(options->quarter_size))
        return odd_fail(error, ODD_ERROR_USAGE, _("A quarter's side must be from 1 to %d m"),
                        ODD_MAX_QUARTER_METRES);
    if (options->graph)
        return true;
    if (!within(options->quarters, ODD_MIN_QUARTERS, ODD_MAX_QUARTERS))
        return odd_fail(error, ODD_ERROR_USAGE, _("A town has from %d to %d quarters"),
                        ODD_MIN_QUARTERS, ODD_MAX_QUARTERS);
    return odd_topology_check(options->topology, options->quarters, error);
}

char *odd_town_options_write(const OddTownOptions *options)
{
    g_autoptr(GString) out = g_string_new(NULL);
    odd_json_open(out, '{');
    odd_json_int_member(out, "quarters",
                        options->graph ? (int)options->graph->n_vertices : options->quarters);
    odd_json_string_member(out, "topology",
                           options->graph ? "graph" : odd_topology_names[options->topology]);
    odd_json_number_member(out, "mirrors", options->mirrors, SHARE_DECIMALS);
    if (options->style) {
        odd_json_string_member(out, "style", options->style->name);
    }
    if (options->pattern) {
        odd_json_string_member(out, "pattern", odd_pattern_name(options->pattern));
    }
    if (options->is_empty) {
        odd_json_bool_member(out, "empty", true);
    }
    if (options->doors != ODD_USUAL_DOORS)
        odd_json_int_member(out, "doors", options->doors);
    if (options->quarter_size[0]) {
        odd_json_open_member(out, "quarter-size", '[');
        odd_json_int(out, options->quarter_size[0]);
        odd_json_int(out, options->quarter_size[1]);
        odd_json_close(out, ']');
    }
    odd_json_int_member(out, "gun-boxes", options->gun_boxes);
    odd_json_int_member(out, "heal-boxes", options->heal_boxes);
    odd_json_close(out, '}');
    return g_ref_string_new(out->str);
}

typedef struct {
    OddTownOptions options;
    const char *topology, *style; /* interned, or NULL */
} Recorded;

#define OPTION(name, member, TYPE, low, high)                                                      \
    {                                                                                              \
        name, ODD_FIELD_##TYPE, offsetof(Recorded, options.member), low, high, .optional = true    \
    }

static const OddField recorded_fields[] = {
    OPTION("quarters", quarters, INT, ODD_MIN_QUARTERS, ODD_MAX_QUARTERS),
    OPTION("mirrors", mirrors, NUMBER, 0, 1),
    OPTION("quarter-size", quarter_size, INT_PAIR, 1, ODD_MAX_QUARTER_METRES),
    OPTION("gun-boxes", gun_boxes, INT, 0, ODD_MAX_BOXES),
    OPTION("heal-boxes", heal_boxes, INT, 0, ODD_MAX_BOXES),
    OPTION("doors", doors, INT, 0, ODD_MAX_DOORS),
    {"pattern", ODD_FIELD_OPTION, offsetof(Recorded, options.pattern), .optional = true,
     .choices = odd_pattern_names},
    ODD_FIELD(Recorded, topology, NAME, .optional = true),
    ODD_FIELD(Recorded, style, NAME, .optional = true),
    {0},
};

bool odd_town_options_read(const OddTown *town, OddTownOptions *options, GError **error)
{
    Recorded recorded = {.options = odd_town_options_default()};
    const char *json = town->generator.options;
    if (json) {
        g_autoptr(GBytes) text = g_bytes_new_static(json, strlen(json));
        g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, "generator.options", NULL);
        odd_record_read(reader, recorded_fields, &recorded);
        if (!odd_json_reader_finish(reader, error))
            return false;
    }
    *options = recorded.options;
    if (recorded.topology)
        options->topology = MAX(odd_choice_index(odd_topology_names, recorded.topology), 0);
    if (recorded.style)
        options->style = odd_town_find_style(town, recorded.style);
    return true;
}
