#include "editor/document/pack/map-source.h"

#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "shared/pack/pack-lanes.h"

struct OddMapSource {
    GMutex lock;
    char *path;
    OddMapContent held;
    OddRevision revision; /* of `held` */
    char *target;         /* the file that it was last read for */
    OddRevision written;  /* and which revision that got */
};

void odd_map_content_clear(OddMapContent *content)
{
    g_clear_pointer(&content->town, odd_town_free);
    g_clear_pointer(&content->lanes, odd_tmx_free);
}

bool odd_map_content_unpack(OddMapContent *content, OddPack *pack, const OddPackMap *map,
                            GPtrArray *warnings, GError **error)
{
    if (map->kind == ODD_MAP_LANES)
        *content = (OddMapContent){.lanes = odd_pack_load_lanes(pack, map, error)};
    else
        *content = (OddMapContent){.town = odd_pack_load_town(pack, map, warnings, error)};
    return content->town || content->lanes;
}

bool odd_map_content_load(OddMapContent *content, const char *path, GPtrArray *warnings,
                          GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, warnings, error);
    return pack && odd_map_content_unpack(content, pack, odd_pack_find_map(pack, NULL, NULL),
                                          warnings, error);
}

OddMapContent odd_map_content_of(OddDocument *document)
{
    const void *draft = odd_document_committed(document);
    if (ODD_IS_LANE_DOCUMENT(document))
        return (OddMapContent){.lanes = odd_tmx_copy(((const OddLaneDraft *)draft)->map)};
    return (OddMapContent){.town = odd_town_copy(((const OddTownDraft *)draft)->town)};
}

OddDocument *odd_map_content_open(OddMapContent *content, const char *path, const char *name)
{
    return content->lanes ? odd_lane_document_new(g_steal_pointer(&content->lanes), path, name)
                          : odd_town_document_new(g_steal_pointer(&content->town), path, name);
}

OddMapSource *odd_map_source_new_held(OddMapContent content, OddRevision revision)
{
    OddMapSource *source = g_atomic_rc_box_new0(OddMapSource);
    g_mutex_init(&source->lock);
    source->held = content;
    source->revision = revision;
    return source;
}

OddMapSource *odd_map_source_new_stored(const char *path)
{
    OddMapSource *source = odd_map_source_new_held((OddMapContent){0}, ODD_NO_REVISION);
    source->path = g_canonicalize_filename(path, NULL);
    return source;
}

void odd_map_source_hold(OddMapSource *source, OddMapContent content, OddRevision revision)
{
    g_mutex_lock(&source->lock);
    g_assert(!source->path);
    odd_map_content_clear(&source->held);
    source->held = content;
    source->revision = revision;
    g_mutex_unlock(&source->lock);
}

OddMapSource *odd_map_source_ref(OddMapSource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void clear(void *data)
{
    OddMapSource *source = data;
    odd_map_content_clear(&source->held);
    g_free(source->path);
    g_free(source->target);
    g_mutex_clear(&source->lock);
}

void odd_map_source_unref(OddMapSource *source)
{
    g_atomic_rc_box_release_full(source, clear);
}

char *odd_map_source_path(OddMapSource *source)
{
    g_mutex_lock(&source->lock);
    char *path = g_strdup(source->path);
    g_mutex_unlock(&source->lock);
    return path;
}

bool odd_map_source_read(OddMapSource *source, const char *target, OddMapContent *content,
                         GError **error)
{
    g_mutex_lock(&source->lock);
    g_autofree char *path = g_strdup(source->path);
    content->town = source->held.town ? odd_town_copy(source->held.town) : NULL;
    content->lanes = source->held.lanes ? odd_tmx_copy(source->held.lanes) : NULL;
    if (target) {
        g_free(source->target);
        source->target = g_strdup(target);
        source->written = source->revision;
    }
    g_mutex_unlock(&source->lock);
    return !path || odd_map_content_load(content, path, NULL, error);
}

OddRevision odd_map_source_store(OddMapSource *source, const char *path)
{
    g_mutex_lock(&source->lock);
    OddRevision written = g_strcmp0(source->target, path) == 0 ? source->written : ODD_NO_REVISION;
    odd_map_content_clear(&source->held);
    source->revision = ODD_NO_REVISION;
    g_free(source->path);
    source->path = g_strdup(path);
    g_mutex_unlock(&source->lock);
    return written;
}
