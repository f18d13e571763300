#include "runtime/play/lanes/lessons.h"

#include "shared/base/i18n.h"

#define SECONDS 12.0
#define FADE_SECONDS 0.4
#define LEAST_HEIGHT 50.0 /* what a map of the usual shape leaves of a wide canvas */
#define TITLE_WIDTH 130.0
#define BODY_LEFT (ODD_THEME_PADDING + TITLE_WIDTH + ODD_DESK_INSET)

typedef enum {
    NONE,
    AIM,
    SHOP,
    REPAIRS,
    COUNTERS,
    VIEW,
    N_LESSONS,
} Lesson;

static bool always(const OddLaneScore *score)
{
    return true;
}

static bool has_lost_a_building(const OddLaneScore *score)
{
    return score->buildings_lost > 0;
}

static bool has_lost_a_unit(const OddLaneScore *score)
{
    return score->units_lost > 0;
}

static const struct {
    const char *name, *title;
    bool (*matters)(const OddLaneScore *score);
} syllabus[N_LESSONS] = {
    [AIM] = {"lanes-aim", N_("You are blue"), always},
    [SHOP] = {"lanes-shop", N_("Spend your money"), always},
    [REPAIRS] = {"lanes-repairs", N_("A building has fallen"), has_lost_a_building},
    [COUNTERS] = {"lanes-counters", N_("Every unit has a counter"), has_lost_a_unit},
    [VIEW] = {"lanes-view", N_("Take your time"), always},
};

void odd_lessons_pass(OddLessons *lessons, const OddDesk *desk, double seconds)
{
    OddSettings *settings = desk->context.settings;
    if (lessons->shown != NONE) {
        lessons->seconds += seconds;
        if (lessons->seconds < SECONDS)
            return;
        odd_settings_note_seen(settings, syllabus[lessons->shown].name);
    }
    *lessons = (OddLessons){NONE};
    for (Lesson lesson = NONE + 1; lesson < N_LESSONS && lessons->shown == NONE; lesson++)
        if (!odd_settings_has_seen(settings, syllabus[lesson].name) &&
            syllabus[lesson].matters(&desk->theatre->match->scores[desk->context.side]))
            lessons->shown = lesson;
}

void odd_lessons_dismiss(OddLessons *lessons)
{
    lessons->seconds = SECONDS;
}

static char *text_of(Lesson lesson, const OddDesk *desk)
{
    const OddInput *input = desk->context.input;
    g_autofree char *lane = odd_input_label(input, ODD_ACTION_NEXT_LANE);
    g_autofree char *tab = odd_input_label(input, ODD_ACTION_NEXT_TAB);
    g_autofree char *halt = odd_input_label(input, ODD_ACTION_HALT);
    g_autofree char *hurry = odd_input_label(input, ODD_ACTION_FAST_FORWARD);
    switch (lesson) {
    case AIM:
        return g_strdup(
            desk->theatre->match->battle->field->rules.victory == ODD_VICTORY_REACH
                ? _("Your factories send units down the lanes, and they fight by themselves. The "
                    "first side to get one to the far end wins.")
                : _("Your factories send units down the lanes, and they fight by themselves. "
                    "Destroy the enemy's base before it destroys yours."));
    case SHOP:
        return g_strdup_printf(_("Income pays for more later; upgrades help one lane's new units "
                                 "now. Choose the lane by its tab, its factory or [%s]."),
                               lane);
    case REPAIRS:
        return g_strdup(_("Rebuild it under Repairs, once you have driven the enemy back. Mending "
                          "a building before it falls is cheaper."));
    case COUNTERS:
        return g_strdup_printf(_("Under Units [%s] a factory changes what it makes. Green marks "
                                 "those that are good against the enemy's on that lane."),
                               tab);
    default:
        return g_strdup_printf(_("[%s] stops the clock while you shop, and [%s] hurries it. The "
                                 "wheel or a pinch zooms, and dragging scrolls."),
                               halt, hurry);
    }
}

static OddTextStyle title_style(void)
{
    return (OddTextStyle){
        15, true, ODD_THEME_ACCENT, .anchor = {0, 0.5}, .width = TITLE_WIDTH, .lines = 2};
}

static OddTextStyle body_style(double strip_width)
{
    return (OddTextStyle){15,
                          false,
                          ODD_THEME_TEXT,
                          .anchor = {0, 0.5},
                          .width = strip_width - BODY_LEFT - ODD_DESK_INSET,
                          .lines = 8};
}

double odd_lessons_height(const OddLessons *lessons, const OddDesk *desk, double width)
{
    if (lessons->shown == NONE)
        return 0;
    g_autofree char *text = text_of(lessons->shown, desk);
    OddTextStyle body = body_style(width);
    return fmax(ceil(odd_text_measure(text, &body).y) + 2 * ODD_DESK_GAP, LEAST_HEIGHT);
}

/* The content is the title. */
static void paint(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    OddTextStyle title = title_style(), body = body_style(size.x);
    odd_text_draw(cr, panel->content, odd_vec(ODD_THEME_PADDING, size.y / 2), &title);
    odd_text_draw(cr, panel->text, odd_vec(BODY_LEFT, size.y / 2), &body);
}

void odd_lessons_show(const OddLessons *lessons, OddDesk *desk)
{
    if (lessons->shown == NONE)
        return;
    OddBounds battle = desk->camera.room;
    OddBounds strip = {{battle.min.x, battle.max.y},
                       {battle.max.x, odd_play_canvas_size(desk->context.canvas).y}};
    odd_desk_add(desk, (OddControl){ODD_CONTROL_HINT, .bounds = strip});
    const char *title = lessons->shown == AIM && desk->context.side == ODD_YELLOW
                            ? _("You are yellow")
                            : _(syllabus[lessons->shown].title);
    g_autofree char *text = text_of(lessons->shown, desk);
    odd_play_canvas_show(
        desk->context.canvas,
        &(OddPanel){strip, paint, text, title, strlen(title) + 1,
                    .fade = fmax(1 - (SECONDS - lessons->seconds) / FADE_SECONDS, 0)});
}
