#include "runtime/play/shelf.h"

#include "runtime/games/games.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/play/presentation.h"
#include "shared/base/i18n.h"
#include "shared/base/json-reader.h"
#include "shared/base/memory.h"
#include "shared/base/parse.h"

/* A worker's own copy of what is asked for. */
typedef struct {
    char *path, *map; /* NULL for a random map */
    const char *rules;
    guint64 seed;
    OddMapKind kind;
    OddTownOptions town;
    int lanes;
    GPtrArray *warnings;
} Order;

static void free_order(void *data)
{
    Order *order = data;
    g_free(order->path);
    g_free(order->map);
    g_ptr_array_unref(order->warnings);
    g_free(order);
}

static OddArena *make_lane_arena(const Order *order, GError **error)
{
    OddLaneOptions options = odd_lane_options_default();
    options.lanes = order->lanes;
    for (int axis = 0; axis < 2; axis++)
        options.size[axis] = MAX(options.size[axis], odd_lane_least_size(options.lanes)[axis]);
    OddTmx *map = odd_lane_map_generate(order->seed, &options, error);
    g_autofree char *name = g_strdup_printf("lanes-%" G_GUINT64_FORMAT, order->seed);
    return map ? odd_lane_game_arena(map, name, order->rules, order->warnings, error) : NULL;
}

static OddArena *make_arena(const Order *order, GCancellable *cancellable, GError **error)
{
    if (order->path)
        return odd_arena_open(odd_games, &(OddArenaSource){order->path, order->map, order->rules},
                              order->warnings, error);
    if (order->kind == ODD_MAP_LANES)
        return make_lane_arena(order, error);
    g_autoptr(OddTown) town = odd_town_generate(
        order->seed, &order->town, &(OddGenerateControl){.cancellable = cancellable}, error);
    return town ? odd_town_game_arena(town, order->rules, order->warnings, error) : NULL;
}

static void work(GTask *task, void *source, void *order, GCancellable *cancellable)
{
    odd_memory_guard_thread();
    GError *error = NULL;
    OddArena *arena = make_arena(order, cancellable, &error);
    if (arena)
        g_task_return_pointer(task, arena, (GDestroyNotify)odd_arena_unref);
    else
        g_task_return_error(task, error);
}

static void take_answer(GObject *source, GAsyncResult *result, void *data)
{
    OddShelf *shelf = data;
    g_clear_object(&shelf->loading);
    if (shelf->asked_again) {
        shelf->asked_again = false;
        odd_shelf_choose(shelf, shelf->chosen);
        return;
    }
    const Order *order = g_task_get_task_data(G_TASK(result));
    for (guint i = 0; i < order->warnings->len; i++)
        g_printerr(_("%s: warning: %s\n"), g_get_prgname(), (char *)order->warnings->pdata[i]);
    g_clear_pointer(&shelf->arena, odd_arena_unref);
    g_clear_error(&shelf->fault);
    shelf->arena = g_task_propagate_pointer(G_TASK(result), &shelf->fault);
    g_strfreev(shelf->personas);
    shelf->personas =
        shelf->arena ? odd_personas(shelf->arena->rules, shelf->arena->game->kind) : NULL;
    shelf->answers++;
}

void odd_shelf_choose(OddShelf *shelf, int map)
{
    shelf->chosen = map;
    /* One worker at a time, however fast a slider is dragged. */
    if (shelf->loading) {
        shelf->asked_again = true;
        g_cancellable_cancel(shelf->loading);
        return;
    }
    Order *order = g_new(Order, 1);
    *order = (Order){
        .rules = shelf->rules,
        .seed = odd_parse_seed(shelf->seed->str),
        .kind = shelf->kind,
        .town = shelf->town,
        .lanes = shelf->lanes,
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    if (map != ODD_RANDOM_MAP) {
        order->path = g_strdup(shelf->path);
        order->map = g_strdup(odd_shelf_map(shelf, map)->name);
    }
    shelf->loading = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, shelf->loading, take_answer, shelf);
    g_task_set_task_data(task, order, free_order);
    g_task_run_in_thread(task, work);
}

bool odd_shelf_wait(OddShelf *shelf, GError **error)
{
    while (shelf->loading)
        g_main_context_iteration(NULL, TRUE);
    if (shelf->fault)
        g_propagate_error(error, g_error_copy(shelf->fault));
    return !shelf->fault;
}

OddShelf *odd_shelf_new(const char *rules, guint64 seed)
{
    OddShelf *shelf = g_new(OddShelf, 1);
    *shelf = (OddShelf){
        .rules = rules,
        .chosen = ODD_RANDOM_MAP,
        .seed = g_string_new(NULL),
        .kind = ODD_MAP_TOWN,
        .town = odd_town_options_default(),
        .lanes = odd_lane_options_default().lanes,
    };
    g_string_printf(shelf->seed, "%" G_GUINT64_FORMAT, seed);
    return shelf;
}

void odd_shelf_free(OddShelf *shelf)
{
    shelf->asked_again = false;
    g_cancellable_cancel(shelf->loading);
    odd_shelf_wait(shelf, NULL);
    g_clear_pointer(&shelf->arena, odd_arena_unref);
    g_clear_error(&shelf->fault);
    g_clear_pointer(&shelf->pack, odd_pack_free);
    g_strfreev(shelf->titles);
    g_strfreev(shelf->personas);
    g_string_free(shelf->seed, TRUE);
    g_free(shelf->path);
    g_free(shelf);
}

bool odd_shelf_open(OddShelf *shelf, const char *path, const char *map, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, error);
    const OddPackMap *found = pack ? odd_pack_find_map(pack, map, error) : NULL;
    if (!found)
        return false;
    g_clear_pointer(&shelf->pack, odd_pack_free);
    g_clear_pointer(&shelf->titles, g_strfreev);
    shelf->pack = g_steal_pointer(&pack);
    g_free(shelf->path);
    shelf->path = g_strdup(path);
    odd_shelf_choose(shelf, (int)(found - odd_shelf_map(shelf, 0)));
    return true;
}

int odd_shelf_count(const OddShelf *shelf)
{
    return shelf->pack ? (int)odd_pack_manifest(shelf->pack)->maps->len : 0;
}

const OddPackMap *odd_shelf_map(const OddShelf *shelf, int map)
{
    if (map == ODD_RANDOM_MAP)
        return NULL;
    return &g_array_index(odd_pack_manifest(shelf->pack)->maps, OddPackMap, map);
}

/* Reads no further than the name. NULL for a damaged file, whose card tells the fault. */
static char *read_town_name(OddPack *pack, const OddPackMap *map)
{
    g_autoptr(GBytes) text = odd_pack_read(pack, map->path, ODD_MAX_MAP_BYTES, NULL);
    if (!text)
        return NULL;
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, map->path, NULL);
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        if (g_str_equal(key, "name")) {
            const char *name = odd_json_read_string(reader);
            return *name ? g_strdup(name) : NULL;
        }
        odd_json_skip(reader);
    }
    return NULL;
}

static char *read_title(OddPack *pack, const OddPackMap *map)
{
    if (map->title)
        return g_strdup(odd_pack_text(map->title));
    char *name = map->kind == ODD_MAP_TOWN ? read_town_name(pack, map) : NULL;
    return name ? name : g_strdup(map->name);
}

const char *const *odd_shelf_titles(OddShelf *shelf)
{
    if (!shelf->titles) {
        shelf->titles = g_new0(char *, odd_shelf_count(shelf) + 1);
        for (int i = 0; i < odd_shelf_count(shelf); i++)
            shelf->titles[i] = read_title(shelf->pack, odd_shelf_map(shelf, i));
    }
    return (const char *const *)shelf->titles;
}

const char *odd_shelf_title(const OddShelf *shelf)
{
    const OddPackMap *map = odd_shelf_map(shelf, shelf->chosen);
    if (map && map->title)
        return odd_pack_text(map->title);
    if (shelf->arena && !shelf->loading)
        return odd_arena_title(shelf->arena);
    return map ? map->name : NULL;
}
