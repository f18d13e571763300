/* An OpenGL 3.3 core context that needs no display, and pictures drawn with it. */
#pragma once

#include "shared/scene/scene.h"

typedef struct TestGl TestGl;

typedef struct {
    int width, height;
    guint32 *pixels; /* as odd_scene_read_pixels() gives them */
} TestPicture;

/* Makes it current, with a framebuffer of that size bound, which is not number 0. */
TestGl *test_gl_new(int width, int height);
void test_gl_free(TestGl *gl);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestGl, test_gl_free)

/* Fails the test on any OpenGL error. */
TestPicture *test_gl_draw(const TestGl *gl, OddScene *scene, const OddCamera *camera,
                          OddSceneFill fill, void *data);
void test_picture_free(TestPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestPicture, test_picture_free)

/* The share of the pixels within `region`, which is given in shares of the picture from its top
 * left, that differ visibly. */
double test_picture_difference(const TestPicture *a, const TestPicture *b, OddBounds region);
