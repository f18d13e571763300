#include "shared/town/problem-words.h"

#include "shared/base/i18n.h"
#include "shared/town/known-properties.h"
#include "shared/town/look.h"

static const char *const looks[ODD_N_LOOKS] = {
    [ODD_LOOK_TOWER] = N_("a tower"),
    [ODD_LOOK_OFFICE] = N_("an office"),
    [ODD_LOOK_SHOP] = N_("a shop"),
    [ODD_LOOK_TOWNHOUSE] = N_("a townhouse"),
    [ODD_LOOK_HOUSE] = N_("a house"),
    [ODD_LOOK_VILLA] = N_("a villa"),
    [ODD_LOOK_WAREHOUSE] = N_("a warehouse"),
    [ODD_LOOK_FACTORY] = N_("a factory"),
    [ODD_LOOK_NAVE] = N_("a nave"),
    [ODD_LOOK_PAVILION] = N_("a pavilion"),
    [ODD_LOOK_GABLED] = N_("a gabled house"),
    [ODD_LOOK_APARTMENTS] = N_("a block of flats"),
    [ODD_LOOK_CLOCK_TOWER] = N_("the clock tower"),
    [ODD_LOOK_SPIRE] = N_("the spire"),
    [ODD_LOOK_CHURCH] = N_("the church"),
    [ODD_LOOK_WATER_TOWER] = N_("the water tower"),
    [ODD_LOOK_CHIMNEY] = N_("a chimney"),
    [ODD_LOOK_WINDMILL] = N_("the windmill"),
    [ODD_LOOK_OBELISK] = N_("the obelisk"),
    [ODD_LOOK_FOUNTAIN] = N_("the fountain"),
    [ODD_LOOK_STATUE] = N_("the statue"),
    [ODD_LOOK_LIGHTHOUSE] = N_("the lighthouse"),
    [ODD_LOOK_TREE] = N_("a tree"),
    [ODD_LOOK_PINE] = N_("a pine"),
    [ODD_LOOK_BUSH] = N_("a bush"),
    [ODD_LOOK_HEDGE] = N_("a hedge"),
    [ODD_LOOK_LAMP] = N_("a lamp"),
    [ODD_LOOK_BENCH] = N_("a bench"),
    [ODD_LOOK_BIN] = N_("a bin"),
    [ODD_LOOK_HYDRANT] = N_("a hydrant"),
    [ODD_LOOK_CRATE] = N_("a crate"),
    [ODD_LOOK_BARREL] = N_("a barrel"),
    [ODD_LOOK_CONTAINER] = N_("a container"),
    [ODD_LOOK_PLANTER] = N_("a planter"),
    [ODD_LOOK_BOAT] = N_("a boat"),
    [ODD_LOOK_BOLLARD] = N_("a bollard"),
    [ODD_LOOK_STALL] = N_("a market stall"),
    [ODD_LOOK_WELL] = N_("a well"),
    [ODD_LOOK_CRANE] = N_("a crane"),
    [ODD_LOOK_TOWN_WALL] = N_("the town wall"),
    [ODD_LOOK_WALL_TOWER] = N_("a wall tower"),
    [ODD_LOOK_WALL] = N_("a wall"),
};

static const char *word_for_kind(OddList list, const OddAnyObject *object)
{
    static const char *const solids[] = {N_("a building"), N_("a wall"), N_("a fence"),
                                         N_("a prop")};
    static const char *const areas[] = {N_("a park"), N_("a square"), N_("a clear area"),
                                        N_("the water")};
    static const char *const items[] = {N_("the flag"), N_("the spawn point"), N_("a heal box"),
                                        N_("a gun box")};
    static const char *const gates[] = {N_("the north gate"), N_("the east gate"),
                                        N_("the south gate"), N_("the west gate")};
    int look = list == ODD_LIST_SOLIDS ? odd_look_find(object->solid.look) : -1;
    switch (list) {
    case ODD_LIST_GATES:
        return object->gate.is_door ? N_("a door") : gates[object->gate.side];
    case ODD_LIST_STREETS:
        return N_("a street");
    case ODD_LIST_SOLIDS:
        return look < 0 ? solids[object->solid.kind] : looks[look];
    case ODD_LIST_AREAS:
        return areas[object->area.kind];
    case ODD_LIST_ITEMS:
        return items[object->item.kind];
    default:
        return N_("a path");
    }
}

/* NULL for a gate that leads nowhere. */
static const char *find_destination(const OddTown *town, OddId quarter, OddId gate)
{
    ODD_EACH (const OddLink, link, town->links) {
        bool is_a = link->a.quarter == quarter && link->a.gate == gate;
        if (!is_a && (link->b.quarter != quarter || link->b.gate != gate))
            continue;
        int far = odd_town_find_quarter(town, is_a ? link->b.quarter : link->a.quarter);
        return far < 0 ? NULL : odd_town_quarter(town, far)->name;
    }
    return NULL;
}

/* "inn" is a common noun that wants an article; "the inn" and "Red Lion" are whole. */
static bool lacks_article(const char *name)
{
    return g_ascii_islower(*name) && !g_str_has_prefix(name, "the ") &&
           !g_str_has_prefix(name, "a ") && !g_str_has_prefix(name, "an ");
}

/* NULL if the quarter no longer has it. */
static char *name_object(const OddTown *town, const OddQuarter *quarter, OddProblemObject named)
{
    int index = odd_quarter_find(quarter, named.list, named.id);
    if (index < 0)
        return NULL;
    const OddAnyObject *object = (const void *)odd_quarter_object(quarter, named.list, index);
    const char *name = odd_object_name(named.list, &object->object);
    if (name)
        return lacks_article(name) ? g_strdup_printf(_("the %s"), name) : g_strdup(name);
    const char *destination =
        town && named.list == ODD_LIST_GATES ? find_destination(town, quarter->id, named.id) : NULL;
    if (destination)
        return g_strdup_printf(object->gate.is_door ? _("the door to %s") : _("the gate to %s"),
                               destination);
    return g_strdup(_(word_for_kind(named.list, object)));
}

/* The sentence for the objects that a problem names, in problem.h's order. NULL if it has none. */
static char *word(const OddProblem *problem, char *const *names)
{
    switch (problem->kind) {
    case ODD_PROBLEM_OUTSIDE:
        return g_strdup_printf(_("%s reaches outside the quarter."), names[0]);
    case ODD_PROBLEM_GATES_OVERLAP:
    case ODD_PROBLEM_BUILDINGS_OVERLAP:
        return g_strdup_printf(_("%s overlaps %s."), names[0], names[1]);
    case ODD_PROBLEM_NARROW_GATE:
        return g_strdup_printf(_("%s is less than 1 m wide."), names[0]);
    case ODD_PROBLEM_UNLINKED_GATE:
        return g_strdup_printf(_("%s leads nowhere."), names[0]);
    case ODD_PROBLEM_UNEQUAL_GATES:
        return g_strdup_printf(_("%s has another width at its far end."), names[0]);
    case ODD_PROBLEM_SOLID_ON_STREET:
        return g_strdup_printf(_("%s stands on %s."), names[0], names[1]);
    case ODD_PROBLEM_GAP:
        return g_strdup_printf(_("A walker can slip between %s and %s to the quarter's edge."),
                               names[0], names[1]);
    case ODD_PROBLEM_BLOCKED_NODE:
        return g_strdup_printf(_("%s is in the way of a path node."), names[1]);
    case ODD_PROBLEM_BLOCKED_EDGE:
        return g_strdup_printf(_("%s blocks a path."), names[2]);
    case ODD_PROBLEM_BLOCKED_GATE:
        return g_strdup_printf(_("%s blocks %s."), names[1], names[0]);
    case ODD_PROBLEM_BLOCKED_GATE_PATH:
        return g_strdup_printf(_("%s blocks the way to %s."), names[2], names[0]);
    case ODD_PROBLEM_NODE_BEHIND_DOOR:
        return g_strdup_printf(_("The path to %s ends behind it."), names[0]);
    case ODD_PROBLEM_DISCONNECTED:
        return g_strdup(_("Some paths are cut off from the rest of the town."));
    case ODD_PROBLEM_EXTRA_FLAG:
        return g_strdup(_("The quarter has a second flag."));
    case ODD_PROBLEM_UNREACHABLE_ITEM:
        return g_strdup_printf(_("No path leads to %s."), names[0]);
    default:
        return NULL;
    }
}

static char *capitalise(const char *sentence)
{
    GString *out = g_string_new(g_utf8_next_char(sentence));
    g_string_prepend_unichar(out, g_unichar_totitle(g_utf8_get_char(sentence)));
    return g_string_free(out, false);
}

char *odd_object_in_words(const OddTown *town, const OddQuarter *quarter, OddProblemObject object)
{
    g_autofree char *words = name_object(town, quarter, object);
    return capitalise(words);
}

char *odd_problem_in_words(const OddProblem *problem, const OddTown *town,
                           const OddQuarter *quarter)
{
    g_auto(GStrv) names = g_new0(char *, ODD_MAX_PROBLEM_OBJECTS + 1);
    bool has_all = quarter != NULL;
    for (guint i = 0; has_all && i < odd_problem_count_objects(problem); i++) {
        names[i] = name_object(town, quarter, problem->objects[i]);
        has_all = names[i] != NULL;
    }
    g_autofree char *sentence = has_all ? word(problem, names) : NULL;
    return sentence ? capitalise(sentence) : g_strdup(problem->message);
}

char *odd_town_problem_in_words(const OddProblem *problem, const OddTown *town)
{
    int index = odd_town_find_quarter(town, problem->quarter);
    return odd_problem_in_words(problem, town, index < 0 ? NULL : odd_town_quarter(town, index));
}
