/* The strip above the battle: money, the bases' health, the time left and the buttons. */
#include "runtime/play/lanes/icons.h"
#include "runtime/play/lanes/panels.h"
#include "runtime/play/lanes/tags.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define MONEY_WIDTH 170.0
#define SCORE_WIDTH 330.0
#define CLOCK_WIDTH 76.0
#define BUTTON_WIDTH ((ODD_SHOP_WIDTH - 2 * ODD_DESK_INSET - 4 * ODD_DESK_GAP) / 5)
#define ALARM_SECONDS 4.0

typedef struct {
    OddSide side; /* ODD_NO_SIDE for the user's own */
    int money, rate;
} Money;

static void paint_money(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Money *money = panel->content;
    OddVec at = {ODD_THEME_PADDING + 12, size.y / 2};
    OddColour ink = money->side == ODD_NO_SIDE
                        ? ODD_MONEY_COLOUR
                        : odd_colour_shade(odd_side_colour(money->side), 0.3);
    odd_paint_icon(cr, ODD_ICON_COIN, at, 12, ink);
    g_autofree char *sum = g_strdup_printf("%d", money->money);
    g_autofree char *rate = g_strdup_printf(_("+%d a minute"), money->rate);
    double left = at.x + 22, width = size.x - left - ODD_DESK_GAP;
    odd_theme_write_line(cr, sum, ODD_TYPE_HEADING, ink, odd_vec(left, 19), 0, width);
    odd_theme_write_line(cr, rate, ODD_TYPE_CAPTION, ODD_THEME_MUTED, odd_vec(left, 43), 0, width);
}

static OddBounds strip(double left, double width)
{
    return (OddBounds){{left, 0}, {left + width, ODD_BAR_HEIGHT}};
}

static void show_money(const OddDesk *desk, OddSide side, double left)
{
    const OddBattle *battle = desk->counter.outlook;
    Money money = {desk->context.watching ? side : ODD_NO_SIDE, battle->camps[side].money,
                   odd_income_rate(battle, side, battle->camps[side].income_level)};
    odd_play_canvas_show(desk->context.canvas,
                         &(OddPanel){strip(left, MONEY_WIDTH), paint_money, ODD_CONTENT(money)});
}

typedef struct {
    OddSide side;
    int percent, alarmed;
} Base;

static void paint_base(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Base *base = panel->content;
    bool blue = base->side == ODD_BLUE;
    g_autofree char *text = g_strdup_printf(_("Base %d%%"), base->percent);
    odd_paint_side_symbol(cr, base->side, odd_vec(blue ? 8 : size.x - 8, 20), 7);
    odd_desk_write(cr, text, 16, true, base->alarmed ? ODD_THEME_DANGER : ODD_THEME_TEXT,
                   odd_vec(blue ? 22 : size.x - 22, 20), !blue, size.x - 22);
    if (!blue) {
        cairo_translate(cr, size.x, 0);
        cairo_scale(cr, -1, 1);
    }
    odd_theme_paint_bar(cr, (OddBounds){{0, 35}, {size.x, 43}}, base->percent / 100.0,
                        base->alarmed ? ODD_THEME_DANGER : odd_side_colour(base->side));
}

static void paint_clock(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_theme_write_line(cr, panel->text, ODD_TYPE_LABEL, ODD_THEME_TEXT, odd_vec_scale(size, 0.5),
                         0.5, size.x - 8);
}

static void show_score(const OddDesk *desk, double left)
{
    const OddBattle *battle = desk->theatre->match->battle;
    OddPlayCanvas *canvas = desk->context.canvas;
    const double width = (SCORE_WIDTH - CLOCK_WIDTH) / 2;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        Base base = {side,
                     (int)ceil(100.0 * battle->camps[side].base.health /
                               battle->field->buildings[ODD_BASE].hit_points),
                     side == desk->context.side && desk->alarm < ALARM_SECONDS &&
                         fmod(desk->alarm, 1) < 0.5};
        odd_play_canvas_show(canvas, &(OddPanel){strip(left + side * (width + CLOCK_WIDTH), width),
                                                 paint_base, ODD_CONTENT(base)});
    }
    g_autofree char *time =
        odd_clock_text(battle->field->time_limit - battle->tick + ODD_TICKS_PER_SECOND - 1);
    odd_play_canvas_show(canvas, &(OddPanel){strip(left + width, CLOCK_WIDTH), paint_clock, time});
}

typedef struct {
    OddPlayAction action;
    OddIcon icon;
    int on, speed, hovered;
} Button;

static void paint_button(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Button *button = panel->content;
    OddColour ink = odd_desk_paint_button(cr, size, button->on ? ODD_LOOK_FOCUSED : ODD_LOOK_PLAIN,
                                          button->hovered);
    OddVec middle = {size.x / 2, 16};
    odd_desk_write(cr, panel->text, 11, true, button->on ? ink : ODD_THEME_MUTED,
                   odd_vec(middle.x, size.y - 9), 0.5, size.x - 4);
    if (button->speed > 1) {
        g_autofree char *speed = g_strdup_printf(_("%g×"), (double)button->speed);
        odd_desk_write(cr, speed, 17, true, ink, odd_vec(middle.x + 2, middle.y), 0, size.x / 2);
        middle.x -= 11;
    }
    odd_paint_icon(cr, button->icon, middle, 10, ink);
}

/* From the right. Returns where they begin. */
static double show_buttons(OddDesk *desk, double right)
{
    const OddClock *clock = desk->context.clock;
    bool watching = desk->context.watching;
    Button buttons[] = {
        {ODD_ACTION_MENU, ODD_ICON_MENU},
        {ODD_ACTION_AI_OVERLAY, ODD_ICON_THOUGHTS, desk->dock == ODD_DOCK_THOUGHTS},
        {ODD_ACTION_SHOP, watching ? ODD_ICON_LEVELS : ODD_ICON_SHOP, desk->dock == ODD_DOCK_SHOP},
        {ODD_ACTION_FAST_FORWARD, (OddIcon)ODD_STAT_SPEED, clock->pace > 0,
         1 << MAX(clock->pace, 0)},
        {ODD_ACTION_HALT, clock->paused ? ODD_ICON_PLAY : ODD_ICON_PAUSE, clock->paused},
    };
    /* One who watches has the timeline for the last two. */
    for (guint i = 0; i < G_N_ELEMENTS(buttons) - (watching ? 2 : 0); i++) {
        OddBounds bounds = odd_bounds_centred(odd_vec(right - BUTTON_WIDTH / 2, ODD_BAR_HEIGHT / 2),
                                              odd_vec(BUTTON_WIDTH, ODD_FINGER));
        buttons[i].hovered =
            odd_desk_add(desk, (OddControl){ODD_CONTROL_ACTION, buttons[i].action, bounds});
        g_autofree char *key = odd_desk_key(desk, buttons[i].action);
        odd_play_canvas_show(desk->context.canvas,
                             &(OddPanel){bounds, paint_button, key, ODD_CONTENT(buttons[i])});
        right = bounds.min.x - ODD_DESK_GAP;
    }
    return right;
}

void odd_top_bar_show(OddDesk *desk)
{
    double width = odd_play_canvas_size(desk->context.canvas).x;
    double right = show_buttons(desk, width - ODD_DESK_INSET);
    if (desk->context.watching) {
        double left =
            fmax(fmin(width - ODD_SHOP_WIDTH, right) - SCORE_WIDTH - 2 * MONEY_WIDTH, 0) / 2;
        show_money(desk, ODD_BLUE, left);
        show_score(desk, left + MONEY_WIDTH);
        show_money(desk, ODD_YELLOW, left + MONEY_WIDTH + SCORE_WIDTH);
    } else {
        show_money(desk, desk->context.side, 0);
        show_score(desk, fmax((right - SCORE_WIDTH) / 2, MONEY_WIDTH));
    }
}
