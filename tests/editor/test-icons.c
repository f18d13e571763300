/* Every icon that the editor's sources name is in the installed Adwaita, or is the editor's own. */
#include "tests/support/display.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

#include <gtk/gtk.h>

static void test_icons_exist(void)
{
    g_autofree char *sources = g_test_build_filename(G_TEST_DIST, "..", "editor", NULL);
    test_use_program(sources);
    g_autofree char *found = shell_output("grep -rhoE --include='*.[ch]' --include='*.ui' "
                                          "'[a-z0-9-]+-symbolic' \"$program\" | sort -u",
                                          0, NULL);
    g_auto(GStrv) names = g_strsplit(g_strchomp(found), "\n", -1);
    g_assert_true(g_strv_contains((const char *const *)names, "zoom-in-symbolic"));

    g_object_set(gtk_settings_get_default(), "gtk-icon-theme-name", "Adwaita", NULL);
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
    gtk_icon_theme_add_resource_path(theme, "/org/oddtown/Editor/icons");
    g_autoptr(GString) missing = g_string_new(NULL);
    for (char **name = names; *name; name++)
        if (!gtk_icon_theme_has_icon(theme, *name))
            g_string_append_printf(missing, "%s ", *name);
    g_assert_cmpstr(missing->str, ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autoptr(TestDisplay) display = test_display_new(320, 240);
    test_display_adopt(display);
    gtk_init();
    g_test_add_func("/icons/every-icon-that-is-named-exists", test_icons_exist);
    return g_test_run();
}
