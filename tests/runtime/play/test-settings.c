#include "runtime/play/kit/settings.h"
#include "shared/rules/level.h"
#include "tests/support/environment.h"

static OddBinding key(SDL_Scancode code)
{
    return (OddBinding){ODD_BINDING_KEY, code};
}

static void every_value_reads_back(void)
{
    g_autoptr(OddSettings) saved = odd_settings_new();
    *saved = (OddSettings){
        {800, 600}, true, ODD_QUALITY_HIGH, 35,        90,         250,
        true,       true, ODD_LEVEL_BRUTAL, "minimax", "economic", .hints = saved->hints};
    /* The file's own separator and escape, a space, and a slot left empty. */
    odd_settings_bind(saved, ODD_ACTION_FIRE, 0, key(SDL_SCANCODE_SEMICOLON));
    odd_settings_bind(saved, ODD_ACTION_FIRE, 1, (OddBinding){ODD_BINDING_WHEEL, -1});
    odd_settings_bind(saved, ODD_ACTION_ACT, 1, key(SDL_SCANCODE_BACKSLASH));
    odd_settings_note_seen(saved, "town-flags");
    g_autofree char *path = test_path("new/folder/play.ini");
    g_assert_true(odd_settings_save(saved, path, NULL));

    g_autoptr(OddSettings) read = odd_settings_new();
    g_assert_true(odd_settings_load(read, path, NULL, NULL));
    const int numbers[] = {read->size[0],       read->size[1],     read->quality, read->volume,
                           read->field_of_view, read->sensitivity, read->level};
    const int expected[] = {800, 600, ODD_QUALITY_HIGH, 35, 90, 250, ODD_LEVEL_BRUTAL};
    g_assert_cmpmem(numbers, sizeof numbers, expected, sizeof expected);
    g_assert_true(read->full_screen && read->invert_x && read->invert_y);
    g_assert_cmpstr(read->ai, ==, "minimax");
    g_assert_cmpstr(read->persona, ==, "economic");
    g_assert_cmpmem(read->bindings, sizeof read->bindings, saved->bindings, sizeof saved->bindings);
    g_assert_true(odd_settings_has_seen(read, "town-flags"));
}

static void file_from_notepad_reads_and_keeps_its_comments(void)
{
    g_autofree char *path =
        test_write("play.ini", "\xef\xbb\xbf[sound]\r\n# For the night\r\nvolume = 15 "
                               "\r\n[keys]\r\nact = w\r\nlater=1\r\n");
    g_autoptr(OddSettings) settings = odd_settings_new();
    g_assert_true(odd_settings_load(settings, path, NULL, NULL));
    g_assert_cmpint(settings->volume, ==, 15);
    g_assert_true(odd_binding_equal(settings->bindings[ODD_ACTION_ACT][0], key(SDL_SCANCODE_W)));
    g_assert_cmpint(settings->bindings[ODD_ACTION_FORWARD][0].kind, ==, ODD_BINDING_NONE);

    g_assert_true(odd_settings_save(settings, path, NULL));
    g_autofree char *text = test_read(path);
    assert_contains(text, "# For the night");
    assert_contains(text, "later=1");
}

static void version_1_file_reads_whole(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data/version-1/play.ini", NULL);
    g_autoptr(OddSettings) settings = odd_settings_new();
    g_assert_true(odd_settings_load(settings, path, NULL, NULL));
    g_assert_cmpint(settings->size[0], ==, 960);
    g_assert_cmpint(settings->quality, ==, ODD_QUALITY_LOW);
    g_assert_cmpint(settings->volume, ==, 35);
    g_assert_cmpint(settings->level, ==, ODD_LEVEL_HARD);
    g_assert_cmpstr(settings->persona, ==, "economic");
    g_assert_true(odd_binding_equal(settings->bindings[ODD_ACTION_ACT][0], key(SDL_SCANCODE_K)));
}

static void fault_names_the_file_and_the_cause(void)
{
    static const char *const cases[][2] = {
        {"[sound]\nvolume=101\n", "volume"},
        {"[picture]\nquality=ultra\n", "low, medium, high"},
        {"[keys]\nfire=Any\n", "no key called “Any”"},
        {"[oddtown]\nversion=2\n", "newer"},
        {"[sound]\nlouder please\n", "louder please"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = test_write("play.ini", cases[i][0]);
        g_autoptr(OddSettings) settings = odd_settings_new();
        g_autoptr(GError) error = NULL;
        g_assert_false(odd_settings_load(settings, path, NULL, &error));
        assert_contains(error->message, path);
        assert_contains(error->message, cases[i][1]);
        g_assert_cmpint(settings->volume, ==, 80);
    }
}

static void letter_case_does_not_matter(void)
{
    g_autofree char *path = test_write(
        "play.ini", "[Picture]\n# Small\nWIDTH=640\nQuality=High\nHieght=480\n[KEYS]\nAct=w\n");
    g_autoptr(OddSettings) settings = odd_settings_new();
    g_autoptr(GString) unknown = g_string_new(NULL);
    g_assert_true(odd_settings_load(settings, path, unknown, NULL));
    g_assert_cmpint(settings->size[0], ==, 640);
    g_assert_cmpint(settings->quality, ==, ODD_QUALITY_HIGH);
    g_assert_true(odd_binding_equal(settings->bindings[ODD_ACTION_ACT][0], key(SDL_SCANCODE_W)));
    g_assert_true(g_str_has_suffix(unknown->str, "play.ini: [picture] has no setting “hieght”"));
    g_assert_null(strchr(unknown->str, '\n'));

    settings->size[0] = 800;
    g_assert_true(odd_settings_save(settings, path, NULL));
    g_autofree char *text = test_read(path);
    assert_contains(text, "# Small\nwidth=800\n");
    g_assert_null(strstr(text, "640"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/play/settings/every-value-reads-back", every_value_reads_back);
    g_test_add_func("/play/settings/file-from-notepad-reads-and-keeps-its-comments",
                    file_from_notepad_reads_and_keeps_its_comments);
    g_test_add_func("/play/settings/version-1-file-reads-whole", version_1_file_reads_whole);
    g_test_add_func("/play/settings/fault-names-the-file-and-the-cause",
                    fault_names_the_file_and_the_cause);
    g_test_add_func("/play/settings/letter-case-does-not-matter", letter_case_does_not_matter);
    return g_test_run();
}
