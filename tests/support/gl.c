#include "tests/support/gl.h"

#include <epoxy/egl.h>

enum {
    VISIBLE_STEP = 8 /* of 255, in any channel */
};

struct TestGl {
    EGLDisplay display;
    EGLContext context;
    int width, height;
};

static void bind_framebuffer(int width, int height)
{
    GLuint framebuffer, colour;
    glGenRenderbuffers(1, &colour);
    glBindRenderbuffer(GL_RENDERBUFFER, colour);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
}

TestGl *test_gl_new(int width, int height)
{
    static const EGLint core_3_3[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                      EGL_NONE};
    EGLDisplay display =
        eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    g_assert_true(eglInitialize(display, NULL, NULL));
    g_assert_true(eglBindAPI(EGL_OPENGL_API));
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, core_3_3);
    g_assert_true(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
    bind_framebuffer(width, height);

    TestGl *gl = g_new(TestGl, 1);
    *gl = (TestGl){display, context, width, height};
    return gl;
}

void test_gl_free(TestGl *gl)
{
    eglMakeCurrent(gl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(gl->display, gl->context);
    eglTerminate(gl->display);
    g_free(gl);
}

TestPicture *test_gl_draw(const TestGl *gl, OddScene *scene, const OddCamera *camera,
                          OddSceneFill fill, void *data)
{
    odd_scene_draw(scene, camera, gl->width, gl->height, fill, data);
    TestPicture *picture = g_new(TestPicture, 1);
    *picture = (TestPicture){gl->width, gl->height, odd_scene_read_pixels(gl->width, gl->height)};
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
    return picture;
}

void test_picture_free(TestPicture *picture)
{
    g_free(picture->pixels);
    g_free(picture);
}

static bool differ(guint32 a, guint32 b)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > VISIBLE_STEP)
            return true;
    }
    return false;
}

double test_picture_difference(const TestPicture *a, const TestPicture *b, OddBounds region)
{
    int different = 0, all = 0;
    for (int y = (int)(region.min.y * a->height); y < region.max.y * a->height; y++) {
        for (int x = (int)(region.min.x * a->width); x < region.max.x * a->width; x++, all++)
            different += differ(a->pixels[y * a->width + x], b->pixels[y * a->width + x]);
    }
    g_assert_cmpint(all, >, 0);
    return (double)different / all;
}
