#include "shared/models/textures.h"

#include "shared/base/array.h"
#include "shared/draw/image-file.h"

#include <math.h>

enum {
    LONGEST_SIDE = 8192,
    MOST_PIXELS = 4096 * 4096,
    MOST_PIXELS_IN_ALL = 2 * MOST_PIXELS,
    /* A picture this narrow is a palette or pixel art, which must not blur. */
    CRISP_SIDE = 64,
};

typedef struct {
    GBytes *file;
    char *name;
    OddTextureImage *image;
} Source;

struct OddTextureLoader {
    OddWardrobe *wardrobe;
    GArray *sources;      /* Source */
    GHashTable *images;   /* OddTextureImage, by the contents of its file */
    GHashTable *textures; /* a set of OddTexture */
};

static void clear_source(void *data)
{
    Source *source = data;
    g_bytes_unref(source->file);
    g_free(source->name);
}

static guint hash_texture(const void *data)
{
    const OddTexture *texture = data;
    return g_direct_hash(texture->image) ^ g_double_hash(&(double){texture->cutoff});
}

static gboolean textures_equal(const void *first, const void *second)
{
    const OddTexture *a = first, *b = second;
    return a->image == b->image && a->wrap[0] == b->wrap[0] && a->wrap[1] == b->wrap[1] &&
           a->magnify == b->magnify && a->minify == b->minify && a->mipmap == b->mipmap &&
           a->cutoff == b->cutoff;
}

/* Many materials may ask for one large file, so its size must do. */
static guint hash_file(const void *file)
{
    return (guint)g_bytes_get_size((GBytes *)file);
}

static gboolean files_equal(const void *a, const void *b)
{
    return g_bytes_get_data((GBytes *)a, NULL) == g_bytes_get_data((GBytes *)b, NULL)
               ? hash_file(a) == hash_file(b)
               : g_bytes_equal(a, b);
}

OddTextureLoader *odd_texture_loader_new(OddWardrobe *wardrobe)
{
    OddTextureLoader *loader = g_new(OddTextureLoader, 1);
    *loader = (OddTextureLoader){wardrobe, g_array_new(false, false, sizeof(Source)),
                                 g_hash_table_new(hash_file, files_equal),
                                 g_hash_table_new(hash_texture, textures_equal)};
    g_array_set_clear_func(loader->sources, clear_source);
    return loader;
}

void odd_texture_loader_free(OddTextureLoader *loader)
{
    g_hash_table_unref(loader->textures);
    g_hash_table_unref(loader->images);
    g_array_unref(loader->sources);
    g_free(loader);
}

const OddTextureImage *odd_texture_loader_image(OddTextureLoader *loader, GBytes *file,
                                                const char *name, GError **error)
{
    OddTextureImage *image = g_hash_table_lookup(loader->images, file);
    int size[2];
    if (image || !odd_image_measure(file, name, size, error))
        return image;
    image = g_new(OddTextureImage, 1);
    *image = (OddTextureImage){size[0], size[1]};
    g_ptr_array_add(loader->wardrobe->images, image);
    g_array_append_vals(loader->sources, (&(Source){g_bytes_ref(file), g_strdup(name), image}), 1);
    g_hash_table_insert(loader->images, file, image);
    return image;
}

const OddTexture *odd_texture_loader_texture(OddTextureLoader *loader, OddTexture texture)
{
    bool is_crisp = MIN(texture.image->width, texture.image->height) <= CRISP_SIDE;
    OddFilter usual = is_crisp ? ODD_FILTER_NEAREST : ODD_FILTER_LINEAR;
    if (texture.magnify == ODD_FILTER_NONE)
        texture.magnify = usual;
    if (texture.minify == ODD_FILTER_NONE) {
        texture.minify = usual;
        texture.mipmap = ODD_FILTER_LINEAR;
    }
    OddTexture *known = g_hash_table_lookup(loader->textures, &texture);
    if (known)
        return known;
    texture.number = loader->wardrobe->textures->len;
    known = g_memdup2(&texture, sizeof texture);
    g_ptr_array_add(loader->wardrobe->textures, known);
    g_hash_table_add(loader->textures, known);
    return known;
}

bool odd_texture_loader_check(const OddTextureLoader *loader, GError **error)
{
    ODD_EACH (const Source, source, loader->sources)
        if (!odd_image_check(source->file, source->name, error))
            return false;
    return true;
}

static double area_of(const OddTextureImage *image)
{
    return (double)image->width * image->height;
}

static double total_area(const OddTextureLoader *loader, double most_each)
{
    double total = 0;
    ODD_EACH (const Source, source, loader->sources)
        total += MIN(area_of(source->image), most_each);
    return total;
}

bool odd_texture_loader_finish(OddTextureLoader *loader, GError **error)
{
    double most_each = MOST_PIXELS;
    while (total_area(loader, most_each) > MOST_PIXELS_IN_ALL)
        most_each /= 4;
    ODD_EACH (const Source, source, loader->sources) {
        OddTextureImage *image = source->image;
        double scale = MIN(sqrt(most_each / area_of(image)), 1);
        image->width = CLAMP((int)(image->width * scale), 1, LONGEST_SIDE);
        image->height = CLAMP((int)(image->height * scale), 1, LONGEST_SIDE);
        image->pixels =
            odd_image_decode_rgba(source->file, source->name, image->width, image->height, error);
        if (!image->pixels)
            return false;
    }
    return true;
}
