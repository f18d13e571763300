#include "shared/tmx/project.h"

#include "shared/base/file.h"
#include "shared/tmx/json-tree.h"
#include "shared/tmx/links.h"
#include "shared/tmx/tree.h"

enum {
    MAX_PROJECT_BYTES = 16 << 20
};

static char **list_disk(void *data, const char *folder)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        g_strv_builder_add(names, name);
    return g_strv_builder_end(names);
}

static GBytes *read_disk(void *map_folder, const char *path, gsize limit, GError **error)
{
    return odd_path_check_links(map_folder, path, error) ? odd_file_read(path, limit, error) : NULL;
}

static void adopt_xml_types(xmlNode *root, const xmlNode *list)
{
    ODD_XML_EACH (old, list, "objecttype") {
        xmlNode *type = odd_tmx_insert(root, NULL, "type");
        odd_tmx_set(type, "name", odd_tmx_text(old, "name"));
        xmlNode *members = odd_tmx_insert(type, NULL, "properties");
        ODD_XML_EACH (property, old, "property")
            odd_tmx_set(xmlAddChild(members, xmlDocCopyNode(property, root->doc, 1)), "value",
                        odd_tmx_text(property, "default"));
    }
}

/* Up to Tiled 1.8, objects' classes have a file of their own: XML, or a JSON array. */
static void read_object_types(OddTmxProject *project, const char *path, const OddTmxSource *source)
{
    g_autoptr(GBytes) text = source->read(source->data, path, MAX_PROJECT_BYTES, &project->error);
    if (!text)
        return;
    xmlNode *root = xmlDocGetRootElement(project->tree);
    bool is_json = odd_tmx_is_json(path, text);
    g_autoptr(xmlDoc) tree = is_json
                                 ? odd_tmx_json_list(text, path, "propertyTypes", &project->error)
                                 : odd_tmx_tree_read(text, path, "objecttypes", &project->error);
    if (!tree)
        return;
    adopt_xml_types(root, xmlDocGetRootElement(tree));
    ODD_XML_EACH (type, xmlDocGetRootElement(tree), "type")
        xmlAddChild(root, xmlDocCopyNode(type, project->tree, 1));
}

/* Defaults that are paths come to be relative to the map, as its own are. */
static void move_paths(xmlDoc *tree, const char *from, const char *to)
{
    g_autoptr(GArray) links = odd_tmx_links(tree);
    ODD_EACH (const OddTmxLink, link, links)
        odd_tmx_move_link(link, from, to);
}

static void index_types(OddTmxProject *project)
{
    ODD_XML_EACH (type, xmlDocGetRootElement(project->tree), "type") {
        const char *name = odd_tmx_text(type, "name");
        g_hash_table_insert(project->types, (char *)name, type);
        g_hash_table_insert(project->folded, g_utf8_casefold(name, -1), type);
    }
}

static OddTmxProject *read_project(const char *folder, const char *name, const char *map_folder,
                                   const OddTmxSource *source)
{
    OddTmxProject *project = g_atomic_rc_box_new0(OddTmxProject);
    project->path = g_build_filename(folder, name, NULL);
    project->types = g_hash_table_new(g_str_hash, g_str_equal);
    project->folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GBytes) text =
        source->read(source->data, project->path, MAX_PROJECT_BYTES, &project->error);
    if (text)
        project->tree = odd_tmx_json_tree(text, project->path, "project", &project->error);
    if (!project->tree) {
        project->digest = g_bytes_new(NULL, 0);
        return project;
    }
    const char *types = odd_tmx_text(xmlDocGetRootElement(project->tree), "objectTypesFile");
    g_autofree char *types_path = odd_tmx_resolve(folder, types);
    if (*types)
        read_object_types(project, types_path, source);
    move_paths(project->tree, folder, map_folder);
    project->digest = odd_tmx_tree_dump(project->tree);
    index_types(project);
    return project;
}

typedef enum {
    DISOWNS, /* it lies above the map, and lists only other folders */
    ALLOWS,
    LISTS,
} Claim;

static Claim claim_of(const OddTmxProject *project, const char *folder, const char *map_folder)
{
    const xmlNode *root = project->tree ? xmlDocGetRootElement(project->tree) : NULL;
    if (!root || !odd_tmx_child(root, "folder"))
        return ALLOWS;
    g_autofree char *inner = g_build_filename(map_folder, "/", NULL);
    ODD_XML_EACH (element, root, "folder") {
        g_autofree char *listed = odd_tmx_resolve(folder, odd_tmx_text(element, "value"));
        g_autofree char *outer = g_build_filename(listed, "/", NULL);
        if (g_str_has_prefix(inner, outer))
            return LISTS;
    }
    return g_str_equal(folder, map_folder) ? ALLOWS : DISOWNS;
}

/* Of several with the best claim, the first by name. */
static OddTmxProject *find_in(const char *folder, const char *map_folder,
                              const OddTmxSource *source)
{
    OddTmxProject *best = NULL;
    Claim best_claim = DISOWNS;
    g_auto(GStrv) names = source->list(source->data, folder);
    for (char **name = names; *name; name++) {
        /* macOS leaves a twin of each file on other systems' disks. */
        if (!odd_path_has_ending(*name, ".tiled-project") || g_str_has_prefix(*name, "._"))
            continue;
        g_autoptr(OddTmxProject) project = read_project(folder, *name, map_folder, source);
        Claim claim = claim_of(project, folder, map_folder);
        if (claim > best_claim ||
            (best && claim == best_claim && strcmp(project->path, best->path) < 0)) {
            odd_tmx_project_unref(best);
            best = g_steal_pointer(&project);
            best_claim = claim;
        }
    }
    return best;
}

OddTmxProject *odd_tmx_project_find(const char *folder, const OddTmxSource *source)
{
    const OddTmxSource disk = {read_disk, (void *)folder, list_disk};
    if (!source || g_file_test(folder, G_FILE_TEST_IS_DIR))
        source = &disk;
    if (!source->list)
        return NULL;
    g_autofree char *at = g_strdup(folder);
    for (;;) {
        OddTmxProject *project = find_in(at, folder, source);
        g_autofree char *below = at;
        at = g_path_get_dirname(below);
        if (project || g_str_equal(at, below))
            return project;
    }
}

OddTmxProject *odd_tmx_project_ref(OddTmxProject *project)
{
    return project ? g_atomic_rc_box_acquire(project) : NULL;
}

static void clear_project(void *data)
{
    OddTmxProject *project = data;
    g_free(project->path);
    g_clear_error(&project->error);
    g_hash_table_unref(project->types);
    g_hash_table_unref(project->folded);
    g_bytes_unref(project->digest);
    xmlFreeDoc(project->tree);
}

void odd_tmx_project_unref(OddTmxProject *project)
{
    if (project)
        g_atomic_rc_box_release_full(project, clear_project);
}

const xmlNode *odd_tmx_project_type(const OddTmxProject *project, const char *name)
{
    if (!project || !*name)
        return NULL;
    const xmlNode *type = g_hash_table_lookup(project->types, name);
    g_autofree char *folded = type ? NULL : g_utf8_casefold(name, -1);
    return type ? type : g_hash_table_lookup(project->folded, folded);
}
