/* Installs the library in a scratch folder, and uses it from there as the manual says. */
#include "tests/library/installed.h"
#include "tests/support/environment.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

#define PAGE SOURCE_ROOT "/docs/library.md"

/* Runs a line of shell, which must succeed quietly, in the scratch folder, with nothing but the
 * installed files in pkg-config's sight. */
static char *shell(const char *line)
{
    g_autofree char *script =
        g_strconcat("lib=$PWD/root" LIBRARY_DIR "; export LD_LIBRARY_PATH=$lib "
                    "PKG_CONFIG_LIBDIR=$lib/pkgconfig PKG_CONFIG_PATH= "
                    "PKG_CONFIG_SYSROOT_DIR=$PWD/root; ",
                    line, NULL);
    put_file("script", script);
    return program_output("-e script", 0, NULL);
}

static void assert_example_runs(const char *compiler)
{
    g_autofree char *line =
        g_strdup_printf("%s " SANITIZE " -Wall -Wextra -Wpedantic -Werror example.c "
                        "$(pkg-config --cflags --libs oddtown) -o example; ./example",
                        compiler);
    g_autofree char *printed = shell(line);
    g_autofree char *promised = test_page_code(PAGE, "text");
    g_assert_cmpstr(printed, ==, promised);
    odd_town_free(get_town("harbour.town.json"));
}

static void assert_exports_only_its_header(void)
{
    g_autofree char *exported = shell("nm -D --defined-only --without-symbol-versions "
                                      "$lib/liboddtown.so | awk '$2 != \"A\" {print $3}' | sort");
    g_autofree char *declared = shell("find root -name 'oddtown*.h' | xargs grep -v '^ */\\?\\*' | "
                                      "grep -o 'oddtown_[a-z_]*(' | tr -d '(' | sort");
    assert_contains(declared, "oddtown_town_generate\n");
    g_assert_cmpstr(exported, ==, declared);
}

static void assert_needs_no_graphics(void)
{
    g_autofree char *needed = shell("ldd example | awk '{print $1}'");
    assert_contains(needed, "liboddtown.so.1\n");
    g_assert_false(g_regex_match_simple("cairo|pango|gtk|gdk|SDL|GL|epoxy|sndfile", needed, 0, 0));
}

static void test_example(void)
{
    g_free(shell("'" MESON "' install -C '" BUILD_ROOT "' --no-rebuild --quiet "
                 "--tags library,devel --destdir \"$PWD/root\""));
    g_autofree char *example = test_page_code(PAGE, "c");
    put_file("example.c", example);
    assert_example_runs(COMPILER " -std=c99");
    assert_exports_only_its_header();
    assert_needs_no_graphics();

    g_autofree char *player = test_page_code(SOURCE_ROOT "/docs/learning.md", "c");
    put_file("player.c", player);
    g_autofree char *result =
        shell(COMPILER " -std=c99 " SANITIZE " -Wall -Wextra -Wpedantic -Werror player.c "
                       "$(pkg-config --cflags --libs oddtown) -o player; ./player");
    assert_contains(result, "\"end\": \"victory\"");

    g_autofree char *cpp = g_find_program_in_path("c++");
    if (cpp)
        assert_example_runs("c++ -std=c++11 -x c++");
    else
        g_test_message("There is no C++ compiler to try it with");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program("/bin/sh");
    g_test_add_func("/library/installed/runs-the-example-of-the-manual", test_example);
    return g_test_run();
}
