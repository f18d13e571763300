#include "shared/models/import.h"

#include "shared/base/i18n.h"

#define FARTHEST 1e9

bool odd_import_forgives(const OddImport *import, const OddRuleFile *file)
{
    return !import->is_strict && file->origin == ODD_RULES_FROM_PACK;
}

bool odd_import_check_count(const OddImport *import, guint64 triangles, GError **error)
{
    if (triangles > import->most_triangles)
        return odd_fail(error, ODD_ERROR_LIMIT, _("it has %u triangles, and the limit is %u"),
                        (guint)MIN(triangles, G_MAXUINT), import->most_triangles);
    return triangles > 0 || odd_fail(error, ODD_ERROR_INVALID, _("it has no triangles"));
}

/* It makes 0 of what is not a number. */
static float in_range(float share)
{
    return fminf(fmaxf(share, 0), 1);
}

bool odd_import_add(const OddImport *import, OddFacet facet, GError **error)
{
    for (int i = 0; i < 3; i++) {
        OddVec3 at = facet.corners[i];
        if (!(fabsf(at.x) + fabsf(at.y) + fabsf(at.z) < FARTHEST))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("a vertex is too far out, or its place is not a number"));
        facet.corners[i] = (OddVec3){-at.x, at.y, -at.z};
        OddColour colour = facet.colours[i];
        facet.colours[i] =
            (OddColour){in_range(colour.red), in_range(colour.green), in_range(colour.blue)};
        if (!isfinite(facet.texels[i].u + facet.texels[i].v))
            facet.texels[i] = (OddTexel){0};
    }
    g_array_append_val(import->sculpture->facets, facet);
    return true;
}
