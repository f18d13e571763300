#include "shared/draw/picture-check.h"

#include "shared/base/i18n.h"
#include "shared/draw/image-file.h"
#include "shared/draw/tile-images.h"
#include "shared/lanes/problem.h"

struct OddPictureCheck {
    GHashTable *whole; /* the GBytes that have decoded */
};

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)g_bytes_unref, NULL);
}

OddPictureCheck *odd_picture_check_new(void)
{
    OddPictureCheck *check = g_new(OddPictureCheck, 1);
    check->whole = new_set();
    return check;
}

void odd_picture_check_free(OddPictureCheck *check)
{
    g_hash_table_unref(check->whole);
    g_free(check);
}

static void report(GArray *problems, const GError *cause)
{
    odd_lane_problems_add(problems, (OddLaneProblem){ODD_LANE_PROBLEM_MISSING_FILE},
                          N_("An image cannot be shown (%s)."), cause->message);
}

static bool decodes(const OddTmx *map, const OddTmxImage *image, GArray *problems)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *name = odd_tile_image_name(map, image);
    if (!odd_image_check(image->bytes, name, &cause))
        report(problems, cause);
    return !cause;
}

void odd_picture_check_run(OddPictureCheck *check, const OddTmx *map, GArray *problems)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GPtrArray) images = odd_tile_images_list(map);
    if (!odd_tile_images_check_limit(map, images, &cause)) {
        report(problems, cause);
        return;
    }
    g_autoptr(GHashTable) whole = new_set();
    for (guint i = 0; i < images->len; i++) {
        const OddTmxImage *image = images->pdata[i];
        if ((check && g_hash_table_contains(check->whole, image->bytes)) ||
            decodes(map, image, problems))
            g_hash_table_add(whole, g_bytes_ref(image->bytes));
    }
    if (check) {
        g_hash_table_unref(check->whole);
        check->whole = g_steal_pointer(&whole);
    }
}

bool odd_picture_check_require(const OddTmx *map, GError **error)
{
    g_autoptr(GArray) problems = odd_lane_problems_new();
    odd_picture_check_run(NULL, map, problems);
    return odd_lane_problems_require_none(problems, map->name, error);
}
