#include "editor/document/pack/loading.h"

#include "editor/document/forms/form-document.h"
#include "editor/document/pack/pack-document.h"
#include "editor/document/pack/pack-files.h"
#include "shared/base/file.h"
#include "shared/base/limits.h"
#include "shared/pack/tracing-file.h"

static OddDocument *load_pack(const char *path, GPtrArray *warnings, GError **error)
{
    OddPackDraft *draft = odd_pack_draft_load(path, warnings, error);
    g_autofree char *name = odd_name_from_path(path);
    g_autofree char *manifest = g_build_filename(path, ODD_MANIFEST_ENTRY, NULL);
    bool is_project = g_file_test(path, G_FILE_TEST_IS_DIR);
    return draft ? odd_pack_document_new(draft, is_project ? manifest : NULL, name) : NULL;
}

/* A project's rule file opens in the project, so that its maps follow each edit. */
static OddDocument *load_form(const char *path, const char *file, GPtrArray *warnings,
                              GError **error)
{
    g_autofree char *rules = odd_form_folder_at(path, file);
    g_autofree char *project = odd_is_rule_file(file) ? odd_project_find(rules) : NULL;
    if (project && g_strcmp0(odd_path_below(project, rules), ODD_RULES_ENTRY) == 0) {
        g_autofree char *name = odd_entry_lower_ending(file);
        OddDocument *document = load_pack(project, warnings, error);
        if (document)
            odd_document_select(document, odd_form_selection_new(name, ""));
        return document;
    }
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_RULE_BYTES, error);
    return text ? odd_form_document_new(file, text, path, NULL) : NULL;
}

static OddDocument *load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_str_equal(base, ODD_MANIFEST_ENTRY))
        return load_pack(folder, warnings, error);
    if (odd_path_is_pack(path))
        return load_pack(path, warnings, error);
    const char *file = odd_form_file_at(path);
    if (file)
        return load_form(path, file, warnings, error);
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
