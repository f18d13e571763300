/* For one who watches: what both sides make on each lane, and at which levels. */
#include "runtime/ai/lanes/commander.h"
#include "runtime/play/lanes/icons.h"
#include "runtime/play/lanes/panels.h"
#include "runtime/play/lanes/tags.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define LINE 26.0
#define COLUMN 31.0
#define MOST_LANES 4

typedef struct {
    struct {
        int makes; /* a type of unit, or -1 */
        guint8 levels[ODD_N_STATS], standing, padding;
    } sides[ODD_N_SIDES];
} Entry;

static OddVec cell_middle(OddVec size, OddStat stat, int line)
{
    return odd_vec(size.x - 6 - COLUMN * (ODD_N_STATS - stat - 0.5), 2 + LINE * (line + 0.5));
}

static void paint_level(cairo_t *cr, OddSide side, int level, OddVec middle)
{
    g_autofree char *text = g_strdup_printf("%d", level);
    odd_path_rounded(cr, odd_bounds_centred(middle, odd_vec(COLUMN - 3, LINE - 4)), 4);
    odd_set_colour(cr, odd_side_colour(side), level > 0 ? fmin(0.14 + 0.06 * level, 0.6) : 0.04);
    cairo_fill(cr);
    odd_desk_write(cr, text, 15, level > 0, level > 0 ? ODD_THEME_TEXT : ODD_THEME_MUTED, middle,
                   0.5, COLUMN);
}

/* The data is the theatre. */
static void paint_entry(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Entry *entry = panel->content;
    const OddTheatre *theatre = panel->data;
    const OddLaneRules *rules = &theatre->match->battle->field->rules;
    double names = size.x - ODD_N_STATS * COLUMN - 2 * ODD_DESK_INSET;
    odd_theme_paint_button(cr, (OddBounds){.max = size}, ODD_LOOK_DISABLED);
    odd_desk_write(cr, panel->text, 16, true, ODD_THEME_TEXT,
                   odd_vec(ODD_DESK_INSET, cell_middle(size, 0, 0).y), 0, names);
    for (OddStat stat = 0; stat < ODD_N_STATS; stat++)
        odd_paint_icon(cr, (OddIcon)stat, cell_middle(size, stat, 0), 7.5, ODD_THEME_MUTED);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        int makes = entry->sides[side].makes;
        if (makes < 0)
            continue;
        double y = cell_middle(size, 0, 1 + side).y;
        OddSprite sprite =
            entry->sides[side].standing
                ? odd_unit_sprite(makes, side, &rules->upgrades, entry->sides[side].levels)
                : odd_building_sprite(ODD_FACTORY, side, 0);
        odd_paint_portrait(cr, theatre->art, &sprite, odd_vec(ODD_DESK_INSET + 14, y), LINE + 2);
        odd_desk_write(cr,
                       entry->sides[side].standing ? odd_unit_title(&rules->units.types[makes])
                                                   : _("In ruins"),
                       15, false, ODD_THEME_TEXT, odd_vec(ODD_DESK_INSET + 36, y), 0, names - 36);
        for (OddStat stat = 0; stat < ODD_N_STATS; stat++)
            paint_level(cr, side, entry->sides[side].levels[stat],
                        cell_middle(size, stat, 1 + side));
    }
}

static void show_entry(const OddDesk *desk, guint lane, OddBounds bounds)
{
    const OddBattle *battle = desk->theatre->match->battle;
    Entry entry = {0};
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        const OddForce *force = &battle->fronts[lane].forces[side];
        int factory = battle->field->courses[lane].halves[side].factory;
        entry.sides[side].makes = factory == ODD_NO_POST ? -1 : force->unit;
        entry.sides[side].standing = factory != ODD_NO_POST && force->posts[factory].health > 0;
        memcpy(entry.sides[side].levels, force->levels, sizeof force->levels);
    }
    odd_play_canvas_show(desk->context.canvas,
                         &(OddPanel){bounds, paint_entry,
                                     odd_lane_title(battle->field->layout, lane),
                                     ODD_CONTENT(entry), desk->theatre});
}

typedef struct {
    OddSide side;
    int income_level;
} Purse;

/* The text is what the side saves for. */
static void paint_purse(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Purse *purse = panel->content;
    odd_theme_paint_button(cr, (OddBounds){.max = size}, ODD_LOOK_DISABLED);
    odd_paint_side_symbol(cr, purse->side, odd_vec(ODD_DESK_INSET + 7, 16), 7);
    g_autofree char *level = g_strdup_printf(_("Income level %d"), purse->income_level);
    odd_desk_write(cr, level, 15, true, ODD_THEME_TEXT, odd_vec(ODD_DESK_INSET + 22, 16), 0,
                   size.x - 40);
    odd_desk_write(cr, *panel->text ? _("Saves for") : _("Is not saving"), 13, false,
                   ODD_THEME_MUTED, odd_vec(ODD_DESK_INSET, 37), 0, size.x - 2 * ODD_DESK_INSET);
    odd_desk_write(cr, panel->text, 14, false, ODD_THEME_TEXT, odd_vec(ODD_DESK_INSET, 54), 0,
                   size.x - 2 * ODD_DESK_INSET);
}

OddBounds odd_ledger_show(OddDesk *desk, OddBounds room)
{
    const OddLaneMatch *match = desk->theatre->match;
    const OddBattlefield *field = match->battle->field;
    OddBounds row = odd_cut_row(&room, 68);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        const OddCommander *commander =
            (const OddCommander *)odd_match_ai(desk->context.match, side);
        g_autofree char *goal = commander && commander->goal.kind != ODD_BUY_NOTHING
                                    ? odd_purchase_label(field, side, commander->goal)
                                    : g_strdup("");
        Purse purse = {side, match->battle->camps[side].income_level};
        odd_play_canvas_show(desk->context.canvas,
                             &(OddPanel){odd_row_part(row, side, ODD_N_SIDES), paint_purse, goal,
                                         ODD_CONTENT(purse)});
    }
    /* One more lane fits where no button is needed for the rest. */
    guint per_page = field->n_lanes <= MOST_LANES + 1 ? field->n_lanes : MOST_LANES;
    guint first = desk->counter.lane / per_page * per_page;
    guint end = MIN(first + per_page, field->n_lanes);
    for (guint lane = first; lane < end; lane++)
        show_entry(desk, lane, odd_cut_row(&room, 3 * LINE + 6));
    if (per_page < field->n_lanes)
        odd_desk_show_tab(desk,
                          (OddControl){ODD_CONTROL_LANE, (int)(end % field->n_lanes),
                                       odd_cut_row(&room, ODD_FINGER)},
                          _("More lanes"), false);
    return room;
}
