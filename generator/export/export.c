#include "generator/export/writers.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/town/check.h"

static const struct {
    const char *ending;
    GString *(*write)(const OddExport *export, GError **error);
} formats[ODD_N_EXPORT_FORMATS] = {
    [ODD_EXPORT_GLTF] = {".glb", odd_export_gltf},
    [ODD_EXPORT_TMX] = {".tmx", odd_export_tmx},
    [ODD_EXPORT_GRAPHML] = {".graphml", odd_export_graph},
    [ODD_EXPORT_DOT] = {".dot", odd_export_graph},
};

const char *const odd_export_format_names[] = {"glb", "tmx", "graphml", "dot", NULL};

const char *odd_export_ending(OddExportFormat format)
{
    return formats[format].ending;
}

static bool check_options(const OddExportOptions *options, GError **error)
{
    bool whole = options->quarter == ODD_WHOLE_TOWN, graph = odd_export_is_graph(options->format);
    if (options->paths && !graph)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--paths is for .graphml and .dot; a %s file always holds the paths"),
                        formats[options->format].ending);
    if (options->format == ODD_EXPORT_TMX && whole)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("A Tiled map holds one quarter. Choose it with --quarter."));
    if (graph && !whole && !options->paths)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("A quarter is one node of the town graph. Add --paths for its "
                          "path-graph."));
    return true;
}

static bool may_go_on(const OddExport *export, gsize size, GError **error)
{
    if (size > ODD_MAX_EXPORT_BYTES)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s was not written: it would be past the limit of %d MB for an export. "
                          "Export one quarter at a time."),
                        export->path, ODD_MAX_EXPORT_BYTES >> 20);
    return !g_cancellable_set_error_if_cancelled(export->options->cancellable, error);
}

bool odd_export_advance(const OddExport *export, guint index, gsize size, GError **error)
{
    const OddExportOptions *options = export->options;
    if (options->progress)
        options->progress(index + 1 - export->first, export->end - export->first, options->data);
    return may_go_on(export, size, error);
}

bool odd_export_town(const OddTown *town, const char *name, const OddExportOptions *options,
                     const char *path, GError **error)
{
    g_assert(options->quarter >= ODD_WHOLE_TOWN && options->quarter < (int)town->quarters->len);
    if (!check_options(options, error) ||
        (odd_export_is_graph(options->format) && !odd_town_require_references(town, name, error)))
        return false;

    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    OddExport export = {town, atlas, options, path, .end = town->quarters->len};
    if (options->quarter != ODD_WHOLE_TOWN) {
        export.first = options->quarter;
        export.end = export.first + 1;
    }
    g_autoptr(GString) contents = formats[options->format].write(&export, error);
    return contents && may_go_on(&export, contents->len, error) &&
           odd_file_write(path, contents->str, contents->len, error);
}
