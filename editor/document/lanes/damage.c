#include "editor/document/lanes/damage.h"

#include "shared/tmx/patch.h"

static bool same_vec(OddVec a, OddVec b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_look(const OddTmxLook *a, const OddTmxLook *b)
{
    return same_vec(a->offset, b->offset) && same_vec(a->parallax, b->parallax) &&
           a->opacity == b->opacity && a->tint == b->tint && a->visible == b->visible;
}

/* The next object that shows a tile, from `*index` on, or NULL. */
static const OddTmxObject *next_tile_object(const OddTmxLayer *layer, guint *index)
{
    while (*index < layer->objects->len) {
        const OddTmxObject *object = odd_tmx_object_at(layer, (*index)++);
        if (object->shape == ODD_TMX_TILE && !object->hidden)
            return object;
    }
    return NULL;
}

static bool same_tile_objects(const OddTmxLayer *first, const OddTmxLayer *second)
{
    for (guint i = 0, j = 0;;) {
        const OddTmxObject *a = next_tile_object(first, &i), *b = next_tile_object(second, &j);
        if (!a || !b)
            return a == b;
        if (a->gid != b->gid || a->rotation != b->rotation || !same_vec(a->at, b->at) ||
            !same_vec(a->size, b->size))
            return false;
    }
}

static bool same_layer(const OddTmxLayer *a, const OddTmxLayer *b)
{
    return a->id == b->id && same_look(&a->look, &b->look) && a->image.bytes == b->image.bytes &&
           same_tile_objects(a, b);
}

static bool same_tileset(const OddTmxTileset *a, const OddTmxTileset *b)
{
    return a->first_gid == b->first_gid && g_str_equal(a->name, b->name);
}

static bool same_but_for_cells(const OddTmx *a, const OddTmx *b)
{
    if (a->layers == b->layers)
        return true;
    if (a->width != b->width || a->height != b->height || a->layers->len != b->layers->len ||
        a->tilesets->len != b->tilesets->len)
        return false;
    for (guint i = 0; i < a->layers->len; i++)
        if (!same_layer(odd_tmx_layer_at(a, i), odd_tmx_layer_at(b, i)))
            return false;
    for (guint i = 0; i < a->tilesets->len; i++)
        if (!same_tileset(odd_tmx_tileset_at(a, i), odd_tmx_tileset_at(b, i)))
            return false;
    return true;
}

OddLaneDamage odd_lane_damage(const OddTmx *before, const OddTmx *after)
{
    if (!same_but_for_cells(before, after))
        return (OddLaneDamage){.everything = true, .objects = true};
    return (OddLaneDamage){.cells = odd_tmx_changed_cells(before, after),
                           .objects = before->layers != after->layers};
}
