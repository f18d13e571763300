/* oddtown info */
#include "generator/cli/info.h"

#include "shared/base/terminal.h"
#include "shared/lanes/info.h"
#include "shared/town/info.h"

enum {
    LABEL_COLUMNS = 16
};

static void add_row(GString *out, const char *label, const char *format, ...) G_GNUC_PRINTF(3, 4);

static void add_row(GString *out, const char *label, const char *format, ...)
{
    int padding = MAX(LABEL_COLUMNS - (int)g_utf8_strlen(label, -1), 1);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *shown = odd_printable_name(value);
    g_string_append_printf(out, "%s%*s%s\n", label, padding, "", shown);
}

static void add_links_row(GString *out, const char *label, int links)
{
    if (links < 0)
        add_row(out, label, "%s", _("not connected"));
    else
        add_row(out, label, P_("%d link", "%d links", links), links);
}

static void add_start_row(GString *out, const char *label, const OddTown *town,
                          const OddTownInfo *info, OddSide side)
{
    int index = odd_town_find_quarter(town, info->starts[side]);
    const char *name = index < 0 ? _("missing") : odd_town_quarter(town, index)->name;
    if (isfinite(info->mean_route[side]))
        add_row(out, label, _("%s (%d), on average %.0f m from the other flags"), name,
                info->starts[side], info->mean_route[side]);
    else
        add_row(out, label, _("%s (%d), cut off from a flag"), name, info->starts[side]);
}

static void add_counts_row(GString *out, const char *label, const GArray *counts)
{
    g_autoptr(GString) list = g_string_new(NULL);
    ODD_EACH (const OddQuarterCount, count, counts)
        g_string_append_printf(list, "%s%s %u", list->len ? ", " : "", count->name,
                               count->quarters);
    if (list->len)
        add_row(out, label, "%s", list->str);
}

static void write_town_table(GString *out, const OddTown *town, const OddTownInfo *info)
{
    add_row(out, _("Town"), "%s", info->name);
    if (info->credit)
        add_row(out, _("Credit"), "%s", info->credit);
    if (info->has_seed)
        add_row(out, _("Seed"), "%" G_GUINT64_FORMAT, info->seed);
    add_row(out, _("Quarters"), "%u", info->quarters);
    add_counts_row(out, _("Styles"), info->styles);
    add_counts_row(out, _("Patterns"), info->patterns);
    add_row(out, _("Links"), "%u", info->links);
    add_row(out, _("Mirror links"), "%u", info->mirrors);
    add_row(out, _("Doors"), "%u", info->doors);
    add_row(out, _("Orientable"), "%s", info->orientable ? _("yes") : _("no"));
    add_row(out, _("Degrees"), _("%u to %u, on average %.2f"), info->min_degree, info->max_degree,
            info->mean_degree);
    add_links_row(out, _("Diameter"), info->diameter);
    add_row(out, _("Area"), _("%.1f ha"), info->area / 1e4);
    add_row(out, _("Streets"), _("%.2f km"), info->street_length / 1e3);
    if (info->water_area > 0) {
        add_row(out, _("Water"), _("%.1f%% of the area"), 100 * info->water_area / info->area);
        add_row(out, _("Bridges"), "%u", info->bridges);
    }
    add_row(out, _("Buildings"), "%u", info->buildings);
    add_row(out, _("Built on"), _("%.1f%% of the area"), 100 * info->building_area / info->area);
    add_row(out, _("Gun boxes"), "%u", info->gun_boxes);
    add_row(out, _("Heal boxes"), "%u", info->heal_boxes);
    add_row(out, _("Path nodes"), "%u", info->objects[ODD_LIST_NODES]);
    add_start_row(out, _("Blue start"), town, info, ODD_BLUE);
    add_start_row(out, _("Yellow start"), town, info, ODD_YELLOW);
    add_links_row(out, _("Starts apart"), info->start_distance);
}

static void describe_town(GString *out, const OddTown *town, bool json)
{
    g_autoptr(OddTownInfo) info = odd_town_info_new(town);
    if (json)
        odd_town_info_write_json(out, info);
    else
        write_town_table(out, town, info);
}

static void add_lane_rows(GString *out, const OddLaneInfo *lane)
{
    add_row(out, _("Lane"),
            P_("“%s”, %.0f pixels with %u turn", "“%s”, %.0f pixels with %u turns", lane->turns),
            lane->name, lane->length, lane->turns);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        add_row(out, side == ODD_BLUE ? _("  Blue") : _("  Yellow"),
                P_("%s, %u tower", "%s, %u towers", lane->towers[side]),
                lane->units[side] ? lane->units[side] : _("no units"), lane->towers[side]);
}

static void write_lanes_table(GString *out, const OddLaneMapInfo *info)
{
    add_row(out, _("Lane map"),
            info->infinite ? _("infinite, with %d × %d tiles of %.0f × %.0f pixels in use")
                           : _("%d × %d tiles of %.0f × %.0f pixels"),
            info->size[0], info->size[1], info->layout->tile.x, info->layout->tile.y);
    if (info->has_seed)
        add_row(out, _("Seed"), "%" G_GUINT64_FORMAT, info->seed);
    add_row(out, _("Tilesets"), "%u", info->tilesets);
    add_row(out, _("Layers"), "%u", info->layers);
    add_row(out, _("Objects"), "%u", info->objects);
    add_row(out, _("Bases"), "%u", info->buildings[ODD_BASE]);
    add_row(out, _("Factories"), "%u", info->buildings[ODD_FACTORY]);
    add_row(out, _("Towers"), "%u", info->buildings[ODD_TOWER]);
    add_row(out, _("Symmetric"), "%s", info->symmetric ? _("yes") : _("no"));
    add_row(out, _("Lanes"), "%u", info->lanes->len);
    ODD_EACH (const OddLaneInfo, lane, info->lanes)
        add_lane_rows(out, lane);
}

static void describe_lanes(GString *out, const OddTmx *map, bool json)
{
    g_autoptr(OddLaneMapInfo) info = odd_lane_map_info_new(map);
    (json ? odd_lane_map_info_write_json : write_lanes_table)(out, info);
}

char *odd_describe_map(const OddOpenMap *map, bool json)
{
    GString *out = g_string_new(NULL);
    if (map->name && !json)
        add_row(out, _("Map"), "%s", map->name);
    if (map->town)
        describe_town(out, map->town, json);
    else
        describe_lanes(out, map->tmx, json);
    if (map->name && json)
        odd_add_map_name(out, map->name);
    if (json)
        g_string_append_c(out, '\n');
    return g_string_free(out, false);
}

typedef struct {
    gboolean json;
    guint printed;
} Listing;

static void print_map(const OddOpenMap *map, void *data)
{
    Listing *listing = data;
    g_autofree char *text = odd_describe_map(map, listing->json);
    g_print("%s%s", listing->printed++ && !listing->json ? "\n" : "", text);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    Listing listing = {0};
    g_autofree char *name = NULL;
    const GOptionEntry options[] = {
        ODD_MAP_OPTION(&name),
        ODD_FLAG_OPTION("json", &listing.json, N_("Print a line of JSON for each map")),
        G_OPTION_ENTRY_NULL,
    };
    return odd_subcommand_parse(command, options, arguments, error) &&
           odd_map_visit((*arguments)[0], name, print_map, &listing, error);
}

const OddSubcommand odd_info_command = {
    "info", N_("MAP|PACK"), N_("Print a map's figures"), 1, 1, run,
};
