#include "shared/tmx/reread.h"

#include "shared/tmx/editing.h"

char **odd_tmx_dependencies(const OddTmx *map)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    const GPtrArray *files = map->document->view->files;
    for (guint i = 0; i < files->len; i++) {
        const OddTmxFile *file = files->pdata[i];
        if (!file->carried)
            g_strv_builder_add(paths, file->path);
    }
    if (map->document->project)
        g_strv_builder_add(paths, map->document->project->path);
    return g_strv_builder_end(paths);
}

static bool same_contents(const OddTmxFile *a, const OddTmxFile *b)
{
    return a->bytes == b->bytes || (a->bytes && b->bytes && g_bytes_equal(a->bytes, b->bytes));
}

static bool same_project(const OddTmxProject *a, const OddTmxProject *b)
{
    return a && b ? g_bytes_equal(a->digest, b->digest) : a == b;
}

bool odd_tmx_reread(OddTmx *map, GError **error)
{
    g_autoptr(OddTmx) before = odd_tmx_begin_trial(map);
    OddTmxDocument *document = map->document;
    const GPtrArray *files = before->document->view->files;
    for (guint i = 0; i < files->len; i++) {
        const OddTmxFile *old = files->pdata[i];
        g_autoptr(OddTmxFile) file =
            old->carried ? NULL : odd_tmx_file_fetch(old->path, old->kind, NULL);
        if (file && !file->error && !same_contents(file, old))
            g_hash_table_replace(document->files[file->kind], file->path, odd_tmx_file_ref(file));
    }
    g_autoptr(OddTmxProject) project =
        document->project ? odd_tmx_project_find(document->folder, NULL) : NULL;
    if (project && project->tree) {
        odd_tmx_project_unref(document->project);
        document->project = g_steal_pointer(&project);
    }
    return odd_tmx_end_trial(map, before, error);
}

bool odd_tmx_same_files(const OddTmx *a, const OddTmx *b)
{
    const GPtrArray *files = b->document->view->files;
    for (guint i = 0; i < files->len; i++) {
        const OddTmxFile *file = files->pdata[i];
        const OddTmxFile *other = g_hash_table_lookup(a->document->files[file->kind], file->path);
        if (other && !same_contents(file, other))
            return false;
    }
    return same_project(a->document->project, b->document->project);
}
