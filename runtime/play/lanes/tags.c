#include "runtime/play/lanes/tags.h"

#include "shared/base/i18n.h"
#include "shared/base/title.h"

/* How much the stronger a unit must be in a duel to count as good against another. */
#define CLEAR_WIN 1.1

/* Cuts what does not fit at the end of a character. */
static G_GNUC_PRINTF(3, 4) void put(char *text, gsize size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, size, format, arguments);
    va_end(arguments);
    const char *end;
    g_utf8_validate(text, -1, &end);
    text[end - text] = '\0';
}

#define PUT(text, ...) put((text), sizeof(text), __VA_ARGS__)

static double seconds_of(OddTick ticks)
{
    return ticks * ODD_TICK_SECONDS;
}

int odd_income_rate(const OddBattle *battle, OddSide side, int level)
{
    return (int)lround(60 * odd_battle_income(battle, side, level) /
                       seconds_of(battle->field->income_ticks));
}

static char *title_of(const OddBattlefield *field, OddSide side, OddPurchase purchase)
{
    static const char *const stats[ODD_N_STATS] = {
        N_("Hit points"), N_("Damage"), N_("Attack speed"),
        N_("Range"),      N_("Speed"),  N_("Build time"),
    };
    if (purchase.kind == ODD_BUY_INCOME)
        return g_strdup(_("Income"));
    if (purchase.kind == ODD_BUY_UPGRADE)
        return g_strdup(_(stats[purchase.which]));
    if (purchase.kind == ODD_BUY_UNIT)
        return g_strdup(odd_unit_title(&field->rules.units.types[purchase.which]));
    const OddHalf *half = &field->courses[purchase.lane].halves[side];
    if (purchase.which == half->factory)
        return g_strdup(_("Factory"));
    bool behind_factory = half->factory == ODD_NO_POST || purchase.which < half->factory;
    return g_strdup_printf(_("Tower %d"), purchase.which + behind_factory);
}

char *odd_purchase_label(const OddBattlefield *field, OddSide side, OddPurchase purchase)
{
    if (purchase.kind == ODD_BUY_NOTHING)
        return g_strdup(_("Wait"));
    g_autofree char *title = title_of(field, side, purchase);
    if (purchase.kind == ODD_BUY_INCOME)
        return g_steal_pointer(&title);
    const char *lane = odd_lane_title(field->layout, purchase.lane);
    /* Translators: the lane, then the purchase. */
    return g_strdup_printf(purchase.kind == ODD_BUY_REPAIR ? _("%s: repair %s") : _("%s: %s"), lane,
                           title);
}

static char *stat_text(const OddStats *stats, OddStat stat)
{
    const double values[ODD_N_STATS] = {
        [ODD_STAT_HIT_POINTS] = stats->hit_points,
        [ODD_STAT_DAMAGE] = stats->damage,
        [ODD_STAT_ATTACK_TIME] = 1 / seconds_of(stats->attack_ticks),
        [ODD_STAT_RANGE] = (double)stats->range / ODD_SPAN_PER_PIXEL,
        [ODD_STAT_SPEED] = (double)stats->speed * ODD_TICKS_PER_SECOND / ODD_SPAN_PER_PIXEL,
        [ODD_STAT_SPAWN_TIME] = seconds_of(stats->spawn_ticks),
    };
    static const int decimals[ODD_N_STATS] = {
        [ODD_STAT_ATTACK_TIME] = 2, [ODD_STAT_SPAWN_TIME] = 1};
    return g_strdup_printf("%.*f", decimals[stat], values[stat]);
}

/* With no `after`, or the same, just the one value. */
static void put_change(OddTag *tag, const char *before, const char *after, const char *unit)
{
    if (after && !g_str_equal(before, after))
        PUT(tag->change, "%s → %s %s", before, after, unit);
    else
        PUT(tag->change, "%s %s", before, unit);
}

static void tag_income(OddTag *tag, const OddBattle *battle, OddSide side)
{
    int level = battle->camps[side].income_level, top = battle->field->rules.upgrades.income.levels;
    g_autofree char *before = g_strdup_printf("%d", odd_income_rate(battle, side, level));
    g_autofree char *after = g_strdup_printf("%d", odd_income_rate(battle, side, level + 1));
    PUT(tag->level, _("Level %d of %d"), level, top);
    put_change(tag, before, level < top ? after : NULL, _("a minute"));
}

static void tag_upgrade(OddTag *tag, const OddBattlefield *field, const OddForce *force,
                        OddStat stat)
{
    static const char *const units[ODD_N_STATS] = {
        [ODD_STAT_DAMAGE] = N_("a shot"),
        [ODD_STAT_ATTACK_TIME] = N_("shots/s"),
        [ODD_STAT_SPAWN_TIME] = N_("s a unit"),
    };
    int top = field->rules.upgrades.stats[stat].levels;
    guint8 levels[ODD_N_STATS];
    memcpy(levels, force->levels, sizeof levels);
    levels[stat] += levels[stat] < top;
    OddStats raised = odd_battlefield_stats(field, force->unit, levels);
    g_autofree char *before = stat_text(&force->stats, stat);
    g_autofree char *after = stat_text(&raised, stat);
    PUT(tag->level, _("Level %d of %d"), force->levels[stat], top);
    put_change(tag, before, after, units[stat] ? _(units[stat]) : "");
}

/* A duel goes to the greater. */
static double might(const OddUnitType *unit, const OddUnitType *foe)
{
    return unit->stats[ODD_STAT_HIT_POINTS] * unit->stats[ODD_STAT_DAMAGE] *
           unit->against[foe->class] / unit->stats[ODD_STAT_ATTACK_TIME];
}

static bool is_good_against(const OddUnitType *unit, const OddUnitType *foe)
{
    double bonus = unit->against[foe->class], theirs = foe->against[unit->class];
    return theirs > 1 ? bonus > theirs
                      : bonus > 1 || might(unit, foe) > CLEAR_WIN * might(foe, unit);
}

static void tag_strengths(OddTag *tag, const OddUnits *units, const OddUnitType *unit)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; i < units->n_types; i++)
        if (is_good_against(unit, &units->types[i]))
            g_strv_builder_add(builder, odd_unit_title(&units->types[i]));
    if (unit->against[ODD_CLASS_BUILDING] > 1)
        g_strv_builder_add(builder, _("buildings"));
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *list = g_strjoinv(", ", names);
    if (*list)
        PUT(tag->strengths, _("Good against %s"), list);
}

static void tag_unit(OddTag *tag, const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    const OddUnits *units = &battle->field->rules.units;
    const OddForce *forces = battle->fronts[purchase.lane].forces;
    OddStats now = forces[side].stats;
    OddStats then = odd_battlefield_stats(battle->field, purchase.which, forces[side].levels);
    double before = now.damage / seconds_of(now.attack_ticks);
    double after = then.damage / seconds_of(then.attack_ticks);
    if (purchase.which == forces[side].unit)
        PUT(tag->change, _("%d hit points, %.0f damage/s"), now.hit_points, before);
    else
        PUT(tag->change, _("%d → %d hit points, %.0f → %.0f damage/s"), now.hit_points,
            then.hit_points, before, after);
    tag_strengths(tag, units, &units->types[purchase.which]);
    OddSide enemy = odd_side_other(side);
    tag->counters =
        battle->field->courses[purchase.lane].halves[enemy].factory != ODD_NO_POST &&
        is_good_against(&units->types[purchase.which], &units->types[forces[enemy].unit]);
}

static void tag_repair(OddTag *tag, const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    const OddBattlefield *field = battle->field;
    OddBuildingKind kind = field->courses[purchase.lane].halves[side].posts[purchase.which].kind;
    gint32 health = battle->fronts[purchase.lane].forces[side].posts[purchase.which].health;
    g_autofree char *before = g_strdup_printf("%d", health);
    g_autofree char *after = g_strdup_printf("%d", field->buildings[kind].hit_points);
    put_change(tag, before, after, _("hit points"));
    if (health < field->buildings[kind].hit_points)
        PUT(tag->level, "%s", health > 0 ? _("Repair") : _("Rebuild"));
}

static const char *refusal_of(OddOffer offer)
{
    switch (offer.sale) {
    case ODD_AT_TOP_LEVEL:
        return _("Top level");
    case ODD_NOT_NEEDED:
        return offer.purchase.kind == ODD_BUY_UNIT ? _("Being made") : _("Undamaged");
    case ODD_FACTORY_IS_DOWN:
        return _("Rebuild the factory");
    case ODD_OVERRUN:
        return _("The enemy holds it");
    default:
        return "";
    }
}

OddTag odd_tag(const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    OddOffer offer = odd_shop_offer(battle, side, purchase);
    g_assert(offer.sale != ODD_NO_SUCH_THING);
    OddTag tag = {.price = offer.price};
    g_autofree char *title = title_of(battle->field, side, purchase);
    PUT(tag.title, "%s", title);
    gint32 lack = offer.price - battle->camps[side].money;
    if (lack > 0)
        PUT(tag.refusal, _("%d short"), lack);
    else
        PUT(tag.refusal, "%s", refusal_of(offer));

    if (purchase.kind == ODD_BUY_INCOME)
        tag_income(&tag, battle, side);
    else if (purchase.kind == ODD_BUY_UPGRADE)
        tag_upgrade(&tag, battle->field, &battle->fronts[purchase.lane].forces[side],
                    purchase.which);
    else if (purchase.kind == ODD_BUY_UNIT)
        tag_unit(&tag, battle, side, purchase);
    else
        tag_repair(&tag, battle, side, purchase);
    return tag;
}

const char *odd_lane_title(const OddLayout *layout, int lane)
{
    static const OddTitle titles[] = {
        {"North", N_("North")}, {"Upper", N_("Upper")}, {"Middle", N_("Middle")},
        {"Lower", N_("Lower")}, {"South", N_("South")}, {NULL},
    };
    return odd_title_of(titles, odd_layout_lane(layout, lane)->name);
}
