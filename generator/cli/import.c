/* oddtown import */
#include "generator/import/import.h"
#include "generator/cli/look-options.h"
#include "generator/cli/map.h"
#include "generator/cli/pins.h"
#include "generator/osm/geo-box.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

/* The options as they were typed, and the file that one names. */
typedef struct {
    char *box, *topology, *mirrors, *size, *style, *seed, *jobs, *output;
    gboolean force;
    OddStyle *loaded_style;
} Request;

static void request_clear(Request *r)
{
    char *texts[] = {r->box,   r->topology, r->mirrors, r->size,
                     r->style, r->seed,     r->jobs,    r->output};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&r->loaded_style, odd_style_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool parse(const OddSubcommand *command, char ***arguments, Request *r, GError **error)
{
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("bbox", &r->box, "W,S,E,N",
                        N_("The area, in degrees (default: the file’s bounds)")),
        ODD_TEXT_OPTION("topology", &r->topology, N_("NAME"),
                        N_("grid (default), torus, klein or classic")),
        ODD_TEXT_OPTION("mirrors", &r->mirrors, N_("SHARE"),
                        N_("Toggle this share of the links, from 0 to 1")),
        ODD_TEXT_OPTION("quarter-size", &r->size, "WxH",
                        N_("At most, in metres (default: about 180, cut where it shows least)")),
        ODD_TEXT_OPTION(
            "style", &r->style, N_("NAME|FILE"),
            N_("For the colours that the file does not give (default: the one that suits)")),
        ODD_TEXT_OPTION("seed", &r->seed, "S",
                        N_("Of the items, the mirrors and a classic town’s links (default: 1)")),
        ODD_TEXT_OPTION("jobs", &r->jobs, "J", N_("Threads to use (default: one for each core)")),
        ODD_FLAG_OPTION("force", &r->force, N_("Replace a map that holds pins")),
        ODD_OUTPUT_OPTION(&r->output, "FILE.town.json", N_("Where to write the town")),
        G_OPTION_ENTRY_NULL,
    };
    return odd_subcommand_parse(command, options, arguments, error);
}

static bool read_topology(const char *text, OddTopology *topology, GError **error)
{
    static const char *const names[] = {"grid", "torus", "klein", "classic", NULL};
    int choice = 0;
    if (text && !odd_parse_choice("--topology", text, names, &choice, error))
        return false;
    *topology = odd_choice_index(odd_topology_names, names[choice]);
    return true;
}

static bool read_options(Request *r, OddImportOptions *options, GError **error)
{
    if (!odd_read_style_option(r->style, &r->loaded_style, error))
        return false;
    options->style = r->loaded_style;
    if (r->seed)
        options->seed = odd_parse_seed(r->seed);
    return read_topology(r->topology, &options->topology, error) &&
           (!r->mirrors ||
            odd_parse_number("--mirrors", r->mirrors, 0, 1, &options->mirrors, error)) &&
           (!r->size || odd_parse_size("--quarter-size", r->size, ODD_MIN_IMPORT_SIDE,
                                       ODD_MAX_QUARTER_METRES, options->quarter_size, error));
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_auto(Request) request = {0};
    OddImportOptions options = odd_import_options_default();
    OddGenerateControl control = {0};
    OddGeoBox box;
    if (!parse(command, arguments, &request, error) || !read_options(&request, &options, error) ||
        !odd_read_jobs_option(request.jobs, &control.jobs, error) ||
        (request.box && !odd_geo_box_parse(request.box, &box, error)) ||
        !odd_check_map_output(ODD_MAP_TOWN, request.output, error) ||
        (!request.force && !odd_check_no_pins(request.output, ODD_MAP_TOWN, error)))
        return false;

    const char *const *paths = (const char *const *)*arguments;
    guint changes[ODD_N_CHANGES] = {0};
    g_autoptr(OddTown) town =
        odd_town_import_files(paths, request.box ? &box : NULL, &options, &control, changes, error);
    if (!town ||
        !odd_map_save(&(OddOpenMap){.town = town, .jobs = control.jobs}, request.output, error))
        return false;
    g_autofree char *report = odd_import_describe_changes(changes);
    g_printerr(
        P_("Imported %s as %u quarter.\n", "Imported %s as %u quarters.\n", town->quarters->len),
        town->name, town->quarters->len);
    g_printerr("%s", report);
    return true;
}

const OddSubcommand odd_import_command = {
    "import",
    N_("FILE.osm|FILE.osm.pbf…"),
    N_("Make a town from OpenStreetMap extracts"),
    1,
    G_MAXUINT,
    run,
};
