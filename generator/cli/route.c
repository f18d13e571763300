/* oddtown route */
#include "shared/town/route.h"
#include "generator/cli/map.h"
#include "shared/base/file.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    DECIMALS = 3
};

typedef struct {
    OddWaypoint ends[2];
} Query;

typedef struct {
    const OddOpenMap *map;
    const OddRouter *router;
    GArray *queries;
} Asking;

static bool read_id(const char *text, OddId *id)
{
    guint64 number = 0;
    bool ok = g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT32, &number, NULL);
    *id = (OddId)number;
    return ok;
}

static bool read_end(const Asking *asking, const char *text, OddWaypoint *end, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    OddId quarter;
    OddId node;
    if (g_strv_length(parts) != 2 || !read_id(parts[0], &quarter) || !read_id(parts[1], &node))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("“%s” is not a quarter's id and a node's, such as 1:20"), text);
    if (odd_town_find_quarter(asking->map->town, quarter) < 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: there is no quarter %d"),
                        asking->map->file, quarter);
    return odd_router_find_waypoint(asking->router, quarter, node, end) ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: quarter %d has no node %d"), asking->map->file,
                    quarter, node);
}

static bool add_query(Asking *asking, char **ends, GError **error)
{
    if (g_strv_length(ends) != 2)
        return odd_fail(error, ODD_ERROR_USAGE, _("a route needs two ends, such as 1:20 2:31"));
    Query query;
    if (!read_end(asking, ends[0], &query.ends[0], error) ||
        !read_end(asking, ends[1], &query.ends[1], error))
        return false;
    g_array_append_val(asking->queries, query);
    return true;
}

/* A blank line asks nothing. */
static bool add_line(Asking *asking, const char *line, gsize length, GError **error)
{
    g_autofree char *text = g_utf8_make_valid(line, (gssize)length);
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r", -1);
    g_autoptr(GPtrArray) ends = g_ptr_array_new_null_terminated(2, NULL, true);
    for (char **word = words; *word; word++) {
        if (**word)
            g_ptr_array_add(ends, *word);
    }
    return ends->len == 0 || add_query(asking, (char **)ends->pdata, error);
}

static bool add_batch(Asking *asking, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    if (!bytes)
        return false;
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    gsize at = strlen(BYTE_ORDER_MARK);
    if (size < at || memcmp(text, BYTE_ORDER_MARK, at) != 0)
        at = 0;
    for (guint line = 1; at < size; line++) {
        const char *end = memchr(text + at, '\n', size - at);
        gsize length = end ? (gsize)(end - text) - at : size - at;
        g_autoptr(GError) fault = NULL;
        if (!add_line(asking, text + at, length, &fault))
            return odd_fail(error, ODD_ERROR_INVALID, "%s:%u: %s", path, line, fault->message);
        at += length + 1;
    }
    return true;
}

static void print_json(const OddTown *town, double length, const GArray *steps)
{
    g_autoptr(GString) out = g_string_new(NULL);
    odd_json_open(out, '{');
    odd_json_number_member(out, "length", length, DECIMALS);
    odd_json_open_member(out, "nodes", '[');
    ODD_EACH (const OddRouteStep, step, steps) {
        const OddQuarter *quarter = odd_town_quarter(town, step->quarter);
        odd_json_open(out, '[');
        odd_json_int(out, quarter->id);
        odd_json_int(out, g_array_index(quarter->nodes, OddNode, step->node).id);
        odd_json_close(out, ']');
    }
    odd_json_close(out, ']');
    odd_json_open_member(out, "links", '[');
    ODD_EACH (const OddRouteStep, step, steps) {
        if (step->link)
            odd_json_int(out, step->link);
    }
    odd_json_close(out, ']');
    odd_json_close(out, '}');
    g_print("%s\n", out->str);
}

/* Scripts read this, so it is alike in every locale. */
static void print_length(double length)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_print("%s\n",
            isfinite(length) ? g_ascii_formatd(digits, sizeof digits, "%.3f", length) : "none");
}

static void answer(const Asking *asking, bool json)
{
    g_autoptr(OddRouteSearch) search = odd_route_search_new(asking->router);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(OddRouteStep));
    ODD_EACH (const Query, query, asking->queries) {
        double length = odd_route_find(search, query->ends[0], query->ends[1], json ? steps : NULL);
        if (json)
            print_json(asking->map->town, length, steps);
        else
            print_length(length);
    }
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_autofree char *batch = NULL;
    g_autofree char *name = NULL;
    gboolean json = false;
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("batch", &batch, N_("FILE"),
                        N_("Read one “Q:N Q:N” a line from this file")),
        ODD_MAP_OPTION(&name),
        ODD_FLAG_OPTION("json", &json, N_("Print each route's nodes and links too, as JSON")),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_subcommand_parse(command, options, arguments, error))
        return false;
    char **ends = *arguments + 1;
    if (batch && odd_path_is_dash(batch) && odd_path_is_dash((*arguments)[0]))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("The map and --batch cannot both be standard input"));
    if (!odd_exclude_options("--batch", batch, "Q:N", ends[0], error))
        return false;
    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    if (map && !map->town)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s is a lane map, and only a town has routes. “oddtown info” gives the "
                          "lengths of its lanes."),
                        map->file);
    if (!map || !odd_town_require_references(map->town, map->file, error))
        return false;

    g_autoptr(OddRouter) router = odd_router_new(map->town, NULL);
    g_autoptr(GArray) queries = g_array_new(false, false, sizeof(Query));
    Asking asking = {map, router, queries};
    if (!(batch ? add_batch(&asking, batch, error) : add_query(&asking, ends, error)))
        return false;
    answer(&asking, json);
    return true;
}

const OddSubcommand odd_route_command = {
    "route",
    N_("MAP [Q:N Q:N]"),
    N_("Print the shortest route from node N of quarter Q to another, in metres"),
    1,
    3,
    run,
};
