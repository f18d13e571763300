/* The OpenGL context that the 3D preview asks GTK for. */
#include "editor/document/town/town-document.h"
#include "editor/preview/preview.h"
#include "editor/window/window.h"
#include "tests/support/display.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static void test_desktop_opengl(void)
{
    g_autoptr(OddDocument) document = odd_town_document_new(test_ring(2, 40), NULL, "ring");
    OddPreview *preview = odd_preview_new(document, &(const OddToolSettings){0});
    GtkGLArea *area =
        GTK_GL_AREA(gtk_overlay_get_child(GTK_OVERLAY(adw_bin_get_child(ADW_BIN(preview)))));
    /* So that every GTK would choose as 4.14 and later do. */
    gtk_gl_area_set_use_es(area, TRUE);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", preview, NULL);
    gtk_widget_show(GTK_WIDGET(preview));

    g_assert_no_error(gtk_gl_area_get_error(area));
    g_assert_cmpint(gdk_gl_context_get_api(gtk_gl_area_get_context(area)), ==, GDK_GL_API_GL);
    g_assert_nonnull(odd_preview_viewpoint(preview));
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autoptr(TestDisplay) display = test_display_new(320, 240);
    test_display_adopt(display);
    g_unsetenv("GDK_DEBUG");
    g_unsetenv("GDK_DISABLE");
    odd_window_choose_renderer();
    adw_init();
    g_test_add_func("/preview/takes-desktop-opengl-where-gtk-prefers-es", test_desktop_opengl);
    return g_test_run();
}
