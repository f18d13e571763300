/* The public library's files for other tools. */
#include "generator/export/export.h"
#include "library/town.h"
#include "shared/base/parse.h"

#define FIRST_OPTIONS_SIZE ODD_SIZE_THROUGH(OddtownExportOptions, reserved)

/* A member that was added in padding would not change the size. */
G_STATIC_ASSERT(sizeof(OddtownExportOptions) == FIRST_OPTIONS_SIZE);

void oddtown_export_options_init(OddtownExportOptions *options, size_t struct_size)
{
    OddtownExportOptions own = {0};
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

static bool export(const OddtownTown *town, const char *path, const OddtownExportOptions *given,
                   GError **error)
{
    OddtownExportOptions own = {0};
    int format, index;
    if (!odd_public_options_take(&own, sizeof own, FIRST_OPTIONS_SIZE, given, error) ||
        !odd_public_quarter_option(town, own.quarter, &index, error) ||
        !odd_parse_format(own.format, path, odd_export_format_names, &format, error))
        return false;

    OddExportOptions options = {
        .format = format,
        .quarter = index,
        .paths = own.paths,
        .scene = {.merge = own.merge,
                  .portable = own.portable,
                  .bake_light = own.bake_light,
                  .no_collision = own.no_collision},
        .threads = own.threads,
    };
    return odd_export_town(town->model, town->model->name, &options, path, error);
}

bool oddtown_town_export(const OddtownTown *town, const char *path,
                         const OddtownExportOptions *options, OddtownError **error)
{
    GError *cause = NULL;
    bool exported = export(town, path, options, &cause);
    odd_public_error(error, cause);
    return exported;
}
