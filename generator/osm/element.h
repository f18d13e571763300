/* The nodes, ways and relations of OpenStreetMap, as a file has them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ODD_OSM_NODE,
    ODD_OSM_WAY,
    ODD_OSM_RELATION,
    ODD_N_OSM_TYPES,
} OddOsmType;

/* `id` is 0 for what no one element stands for, such as the sea. */
typedef struct {
    OddOsmType type;
    gint64 id;
} OddOsmId;

/* In ten-millionths of a degree. Either is ODD_OSM_NOWHERE if it is not known. */
typedef struct {
    gint32 longitude, latitude;
} OddOsmLocation;

enum {
    ODD_OSM_NOWHERE = G_MAXINT32,
    ODD_OSM_PER_DEGREE = 10000000,
};

static inline bool odd_osm_is_known(OddOsmLocation at)
{
    return at.longitude != ODD_OSM_NOWHERE && at.latitude != ODD_OSM_NOWHERE;
}

typedef enum {
    ODD_ROLE_NONE,
    ODD_ROLE_OUTER,
    ODD_ROLE_INNER,
} OddOsmRole;

static inline OddOsmRole odd_osm_role(const char *name)
{
    if (g_strcmp0(name, "outer") == 0)
        return ODD_ROLE_OUTER;
    return g_strcmp0(name, "inner") == 0 ? ODD_ROLE_INNER : ODD_ROLE_NONE;
}

/* A node of a way, which some files locate on the spot; or a way of a relation. */
typedef struct {
    gint64 id;
    OddOsmLocation at;
    OddOsmRole role;
} OddOsmPart;

typedef struct {
    OddOsmId osm;
    guint32 version;
    bool is_deleted;
    OddOsmLocation at; /* of a node */
    guint n_parts, n_tags;
    const OddOsmPart *parts;
    const char *const *tags; /* a key, then its value, which need not be UTF-8 */
} OddOsmElement;

static inline bool odd_way_is_closed(const OddOsmElement *way)
{
    return way->n_parts > 3 && way->parts[0].id == way->parts[way->n_parts - 1].id;
}
