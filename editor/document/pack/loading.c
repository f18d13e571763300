#include "editor/document/pack/loading.h"

#include "editor/document/pack/pack-document.h"
#include "editor/document/pack/pack-files.h"
#include "editor/document/town/tracing.h"

static OddDocument *load_pack(const char *path, GPtrArray *warnings, GError **error)
{
    OddPackDraft *draft = odd_pack_draft_load(path, warnings, error);
    g_autofree char *name = odd_name_from_path(path);
    g_autofree char *manifest = g_build_filename(path, ODD_MANIFEST_ENTRY, NULL);
    bool is_project = g_file_test(path, G_FILE_TEST_IS_DIR);
    return draft ? odd_pack_document_new(draft, is_project ? manifest : NULL, name) : NULL;
}

static OddDocument *load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_str_equal(base, ODD_MANIFEST_ENTRY))
        return load_pack(folder, warnings, error);
    if (odd_path_is_pack(path))
        return load_pack(path, warnings, error);
    OddMapContent content;
    return odd_map_content_load(&content, path, warnings, error)
               ? odd_map_content_open(&content, path, NULL)
               : NULL;
}

GPtrArray *odd_documents_load(const char *path, GPtrArray *warnings, GError **error)
{
    OddDocument *document = load(path, warnings, error);
    if (!document)
        return NULL;
    if (warnings && odd_document_rules_mistake(document))
        g_ptr_array_add(warnings, g_strdup(odd_document_rules_mistake(document)));
    g_autoptr(GArray) tracings = NULL;
    g_autoptr(GError) fault = NULL;
    if (warnings && !odd_tracings_load(path, &tracings, &fault))
        g_ptr_array_add(warnings, g_strdup(fault->message));
    GPtrArray *documents = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(documents, document);
    return documents;
}
