#include "shared/rules/model-files.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/rules/gltf-file.h"
#include "shared/rules/obj-file.h"

/* Stands for the rules folder while paths are resolved. */
#define ROOT "/rules/"

char *odd_model_file_resolve(const char *referrer, const char *reference, GError **error)
{
    g_autofree char *file = g_strconcat(ROOT, referrer, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *slashed = g_strdelimit(g_strdup(reference), "\\", '/');
    g_autofree char *path = g_canonicalize_filename(slashed, folder);
    if (g_str_has_prefix(path, ROOT))
        return g_strdup(path + strlen(ROOT));
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("“%s” is outside the rules folder"),
                reference);
    return NULL;
}

bool odd_model_files_take(const OddRuleSet *set, const char *name, GError **error)
{
    if (odd_path_has_ending(name, ".obj")) {
        g_autoptr(OddObj) obj = odd_obj_open(set, name, error);
        return obj;
    }
    if (!odd_path_has_ending(name, ".gltf") && !odd_path_has_ending(name, ".glb"))
        return odd_fail(error, ODD_ERROR_INVALID, _("“%s” does not end in .gltf, .glb or .obj"),
                        name);
    g_autoptr(OddGltf) gltf = odd_gltf_open(set, name, error);
    return gltf;
}
