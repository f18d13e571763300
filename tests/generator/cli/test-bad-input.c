/* Files that are too large or wrong are refused by name, with little memory and on a full disk. */
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define MAP "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
#define TOWN_START "{\"format\": \"oddtown-town\", \"version\": 1, \"properties\": {\"a\": "
#define NO_ROOM "needs more memory than"

/* A small cap lets small files reach it. */
enum {
    GIGABYTE = 1024,
    SMALL_CAP = 256,
};

static bool can_cap_memory(void)
{
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("ASan needs more address space than any cap allows");
    return false;
#else
    return true;
#endif
}

static void run_capped(int megabytes, const char *arguments, int status, const char *complaint)
{
    g_autofree char *script =
        g_strdup_printf("ulimit -v %d; exec \"$program\" %s", megabytes << 10, arguments);
    g_free(shell_output(script, status, complaint));
}

static void put_repeated(const char *name, const char *start, const char *part, int count,
                         const char *end)
{
    g_autoptr(GString) text = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append(text, part);
    put_file(name, g_string_append(text, end)->str);
}

static void test_sizes(void)
{
    if (!can_cap_memory())
        return;
    shell_succeeds("truncate -s 257M a.town.json a.tmx a.graphml");
    run_capped(GIGABYTE, "info a.town.json", 1, "a.town.json: the file is larger than the limit");
    run_capped(GIGABYTE, "info a.tmx", 1, "a.tmx: the file is larger than the limit of 256 MB");
    run_capped(GIGABYTE, "generate town --seed 1 --graph a.graphml -o b.town.json", 1, "256 MB");
    put_repeated("a.tmx", MAP, "<layer width='4096' height='4096'/>", 5, "</map>");
    run_capped(GIGABYTE, "info a.tmx", 1, "past the limit of 64 million cells");
}

static void test_no_room(void)
{
    static const struct {
        const char *name, *start, *part;
        int count;
        const char *end;
    } files[] = {
        {"nodes.tmx", MAP, "<a/>", 3000000, "</map>"},
        {"comments.tmx", MAP, "<!---->", 2000000, "</map>"},
        {"objects.tmx", MAP "<objectgroup>", "<object/>", 500000, "</objectgroup></map>"},
        {"no-ids.tmx", MAP "<objectgroup>", "<object/>", 700000, "</objectgroup></map>"},
        {"points.tmx", MAP "<objectgroup><object><polyline points='", "1,1 ", 5000000,
         "'/></object></objectgroup></map>"},
        {"heirs.tmx", MAP "<objectgroup>", "<object template='long.tx'/>", 1000,
         "</objectgroup></map>"},
        {"text.town.json", TOWN_START "\"", "sixteen letters ", 2500000, "\"}}"},
    };
    if (!can_cap_memory())
        return;
    put_repeated("long.tx", "<template><object><polyline points='", "1,1 ", 20000,
                 "'/></object></template>");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        put_repeated(files[i].name, files[i].start, files[i].part, files[i].count, files[i].end);
        g_autofree char *arguments = g_strconcat("info ", files[i].name, NULL);
        run_capped(SMALL_CAP, arguments, 1, NO_ROOM);
    }
}

static void test_no_room_to_save(void)
{
    if (!can_cap_memory())
        return;
    put_repeated("a.tmx", MAP, "<a/>", 650000, "</map>");
    run_capped(SMALL_CAP, "info a.tmx", 0, NULL);
    run_capped(SMALL_CAP, "convert a.tmx -o b.tmx", 1, NO_ROOM " the program’s limit of 256 MB");
    shell_succeeds("test \"$(ls)\" = a.tmx");
}

static void test_work_past_a_limit(void)
{
    program_fails("generate town --seed 1 --quarters 4096 --quarter-size 2000x2000 -o a.town.json",
                  1, "limit of 256 MB for a map");
    if (!can_cap_memory())
        return;
    run_capped(GIGABYTE, "generate town --seed 1 --quarters 4096 --quarter-size 2000x2000 --json",
               1, NO_ROOM " the program’s limit of 1024 MB");
    program_succeeds("generate town --seed 1 --quarters 500 -o a.town.json");
    run_capped(SMALL_CAP, "render a.town.json -o a.svg", 1, "a.svg: this " NO_ROOM);
    shell_succeeds("test \"$(ls)\" = a.town.json");
}

static void test_threads(void)
{
    if (!can_cap_memory())
        return;
    run_capped(
        GIGABYTE,
        "generate town --seed 1 --quarters 130 --quarter-size 60x60 --jobs 130 -o a.town.json", 0,
        NULL);
}

static void test_attributes(void)
{
    put_repeated("a.tmx", MAP "<a", " b='>'", 257, "/></map>");
    program_fails("info a.tmx", 1, "a.tmx: an element is past the limit of 256 attributes");
    put_repeated("a.tmx", MAP "<a b='", "\"=\"", 300, "'/><!-- it's --></map>");
    program_prints("info a.tmx --json", "\"lanes\"");
}

static void test_object_sizes(void)
{
    static const char *const sizes[] = {"8,5", "NaN", "inf", "1e999"};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        put_repeated("a.tmx", MAP "<objectgroup>\n<object type='tower' height='", sizes[i], 1,
                     "'/></objectgroup></map>");
        program_fails("validate a.tmx", 1, "a.tmx:2: in <object>, height is");
    }
}

static void test_only_pictures(void)
{
    put_file("diary", "Dear diary");
    put_file("maps/a.tmx", MAP "<imagelayer><image source='../diary'/></imagelayer></map>");
    program_fails("pack maps/a.tmx -o a.oddpack", 1, "diary: this is not an image");
}

/* The limit on a file's size stands in for a full disk. */
static void test_broken_saves(void)
{
    static const char *const saves[][2] = {
        {"convert a.town.json -o", "old.town.json"},
        {"generate lanes --seed 1 --size 24x16 --lanes 1 -o", "old.tmx"},
        {"pack a.town.json -o", "old.oddpack"},
    };
    g_autoptr(OddTown) town = test_ring(4, 40);
    put_town("a.town.json", town);
    for (size_t i = 0; i < G_N_ELEMENTS(saves); i++) {
        g_autofree char *script = g_strdup_printf(
            "file=%s; save=\"$program %s $file\"; $save; echo >>$file; cp $file whole\n"
            "(ulimit -f 1; $save) || s=$?\n"
            "cmp $file whole; test \"$(ls $file*)\" = $file; exit $s",
            saves[i][1], saves[i][0]);
        g_free(shell_output(script, 1, "was not written: File too large"));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/cli/bad-input/limits-hold-under-a-memory-cap", test_sizes);
    g_test_add_func("/cli/bad-input/what-the-memory-cannot-hold-is-refused", test_no_room);
    g_test_add_func("/cli/bad-input/so-is-a-save-that-it-cannot-hold", test_no_room_to_save);
    g_test_add_func("/cli/bad-input/work-past-a-limit-is-refused", test_work_past_a_limit);
    g_test_add_func("/cli/bad-input/threads-fit-under-a-memory-cap", test_threads);
    g_test_add_func("/cli/bad-input/attributes-are-held-to-a-limit", test_attributes);
    g_test_add_func("/cli/bad-input/an-objects-size-is-finite-and-not-negative", test_object_sizes);
    g_test_add_func("/cli/bad-input/a-map-packs-no-other-file-as-an-image", test_only_pictures);
    g_test_add_func("/cli/bad-input/a-full-disk-leaves-the-old-file", test_broken_saves);
    return g_test_run();
}
