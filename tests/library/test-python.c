/* Installs the Python package with pip, and runs each case of python_cases.py on it. The arguments
 * are the source tree and the library. ODDTOWN_PYTHON names the Python to use. */
#include "tests/support/environment.h"
#include "tests/support/program.h"

static const char *root, *library;

static void run_case(const void *name)
{
    const char *python = g_getenv("ODDTOWN_PYTHON");
    g_autofree char *script = g_strdup_printf(
        "export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=installed; root='%s' python='%s'\n"
        "\"$python\" -m pip install --quiet --no-index --no-cache-dir --no-build-isolation "
        "--root-user-action ignore "
        "--target installed --config-settings library='%s' \"$root\"\n"
        "\"$python\" \"$root/tests/library/python_cases.py\" %s",
        root, python ? python : "/usr/bin/python3", library, (const char *)name);
    g_autofree char *lack = shell_output(script, 0, NULL);
    if (*lack)
        g_test_skip(g_strchomp(lack));
}

int main(int argc, char **argv)
{
    static const char *const cases[] = {"towns",     "matches",     "batches",
                                        "check_env", "vector_envs", "manual"};
    test_init(&argc, &argv);
    test_use_program("sh");
    root = argv[1];
    g_autofree char *whole_path = g_canonicalize_filename(argv[2], NULL);
    library = whole_path;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/python/", cases[i], NULL);
        g_test_add_data_func(path, cases[i], run_case);
    }
    return g_test_run();
}
