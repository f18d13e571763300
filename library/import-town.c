/* The public library's towns that are made from real places. */
#include "generator/import/import.h"
#include "generator/osm/geo-box.h"
#include "library/town.h"
#include "shared/base/i18n.h"

#define FIRST_OPTIONS_SIZE ODD_SIZE_THROUGH(OddtownImportOptions, reserved)

/* A member that was added in padding would not change the size. */
G_STATIC_ASSERT(sizeof(OddtownImportOptions) == FIRST_OPTIONS_SIZE);

void oddtown_import_options_init(OddtownImportOptions *options, size_t struct_size)
{
    OddtownImportOptions own = {.mirrors = odd_import_options_default().mirrors};
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

/* As text, it is checked and rounded as the command's is. */
static bool take_box(const OddtownGeoBox *given, OddGeoBox *box, GError **error)
{
    g_autofree char *text =
        odd_geo_box_print((OddGeoBox){given->west, given->south, given->east, given->north});
    return odd_geo_box_parse(text, box, error);
}

static OddTown *import(const char *const *paths, guint64 seed, const OddtownImportOptions *given,
                       guint changes[ODD_N_CHANGES], GError **error)
{
    OddtownImportOptions own;
    oddtown_import_options_init(&own, sizeof own);
    int topology = odd_import_options_default().topology;
    g_autoptr(OddStyle) style = NULL;
    OddGeoBox box;
    if (!paths || !paths[0]) {
        (void)odd_fail(error, ODD_ERROR_USAGE, _("There is no file to import"));
        return NULL;
    }
    if (!odd_public_options_take(&own, sizeof own, FIRST_OPTIONS_SIZE, given, error) ||
        !odd_public_choice("topology", own.topology, odd_topology_names, &topology, error) ||
        !odd_public_style(own.style, own.style_file, &style, error) ||
        (own.box && !take_box(own.box, &box, error)))
        return NULL;

    OddImportOptions options = {
        .seed = seed,
        .topology = topology,
        .mirrors = own.mirrors,
        .quarter_size = {own.quarter_width, own.quarter_height},
        .style = style,
    };
    OddGenerateControl control = {.jobs = own.threads};
    return odd_town_import_files(paths, own.box ? &box : NULL, &options, &control, changes, error);
}

OddtownTown *oddtown_town_import(const char *const *paths, uint64_t seed,
                                 const OddtownImportOptions *options, OddtownError **error)
{
    guint changes[ODD_N_CHANGES] = {0};
    GError *cause = NULL;
    OddTown *model = import(paths, seed, options, changes, &cause);
    odd_public_error(error, cause);
    return odd_public_town_new(model, odd_import_describe_changes(changes));
}
