/* The desktop's own tools accept the files that are installed for it. The arguments are the MIME
 * file, and then the desktop and AppStream files. */
#include "tests/support/environment.h"
#include "tests/support/program.h"

/* They are tools of the system, found by env. */
static char *tool_output(const char *command, const char *path, const char *complaint)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *quoted = g_shell_quote(absolute);
    g_autofree char *line = g_strconcat(command, " ", quoted, NULL);
    test_use_program("/usr/bin/env");
    return program_output(line, 0, complaint);
}

static void desktop_file_validates(const void *path)
{
    g_autofree char *remarks = tool_output("desktop-file-validate", path, NULL);
    g_assert_cmpstr(remarks, ==, "");
}

/* AppStream 1.0 asks for a home page, and the project has none. There is no other error or
 * warning. */
static void metainfo_validates(const void *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    test_use_program(absolute);
    g_autofree char *faults =
        shell_output("appstreamcli validate --no-net --no-color \"$program\" >report ||\n"
                     "  grep -q url-homepage-missing report\n"
                     "sed -n '/url-homepage-missing/d; /^[EW]: /p' report",
                     0, NULL);
    g_assert_cmpstr(faults, ==, "");
}

static void mime_types_compile(const void *path)
{
    g_autofree char *text = test_read(path);
    put_file("mime/packages/oddtown.xml", text);
    test_use_program("/usr/bin/env");
    program_succeeds("XDG_DATA_DIRS=. update-mime-database -n mime");
    g_autofree char *globs = get_file("mime/globs2");
    assert_contains(globs, ":application/x-oddtown-town+json:*.town.json\n");
    assert_contains(globs, ":application/x-oddtown-pack:*.oddpack\n");
    assert_contains(globs, ":application/x-oddtown-replay:*.oddreplay\n");
    assert_contains(globs, ":application/x-tiled-tmx:*.tmx\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    g_test_add_data_func("/desktop/mime-types-compile", argv[1], mime_types_compile);
    for (int i = 2; i < argc; i++) {
        g_autofree char *name = g_path_get_basename(argv[i]);
        g_autofree char *path = g_strdup_printf("/desktop/%s/validates", name);
        g_test_add_data_func(path, argv[i],
                             g_str_has_suffix(name, ".desktop") ? desktop_file_validates
                                                                : metainfo_validates);
    }
    return g_test_run();
}
