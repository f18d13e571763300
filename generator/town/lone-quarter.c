#include "generator/town/lone-quarter.h"

#include "generator/town/generate.h"
#include "generator/town/names.h"
#include "generator/town/styles.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/random.h"
#include "shared/town/check.h"

static bool check_size(OddPoint size, guint n_gates, GError **error)
{
    if (MIN(size.x, size.y) < ODD_MIN_QUARTER_SIDE)
        return odd_fail(error, ODD_ERROR_USAGE, _("A quarter's side must be from %d to %d m"),
                        ODD_MIN_QUARTER_SIDE / 100, ODD_MAX_QUARTER_METRES);
    return n_gates <= ODD_MAX_GATES ||
           odd_fail(error, ODD_ERROR_USAGE, _("A quarter has at most %d gates"), ODD_MAX_GATES);
}

/* Doors have no place yet, so only the rim is judged. */
static bool check_gates(const OddQuarter *quarter, GError **error)
{
    g_autoptr(OddQuarter) rim = odd_quarter_new(quarter->id, quarter->name, quarter->size);
    ODD_EACH (const OddGate, gate, quarter->gates)
        if (!gate->is_door)
            odd_quarter_append(rim, ODD_LIST_GATES, &gate->object);
    g_autoptr(GArray) problems = odd_quarter_check(rim);
    ODD_EACH (const OddProblem, problem, problems)
        if (problem->kind == ODD_PROBLEM_OUTSIDE || problem->kind == ODD_PROBLEM_GATES_OVERLAP)
            return odd_fail(error, ODD_ERROR_USAGE, "%s", problem->message);
    return true;
}

static const OddStyle *draw_style(guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "styles", 0);
    guint count = g_strv_length((char **)odd_style_names);
    return odd_style_builtin(odd_style_names[odd_random_below(&random, count)]);
}

OddTown *odd_town_generate_lone_quarter(guint64 seed, const OddTownOptions *options,
                                        const GArray *gates, GError **error)
{
    if (!odd_town_options_check(options, error))
        return NULL;
    OddPoint size = odd_point_cm(odd_vec(options->quarter_size[0], options->quarter_size[1]));
    if (!check_size(size, gates->len, error))
        return NULL;

    g_auto(GStrv) names = odd_name_quarters(seed, 1);
    g_autoptr(OddTown) town = odd_town_new(names[0]);
    town->generator =
        (OddOrigin){ODD_GENERATOR_VERSION, seed, .options = odd_town_options_write(options)};
    OddQuarter *quarter = odd_quarter_new(1, names[0], size);
    g_ptr_array_add(town->quarters, quarter);
    for (guint i = 0; i < gates->len; i++) {
        OddGate gate = g_array_index(gates, OddGate, i);
        gate.id = (OddId)i + 1;
        odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
    }

    const OddStyle *style = options->style ? options->style : draw_style(seed);
    odd_town_carry_style(town, style);
    quarter->style = style->name;
    quarter->pattern = options->pattern ? options->pattern : style->pattern;
    return check_gates(quarter, error) &&
                   odd_town_regenerate(town, seed, quarter->id, ODD_STAGE_STREETS, NULL, error)
               ? g_steal_pointer(&town)
               : NULL;
}
