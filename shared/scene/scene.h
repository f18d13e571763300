/* The 3D picture of a town, with seamless gates. Quarters that lie side by side show as one place.
 * It knows nothing of any game.
 *
 * Every call, odd_scene_free() included, needs the same OpenGL 3.3 core context to be current.
 * Lengths are metres and angles degrees; quarters are given by index. */
#pragma once

#include "shared/mesh/wardrobe.h"
#include "shared/town/town.h"

typedef enum {
    ODD_QUALITY_LOW,    /* drawn at 360 lines or a third of the height, and scaled up */
    ODD_QUALITY_MEDIUM, /* full size, with detail farther out */
    ODD_QUALITY_HIGH,   /* also multisampled */
} OddQuality;

typedef struct {
    guint quarter;
    OddVec at;            /* a place just beyond a gate or a door is carried through it */
    double height;        /* of the eye */
    double azimuth;       /* in the quarter's coordinates, mirrored or not */
    double pitch;         /* upward, from -90 to 90 */
    double field_of_view; /* from the picture's top to its bottom */
    bool mirrored;        /* swaps the picture's left and right */
    double seconds;       /* when the picture is taken, by any clock; the water moves with it */
} OddCamera;

/* An opaque line in the air, never thinner than a pixel. It is cut off at its sheet's edge. */
typedef struct {
    OddVec from, to;
    double from_height, to_height;
    double width;
    OddColour colour;
} OddSceneLine;

enum {
    ODD_PATCH_MAX_CORNERS = 16
};

/* A translucent polygon on the ground, drawn as a fan from its first corner, either way round. */
typedef struct {
    OddVec corners[ODD_PATCH_MAX_CORNERS];
    guint n_corners;
    OddColour colour;
    double opacity;
} OddScenePatch;

/* What is in a quarter in one frame, besides the quarter itself. */
typedef struct {
    GArray *figures;       /* OddFigure. One that stands in a gate is given once, and shows twice */
    GArray *lines;         /* OddSceneLine */
    GArray *patches;       /* OddScenePatch */
    OddColour sign_colour; /* of the signs that bear this quarter's name */
    /* The index of the figure whose head the camera is in, or -1. It shows only from afar, through
     * gates, and hands show only at the eye. */
    int viewer;
} OddSceneContents;

/* Appends to `contents`, which comes empty and with green signs. It is asked at most once a frame
 * for each quarter that is in view, or whose gate is. */
typedef void (*OddSceneFill)(guint quarter, OddSceneContents *contents, void *data);

/* Of the last frame. */
typedef struct {
    guint draw_calls;
    guint view_calls; /* the most draw calls that one view took */
    guint triangles;
    guint windows;       /* the whole picture, and each portal that shows */
    guint views;         /* quarters drawn; one that is seen through two gates counts twice */
    guint depth;         /* the most portals seen one through another */
    guint cached_meshes; /* quarters whose triangles are kept */
    int render_width, render_height; /* of the 3D view, before it is scaled up */
} OddSceneStats;

typedef struct OddScene OddScene;

/* Low for a software renderer, else high. */
OddQuality odd_scene_suggest_quality(void);

/* Keeps a snapshot of the town, which may be unsound. Fails if the driver refuses a shader. */
OddScene *odd_scene_new(const OddTown *town, OddQuality quality, GError **error);
void odd_scene_free(OddScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddScene, odd_scene_free)

/* Takes a new snapshot. The quarters that it shares with the last one keep their meshes. */
void odd_scene_set_town(OddScene *scene, const OddTown *town);

/* Keeps a reference. It starts with none, and a different one makes it build every mesh again. */
void odd_scene_set_wardrobe(OddScene *scene, const OddWardrobe *wardrobe);
void odd_scene_set_quality(OddScene *scene, OddQuality quality);

/* A standing person's view, level and unmirrored. */
OddCamera odd_camera_standing(guint quarter, OddVec at, double azimuth);

/* Fills `width` by `height` pixels of the framebuffer that is bound for drawing, which needs no
 * depth or stencil and must not be multisampled. `fill` may be NULL. Afterwards that framebuffer is
 * bound for reading too, the viewport covers it, and every test, culling and blending are off. */
void odd_scene_draw(OddScene *scene, const OddCamera *camera, int width, int height,
                    OddSceneFill fill, void *data);

OddSceneStats odd_scene_stats(const OddScene *scene);

/* The pixels of the framebuffer that is bound for reading, to g_free(): top row first, each an
 * opaque 0xAARRGGBB, as in a Cairo image with a stride of 4 * `width`. */
guint32 *odd_scene_read_pixels(int width, int height);
