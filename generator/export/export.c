#include "generator/export/writers.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/town/check.h"

static const char *const endings[ODD_N_EXPORT_FORMATS] = {".glb", ".tmx", ".graphml", ".dot"};

const char *const odd_export_format_names[] = {"glb", "tmx", "graphml", "dot", NULL};

const char *odd_export_ending(OddExportFormat format)
{
    return endings[format];
}

static bool check_options(const OddExportOptions *options, GError **error)
{
    bool whole = options->quarter == ODD_WHOLE_TOWN, graph = odd_export_is_graph(options->format);
    if (options->paths && !graph)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--paths is for .graphml and .dot; a %s file always holds the paths"),
                        endings[options->format]);
    const OddSceneOptions *scene = &options->scene;
    if (options->format != ODD_EXPORT_GLTF && odd_scene_options_are_set(scene))
        return odd_fail(
            error, ODD_ERROR_USAGE,
            _("--merge, --portable, --bake-light and --no-collision are for .glb files"));
    if (scene->portable && !scene->merge)
        return odd_fail(
            error, ODD_ERROR_USAGE,
            _("--portable goes with --merge. A scene that is not merged is portable already."));
    if (options->format == ODD_EXPORT_TMX && whole)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("A Tiled map holds one quarter. Choose it with --quarter."));
    if (graph && !whole && !options->paths)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("A quarter is one node of the town graph. Add --paths for its "
                          "path-graph."));
    return true;
}

static bool check_size(const OddExport *export, gsize size, GError **error)
{
    return size <= ODD_MAX_EXPORT_BYTES ||
           odd_fail(error, ODD_ERROR_LIMIT,
                    _("%s was not written: it would be past the limit of %d MB for an export. "
                      "Export one quarter at a time."),
                    export->path, ODD_MAX_EXPORT_BYTES >> 20);
}

bool odd_export_report(const OddExport *export, guint index, GError **error)
{
    const OddExportOptions *options = export->options;
    if (options->progress)
        options->progress(index + 1 - export->first, export->end - export->first, options->data);
    return !g_cancellable_set_error_if_cancelled(options->cancellable, error);
}

bool odd_export_advance(const OddExport *export, guint index, gsize size, GError **error)
{
    return odd_export_report(export, index, error) && check_size(export, size, error);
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
    if (options->format == ODD_EXPORT_GLTF)
        return odd_export_gltf(&export, error);
    g_autoptr(GString) contents =
        (options->format == ODD_EXPORT_TMX ? odd_export_tmx : odd_export_graph)(&export, error);
    return contents && check_size(&export, contents->len, error) &&
           odd_file_write(path, contents->str, contents->len, error);
}
