/* A town as a glTF scene: its quarters are built on several threads, and written in order. */
#include "generator/export/description.h"
#include "generator/export/glb.h"
#include "generator/export/placement.h"
#include "generator/export/quarter-scene.h"
#include "shared/base/jobs.h"
#include "shared/base/json-writer.h"

/* The size of the file is foreseen from the quarters so far, by their share of the solids. It is
 * refused early if it would be this many times the limit. */
#define SURE_EXCESS 1.15

enum {
    QUARTERS_TO_FORESEE = 48,
    /* Each holds a quarter's meshes, and has some finished ones waiting. */
    MOST_THREADS = 8,
};

typedef struct {
    const OddExport *export;
    const OddVec *corners;
    OddGlb *glb;
    guint64 weight, weight_done;
    GError **error;
} Writing;

static guint weight_of(const OddExport *export, guint index)
{
    return 1 + odd_town_quarter(export->town, index)->solids->len;
}

static void *build_quarter(guint64 job, void *data)
{
    const Writing *writing = data;
    return odd_quarter_scene(writing->export, writing->corners, writing->export->first + job);
}

static bool write_quarter(guint64 job, void *result, void *data)
{
    Writing *writing = data;
    g_autoptr(OddGlbPart) part = result;
    guint index = writing->export->first + job;
    if (!odd_glb_add_part(writing->glb, part, writing->error))
        return false;
    writing->weight_done += weight_of(writing->export, index);
    double size = (double)odd_glb_size(writing->glb);
    double foreseen = size * (double)writing->weight / (double)writing->weight_done;
    if (size > ODD_MAX_GLB_BYTES ||
        (job + 1 >= QUARTERS_TO_FORESEE && foreseen > SURE_EXCESS * ODD_MAX_GLB_BYTES))
        return odd_glb_refuse(writing->glb, foreseen, writing->error);
    return odd_export_report(writing->export, index, writing->error);
}

bool odd_export_gltf(const OddExport *export, GError **error)
{
    const OddExportOptions *options = export->options;
    g_autoptr(OddGlb) glb = odd_glb_open(export->path, error);
    if (!glb)
        return false;
    g_autofree OddVec *corners =
        options->quarter == ODD_WHOLE_TOWN ? odd_place_quarters(export->town, export->atlas) : NULL;
    Writing writing = {export, corners, glb, .error = error};
    for (guint i = export->first; i < export->end; i++)
        writing.weight += weight_of(export, i);
    OddJobs jobs = {build_quarter, write_quarter, (GDestroyNotify)odd_glb_part_free, &writing};
    guint threads = options->threads ? options->threads : MIN(g_get_num_processors(), MOST_THREADS);
    if (!odd_jobs_run(&jobs, export->end - export->first, threads))
        return false;

    g_autoptr(GString) extras = odd_description_new("town");
    odd_describe_town(extras, export->town);
    odd_json_close(extras, '}');
    OddGlbHead head = {"Town", extras->str, export->town->credit, options->scene.bake_light};
    return odd_glb_finish(glb, &head, error);
}
