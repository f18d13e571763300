/* A starter bot for the lane game. It builds up its income, and then strengthens its units.
 *
 *     cc lanes-bot.c -o lanes-bot $(pkg-config --cflags --libs json-c)
 *     oddtown-sim map.tmx --blue bot:./lanes-bot --yellow random --seeds 1..10 */
#include <json.h>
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

/* How much we want it, for what it costs. */
static double worth(json_object *offer, json_object *you)
{
    if (is(offer, "buy", "income"))
        return number(you, "income_level") < 4 ? 10 : 0;
    if (is(offer, "buy", "damage") || is(offer, "buy", "hit_points") ||
        is(offer, "buy", "spawn_time"))
        return 100 / number(offer, "price");
    return 0;
}

/* NULL while we save for it. */
static json_object *choose(json_object *seen)
{
    json_object *you = get(seen, "you"), *offers = get(seen, "offers"), *best = NULL;
    for (size_t i = 0; i < json_object_array_length(offers); i++) {
        json_object *offer = json_object_array_get_idx(offers, i);
        if (!best || worth(offer, you) > worth(best, you))
            best = offer;
    }
    return number(best, "price") <= number(you, "money") ? best : NULL;
}

int main(void)
{
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        json_object *seen = json_tokener_parse(line);
        if (is(seen, "type", "observation")) {
            json_object *order = choose(seen);
            printf("{\"tick\": %.0f, \"orders\": [%s], \"wait\": 120}\n", number(seen, "tick"),
                   order ? json_object_to_json_string(order) : "");
            (void)fflush(stdout);
        }
        json_object_put(seen);
    }
    free(line);
    return 0;
}
