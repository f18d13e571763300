/* The public library's towns that are built anew from another, in whole or in part. */
#include "generator/town/generate.h"
#include "generator/town/regenerate-region.h"
#include "generator/town/restyle.h"
#include "library/town.h"

#define FIRST_OPTIONS_SIZE ODD_SIZE_THROUGH(OddtownRegenerateOptions, threads)

/* A member that was added in padding would not change the size. */
G_STATIC_ASSERT(sizeof(OddtownRegenerateOptions) == FIRST_OPTIONS_SIZE);
G_STATIC_ASSERT(sizeof(OddtownPoint) == sizeof(OddVec));

void oddtown_regenerate_options_init(OddtownRegenerateOptions *options, size_t struct_size)
{
    OddtownRegenerateOptions own = {0};
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

static OddRing ring_of(const OddtownPoint *corners, size_t count)
{
    return (OddRing){(const void *)corners, count};
}

static bool regenerate(const OddtownTown *town, OddTown *model, guint64 seed,
                       const OddtownRegenerateOptions *given, GPtrArray *warnings, GError **error)
{
    OddtownRegenerateOptions own = {0};
    int index, stage = ODD_STAGE_STREETS;
    g_autoptr(OddStyle) style = NULL;
    if (!odd_public_options_take(&own, sizeof own, FIRST_OPTIONS_SIZE, given, error) ||
        !odd_public_quarter_option(town, own.quarter, &index, error) ||
        !odd_public_choice("from", own.from, odd_stage_names, &stage, error) ||
        !odd_public_style(own.style, own.style_file, &style, error))
        return false;

    OddRestyling restyling = {index, stage, style, own.pattern};
    if (own.region)
        return odd_restyling_check_region(&restyling, error) &&
               odd_town_regenerate_region(model, index, ring_of(own.region, own.n_corners), stage,
                                          style, seed, error);
    return odd_town_restyle(model, model->name, &restyling, warnings, error) &&
           odd_town_regenerate(model, seed, own.quarter, stage,
                               &(OddGenerateControl){.jobs = own.threads}, error);
}

OddtownTown *oddtown_town_regenerate(const OddtownTown *town, uint64_t seed,
                                     const OddtownRegenerateOptions *options, OddtownError **error)
{
    g_autoptr(OddTown) model = odd_town_copy(town->model);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    GError *cause = NULL;
    bool ok = regenerate(town, model, seed, options, warnings, &cause);
    odd_public_error(error, cause);
    return odd_public_town_new(ok ? g_steal_pointer(&model) : NULL, odd_public_lines(warnings));
}

OddtownTown *oddtown_town_fill_region(const OddtownTown *town, int32_t quarter,
                                      const OddtownPoint *corners, size_t n_corners,
                                      const char *style, uint64_t seed, OddtownError **error)
{
    int index = odd_public_require_quarter(town, quarter, error), style_index;
    if (index < 0)
        return NULL;
    g_autoptr(OddTown) model = odd_town_copy(town->model);
    const OddStyle *found = style ? odd_town_find_style(model, style) : NULL;
    GError *cause = NULL;
    bool ok = (found || odd_public_choice("style", style, odd_style_names, &style_index, &cause)) &&
              odd_town_regenerate_region(model, index, ring_of(corners, n_corners),
                                         ODD_STAGE_STREETS, found, seed, &cause);
    odd_public_error(error, cause);
    return odd_public_town_new(ok ? g_steal_pointer(&model) : NULL, NULL);
}
