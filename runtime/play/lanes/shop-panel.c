/* The shop: income, a tab for each lane, and that lane's offers. */
#include "runtime/play/lanes/icons.h"
#include "runtime/play/lanes/panels.h"
#include "runtime/play/lanes/tags.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define OFFER_HEIGHT 55.0
#define KEY_MIDDLE 17.0
#define PICTURE_MIDDLE 53.0
#define TEXT_LEFT 80.0
#define MOST_LANE_TABS 5

/* All that the picture of an offer's button follows from. */
typedef struct {
    OddTag tag;
    int icon; /* or -1 for the sprite */
    OddSprite sprite;
    int saved; /* per cent of the price */
    int hovered, marked;
} Button;

static void paint_mark(cairo_t *cr, OddVec size)
{
    odd_path_rounded(cr, odd_bounds_around(odd_vec(0, 0), size, -1), 7);
    odd_stroke(cr, ODD_THEME_ACCENT, 2);
}

/* From the right. Returns where it begins. */
static double paint_price(cairo_t *cr, const OddTag *tag, OddVec at)
{
    if (tag->price > 0) {
        OddColour ink = *tag->refusal ? ODD_THEME_MUTED : ODD_MONEY_COLOUR;
        g_autofree char *price = g_strdup_printf("%d", tag->price);
        at.x = odd_desk_write(cr, price, 18, true, ink, at, 1, 80).min.x - 11;
        odd_paint_icon(cr, ODD_ICON_COIN, at, 7, ink);
        at.x -= 14;
    }
    if (*tag->refusal)
        at.x = odd_desk_write(cr, tag->refusal, 14, false,
                              tag->price > 0 ? ODD_THEME_DANGER : ODD_THEME_MUTED, at, 1, 130)
                   .min.x;
    return at.x;
}

static void paint_offer(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Button *button = panel->content;
    const OddTag *tag = &button->tag;
    bool open = !*tag->refusal;
    odd_desk_paint_button(cr, size, open ? ODD_LOOK_PLAIN : ODD_LOOK_DISABLED, button->hovered);
    if (!open && button->saved > 0) {
        cairo_rectangle(cr, 8, size.y - 2, (size.x - 16) * button->saved / 100, 2);
        odd_set_colour(cr, ODD_MONEY_COLOUR, 0.55);
        cairo_fill(cr);
    }
    if (button->marked)
        paint_mark(cr, size);
    odd_desk_paint_key(cr, panel->text, odd_vec(KEY_MIDDLE, size.y / 2));
    OddVec picture = {PICTURE_MIDDLE, size.y / 2};
    if (button->icon < 0)
        odd_paint_portrait(cr, panel->data, &button->sprite, picture, 44);
    else
        odd_paint_icon(cr, button->icon, picture, 14, open ? ODD_THEME_ACCENT : ODD_THEME_MUTED);

    bool tight = *tag->strengths;
    OddColour ink = open ? ODD_THEME_TEXT : ODD_THEME_MUTED;
    double right = size.x - ODD_DESK_INSET;
    OddVec line = {TEXT_LEFT, tight ? 12 : 17};
    double end = paint_price(cr, tag, odd_vec(right, line.y));
    odd_desk_write(cr, tag->title, 17, true, ink, line, 0, end - TEXT_LEFT - 6);
    line.y = tight ? 29 : 39;
    end = odd_desk_write(cr, tag->level, 14, false, ODD_THEME_MUTED, odd_vec(right, line.y), 1, 96)
              .min.x;
    odd_desk_write(cr, tag->change, tight ? 13 : 15, false, ink, line, 0, end - TEXT_LEFT - 4);
    odd_desk_write(cr, tag->strengths, 13, false, tag->counters ? ODD_THEME_GOOD : ODD_THEME_MUTED,
                   odd_vec(TEXT_LEFT, 44), 0, right - TEXT_LEFT);
}

static void set_picture(Button *button, const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    const OddBattlefield *field = battle->field;
    const OddForce *force = &battle->fronts[purchase.lane].forces[side];
    OddSprite sprite = {0};
    button->icon = -1;
    if (purchase.kind == ODD_BUY_UNIT) {
        sprite = odd_unit_sprite(purchase.which, side, &field->rules.upgrades, force->levels);
    } else if (purchase.kind == ODD_BUY_REPAIR) {
        OddBuildingKind kind =
            field->courses[purchase.lane].halves[side].posts[purchase.which].kind;
        sprite = odd_building_sprite(kind, side,
                                     (double)force->posts[purchase.which].health /
                                         field->buildings[kind].hit_points);
    } else {
        button->icon = purchase.kind == ODD_BUY_INCOME ? ODD_ICON_COIN : purchase.which;
    }
    odd_sprite_store(&button->sprite, sprite);
}

static bool is_marked(const OddDesk *desk, int row)
{
    return desk->counter.marked == row &&
           (desk->counter.marking || odd_input_uses_pad(desk->context.input));
}

static OddControl control_of(int row, OddBounds bounds)
{
    G_STATIC_ASSERT(ODD_ACTION_BUY_1 + ODD_INCOME_ROW == ODD_ACTION_BUY_INCOME);
    return (OddControl){ODD_CONTROL_ACTION, ODD_ACTION_BUY_1 + row, bounds};
}

static void show_offer(OddDesk *desk, int row, OddPurchase purchase, OddBounds bounds)
{
    const OddBattle *battle = desk->counter.outlook;
    OddControl control = control_of(row, bounds);
    Button button;
    memset(&button, 0, sizeof button);
    button.tag = odd_tag(battle, desk->counter.side, purchase);
    if (button.tag.price > battle->camps[desk->counter.side].money)
        button.saved = (int)(100.0 * battle->camps[desk->counter.side].money / button.tag.price);
    button.hovered = odd_desk_add(desk, control);
    button.marked = is_marked(desk, row);
    set_picture(&button, battle, desk->counter.side, purchase);
    g_autofree char *key = odd_desk_key(desk, control.number);
    odd_play_canvas_show(
        desk->context.canvas,
        &(OddPanel){bounds, paint_offer, key, ODD_CONTENT(button), desk->theatre->art});
}

static void show_lanes(OddDesk *desk, OddBounds row)
{
    const OddLayout *layout = desk->counter.outlook->field->layout;
    guint count = layout->lanes->len, chosen = desk->counter.lane;
    if (count <= MOST_LANE_TABS) {
        for (guint lane = 0; lane < count; lane++)
            odd_desk_show_tab(
                desk, (OddControl){ODD_CONTROL_LANE, (int)lane, odd_row_part(row, lane, count)},
                odd_lane_title(layout, lane), lane == chosen);
        return;
    }
    OddBounds first = odd_row_part(row, 0, MOST_LANE_TABS);
    OddBounds last = odd_row_part(row, MOST_LANE_TABS - 1, MOST_LANE_TABS);
    OddBounds middle = {{first.max.x + ODD_DESK_GAP, row.min.y},
                        {last.min.x - ODD_DESK_GAP, row.max.y}};
    odd_desk_show_tab(desk, (OddControl){ODD_CONTROL_ACTION, ODD_ACTION_PREVIOUS_LANE, first}, "←",
                      false);
    odd_desk_show_tab(desk, (OddControl){ODD_CONTROL_LANE, (int)chosen, middle},
                      odd_lane_title(layout, chosen), true);
    odd_desk_show_tab(desk, (OddControl){ODD_CONTROL_ACTION, ODD_ACTION_NEXT_LANE, last}, "→",
                      false);
}

typedef struct {
    bool chosen, hovered, urgent;
} Heading;

static void paint_heading(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Heading *heading = panel->content;
    OddColour ink = heading->chosen || heading->hovered ? ODD_THEME_TEXT : ODD_THEME_MUTED;
    OddBounds word =
        odd_desk_write(cr, panel->text, 16, true, ink, odd_vec_scale(size, 0.5), 0.5, size.x - 24);
    odd_theme_paint_bar(cr, (OddBounds){{0, size.y - 5}, {size.x, size.y - 2}}, heading->chosen,
                        ODD_THEME_ACCENT);
    if (heading->urgent) {
        odd_path_circle(cr, odd_vec(word.max.x + 8, size.y / 2 - 4), 4);
        odd_fill(cr, ODD_THEME_DANGER);
    }
}

static bool needs_repair(const OddBattle *battle, OddSide side, guint lane)
{
    const OddHalf *half = &battle->field->courses[lane].halves[side];
    for (guint i = 0; i < half->n_posts; i++)
        if (battle->fronts[lane].forces[side].posts[i].health <
            battle->field->buildings[half->posts[i].kind].hit_points / 2)
            return true;
    return false;
}

static void show_tabs(OddDesk *desk, OddBounds row)
{
    static const char *const labels[ODD_N_TABS] = {N_("Upgrades"), N_("Units"), N_("Repairs")};
    for (OddShopTab tab = 0; tab < ODD_N_TABS; tab++) {
        OddControl control = {ODD_CONTROL_TAB, tab, odd_row_part(row, tab, ODD_N_TABS)};
        Heading heading = {
            tab == desk->counter.tab, odd_desk_add(desk, control),
            tab == ODD_TAB_REPAIRS &&
                needs_repair(desk->counter.outlook, desk->counter.side, desk->counter.lane)};
        odd_play_canvas_show(
            desk->context.canvas,
            &(OddPanel){control.bounds, paint_heading, _(labels[tab]), ODD_CONTENT(heading)});
    }
}

static void paint_note(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_theme_write_line(cr, panel->text, ODD_TYPE_CAPTION, ODD_THEME_MUTED,
                         odd_vec_scale(size, 0.5), 0.5, size.x);
}

OddBounds odd_shop_show(OddDesk *desk, OddBounds room)
{
    const OddCounter *counter = &desk->counter;
    const OddPurchase income = {ODD_BUY_INCOME};
    if (odd_shop_offer(counter->outlook, counter->side, income).sale != ODD_NO_SUCH_THING)
        show_offer(desk, ODD_INCOME_ROW, income, odd_cut_row(&room, OFFER_HEIGHT));
    odd_cut_row(&room, ODD_DESK_GAP);
    show_lanes(desk, odd_cut_row(&room, ODD_FINGER));
    show_tabs(desk, odd_cut_row(&room, ODD_FINGER));

    OddShopPage page = odd_counter_page(counter);
    for (int row = 0; row < ODD_SHOP_ROWS; row++) {
        OddBounds bounds = odd_cut_row(&room, OFFER_HEIGHT);
        if (page.rows[row].kind != ODD_BUY_NOTHING) {
            show_offer(desk, row, page.rows[row], bounds);
        } else if (row < (int)page.n_rows) {
            g_autofree char *more =
                g_strdup_printf(_("More (page %u of %u)"), counter->page + 1, page.n_pages);
            odd_desk_show_tab(desk, control_of(row, bounds), more, is_marked(desk, row));
        } else if (row == 0) {
            odd_play_canvas_show(
                desk->context.canvas,
                &(OddPanel){bounds, paint_note, _("Nothing of this kind on this lane")});
        }
    }
    return room;
}
