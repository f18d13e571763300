#include "shared/base/embedded.h"
#include "shared/rules/rules.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

#define BOW "<gun name='bow' for='everybody' damage='9' range='30.5' interval='1'/>"
#define GUNS(elements) "<guns version='1'>\n" elements "\n</guns>"

static char *embedded_text(const char *name)
{
    g_autofree char *path = g_strconcat("rules/", name, NULL);
    g_autoptr(GBytes) bytes = odd_embedded_read(path);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Reads the embedded rules with one file replaced. */
static bool read_with(const char *name, const char *text, OddRules *rules, GError **error)
{
    g_autofree char *path = test_write(name, text);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, NULL, NULL, NULL);
    g_assert_cmpint(g_remove(path), ==, 0);
    return odd_rules_read(set, rules, NULL, error);
}

static void assert_refused(const char *name, const char *text, int line, const char *cause)
{
    OddRules rules;
    g_autoptr(GError) error = NULL;
    g_assert_false(read_with(name, text, &rules, &error));
    g_autofree char *place = g_strdup_printf("/%s:%d: ", name, line);
    assert_contains(error->message, place);
    assert_contains(error->message, cause);
}

static void test_defaults(void)
{
    OddTownRules rules = odd_town_rules_default();
    g_assert_cmpuint(rules.n_guns, ==, 5);
    g_assert_cmpint(odd_town_rules_find_gun(&rules, "bow"), ==, -1);
    const OddGunType *ak47 = &rules.guns[odd_town_rules_find_gun(&rules, "ak47")];
    g_assert_cmpint(ak47->availability, ==, ODD_FOR_BOXES);
    g_assert_cmpint(ak47->damage, ==, 30);
    g_assert_cmpint(ak47->bullets, ==, 70);
    g_assert_cmpint(ak47->pellets, ==, 1);
    g_assert_cmpfloat(ak47->interval, ==, 0.13);
    g_assert_cmpfloat(rules.capture_time, ==, 5);
    g_assert_cmpfloat(rules.run_speed, ==, 6.1);
    for (OddLevel level = 1; level < ODD_N_LEVELS; level++) {
        g_assert_cmpfloat(rules.levels[level].skill.aim, <, rules.levels[level - 1].skill.aim);
        g_assert_cmpint(rules.levels[level].budget, >, rules.levels[level - 1].budget);
    }
}

static void test_as_saved(void)
{
    test_enter_comma_locale();
    OddRules rules;
    g_assert_true(read_with("guns.xml",
                            "\xef\xbb\xbf<guns version=\"1\">\r\n<!-- mine -->\r\n"
                            "<gun range=' 30.5 '\r\n\tname='łuk' for='everybody' damage='9' "
                            "interval='1'></gun>\r\n</guns>",
                            &rules, NULL));
    test_leave_comma_locale();
    g_assert_cmpuint(rules.town.n_guns, ==, 1);
    g_assert_cmpstr(rules.town.guns[0].name, ==, "łuk");
    g_assert_cmpfloat(rules.town.guns[0].range, ==, 30.5);
    g_assert_cmpint(rules.town.guns[0].bullets, ==, 0);
}

static void test_mistaken_files(void)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"", 1, "XML"},
        {GUNS("<gun"), 3, "well-formed"},
        {"<content version='1'/>", 1, "expected <guns>"},
        {"<guns/>", 1, "lacks the attribute “version”"},
        {"<guns version='2' lasers='yes'/>", 1, "newer Oddtown"},
        {GUNS(BOW "\n" BOW), 3, "line 2 has a <gun> called “bow” already"},
        {GUNS(BOW "\n<sword/>"), 3, "no element <sword>, only: gun"},
        {GUNS(BOW "oops"), 1, "may not hold text"},
        {GUNS("<gun name='a'>\n<damage>5</damage></gun>"), 3, "<damage> may not be inside <gun>"},
        {GUNS("<gun name=''/>"), 2, "1 to 64 characters"},
        {GUNS("<gun name='a'\nfor='all'\ndamage='1'\n/>"), 3, "“all” is not one of"},
        {GUNS("<gun name='a'\nranje='1'\ndamage='1'\n/>"), 3, "no attribute “ranje”"},
        {GUNS(""), 1, "nobody is ever unarmed"},
        {GUNS("<gun name='a' for='everybody' damage='9' range='3' interval='1' bullets='5'/>"), 1,
         "nobody is ever unarmed"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused("guns.xml", cases[i].text, cases[i].line, cases[i].cause);

    g_autoptr(GString) many = g_string_new("<guns version='1'>");
    for (int i = 0; i <= ODD_MAX_GUNS; i++)
        g_string_append_printf(
            many, "\n<gun name='%d' for='boxes' damage='1' range='1' interval='1'/>", i);
    assert_refused("guns.xml", g_string_append(many, "</guns>")->str, 18, "limit of 16");
}

static int line_of(const char *text, const char *part)
{
    const char *found = strstr(text, part);
    g_assert_nonnull(found);
    int line = 1;
    for (const char *c = text; c < found; c++)
        line += *c == '\n';
    return line;
}

static void test_mistaken_values(void)
{
    static const struct {
        const char *file, *right, *wrong, *cause;
        const char *blamed; /* the text on the line to blame, if that is another */
    } cases[] = {
        {"guns.xml", "damage=\"40\"", "damage='0'", "damage: “0” is not a whole number from 1"},
        {"guns.xml", "damage=\"40\"", "damage='4.5'", "“4.5” is not a whole number"},
        {"guns.xml", "damage=\"40\"", "", "lacks the attribute “damage”"},
        {"guns.xml", "damage=\"40\"", "damage='4' damage='5'", "damage"},
        {"guns.xml", "bullets=\"21\"", "bullets='0'", "bullets: “0”"},
        {"guns.xml", "range=\"80\"", "range='NaN'", "range: “NaN”"},
        {"guns.xml", "range=\"80\"", "range='inf'", "range: “inf”"},
        {"guns.xml", "range=\"80\"", "range='-80'", "range: “-80”"},
        {"town-rules.xml", "\"6.1\"", "'6,1'", "with a dot for decimals"},
        {"town-rules.xml", "\"6.1\"", "'21'", "run-speed: “21”"},
        {"town-rules.xml", "\"6.1\"", "'1'", "“walk-speed” may not be more than “run-speed”"},
        {"town-rules.xml", "most-heal=\"99\"", "most-heal='9'", "“least-heal” may not be more"},
        {"town-rules.xml", "<skill name=\"hard\"", "<skill name='tough'", "“tough” is not one of"},
        {"town-rules.xml", "<skill name=\"hard\"", "<skill name='easy'", "called “easy” already"},
        {"town-rules.xml", "</town-rules>", "<match/></town-rules>", "has a <match> already"},
        {"town-rules.xml", "<match time-limit=\"1800\"/>", "", "lacks a <match>", "<town-rules"},
        {"content.xml", "sound=\"thud\"", "sound='thump'", "“thump” is not one of"},
        {"content.xml", "model=\"shop\"", "model='castle'", "“castle” is not one of"},
        {"content.xml", "<cue name=\"step\"", "<gun name='boot' title='Boot' model='none'",
         "lacks a <cue> called “step”", "<content"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *original = embedded_text(cases[i].file);
        g_autoptr(GString) text = g_string_new(original);
        g_string_replace(text, cases[i].right, cases[i].wrong, 1);
        int line = line_of(original, cases[i].blamed ? cases[i].blamed : cases[i].right);
        assert_refused(cases[i].file, text->str, line, cases[i].cause);
    }
}

static OddPack *pack_with(OddPackBuilder *builder, const char *name)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autofree char *path = test_path(name);
    g_assert_true(odd_pack_builder_add_town(builder, "ring", town, NULL));
    g_assert_true(odd_pack_builder_save(builder, path, NULL));
    return odd_pack_open(path, NULL, NULL);
}

static void test_precedence(void)
{
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autoptr(GBytes) packed = g_bytes_new_static("packed", 6);
    odd_pack_builder_add_file(builder, "rules/guns.xml", packed, NULL);
    odd_pack_builder_add_file(builder, "rules/content.xml", packed, NULL);
    g_autoptr(OddPack) pack = pack_with(builder, "a.oddpack");
    g_autofree char *guns = test_write("mod/guns.xml", GUNS(BOW));
    g_free(test_write("mod/gun.xml", ""));
    g_free(test_write("mod/notes.txt", ""));
    g_autofree char *folder = g_path_get_dirname(guns);

    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, pack, warnings, NULL);
    g_assert_cmpstr(odd_rule_set_file(set, "guns.xml")->source, ==, guns);
    assert_contains(odd_rule_set_file(set, "content.xml")->source, "a.oddpack/rules/content.xml");
    g_assert_true(g_bytes_equal(odd_rule_set_file(set, "content.xml")->text, packed));
    g_assert_cmpint(odd_rule_set_file(set, "town-rules.xml")->origin, ==, ODD_RULES_EMBEDDED);
    g_assert_cmpuint(warnings->len, ==, 1);
    assert_contains((char *)warnings->pdata[0], "gun.xml");

    g_autoptr(OddPackBuilder) carrier = odd_pack_builder_new(NULL);
    g_assert_true(odd_rule_set_add_to_pack(set, carrier, NULL));
    g_autoptr(OddPack) complete = pack_with(carrier, "b.oddpack");
    g_autoptr(OddRuleSet) carried = odd_rule_set_open(NULL, complete, NULL, NULL);
    for (const char *const *name =
             (const char *const[]){"guns.xml", "town-rules.xml", "content.xml", NULL};
         *name; name++) {
        const OddRuleFile *file = odd_rule_set_file(carried, *name);
        g_assert_cmpint(file->origin, ==, ODD_RULES_FROM_PACK);
        g_assert_true(g_bytes_equal(file->text, odd_rule_set_file(set, *name)->text));
    }
}

static void test_gun_content(void)
{
    OddContent content = odd_content_default();
    OddGunContent sniper = odd_content_gun(&content, "sniper-rifle");
    g_assert_cmpstr(sniper.title, ==, "Sniper rifle");
    g_assert_cmpint(sniper.model, ==, ODD_HELD_LONG_RIFLE);
    g_assert_cmpint(sniper.shot.clip, ==, ODD_CLIP_LONG_RIFLE);
    g_assert_cmpint(content.cues[ODD_CUE_DEFEAT].clip, ==, ODD_CLIP_LAMENT);
    OddGunContent bow = odd_content_gun(&content, "bow");
    g_assert_cmpstr(bow.title, ==, "bow");
    g_assert_cmpint(bow.model, ==, ODD_HELD_PISTOL);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/rules/the-defaults-are-the-designed-game", test_defaults);
    g_test_add_func("/rules/a-file-reads-as-people-save-it", test_as_saved);
    g_test_add_func("/rules/a-misshapen-file-gets-its-line-and-cause", test_mistaken_files);
    g_test_add_func("/rules/a-wrong-value-gets-its-line-and-cause", test_mistaken_values);
    g_test_add_func("/rules/folder-beats-pack-beats-embedded-and-all-are-carried", test_precedence);
    g_test_add_func("/rules/content/every-gun-has-a-title-and-a-model", test_gun_content);
    return g_test_run();
}
