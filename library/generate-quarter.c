/* The public library's quarter by itself. */
#include "generator/town/lone-quarter.h"
#include "library/town.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/fields.h"

#define FIRST_OPTIONS_SIZE ODD_SIZE_THROUGH(OddtownQuarterOptions, heal_boxes)

enum {
    DEFAULT_SIDE = 180, /* in metres */
};

/* A member that was added in padding would not change the size. */
G_STATIC_ASSERT(sizeof(OddtownQuarterOptions) == FIRST_OPTIONS_SIZE);

void oddtown_quarter_options_init(OddtownQuarterOptions *options, size_t struct_size)
{
    OddTownOptions model = odd_town_options_default();
    OddtownQuarterOptions own = {
        .width = DEFAULT_SIDE,
        .height = DEFAULT_SIDE,
        .gun_boxes = model.gun_boxes,
        .heal_boxes = model.heal_boxes,
    };
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

static bool read_gate(const OddtownOpening *opening, OddGate *gate, GError **error)
{
    bool is_door = !opening->side;
    double width = opening->width;
    if (width == 0)
        width = odd_metres(is_door ? ODD_DOOR_WIDTH : ODD_GATE_WIDTH);
    if (!(width >= 1 && width <= ODD_MAX_QUARTER_METRES &&
          fabs(opening->offset) <= ODD_MAX_QUARTER_METRES))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("A gate must be at least 1 m wide, and lie within its quarter"));
    int side = ODD_NORTH;
    if (!odd_public_choice("side", opening->side, odd_compass_names, &side, error))
        return false;
    *gate = is_door ? (OddGate){.is_door = true, .height = ODD_DOOR_HEIGHT}
                    : (OddGate){.side = side, .offset = odd_cm(opening->offset)};
    gate->width = odd_cm(width);
    return true;
}

static OddTown *generate(guint64 seed, const OddtownQuarterOptions *given, GError **error)
{
    OddtownQuarterOptions own;
    oddtown_quarter_options_init(&own, sizeof own);
    int pattern = -1;
    g_autoptr(OddStyle) style = NULL;
    if (!odd_public_options_take(&own, sizeof own, FIRST_OPTIONS_SIZE, given, error) ||
        !odd_public_choice("pattern", own.pattern, odd_pattern_choices, &pattern, error) ||
        !odd_public_style(own.style, own.style_file, &style, error))
        return NULL;

    g_autoptr(GArray) gates = g_array_new(false, false, sizeof(OddGate));
    for (size_t i = 0; i < own.n_gates; i++) {
        OddGate gate;
        if (!read_gate(&own.gates[i], &gate, error))
            return NULL;
        g_array_append_val(gates, gate);
    }

    OddTownOptions options = odd_town_options_default();
    options.style = style;
    options.pattern = odd_pattern_chosen(pattern);
    options.quarter_size[0] = own.width;
    options.quarter_size[1] = own.height;
    options.gun_boxes = own.gun_boxes;
    options.heal_boxes = own.heal_boxes;
    return odd_town_generate_lone_quarter(seed, &options, gates, error);
}

OddtownTown *oddtown_quarter_generate(uint64_t seed, const OddtownQuarterOptions *options,
                                      OddtownError **error)
{
    GError *cause = NULL;
    OddTown *model = generate(seed, options, &cause);
    odd_public_error(error, cause);
    return odd_public_town_new(model, NULL);
}
