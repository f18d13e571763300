/* A form edits a rule file or a style in place, and says where its mistakes are. */
#include "editor/document/forms/form-document.h"
#include "editor/document/forms/form-problems.h"
#include "editor/document/rule-files.h"
#include "shared/base/embedded.h"
#include "tests/support/environment.h"

#define BOM "\xef\xbb\xbf"
#define AGENT "agents/balanced.json"
#define STYLE ODD_STYLE_FILE

static const char *const files[] = {
    "guns.xml",        "town-rules.xml", "content.xml", "units.json",
    "lane-rules.json", "upgrades.json",  AGENT,         STYLE,
};

/* With each of the NULL-terminated `changes` replaced by the one after it. */
static GString *built_in(const char *file, const char *const *changes)
{
    g_autoptr(GBytes) bytes = g_str_equal(file, STYLE) ? odd_embedded_read("styles/harbour.json")
                                                       : odd_rule_file_default(file);
    GString *text =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    for (; changes && *changes; changes += 2)
        g_assert_cmpuint(g_string_replace(text, changes[0], changes[1], 1), ==, 1);
    return text;
}

static OddDocument *open_text(const char *file, const GString *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    return odd_form_document_new(file, bytes, NULL, file);
}

static void edit(OddDocument *document, OddFormEdit kind, const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    void *draft = odd_document_draft(document);
    odd_form_command(draft, &odd_form_document_host, kind, path, text, &error);
    g_assert_no_error(error);
    odd_document_commit(document, draft);
}

static void assert_text(OddDocument *document, const GString *expected)
{
    GBytes *bytes = odd_form_document_content(document)->text;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_cmpstr(text, ==, expected->str);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected->str,
                    expected->len);
}

static GArray *problems_of(OddDocument *document)
{
    return odd_document_draft_type(document)->check(odd_form_document_content(document), NULL,
                                                    NULL);
}

/* Edits */

typedef struct {
    const char *claim, *file;
    OddFormEdit edit;
    const char *path, *text;
    const char *result[5]; /* changes that make the expected file of the one before */
    const char *start[5];  /* changes that make that of the built-in one */
} EditCase;

#define PISTOL                                                                                     \
    "<gun name=\"pistol\" for=\"guards\" damage=\"40\" range=\"100\" interval=\"0.6\" "            \
    "bullets=\"21\"/>"
#define FISTS "<gun name=\"fists\" for=\"everybody\" damage=\"5\" range=\"0.5\" interval=\"0.8\"/>"

static const EditCase edit_cases[] = {
    {"an-attribute-changes-alone",
     "guns.xml",
     ODD_FORM_SET,
     "gun/1/damage",
     "41",
     {"damage=\"40\"", "damage=\"41\""}},
    {"a-number-keeps-its-column",
     "upgrades.json",
     ODD_FORM_SET,
     "income/step",
     " .5",
     {"0.3,  \"price\": 130", "0.5,  \"price\": 130"}},
    {"a-level-is-found-by-its-name",
     "town-rules.xml",
     ODD_FORM_SET,
     "skill/hard/aim",
     "2",
     {"aim=\"1.3\"", "aim=\"2\""}},
    {"an-optional-value-goes-in-its-place",
     "guns.xml",
     ODD_FORM_SET,
     "gun/0/pellets",
     "2",
     {"\"0.8\"/>", "\"0.8\" pellets=\"2\"/>"}},
    {"an-emptied-value-is-left-out",
     "guns.xml",
     ODD_FORM_SET,
     "gun/1/bullets",
     "",
     {" bullets=\"21\"", ""}},
    {"single-quotes-stay",
     "guns.xml",
     ODD_FORM_SET,
     "gun/1/name",
     "a'b",
     {"'pistol'", "'a&apos;b'"},
     {"\"pistol\"", "'pistol'"}},
    {"a-quoted-number-is-mended",
     "units.json",
     ODD_FORM_SET,
     "units/1/price",
     "250",
     {"\"250\"", "250"},
     {"250", "\"250\""}},
    {"xml-is-escaped",
     "content.xml",
     ODD_FORM_SET,
     "gun/0/title",
     "<\"Ž&",
     {"\"Fists\"", "\"&lt;&quot;Ž&amp;\""}},
    {"json-is-escaped",
     "units.json",
     ODD_FORM_SET,
     "units/1/name",
     "\"Ž\\",
     {"\"Tank\"", "\"\\\"Ž\\\\\""}},
    {"a-range-on-several-lines-stays-so",
     STYLE,
     ODD_FORM_SET,
     "block",
     "30, 60",
     {"58\n", "60\n"},
     {"[30, 58]", "[\n30.0,\n58\n]"}},
    {"a-new-key-gets-a-line",
     STYLE,
     ODD_FORM_SET,
     "moats",
     "0.5",
     {"\"coasts\": 1,\n", "\"coasts\": 1,\n  \"moats\": 0.5,\n"}},
    {"a-copy-gets-a-name",
     "guns.xml",
     ODD_FORM_DUPLICATE,
     "gun/0",
     NULL,
     {FISTS "\n", FISTS "\n  <gun name=\"fists-2\" for=\"everybody\" damage=\"5\" range=\"0.5\" "
                        "interval=\"0.8\"/>\n"}},
    {"a-comment-moves-with-its-line",
     "guns.xml",
     ODD_FORM_MOVE_UP,
     "gun/1",
     NULL,
     {FISTS " <!-- weak -->\n  " PISTOL, PISTOL "\n  " FISTS " <!-- weak -->"},
     {FISTS, FISTS " <!-- weak -->"}},
    {"an-element-goes-with-its-line",
     "guns.xml",
     ODD_FORM_REMOVE,
     "gun/1",
     NULL,
     {"  " PISTOL "\n", ""}},
    {"the-first-of-its-kind-goes-last",
     "content.xml",
     ODD_FORM_ADD,
     "figure",
     NULL,
     {"model=\"shop\"/>\n",
      "model=\"shop\"/>\n  <figure name=\"walker\" model=\"figure.glb\"/>\n"}},
    {"a-new-factor-is-for-a-class",
     "units.json",
     ODD_FORM_ADD,
     "units/1/against",
     NULL,
     {"\"building\": 2}", "\"building\": 2, \"air\": 1}"}},
    {"a-first-member-goes-with-its-comma",
     "units.json",
     ODD_FORM_REMOVE,
     "units/1/against/0",
     NULL,
     {"\"light\": 2.2, ", ""}},
    {"an-optional-map-goes-with-its-last-entry",
     "units.json",
     ODD_FORM_REMOVE,
     "units/0/against/0",
     NULL,
     {",\n     \"against\": {\"siege\": 1.5}", ""}},
    {"a-key-is-renamed",
     AGENT,
     ODD_FORM_RENAME,
     "sets/defenders/0",
     "frail",
     {"\"weak\":", "\"frail\":"}},
    {"a-reset-keeps-unknown-keys",
     "upgrades.json",
     ODD_FORM_RESET,
     "income",
     NULL,
     {"999", "130"},
     {"130", "999, \"note\": \"mine\""}},
    {"a-missing-element-is-put-back",
     "town-rules.xml",
     ODD_FORM_RESET,
     "search/easy",
     NULL,
     {"  <search name=\"normal\"", "  <search name=\"easy\" depth=\"2\" budget=\"300\" "
                                   "interval=\"12\"/>\n  <search name=\"normal\""},
     {"  <search name=\"easy\" depth=\"2\" budget=\"300\" interval=\"12\"/>\n", ""}},
};

/* As Notepad would save it. */
static void spoil(GString *text)
{
    g_string_truncate(text, text->len - 1);
    g_string_replace(text, "\n", "\r\n", 0);
    g_string_prepend(text, BOM);
}

static void edit_changes_just_this(const void *data)
{
    const EditCase *test = data;
    for (int is_spoilt = 0; is_spoilt < 2; is_spoilt++) {
        g_autoptr(GString) before = built_in(test->file, test->start);
        g_autoptr(GString) after = g_string_new(before->str);
        for (const char *const *change = test->result; *change; change += 2)
            g_assert_cmpuint(g_string_replace(after, change[0], change[1], 1), ==, 1);
        if (is_spoilt) {
            spoil(before);
            spoil(after);
        }
        g_autoptr(OddDocument) document = open_text(test->file, before);
        edit(document, test->edit, test->path, test->text);
        assert_text(document, after);
        odd_document_step(document, ODD_UNDO);
        assert_text(document, before);
    }
}

static void newer_key_raises_the_version(void)
{
    g_autoptr(GString) text = g_string_new(
        "{\"format\": \"oddtown-style\", \"version\": 1, \"name\": \"a\", \"rivers\": \"many\"}");
    g_autoptr(OddDocument) document = open_text(STYLE, text);
    edit(document, ODD_FORM_SET, "moats", "1");
    g_string_assign(text, "{\"format\": \"oddtown-style\", \"version\": 2, \"name\": \"a\", "
                          "\"moats\": 1, \"v1-rivers\": \"many\"}");
    assert_text(document, text);
}

static GString *encoded(const char *encoding, const char *const *changes)
{
    g_autoptr(GString) text = built_in("guns.xml", changes);
    bool is_wide = g_str_has_prefix(encoding, "UTF-16");
    g_string_replace(text, "UTF-8", is_wide ? "UTF-16" : encoding, 1);
    g_string_replace(text, "The guns", "Thé guns", 1);
    g_string_prepend(text, is_wide ? BOM : "");
    gsize size = 0;
    g_autofree char *data = g_convert(text->str, -1, encoding, "UTF-8", NULL, &size, NULL);
    return g_string_new_len(data, (gssize)size);
}

static void encoding_is_kept(void)
{
    static const char *const encodings[] = {"ISO-8859-1", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autoptr(GString) before = encoded(encodings[i], NULL);
        g_autoptr(GString) after =
            encoded(encodings[i], (const char *[]){"ak47", "lu&#269;", NULL});
        g_autoptr(OddDocument) document = open_text("guns.xml", before);
        edit(document, ODD_FORM_RENAME, "gun/3", "luč");
        assert_text(document, after);
    }
}

/* Random edits */

static void list_items(const OddFormItem *item, GPtrArray *items)
{
    g_ptr_array_add(items, (void *)item);
    for (guint i = 0; i < item->children->len; i++)
        list_items(odd_form_child(item, i), items);
}

static const char *random_text(const OddFormItem *item, OddFormEdit kind, GRand *random)
{
    if (kind == ODD_FORM_SET && item->field->optional && g_rand_boolean(random))
        return "";
    if (kind == ODD_FORM_RENAME || !odd_field_is_numeric(item->field))
        return "ž <\"";
    return item->field->fields || item->field->type == ODD_FIELD_RANGE ? "4, 5" : "7";
}

static void make_random_edit(OddDocument *document, GRand *random)
{
    g_autoptr(OddForm) form = odd_form_document_host.open(odd_form_document_content(document));
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    list_items(form->root, items);
    for (int tries = 0; tries < 200; tries++) {
        OddFormEdit kind = g_rand_int_range(random, 0, ODD_N_FORM_EDITS);
        const OddFormItem *item = items->pdata[g_rand_int_range(random, 1, (int)items->len)];
        if (odd_form_can(item, kind) && (kind != ODD_FORM_SET || tries > 20)) {
            edit(document, kind, item->path, random_text(item, kind, random));
            return;
        }
    }
}

static void list_values(const OddFormItem *item, GString *out)
{
    if (item->value && !(item->field->unique && !item->parent->parent) &&
        !odd_form_values_equal(item->field, item->value, NULL))
        g_string_append_printf(out, "%s %s %s\n", item->path, item->key ? item->key : "",
                               item->value);
    for (guint i = 0; i < item->children->len; i++)
        list_values(odd_form_child(item, i), out);
}

static GString *values_of(OddDocument *document)
{
    g_autoptr(OddForm) form = odd_form_document_host.open(odd_form_document_content(document));
    GString *values = g_string_new(NULL);
    list_values(form->root, values);
    return values;
}

static void random_edits_can_be_reset_and_undone(const void *file)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) original = built_in(file, NULL);
    spoil(original);
    g_autoptr(OddDocument) document = open_text(file, original);
    g_autoptr(GString) usual = values_of(document);
    for (int i = 0; i < 60; i++)
        make_random_edit(document, random);
    g_autoptr(GString) edited = values_of(document);
    g_assert_cmpstr(edited->str, !=, usual->str);

    g_autoptr(OddForm) form = odd_form_document_host.open(odd_form_document_content(document));
    for (guint i = 0; i < form->root->children->len; i++)
        if (odd_form_can(odd_form_child(form->root, i), ODD_FORM_RESET))
            edit(document, ODD_FORM_RESET, odd_form_child(form->root, i)->path, NULL);
    g_autoptr(GString) reset = values_of(document);
    g_assert_cmpstr(reset->str, ==, usual->str);
    while (odd_document_step(document, ODD_UNDO))
        continue;
    assert_text(document, original);
}

/* Problems */

static void built_in_file_has_help_and_no_problem(const void *file)
{
    g_autoptr(GString) text = built_in(file, NULL);
    spoil(text);
    g_autoptr(OddDocument) document = open_text(file, text);
    g_autoptr(GArray) problems = problems_of(document);
    g_assert_cmpuint(problems->len, ==, 0);
    g_autoptr(OddForm) form = odd_form_document_host.open(odd_form_document_content(document));
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    list_items(form->root, items);
    for (guint i = 1; i < items->len; i++) {
        const OddFormItem *item = items->pdata[i];
        g_assert_true(item->field != &odd_unknown_field);
        g_assert_true(!item->field->key || item->field->help);
        g_assert_cmpint(odd_form_state(item), ==, ODD_FORM_USUAL);
    }
}

typedef struct {
    const char *claim, *file;
    const char *changes[7];
    const char *expected; /* a line for each problem */
} ProblemCase;

static const ProblemCase problem_cases[] = {
    {"each-bad-attribute",
     "guns.xml",
     {"\"40\"", "\"0\"", "\"25\"", "\"2,5\""},
     "gun/1/damage “0” is not a whole number from 1 to 100000.\n"
     "gun/2/range “2,5” is not a number from 0.01 to 2000, with a dot for decimals.\n"},
    {"each-bad-json-value",
     STYLE,
     {"[30, 58]", "[58, 30]", "\"#c9c2ae\"", "7"},
     "block The lower number must come first.\n"
     "colours/ground Text in double quotes is expected here.\n"},
    {"a-missing-key",
     "units.json",
     {"\"price\": 250,", ""},
     "units/1/price The file lacks this.\n"},
    {"no-unknown-json-key", "units.json", {"\"price\": 250,", "\"price\": 250, \"//\": [1],"}, ""},
    {"an-unknown-attribute",
     "guns.xml",
     {"<gun ", "<gun colour=\"red\" "},
     "gun/0/8 The game refuses a file that has this.\n"},
    {"a-repeated-id",
     "units.json",
     {"\"id\": \"flak\"", "\"id\": \"tank\""},
     "units/2/id There is a unit “tank” already.\n"},
    {"a-repeated-name",
     "guns.xml",
     {"\"ak47\"", "\"pistol\""},
     "gun/3/name Line 15 has a <gun> called “pistol” already.\n"},
    {"values-out-of-order",
     "town-rules.xml",
     {"\"1.25\"", "\"7\""},
     "people/walk-speed “walk-speed” may not be more than “run-speed”.\n"},
    {"an-unknown-class",
     "units.json",
     {"\"light\": 2.2", "\"sea\": 2.2"},
     "units/1/against/0 “sea” is neither “building” nor the class of a unit.\n"},
    {"a-missing-sound",
     "content.xml",
     {"sound=\"tick\"", "sound=\"a.ogg\""},
     "cue/hit-scored/sound The rules folder has no file “a.ogg”.\n"},
    {"a-bad-rule",
     AGENT,
     {"\"lane\": [", "\"lane\": [\"when\", "},
     "rules/lane/0 The rule has “when” where it needs one of: if.\n"},
    {"a-syntax-mistake",
     "upgrades.json",
     {"130,", "130"},
     " upgrades.json:3:61: income.price: a comma or a closing bracket is missing\n"},
};

static void problem_points_at_its_field(const void *data)
{
    const ProblemCase *test = data;
    g_autoptr(GString) text = built_in(test->file, test->changes);
    spoil(text);
    g_autoptr(OddDocument) document = open_text(test->file, text);
    g_autoptr(GArray) problems = problems_of(document);
    g_autoptr(GString) lines = g_string_new(NULL);
    ODD_EACH (const OddFormProblem, problem, problems)
        g_string_append_printf(lines, "%s %s\n", problem->path, problem->message);
    g_assert_cmpstr(lines->str, ==, test->expected);
}

static void bad_edits_are_refused(void)
{
    static const char *const cases[][5] = {
        {"upgrades.json", "130,", "130", "5", "upgrades.json:3:"},
        {"upgrades.json", "130,", "130,", "1,5", "“1,5” is not a number"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text =
            built_in(cases[i][0], (const char *[]){cases[i][1], cases[i][2], NULL});
        g_autoptr(OddDocument) document = open_text(cases[i][0], text);
        g_autoptr(GError) error = NULL;
        void *draft = odd_document_draft(document);
        g_assert_false(odd_form_command(draft, &odd_form_document_host, ODD_FORM_SET,
                                        "income/price", cases[i][3], &error));
        assert_contains(error->message, cases[i][4]);
        odd_document_commit(document, draft);
        assert_text(document, text);
    }
}

static void differences_are_marked(void)
{
    g_autoptr(GString) text =
        built_in("guns.xml",
                 (const char *[]){"\"40\"", "\"41\"", "\"100\"", "\"1e2\"", "ak47", "bow", NULL});
    g_autoptr(OddDocument) document = open_text("guns.xml", text);
    g_autoptr(OddForm) form = odd_form_document_host.open(odd_form_document_content(document));
    g_assert_cmpint(odd_form_state(odd_form_find(form, "gun/1/damage")), ==, ODD_FORM_CHANGED);
    g_assert_cmpint(odd_form_state(odd_form_find(form, "gun/1/range")), ==, ODD_FORM_USUAL);
    g_assert_cmpint(odd_form_state(odd_form_find(form, "gun/1")), ==, ODD_FORM_CHANGED);
    g_assert_cmpint(odd_form_state(odd_form_find(form, "gun/2")), ==, ODD_FORM_USUAL);
    g_assert_cmpint(odd_form_state(odd_form_find(form, "gun/3")), ==, ODD_FORM_ADDED);
}

static void add_case(const char *group, const char *claim, const void *data, GTestDataFunc test)
{
    g_autofree char *path = g_strconcat("/forms/", group, "/", claim, NULL);
    g_test_add_data_func(path, data, test);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(edit_cases); i++)
        add_case("edit", edit_cases[i].claim, &edit_cases[i], edit_changes_just_this);
    for (size_t i = 0; i < G_N_ELEMENTS(problem_cases); i++)
        add_case("points-at", problem_cases[i].claim, &problem_cases[i],
                 problem_points_at_its_field);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        add_case("has-help-and-no-problem", files[i], files[i],
                 built_in_file_has_help_and_no_problem);
        add_case("random-edits-can-be-reset-and-undone", files[i], files[i],
                 random_edits_can_be_reset_and_undone);
    }
    g_test_add_func("/forms/a-newer-key-raises-the-version", newer_key_raises_the_version);
    g_test_add_func("/forms/an-xml-file-keeps-its-encoding", encoding_is_kept);
    g_test_add_func("/forms/a-bad-edit-changes-nothing", bad_edits_are_refused);
    g_test_add_func("/forms/differences-from-the-built-in-file-are-marked", differences_are_marked);
    return g_test_run();
}
