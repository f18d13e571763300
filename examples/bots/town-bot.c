/* A starter bot for the town game. It takes the nearest flag, and the boxes that lie on its way.
 * Its leader finds the way and shoots by itself.
 *
 *     cc town-bot.c -o town-bot $(pkg-config --cflags --libs json-c)
 *     oddtown-sim town.town.json --blue bot:./town-bot --yellow random --seeds 1..10 */
#include <json.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NULL if there is none, which json-c reads as zero. */
static json_object *get(json_object *object, const char *key)
{
    return json_object_object_get(object, key);
}

static double number(json_object *object, const char *key)
{
    return json_object_get_double(get(object, key));
}

static bool is(json_object *object, const char *key, const char *text)
{
    return get(object, key) && strcmp(json_object_get_string(get(object, key)), text) == 0;
}

/* In metres, less what the order is worth going out of our way for. */
static double cost(json_object *order, json_object *you)
{
    if (is(order, "order", "capture"))
        return number(order, "metres");
    if (is(order, "holds", "gun") && json_object_object_length(get(you, "bullets")) < 5)
        return number(order, "metres") - 150;
    if (is(order, "holds", "heal") && number(you, "health") < 60)
        return number(order, "metres") - 200;
    return INFINITY;
}

/* NULL while the leader has something to do. */
static json_object *choose(json_object *seen)
{
    json_object *you = get(seen, "you"), *legal = get(seen, "legal"), *best = NULL;
    if (json_object_array_length(get(you, "orders")) > 0)
        return NULL;
    for (size_t i = 0; i < json_object_array_length(legal); i++) {
        json_object *order = json_object_array_get_idx(legal, i);
        if (!best || cost(order, you) < cost(best, you))
            best = order;
    }
    return best;
}

int main(void)
{
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        json_object *seen = json_tokener_parse(line);
        if (is(seen, "type", "observation")) {
            json_object *order = choose(seen);
            printf("{\"tick\": %.0f, \"orders\": [%s], \"wait\": 30}\n", number(seen, "tick"),
                   order ? json_object_to_json_string(order) : "");
            (void)fflush(stdout);
        }
        json_object_put(seen);
    }
    free(line);
    return 0;
}
