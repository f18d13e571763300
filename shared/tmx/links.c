#include "shared/tmx/links.h"

#include "shared/tmx/document.h"

static const struct {
    const char *element, *attribute;
    const char *type; /* what the element's own attribute of that name must be, or NULL */
    bool needed;
    OddTmxFileKind kind;
} places[] = {
    {"tileset", "source", NULL, true, ODD_TMX_TILESET_FILE},
    {"object", "template", NULL, true, ODD_TMX_TEMPLATE_FILE},
    {"image", "source", NULL, true, ODD_TMX_IMAGE_FILE},
    {"property", "value", "file"},
    {"item", "value", "file"},
    {"export", "target"},
};

static void gather(xmlNode *element, GArray *links)
{
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        if (!odd_xml_is(element, places[i].element) ||
            (places[i].type && !g_str_equal(odd_tmx_text(element, "type"), places[i].type)))
            continue;
        OddTmxLink link = {element, places[i].attribute, odd_tmx_text(element, places[i].attribute),
                           places[i].needed, places[i].kind};
        if (*link.path)
            g_array_append_val(links, link);
    }
    ODD_TMX_EACH_CHILD (child, element)
        gather(child, links);
}

GArray *odd_tmx_links_within(xmlNode *element)
{
    GArray *links = g_array_new(false, false, sizeof(OddTmxLink));
    gather(element, links);
    return links;
}

GArray *odd_tmx_links(xmlDoc *tree)
{
    return odd_tmx_links_within(xmlDocGetRootElement(tree));
}

const OddTmxFile *odd_tmx_link_target(const OddTmx *map, const char *folder, const OddTmxLink *link)
{
    g_autofree char *path = odd_tmx_resolve(folder, link->path);
    return link->needed ? g_hash_table_lookup(map->document->files[link->kind], path) : NULL;
}

bool odd_tmx_path_is_relative(const char *path)
{
    const char *slash = path + strcspn(path, "/\\");
    return slash != path && !(*slash && slash[-1] == ':');
}

void odd_tmx_move_link(const OddTmxLink *link, const char *from, const char *to)
{
    if (!odd_tmx_path_is_relative(link->path))
        return;
    g_autofree char *whole = odd_tmx_resolve(from, link->path);
    g_autofree char *moved = odd_tmx_relative_path(to, whole);
    odd_tmx_set(link->element, link->attribute, moved);
}

char *odd_tmx_folder_of(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return g_path_get_dirname(whole);
}

char *odd_tmx_resolve(const char *folder, const char *path)
{
    /* Some exporters on Windows write backslashes. */
    g_autofree char *slashed = g_strdelimit(g_strdup(path), "\\", '/');
    return g_canonicalize_filename(slashed, folder);
}

char *odd_tmx_relative_path(const char *folder, const char *path)
{
    g_autofree char *shared = g_strdup(folder);
    GString *way = g_string_new(NULL);
    gsize length = g_str_equal(shared, "/") ? 0 : strlen(shared);
    while (length > 0 && !(g_str_has_prefix(path, shared) && path[length] == '/')) {
        length = strrchr(shared, '/') - shared;
        shared[length] = '\0';
        g_string_append(way, "../");
    }
    return g_string_free(g_string_append(way, path + length + 1), false);
}
