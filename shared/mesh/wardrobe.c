#include "shared/mesh/wardrobe.h"

#include "shared/mesh/sculpture.h"

static GHashTable *new_shelf(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)odd_sculpture_free);
}

static void free_image(void *data)
{
    OddTextureImage *image = data;
    g_bytes_unref(image->pixels);
    g_free(image);
}

OddWardrobe *odd_wardrobe_new(void)
{
    OddWardrobe *wardrobe = g_atomic_rc_box_new(OddWardrobe);
    *wardrobe = (OddWardrobe){g_hash_table_new(NULL, NULL), new_shelf(), new_shelf(),
                              .textures = g_ptr_array_new_with_free_func(g_free),
                              .images = g_ptr_array_new_with_free_func(free_image)};
    return wardrobe;
}

OddWardrobe *odd_wardrobe_ref(const OddWardrobe *wardrobe)
{
    return wardrobe ? g_atomic_rc_box_acquire((OddWardrobe *)wardrobe) : NULL;
}

static void clear(void *data)
{
    OddWardrobe *wardrobe = data;
    g_hash_table_unref(wardrobe->aliases);
    g_hash_table_unref(wardrobe->looks);
    g_hash_table_unref(wardrobe->guns);
    g_ptr_array_unref(wardrobe->textures);
    g_ptr_array_unref(wardrobe->images);
    for (int kind = 0; kind < ODD_N_FIGURE_KINDS; kind++)
        odd_sculpture_free(wardrobe->figures[kind]);
}

void odd_wardrobe_unref(OddWardrobe *wardrobe)
{
    if (wardrobe)
        g_atomic_rc_box_release_full(wardrobe, clear);
}

void odd_wardrobe_dress(const OddWardrobe *wardrobe, OddFigure *figure)
{
    if (!wardrobe)
        return;
    figure->sculpture = wardrobe->figures[figure->kind];
    figure->gun_sculpture = g_hash_table_lookup(wardrobe->guns, figure->gun_name);
}
