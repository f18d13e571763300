/* The pictures that lie on modders' models, and how they are sampled. */
#pragma once

#include <glib.h>

/* A place in a picture: (0, 0) is its top left corner, and (1, 1) its bottom right. */
typedef struct {
    float u, v;
} OddTexel;

typedef struct {
    int width, height;
    GBytes *pixels; /* sRGB and straight alpha, a byte each, from the top row down */
} OddTextureImage;

typedef enum {
    ODD_WRAP_REPEAT,
    ODD_WRAP_CLAMP,
    ODD_WRAP_MIRROR,
} OddWrap;

typedef enum {
    ODD_FILTER_NONE,
    ODD_FILTER_NEAREST,
    ODD_FILTER_LINEAR,
} OddFilter;

typedef struct {
    const OddTextureImage *image;
    guint number;    /* its place among the wardrobe's */
    OddWrap wrap[2]; /* along u and v */
    OddFilter magnify, minify;
    OddFilter mipmap; /* between the halved copies of the image; with none it has no such */
    float cutoff;     /* the surface has holes where the image is less opaque than this */
} OddTexture;
