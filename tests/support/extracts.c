#include "tests/support/extracts.h"

#include "shared/base/random.h"

#define METRES_A_LONGITUDE 111319.49
#define METRES_A_LATITUDE 110574.28

TestExtract *test_extract_new(double width, double height)
{
    return g_memdup2(&(TestExtract){g_ptr_array_new_with_free_func(g_free), {width, height}, 0, 1},
                     sizeof(TestExtract));
}

void test_extract_free(TestExtract *extract)
{
    g_ptr_array_unref(extract->lines);
    g_free(extract);
}

static void add_degrees(GString *text, const TestExtract *extract, const char *prefix, OddVec at)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(
        text, " %slat='%s'", prefix,
        g_ascii_formatd(number, sizeof number, "%.7f", -at.y / METRES_A_LATITUDE));
    g_string_append_printf(
        text, " %slon='%s'", prefix,
        g_ascii_formatd(number, sizeof number, "%.7f",
                        remainder(extract->longitude + at.x / METRES_A_LONGITUDE, 360)));
}

/* Frees `body`, which closes the opening tag. */
static gint64 add_element(TestExtract *extract, const char *type, GString *body, const char *tags)
{
    g_auto(GStrv) pairs = g_strsplit(tags, "|", -1);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) halves = g_strsplit(*pair, "=", 2);
        g_autofree char *tag =
            g_markup_printf_escaped("<tag k='%s' v='%s'/>", halves[0], halves[1]);
        g_string_append(body, tag);
    }
    g_ptr_array_add(extract->lines,
                    g_strdup_printf("<%s id='%" G_GINT64_FORMAT "' version='1'%s</%s>", type,
                                    extract->next_id, body->str, type));
    g_string_free(body, true);
    return extract->next_id++;
}

gint64 test_node(TestExtract *extract, OddVec at, const char *tags)
{
    GString *body = g_string_new(NULL);
    add_degrees(body, extract, "", at);
    return add_element(extract, "node", g_string_append(body, ">"), tags);
}

gint64 test_way(TestExtract *extract, const char *points, const char *tags)
{
    g_auto(GStrv) words = g_strsplit(points, " ", -1);
    GString *body = g_string_new(">");
    gint64 first = extract->next_id;
    for (char **word = words; *word; word++) {
        char *rest;
        double x = g_ascii_strtod(*word, &rest);
        gint64 id = first;
        if (**word == '?')
            id = extract->next_id++;
        else if (word == words || word[1] || !g_str_equal(*word, *words))
            id = test_node(extract, odd_vec(x, g_ascii_strtod(rest + 1, NULL)), "");
        g_string_append_printf(body, "<nd ref='%" G_GINT64_FORMAT "'/>", id);
    }
    return add_element(extract, "way", body, tags);
}

static void add_point(GString *points, OddVec at)
{
    char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(points, "%s%s,%s", points->len ? " " : "",
                           g_ascii_dtostr(x, sizeof x, at.x), g_ascii_dtostr(y, sizeof y, at.y));
}

gint64 test_rectangle(TestExtract *extract, OddBox box, const char *tags)
{
    OddVec corners[4];
    odd_box_corners(&box, corners);
    g_autoptr(GString) points = g_string_new(NULL);
    for (guint i = 0; i <= 4; i++)
        add_point(points, corners[i % 4]);
    return test_way(extract, points->str, tags);
}

gint64 test_multipolygon(TestExtract *extract, const char *tags, const char *members, ...)
{
    va_list values;
    va_start(values, members);
    g_autofree char *list = g_strdup_vprintf(members, values);
    va_end(values);
    g_auto(GStrv) words = g_strsplit(list, " ", -1);
    GString *body = g_string_new("><tag k='type' v='multipolygon'/>");
    for (char **word = words; *word; word += 2)
        g_string_append_printf(body, "<member type='way' role='%s' ref='%s'/>",
                               **word == '-' ? "" : *word, word[1]);
    return add_element(extract, "relation", body, tags);
}

char *test_extract_text(const TestExtract *extract)
{
    GString *text = g_string_new("<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n");
    if (extract->size.x > 0) {
        add_degrees(g_string_append(text, " <bounds"), extract, "min", odd_vec(0, extract->size.y));
        add_degrees(text, extract, "max", odd_vec(extract->size.x, 0));
        g_string_append(text, "/>\n");
    }
    for (guint i = 0; i < extract->lines->len; i++)
        g_string_append_printf(text, " %s\n", (const char *)extract->lines->pdata[i]);
    return g_string_free(g_string_append(text, "</osm>\n"), false);
}

static OddVec any_place(OddRandom *random, OddVec size)
{
    double x = odd_random_real(random, -20, size.x + 20);
    return odd_vec(x, odd_random_real(random, -20, size.y + 20));
}

static void add_wanderer(TestExtract *extract, OddRandom *random, const char *tags)
{
    g_autoptr(GString) points = g_string_new(NULL);
    OddVec at = any_place(random, extract->size);
    double azimuth = odd_random_real(random, 0, 360);
    for (guint i = 0; i < 7; i++) {
        add_point(points, at);
        azimuth += odd_random_real(random, -30, 30);
        at = odd_vec_step(at, odd_direction(azimuth), odd_random_real(random, 5, 60));
    }
    test_way(extract, points->str, tags);
}

static void add_patch(TestExtract *extract, OddRandom *random, double most, const char *tags)
{
    OddVec at = any_place(random, extract->size);
    double width = odd_random_real(random, 3, most);
    double depth = odd_random_real(random, 3, most);
    test_rectangle(extract, odd_box(at, odd_vec(width, depth), odd_random_real(random, 0, 360)),
                   tags);
}

TestExtract *test_jumble(guint64 seed, double width, double height)
{
    static const char *const lines[] = {"highway=residential|name=Mill Lane",
                                        "highway=primary|name=High Street",
                                        "highway=footway",
                                        "highway=service",
                                        "highway=pedestrian|name=The Walk",
                                        "barrier=wall",
                                        "barrier=fence",
                                        "waterway=stream"};
    static const char *const grounds[] = {"natural=water", "leisure=park|name=The Green",
                                          "amenity=parking", "natural=wood"};
    static const char *const buildings[] = {"building=yes", "building=house",
                                            "building=apartments|building:levels=5",
                                            "building=yes|height=9|roof:shape=gabled"};
    TestExtract *extract = test_extract_new(width, height);
    OddRandom random = odd_random_stream(seed, "jumble", 0);
    guint hectares = (guint)ceil(width * height / 1e4);
    for (guint i = 0; i < 3 * hectares; i++)
        add_wanderer(extract, &random, lines[i % G_N_ELEMENTS(lines)]);
    for (guint i = 0; i < hectares; i++)
        add_patch(extract, &random, 70, grounds[i % G_N_ELEMENTS(grounds)]);
    for (guint i = 0; i < 15 * hectares; i++) {
        add_patch(extract, &random, 28, buildings[i % G_N_ELEMENTS(buildings)]);
        test_node(extract, any_place(&random, extract->size),
                  i % 3 ? "natural=tree" : "amenity=bench");
    }
    return extract;
}
