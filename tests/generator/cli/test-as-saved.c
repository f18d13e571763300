/* Files as people save them give what clean ones do. */
#include "shared/base/file.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define FOLDER "Příliš žluťoučký/"
#define RING                                                                                       \
    "<graphml>\n <graph>\n  <node id='Café'/><node id='b'/>\n"                                    \
    "  <edge source='Café' target='b'/>\n </graph>\n</graphml>\n"

/* With a byte-order mark, CRLF and tabs. */
static void put_as_notepad(const char *name, const char *clean)
{
    g_autoptr(GString) text = g_string_new(clean);
    g_string_replace(text, "\n ", "\n\t", 0);
    g_string_replace(text, "\n", "\r\n", 0);
    put_file(name, g_string_prepend(text, "\xef\xbb\xbf")->str);
}

static void copy_as_notepad(const char *from, const char *to)
{
    g_autofree char *text = get_file(from);
    put_as_notepad(to, text);
}

static void put_ring(const char *name)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    put_town(name, town);
}

static void assert_maps_read_alike(void)
{
    put_ring("a.town.json");
    copy_as_notepad("a.town.json", FOLDER "é.TOWN.JSON");
    program_succeeds("convert '" FOLDER "é.TOWN.JSON' -o '" FOLDER "B.TOWN.JSON'");
    g_assert_true(files_equal("a.town.json", FOLDER "B.TOWN.JSON"));

    program_succeeds("generate lanes --seed ž --lanes 1 --size 24x16 -o '" FOLDER "a.tmx'");
    copy_as_notepad(FOLDER "a.tmx", FOLDER "é.TMX");
    program_succeeds("convert '" FOLDER "é.TMX' -o '" FOLDER "B.TMX'");
    g_assert_true(files_equal(FOLDER "a.tmx", FOLDER "B.TMX"));
    program_prints("validate '" FOLDER "é.TMX'", FOLDER "é.TMX ");

    put_file("a.graphml", RING);
    put_as_notepad(FOLDER "é.GRAPHML", RING);
    program_succeeds("generate town --seed 1 --graph a.graphml -o a.town.json");
    program_succeeds("generate town --seed 1 --graph '" FOLDER "é.GRAPHML' -o b.town.json");
    g_assert_true(files_equal("a.town.json", "b.town.json"));
}

static void test_maps(void)
{
    g_setenv("LC_ALL", "C", true);
    assert_maps_read_alike();
    test_enter_comma_locale();
    assert_maps_read_alike();
    test_leave_comma_locale();
}

static void test_rule_endings(void)
{
    put_ring("a.town.json");
    put_town_rules((const char *const[]){"health=\"40\"", "health=\"41\"", NULL});
    copy_as_notepad("rules/town-rules.xml", FOLDER "town-rules.XML");
    program_succeeds("pack a.town.json --rules '" FOLDER "' -o a.oddpack");
    program_succeeds("unpack a.oddpack -o project");
    g_assert_true(files_equal(FOLDER "town-rules.XML", "project/rules/town-rules.xml"));

    shell_succeeds("mv project/rules/town-rules.xml project/rules/town-rules.XML;"
                   "\"$program\" pack project -o b.oddpack; cmp a.oddpack b.oddpack");

    put_file("rules/town-rules.XML", "<other/>");
    program_fails("validate a.town.json --rules rules", 1, "are one rule file");
}

static void test_zipped_again(void)
{
    put_ring("Náměstí 1.town.json");
    program_succeeds("pack 'Náměstí 1.town.json' -o a.oddpack");
    program_succeeds("unpack a.oddpack -o '" FOLDER "tour'");
    put_file("__MACOSX/tour/._manifest.json", "");
    put_file(FOLDER "tour/.DS_Store", "");
    shell_succeeds("top=$PWD; zip -qr deep.zip '" FOLDER "' __MACOSX;"
                   "cd '" FOLDER "'; LC_ALL=C zip -qr \"$top/wrapped.ODDPACK\" tour;"
                   "cd tour; zip -qr \"$top/plain.oddpack\" .; cd \"$top\";"
                   "for zip in deep.zip wrapped.ODDPACK plain.oddpack; do"
                   "  \"$program\" pack $zip -o b.oddpack; cmp a.oddpack b.oddpack;"
                   "done");

    shell_succeeds("cd '" FOLDER "'; cp -r tour other; zip -qr ../two.zip tour other");
    program_fails("info two.zip", 1, "two.zip: the zip holds two packs");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/cli/as-saved/a-rule-files-ending-may-be-in-capitals", test_rule_endings);
    g_test_add_func("/cli/as-saved/a-pack-zipped-again-is-the-same-pack", test_zipped_again);
    g_test_add_func("/cli/as-saved/maps-and-graphs-read-alike-in-any-locale", test_maps);
    return g_test_run();
}
