/* Times each kind of edit as the editor makes it, from taking the draft to the end of the check
 * that follows, in processor time. */
#include "editor/document/town/commands.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/document/town/town-document.h"
#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "shared/town/check.h"
#include "tests/bench/cost.h"
#include "tests/bench/times.h"

#include <time.h>

#define TWO_FRAMES_MS 33.0

enum {
    EDITS = 300,
    MARGIN = 1000, /* between a new street and the rim, in centimetres */
};

typedef bool Edit(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random);

static OddPoint random_step(OddRandom *random, int reach)
{
    int x = odd_random_int(random, -reach, reach);
    return (OddPoint){x, odd_random_int(random, -reach, reach)};
}

static bool move_one(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random,
                     OddList list, int reach)
{
    guint index = odd_random_below(random, quarter->lists[list]->len);
    odd_selection_set(draft->selection, odd_ref_of(list, odd_quarter_object(quarter, list, index)),
                      true);
    return odd_command_move(draft, random_step(random, reach), NULL);
}

static bool move_solid(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random)
{
    return move_one(draft, quarter, random, ODD_LIST_SOLIDS, 1000);
}

static bool move_node(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random)
{
    return move_one(draft, quarter, random, ODD_LIST_NODES, 1000);
}

static bool move_street(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random)
{
    return move_one(draft, quarter, random, ODD_LIST_STREETS, 1000);
}

static bool slide_gate(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random)
{
    return move_one(draft, quarter, random, ODD_LIST_GATES, 3000);
}

static bool draw_street(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random)
{
    OddStreet street = {.width = 800, .sidewalk = 200};
    street.from.x = odd_random_int(random, MARGIN, quarter->size.x - MARGIN);
    street.from.y = odd_random_int(random, MARGIN, quarter->size.y - MARGIN);
    street.to.x = odd_random_int(random, MARGIN, quarter->size.x - MARGIN);
    street.to.y = odd_random_int(random, MARGIN, quarter->size.y - MARGIN);
    return odd_command_add(draft, ODD_LIST_STREETS, &street.object, NULL);
}

static bool resize(OddTownDraft *draft, const OddQuarter *quarter, OddRandom *random)
{
    OddPoint by = random_step(random, 4000);
    return odd_command_resize_quarter(
        draft, (OddPoint){0, 0}, (OddPoint){quarter->size.x + by.x, quarter->size.y + by.y}, NULL);
}

/* Each edit is undone before the next, so that all start from the town as generated. Returns the
 * slowest, in milliseconds. */
static double time_edits(OddDocument *document, OddChecker *checker, const char *name, Edit *edit)
{
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(double));
    OddRandom random = odd_random_stream(1, name, 0);
    while (times->len < EDITS) {
        const OddTown *town = odd_town_document_town(document);
        g_autoptr(OddQuarter) quarter =
            odd_quarter_ref(odd_town_quarter(town, odd_random_below(&random, town->quarters->len)));
        odd_document_select(document, odd_selection_new(quarter->id));
        g_array_unref(odd_checker_run(checker, odd_town_document_town(document)));

        clock_t start = clock();
        g_autoptr(OddTownDraft) draft = odd_document_draft(document);
        if (!edit(draft, quarter, &random))
            continue;
        odd_document_commit(document, g_steal_pointer(&draft));
        g_array_unref(odd_checker_run(checker, odd_town_document_town(document)));
        double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        g_array_append_val(times, ms);
        odd_document_step(document, ODD_UNDO);
    }
    g_array_sort(times, compare_times);
    double slowest = g_array_index(times, double, EDITS - 1);
    g_print("  %6.2f ms median, %6.2f ms at most  %s\n", g_array_index(times, double, EDITS / 2),
            slowest, name);
    return slowest;
}

int main(void)
{
    static const struct {
        const char *name;
        Edit *edit;
    } kinds[] = {
        {"moving a solid", move_solid},    {"moving a node", move_node},
        {"drawing a street", draw_street}, {"moving a street", move_street},
        {"sliding a gate", slide_gate},    {"resizing the quarter", resize},
    };
    static const int sizes[] = {6, 1000};
    double slowest = 0;
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        OddTownOptions options = odd_town_options_default();
        options.quarters = sizes[i];
        g_autoptr(OddDocument) document =
            odd_town_document_new(odd_town_generate(1, &options, NULL, NULL), NULL, "bench");
        g_autoptr(OddChecker) checker = odd_checker_new();
        g_print("%d quarters\n", sizes[i]);
        for (guint k = 0; k < G_N_ELEMENTS(kinds); k++)
            slowest = fmax(slowest, time_edits(document, checker, kinds[k].name, kinds[k].edit));
    }
    return meets("the slowest edit with its check, in ms", slowest, TWO_FRAMES_MS) ? 0 : 1;
}
