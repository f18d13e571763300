#include "shared/base/file.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/pack/pack-builder.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>
#include <time.h>
#include <unistd.h>
#include <zip.h>

#define MANIFEST_WITH(maps)                                                                        \
    "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"Tour\", \"maps\": [" maps "]}"
#define MAP_AT(path) "{\"name\": \"a\", \"kind\": \"town\", \"path\": \"" path "\"}"
#define MANIFEST MANIFEST_WITH(MAP_AT("maps/a.town.json"))

#define assert_refused(call, error, code, part)                                                    \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_false(call);                                                                      \
        g_assert_error(error, ODD_ERROR, code);                                                    \
        assert_contains((error)->message, part);                                                   \
        g_clear_error(&(error));                                                                   \
    }                                                                                              \
    G_STMT_END

static char *ring_text(guint count)
{
    g_autoptr(OddTown) town = test_ring(count, 40);
    return test_town_text(town);
}

static char *write_ring(const char *name, guint count)
{
    g_autofree char *text = ring_text(count);
    return test_write(name, text);
}

static void put(const char *name, const char *text)
{
    g_free(test_write(name, text));
}

static char *write_project(void)
{
    put("tour/manifest.json", MANIFEST);
    g_free(write_ring("tour/maps/a.town.json", 2));
    return test_path("tour");
}

/* Packs the NULL-terminated `inputs`. */
static bool pack_paths(char *const *inputs, const char *output, GError **error)
{
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    for (; *inputs; inputs++)
        if (!odd_pack_builder_add_path(builder, *inputs, NULL, error))
            return false;
    return odd_pack_builder_save(builder, output, error);
}

static char *pack_one(char *input, const char *name)
{
    g_autoptr(GError) error = NULL;
    char *output = test_path(name);
    pack_paths((char *[]){input, NULL}, output, &error);
    g_assert_no_error(error);
    return output;
}

static bool unpack(const char *path, const char *folder, bool replace, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, error);
    return pack && odd_pack_unpack(pack, folder, replace, error);
}

static void assert_quarters(const char *path, const char *map, guint count)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town = odd_open_town(path, map, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(town->quarters->len, ==, count);
}

static void assert_same_bytes(const char *a, const char *b)
{
    g_autoptr(GBytes) first = odd_file_read(a, ODD_MAX_PACK_BYTES, NULL);
    g_autoptr(GBytes) second = odd_file_read(b, ODD_MAX_PACK_BYTES, NULL);
    g_assert_true(g_bytes_equal(first, second));
}

static zip_int64_t zip_text(zip_t *zip, const char *prefix, const char *name, const char *text)
{
    g_autofree char *entry = g_strconcat(prefix, name, NULL);
    zip_source_t *source = zip_source_buffer(zip, g_intern_string(text), strlen(text), false);
    zip_int64_t index = zip_file_add(zip, entry, source, 0);
    g_assert_cmpint(index, >=, 0);
    return index;
}

/* Starts a zip as another tool would make it, with the project's files after `prefix`. */
static zip_t *begin_zip(const char *path, const char *prefix)
{
    g_autofree char *town = ring_text(2);
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    zip_text(zip, prefix, "maps/", "");
    zip_text(zip, prefix, "manifest.json", MANIFEST);
    zip_text(zip, prefix, "maps/a.town.json", town);
    return zip;
}

/* Makes the zip's directory state another unpacked size for its last entry. */
static void misstate_last_size(const char *path, guint32 size)
{
    enum {
        SIZE_OFFSET = 24
    };
    g_autofree char *data = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &data, &length, NULL));
    char *header = data + length - 4;
    while (memcmp(header, "PK\1\2", 4) != 0)
        header--;
    size = GUINT32_TO_LE(size);
    memcpy(header + SIZE_OFFSET, &size, sizeof size);
    g_assert_true(odd_file_write(path, data, length, NULL));
}

static void maps_keep_their_names_and_order(void)
{
    g_autofree char *first = write_ring("Žluté město.TOWN.JSON", 3);
    g_autofree char *second = write_ring("alley.town.json", 2);
    g_autofree char *path = test_path("two.oddpack");
    g_autoptr(GError) error = NULL;
    g_assert_true(pack_paths((char *[]){first, second, NULL}, path, &error));
    assert_quarters(path, NULL, 3);
    assert_quarters(path, "Žluté město", 3);
    assert_quarters(path, "alley", 2);
    assert_quarters(second, "alley", 2);
    assert_refused(odd_open_town(path, "lane", NULL, &error), error, ODD_ERROR_INVALID,
                   "no map “lane”, only: Žluté město, alley");
}

static void same_input_gives_same_bytes(void)
{
    g_autofree char *map = write_ring("a.town.json", 2);
    g_setenv("TZ", "EAST-13", true);
    tzset();
    g_autofree char *first = pack_one(map, "first.oddpack");
    g_setenv("TZ", "WEST+11", true);
    tzset();

    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autofree char *second = test_path("second.oddpack");
    g_assert_true(odd_pack_builder_add_town(builder, "a", town, NULL));
    g_assert_true(odd_pack_builder_save(builder, second, NULL));
    assert_same_bytes(first, second);

    /* With every libzip, the high byte of the first entry's flags has no mark for UTF-8. */
    g_autofree char *bytes = test_read(first);
    g_assert_cmpint(bytes[7], ==, 0);

    g_autofree char *folder = test_path("project");
    g_assert_true(unpack(first, folder, false, NULL));
    assert_quarters(folder, NULL, 2);
    g_autofree char *third = pack_one(folder, "third.oddpack");
    assert_same_bytes(first, third);
}

static void project_keeps_its_files_and_keys(void)
{
    g_autofree char *folder = write_project();
    put("tour/manifest.json",
        "\xef\xbb\xbf{\"maps\": [{\"name\": \"a\", \"kind\": \"town\", \"title\": \"A\", "
        "\"stars\": "
        "3, \"path\": \"maps/a.town.json\"}],\r\n\"format\": \"oddtown-pack\", \"version\": 1, "
        "\"name\": \"Tour\", \"mood\": [0.125]}");
    put("tour/rules/guns.xml", "<guns/>");
    put("tour/empty.txt", "");
    put("tour/.git/config", "");
    put("tour/maps/a.town.json~", "");
    g_free(pack_one(folder, "tour/tour.oddpack"));
    g_autofree char *path = pack_one(folder, "tour/tour.oddpack");

    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddPack) pack = odd_pack_open(path, warnings, NULL);
    const char *expected[] = {"empty.txt", "manifest.json", "maps/a.town.json", "rules/guns.xml",
                              NULL};
    g_assert_cmpstrv(odd_pack_entries(pack), expected);
    g_assert_cmpuint(warnings->len, ==, 2);
    g_autoptr(GBytes) empty = odd_pack_read(pack, "empty.txt", 0, NULL);
    g_assert_cmpuint(g_bytes_get_size(empty), ==, 0);
    g_autoptr(GBytes) manifest = odd_pack_read(pack, "manifest.json", ODD_MAX_MAP_BYTES, NULL);
    g_assert_cmpstr(g_bytes_get_data(manifest, NULL), ==,
                    "{\n  \"format\": \"oddtown-pack\",\n  \"version\": 1,\n  \"name\": \"Tour\",\n"
                    "  \"maps\": [\n    {\"name\": \"a\", \"kind\": \"town\", \"path\": "
                    "\"maps/a.town.json\", \"title\": \"A\", \"stars\": 3}\n  ],\n"
                    "  \"mood\": [0.125]\n}\n");
}

static void bad_maps_are_refused(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_array_set_size(odd_town_edit_quarter(town, 1)->items, 0);
    g_autofree char *text = test_town_text(town);
    g_autofree char *unsound = test_write("bad.town.json", text);
    g_autofree char *one = write_ring("one/a.town.json", 2);
    g_autofree char *other = write_ring("other/a.town.json", 2);
    g_autofree char *path = test_write("old.oddpack", "old");
    g_autoptr(GError) error = NULL;
    assert_refused(pack_paths((char *[]){one, unsound, NULL}, path, &error), error,
                   ODD_ERROR_UNSOUND,
                   "bad.town.json: The town is not sound. It has 1 problem:\n"
                   "  rule 8, quarter 2: The quarter has no flag.");
    assert_refused(pack_paths((char *[]){one, other, NULL}, path, &error), error, ODD_ERROR_INVALID,
                   "other/a.town.json: the pack has a map called “a” already");
    assert_refused(pack_paths((char *[]){NULL}, path, &error), error, ODD_ERROR_INVALID,
                   "at least one map");
    g_autofree char *kept = test_read(path);
    g_assert_cmpstr(kept, ==, "old");
    assert_refused(odd_pack_open(path, NULL, &error), error, ODD_ERROR_SYNTAX,
                   "old.oddpack: this cannot be read as a pack");
}

static void bad_manifests_are_refused(void)
{
    static const struct {
        const char *text;
        OddErrorCode code;
        const char *cause;
    } cases[] = {
        {MANIFEST_WITH(""), ODD_ERROR_INVALID, "at least one map"},
        {MANIFEST_WITH(MAP_AT("x") ", " MAP_AT("y")), ODD_ERROR_INVALID, "two maps are called “a”"},
        {MANIFEST_WITH(MAP_AT("../a.town.json")), ODD_ERROR_INVALID, "not a plain path"},
        {MANIFEST_WITH(MAP_AT("b.town.json")), ODD_ERROR_INVALID, "no file “b.town.json”"},
        {"{\"format\": \"oddtown-pack\", \"version\": 2}", ODD_ERROR_VERSION, "manifest.json"},
    };
    g_autofree char *folder = write_project();
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        put("tour/manifest.json", cases[i].text);
        assert_refused(odd_pack_open(folder, NULL, &error), error, (int)cases[i].code,
                       cases[i].cause);
    }
}

static void zip_from_another_tool_opens(void)
{
    static const char *const prefixes[] = {"", "tour/", "./"};
    g_autofree char *path = test_path("TOUR.ODDPACK");
    for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        zip_t *zip = begin_zip(path, prefixes[i]);
        zip_text(zip, "", "__MACOSX/._manifest.json", "");
        g_assert_cmpint(zip_close(zip), ==, 0);
        assert_quarters(path, "a", 2);
    }
}

static void names_cannot_leave_the_pack(void)
{
    g_autofree char *outside = test_path("outside");
    const char *names[] = {"../outside", "maps/../../outside", outside, "..\\outside", "C:outside",
                           "maps//x",    "line\nbreak"};
    g_autofree char *path = test_path("bad.oddpack");
    g_autofree char *folder = test_path("project");
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        zip_t *zip = begin_zip(path, "");
        zip_text(zip, "", names[i], "x");
        g_assert_cmpint(zip_close(zip), ==, 0);
        assert_refused(unpack(path, folder, true, &error), error, ODD_ERROR_INVALID,
                       "not a plain path");
        assert_refused(odd_pack_builder_add_file(builder, names[i], nothing, &error), error,
                       ODD_ERROR_INVALID, "not a plain path");
    }
    g_assert_false(g_file_test(outside, G_FILE_TEST_EXISTS));

    put("outside", "secret");
    g_autofree char *project = write_project();
    g_autoptr(OddPack) pack = odd_pack_open(project, NULL, NULL);
    assert_refused(odd_pack_read(pack, "../outside", ODD_MAX_MAP_BYTES, &error), error,
                   ODD_ERROR_INVALID, "has no file");
}

static void links_are_never_followed(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *project = write_project();
    g_autofree char *good = pack_one(project, "good.oddpack");
    g_autofree char *secret = test_write("elsewhere/a.town.json", "secret");
    g_autofree char *in_project = test_path("tour/leak");
    g_assert_no_errno(symlink(secret, in_project));
    assert_refused(odd_pack_open(project, NULL, &error), error, ODD_ERROR_INVALID, "symbolic link");

    g_autofree char *bad = test_path("bad.oddpack");
    zip_t *zip = begin_zip(bad, "");
    zip_file_set_external_attributes(zip, zip_text(zip, "", "leak", secret), 0, ZIP_OPSYS_UNIX,
                                     (guint32)S_IFLNK << 16);
    g_assert_cmpint(zip_close(zip), ==, 0);
    assert_refused(odd_pack_open(bad, NULL, &error), error, ODD_ERROR_INVALID, "symbolic link");

    g_autofree char *in_target = test_path("target/maps");
    g_autofree char *target = test_path("target");
    g_assert_no_errno(symlink("../elsewhere", in_target));
    assert_refused(unpack(good, target, true, &error), error, ODD_ERROR_INVALID, "in the way");
    g_autofree char *kept = test_read(secret);
    g_assert_cmpstr(kept, ==, "secret");
}

static void unpacking_harms_no_file_unasked(void)
{
    g_autofree char *project = write_project();
    g_autofree char *path = pack_one(project, "tour.oddpack");
    g_autofree char *edited = write_ring("target/maps/a.town.json", 5);
    g_autofree char *manifest = test_path("target/manifest.json");
    g_autofree char *target = test_path("target");
    g_autoptr(GError) error = NULL;
    g_assert_false(unpack(path, target, false, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
    g_assert_false(g_file_test(manifest, G_FILE_TEST_EXISTS));
    assert_quarters(edited, NULL, 5);

    g_assert_true(unpack(path, target, true, NULL));
    assert_quarters(edited, NULL, 2);
    g_assert_true(unpack(path, target, false, NULL));
}

static void sizes_are_held_to_limits(void)
{
    g_autofree char *path = test_path("big.oddpack");
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(zip_close(begin_zip(path, "")), ==, 0);
    misstate_last_size(path, ODD_MAX_PACK_BYTES);
    assert_refused(odd_pack_open(path, NULL, &error), error, ODD_ERROR_LIMIT, "1 GB unpacked");
    misstate_last_size(path, ODD_MAX_MAP_BYTES + 1);
    assert_refused(odd_open_town(path, NULL, NULL, &error), error, ODD_ERROR_LIMIT, "256 MB");
    misstate_last_size(path, 100);
    assert_refused(odd_open_town(path, NULL, NULL, &error), error, ODD_ERROR_SYNTAX,
                   "big.oddpack/maps/a.town.json: ");
}

static void entries_are_held_to_limit(void)
{
    g_autofree char *path = test_path("many.oddpack");
    zip_t *zip = begin_zip(path, "");
    for (int count = 2; count < ODD_MAX_PACK_ENTRIES; count++) {
        g_autofree char *name = g_strdup_printf("%d", count);
        zip_text(zip, "notes/", name, "");
    }
    g_assert_cmpint(zip_close(zip), ==, 0);
    assert_quarters(path, NULL, 2);

    zip = zip_open(path, 0, NULL);
    zip_text(zip, "", "one more", "");
    g_assert_cmpint(zip_close(zip), ==, 0);
    g_autoptr(GError) error = NULL;
    assert_refused(odd_pack_open(path, NULL, &error), error, ODD_ERROR_LIMIT, "10000 entries");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/pack/maps-keep-their-names-and-order", maps_keep_their_names_and_order);
    g_test_add_func("/pack/same-input-gives-same-bytes", same_input_gives_same_bytes);
    g_test_add_func("/pack/project-keeps-its-files-and-keys", project_keeps_its_files_and_keys);
    g_test_add_func("/pack/bad-maps-are-refused", bad_maps_are_refused);
    g_test_add_func("/pack/bad-manifests-are-refused", bad_manifests_are_refused);
    g_test_add_func("/pack/zip-from-another-tool-opens", zip_from_another_tool_opens);
    g_test_add_func("/pack/names-cannot-leave-the-pack", names_cannot_leave_the_pack);
    g_test_add_func("/pack/links-are-never-followed", links_are_never_followed);
    g_test_add_func("/pack/unpacking-harms-no-file-unasked", unpacking_harms_no_file_unasked);
    g_test_add_func("/pack/sizes-are-held-to-limits", sizes_are_held_to_limits);
    g_test_add_func("/pack/entries-are-held-to-limit", entries_are_held_to_limit);
    return g_test_run();
}
