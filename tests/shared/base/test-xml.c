#include "shared/base/limits.h"
#include "shared/base/xml.h"
#include "tests/support/environment.h"

static xmlDoc *read_text(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return odd_xml_read(bytes, "my café.xml", "map", error);
}

static void assert_refused(const char *text, OddErrorCode code, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(text, &error));
    g_assert_error(error, ODD_ERROR, (int)code);
    assert_contains(error->message, message);
}

static void test_reading(void)
{
    g_autoptr(xmlDoc) document =
        read_text("\xef\xbb\xbf<t:map xmlns:t='urn:t' name='A &amp; &#233;' note=''>\r\n"
                  "<t:row> a<b>no</b><![CDATA[<c>]]> </t:row><other/><row/></t:map>",
                  NULL);
    const xmlNode *root = xmlDocGetRootElement(document);
    g_assert_cmpstr(odd_xml_attribute(root, "name"), ==, "A & é");
    g_assert_cmpstr(odd_xml_attribute(root, "note"), ==, "");
    g_assert_null(odd_xml_attribute(root, "size"));

    g_autoptr(GString) rows = g_string_new(NULL);
    ODD_XML_EACH (row, root, "row") {
        g_autofree char *text = odd_xml_text(row);
        g_string_append_printf(rows, "[%s]", text);
    }
    g_assert_cmpstr(rows->str, ==, "[a<c>][]");
}

static void test_places(void)
{
    assert_refused("<map>\n<a>\n</map>", ODD_ERROR_SYNTAX, "my café.xml:3: ");
    assert_refused("", ODD_ERROR_SYNTAX, "my café.xml:");
    assert_refused("<map>\xff</map>", ODD_ERROR_SYNTAX, "my café.xml:1: ");
    assert_refused("\n<html/>", ODD_ERROR_INVALID, ":2: expected <map>, but found <html>");

    g_autoptr(xmlDoc) document = read_text("<map>\n\n<row/></map>", NULL);
    const xmlNode *row = odd_xml_find(xmlDocGetRootElement(document)->children, "row");
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_xml_require_attribute(row, "id", &error));
    g_assert_cmpstr(error->message, ==, "my café.xml:3: <row> lacks the attribute “id”");
}

static void test_entities(void)
{
    assert_refused("<!DOCTYPE map [<!ENTITY a 'b'>]><map>&a;</map>", ODD_ERROR_INVALID, "entities");
    g_autofree char *other = test_write("other.txt", "text");
    g_autofree char *external =
        g_strdup_printf("<!DOCTYPE map [<!ENTITY a SYSTEM '%s'>]><map>&a;</map>", other);
    assert_refused(external, ODD_ERROR_INVALID, "entities");
}

static void test_document_type(void)
{
    g_autofree char *dtd = test_write("map.dtd", "this would not parse");
    g_autofree char *text = g_strdup_printf("<!DOCTYPE map SYSTEM '%s'><map/>", dtd);
    g_autoptr(xmlDoc) document = read_text(text, NULL);
    g_assert_nonnull(document);

    g_autofree char *needy = g_strdup_printf("<!DOCTYPE map SYSTEM '%s'><map a='x&b;'/>", dtd);
    assert_refused(needy, ODD_ERROR_SYNTAX, "'b'");
}

static void test_depth(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int depth = 0; depth < ODD_MAX_DEPTH; depth++)
        g_string_append(g_string_prepend(text, "<map>"), "</map>");
    g_autoptr(xmlDoc) deepest = read_text(text->str, NULL);
    g_assert_nonnull(deepest);
    g_string_append(g_string_prepend(text, "<map>"), "</map>");
    assert_refused(text->str, ODD_ERROR_LIMIT, "limit of 32");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/xml/reads-names-attributes-and-text", test_reading);
    g_test_add_func("/xml/errors-name-file-and-line", test_places);
    g_test_add_func("/xml/refuses-entities", test_entities);
    g_test_add_func("/xml/never-opens-a-document-type", test_document_type);
    g_test_add_func("/xml/nests-32-deep-and-no-deeper", test_depth);
    return g_test_run();
}
