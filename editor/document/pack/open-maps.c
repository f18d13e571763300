#include "editor/document/pack/open-maps.h"

#include "editor/document/lanes/lane-document.h"
#include "shared/base/i18n.h"

typedef struct {
    OddOpenMaps *maps;
    OddDocument *document;
    OddMapSource *source; /* or NULL; the project may have dropped it, and get it back by an undo */
    OddRevision seen;     /* the last that the project was told of */
    OddRevision saved;    /* the last that was in its file */
    bool has_rules;       /* the project's */
} OpenMap;

struct OddOpenMaps {
    OddDocument *project;
    GPtrArray *open; /* OpenMap */
    bool busy;       /* it is itself the cause of the documents' signals */
};

static void free_map(void *data)
{
    OpenMap *map = data;
    g_signal_handlers_disconnect_by_data(map->document, map);
    if (map->has_rules)
        odd_document_set_rulebook(map->document, NULL);
    g_clear_pointer(&map->source, odd_map_source_unref);
    g_object_unref(map->document);
    g_free(map);
}

OddOpenMaps *odd_open_maps_new(OddDocument *project)
{
    OddOpenMaps *maps = g_new(OddOpenMaps, 1);
    *maps = (OddOpenMaps){project, g_ptr_array_new_with_free_func(free_map)};
    return maps;
}

void odd_open_maps_free(OddOpenMaps *maps)
{
    g_ptr_array_unref(maps->open);
    g_free(maps);
}

static OpenMap *map_with(const OddOpenMaps *maps, const OddDocument *document,
                         const OddMapSource *source)
{
    for (guint i = 0; i < maps->open->len; i++) {
        OpenMap *map = maps->open->pdata[i];
        if (document ? map->document == document : map->source == source)
            return map;
    }
    return NULL;
}

OddDocument *odd_open_maps_find(const OddOpenMaps *maps, const OddMapSource *source)
{
    const OpenMap *map = map_with(maps, NULL, source);
    return map ? map->document : NULL;
}

static void set_source(OpenMap *map, OddMapSource *source)
{
    if (source)
        odd_map_source_ref(source);
    g_clear_pointer(&map->source, odd_map_source_unref);
    map->source = source;
}

static bool is_held(OddMapSource *source)
{
    g_autofree char *path = source ? odd_map_source_path(source) : NULL;
    return source && !path;
}

static OddMapSource *source_at(const OddPackDraft *draft, const char *path)
{
    for (guint i = 0; path && i < draft->sources->len; i++) {
        g_autofree char *stored = odd_map_source_path(draft->sources->pdata[i]);
        if (g_strcmp0(stored, path) == 0)
            return draft->sources->pdata[i];
    }
    return NULL;
}

/* True if the project now has another version of the map. */
static bool update_map(OpenMap *map)
{
    OddDocument *project = map->maps->project;
    const OddPackDraft *draft = odd_document_committed(project);
    OddRevision revision = odd_document_revision(map->document);
    bool held = is_held(map->source);
    if (!held)
        set_source(map, source_at(draft, odd_document_path(map->document)));
    bool belongs = odd_pack_draft_find(draft, map->source) != ODD_NO_MAP;
    bool differs = belongs != map->has_rules || (belongs && revision != map->seen);

    if (held && revision != map->seen)
        odd_map_source_hold(map->source, odd_map_content_of(map->document), revision);
    if (held && belongs && revision != map->seen)
        odd_document_mark_saved(project, ODD_NO_REVISION, NULL);
    if (belongs || map->has_rules)
        odd_document_set_rulebook(map->document, belongs ? odd_document_rulebook(project) : NULL);
    map->has_rules = belongs;
    map->seen = revision;
    if (!odd_document_is_modified(map->document))
        map->saved = revision;
    return differs;
}

void odd_open_maps_update(OddOpenMaps *maps)
{
    if (maps->busy)
        return;
    maps->busy = true;
    bool differs = false;
    for (guint i = 0; i < maps->open->len; i++)
        differs |= update_map(maps->open->pdata[i]);
    maps->busy = false;
    if (differs)
        g_signal_emit_by_name(maps->project, "maps-changed");
}

static void on_map_changed(OpenMap *map)
{
    odd_open_maps_update(map->maps);
}

void odd_open_maps_add(OddOpenMaps *maps, OddDocument *document, OddMapSource *source)
{
    OpenMap *map = map_with(maps, document, NULL);
    OddRevision revision = odd_document_revision(document);
    if (!map) {
        map = g_new(OpenMap, 1);
        *map = (OpenMap){maps, g_object_ref(document), .seen = revision, .saved = ODD_NO_REVISION};
        g_ptr_array_add(maps->open, map);
        g_signal_connect_swapped(document, "state-changed", G_CALLBACK(on_map_changed), map);
    }
    if (is_held(source)) {
        set_source(map, source);
        odd_map_source_hold(source, odd_map_content_of(document), revision);
    }
    odd_open_maps_update(maps);
}

void odd_open_maps_remove(OddOpenMaps *maps, OddDocument *document)
{
    if (g_ptr_array_remove(maps->open, map_with(maps, document, NULL)))
        g_signal_emit_by_name(maps->project, "maps-changed");
}

/* The project's copy of a lane map names the project's copies of its tilesets, so an open one is
 * read again. Otherwise its next save would name files outside the project. */
static void adopt_copy(OddDocument *document, const char *path)
{
    g_auto(OddMapContent) content = {0};
    if (!ODD_IS_LANE_DOCUMENT(document) || odd_document_is_modified(document) ||
        !odd_map_content_load(&content, path, NULL, NULL))
        return;
    g_autoptr(OddDocument) copy = odd_map_content_open(&content, path, NULL);
    g_autoptr(OddSnapshot) snapshot = odd_document_snapshot(copy);
    odd_document_replace(document, snapshot, _("Move into the Pack"));
    odd_document_mark_saved(document, odd_document_revision(document), path);
}

void odd_open_maps_settle(OddOpenMaps *maps, const char *folder)
{
    g_autoptr(OddPackDraft) draft = odd_pack_draft_copy(odd_document_committed(maps->project));
    maps->busy = true;
    for (int i = 0; i < odd_pack_draft_count(draft); i++) {
        OddMapSource *source = draft->sources->pdata[i];
        g_autofree char *path = g_build_filename(folder, odd_pack_draft_map(draft, i)->path, NULL);
        g_autofree char *old = odd_map_source_path(source);
        if (g_strcmp0(old, path) == 0)
            continue;
        OddRevision written = odd_map_source_store(source, path);
        const OpenMap *map = map_with(maps, NULL, source);
        if (map) {
            odd_document_mark_saved(map->document, old ? map->saved : written, path);
            adopt_copy(map->document, path);
        }
    }
    maps->busy = false;
    odd_open_maps_update(maps);
}
