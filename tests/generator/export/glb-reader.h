/* Exports a town as glTF, and reads the file back as an engine would. */
#pragma once

#include "generator/export/export.h"

#include <json.h>

typedef struct {
    GBytes *file;
    json_object *json;
    const guint8 *buffer;
} Glb;

/* Left at zero, the options ask for the first quarter. */
Glb glb_export(const OddTown *town, OddExportOptions options);
void glb_clear(Glb *glb);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Glb, glb_clear)

/* What a JSON pointer leads to. If that is left out, these give NULL or 0. */
json_object *at(json_object *object, const char *pointer);
double number(json_object *object, const char *pointer);
const char *text(json_object *object, const char *pointer);

/* The element of one of the file's lists whose index is at `pointer`. */
json_object *follow(const Glb *glb, const char *list, json_object *from, const char *pointer);

json_object *node_named(const Glb *glb, const char *name);

/* In its parent's frame, on the map. */
OddVec place_of(json_object *node);
OddVec turned(json_object *node, OddVec v);

/* A corner of a triangle. The attributes that its primitive lacks are zero. */
typedef struct {
    OddVec3 at, normal;
    OddTexel texel;
    guint8 colour[4];     /* linear */
    const char *material; /* its name, which the Glb owns */
} Corner;

/* The Corners of a node's mesh in its parent's frame, unpacked, and once for each instance. */
GArray *corners_of(const Glb *glb, json_object *node);

/* Those of all the visible meshes of the file's only quarter. */
GArray *visible_corners(const Glb *glb);

/* It points out of the triangle's front, and its length is the area. */
OddVec3 triangle_facing(const Corner corners[3]);
