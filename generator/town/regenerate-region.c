#include "generator/town/regenerate-region.h"

#include "generator/quarter/draft.h"
#include "generator/quarter/region.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

enum {
    MAX_ATTEMPTS = 6
};

static OddPolygon *read_ground(OddRing corners, GError **error)
{
    g_autoptr(OddPolygon) ground = odd_polygon_new();
    for (guint i = 0; i < corners.count; i++) {
        OddVec at = corners.points[i];
        if (!(fabs(at.x) <= ODD_MAX_QUARTER_METRES && fabs(at.y) <= ODD_MAX_QUARTER_METRES)) {
            g_set_error(error, ODD_ERROR, ODD_ERROR_USAGE,
                        _("A region's corners must lie within %d m of (0, 0)."),
                        ODD_MAX_QUARTER_METRES);
            return NULL;
        }
        g_array_append_val(ground->points, at);
        if (corners.count == 2)
            g_array_append_vals(ground->points, &(OddVec){corners.points[1 - i].x, at.y}, 1);
    }
    if (corners.count >= 2)
        odd_polygon_close_ring(ground, false);
    if (corners.count >= 2 && odd_polygon_find_fault(ground) == ODD_POLYGON_VALID)
        return g_steal_pointer(&ground);
    g_set_error(error, ODD_ERROR, ODD_ERROR_USAGE,
                _("A region must enclose some ground, and not cross itself."));
    return NULL;
}

bool odd_town_regenerate_region(OddTown *town, guint index, OddRing corners, OddStage from,
                                const OddStyle *style, guint64 seed, GError **error)
{
    const OddQuarter *quarter = odd_town_quarter(town, index);
    if (odd_quarter_is_frozen(quarter))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("Nothing is generated in quarter %d, because its pattern is “none”."),
                        quarter->id);
    g_autoptr(OddPolygon) ground = read_ground(corners, error);
    OddBuildOptions options =
        odd_build_options(quarter->seed, odd_town_quarter_style(town, quarter));
    for (guint attempt = 0; ground && attempt < MAX_ATTEMPTS; attempt++) {
        OddRegionJob job = {ground, style ? style : options.style, odd_hash_mix(seed, attempt),
                            from == ODD_STAGE_STREETS};
        g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
        if (!odd_quarter_fill(draft, &job, &options, error))
            return false;
        if (odd_draft_judge(draft, quarter, true, attempt + 1 == MAX_ATTEMPTS ? error : NULL)) {
            odd_town_replace_quarter(town, index, g_steal_pointer(&draft));
            return true;
        }
    }
    return false;
}
