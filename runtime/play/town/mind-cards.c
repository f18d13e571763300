#include "runtime/play/town/mind-cards.h"

#include "runtime/play/kit/theme.h"
#include "runtime/play/town/thoughts.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define PAD ODD_THEME_PADDING
#define ROW_HEIGHT 19.0

enum {
    MOST_OPERATIONS = 5,
    FEW_OPERATIONS = 2,
    MOST_TASKS = 4,
    MOST_NOTE_LINES = 8,
    FEW_NOTE_LINES = 3,
    MOST_ROWS = MOST_OPERATIONS + MOST_TASKS + 4,
    ROW_BYTES = 160,
    NOTE_BYTES = 64,
};

typedef enum {
    ROW_TITLE,
    ROW_SECTION,
    ROW_CURRENT,
    ROW_PLAIN,
} RowKind;

typedef struct {
    RowKind kind;
    char text[ROW_BYTES], note[NOTE_BYTES];
} Row;

/* It is compared byte by byte, and so starts as all zeros. */
typedef struct {
    OddSide side;
    guint n_rows;
    int note_lines; /* for a bot's note, which is the panel's text */
    Row rows[MOST_ROWS];
} Card;

/* Cuts between characters. */
static void copy_text(char *to, size_t size, const char *text)
{
    const char *end = NULL;
    g_utf8_validate(text, (gssize)MIN(strlen(text), size - 1), &end);
    memcpy(to, text, end - text);
}

static void add_row(Card *card, RowKind kind, const char *text, const char *note)
{
    Row *row = &card->rows[card->n_rows++];
    row->kind = kind;
    copy_text(row->text, sizeof row->text, text);
    copy_text(row->note, sizeof row->note, note);
}

/* With more than two cards, each must be short. */
static bool is_crowded(const OddTownMatch *match)
{
    return match->n_seats > ODD_N_SIDES;
}

static void add_plan(Card *card, const OddTownMatch *match, const OddPlan *plan)
{
    guint most = is_crowded(match) ? FEW_OPERATIONS : MOST_OPERATIONS;
    g_autofree char *score = g_strdup_printf(_("score %.1f"), plan->score);
    g_autofree char *title = g_strdup_printf(
        P_("Plan, from %u state", "Plan, from %u states", plan->states), plan->states);
    add_row(card, ROW_SECTION, plan->states ? title : _("Plan"), plan->states ? score : "");
    for (guint i = 0; i < MIN(plan->n_operations, most); i++) {
        g_autofree char *words = odd_operation_words(match, &plan->operations[i]);
        g_autofree char *time = g_strdup_printf(_("%.0f s"), plan->operations[i].seconds);
        add_row(card, ROW_PLAIN, words, plan->operations[i].seconds > 0 ? time : "");
    }
    if (plan->n_operations > most && !is_crowded(match)) {
        guint more = plan->n_operations - MOST_OPERATIONS;
        g_autofree char *rest = g_strdup_printf(P_("and %u more", "and %u more", more), more);
        add_row(card, ROW_PLAIN, rest, "");
    }
}

static void add_tasks(Card *card, const OddTownMatch *match, const OddPerson *leader)
{
    guint n_tasks = odd_person_count_tasks(leader);
    g_autofree char *count = g_strdup_printf("%u", n_tasks);
    add_row(card, ROW_SECTION, _("Task queue"), count);
    for (guint i = 0; i < MIN(n_tasks, is_crowded(match) ? 1 : MOST_TASKS); i++) {
        const OddTask *task = &g_array_index(leader->mind.tasks, OddTask, i);
        g_autofree char *words = odd_task_words(match, task);
        add_row(card, i == 0 ? ROW_CURRENT : ROW_PLAIN, words, task->reflex ? _("reflex") : "");
    }
}

static OddTextStyle note_style(const Card *card)
{
    return (OddTextStyle){13, false, ODD_THEME_TEXT, .width = ODD_MIND_CARD_WIDTH - 2 * PAD,
                          .lines = card->note_lines};
}

static double rows_height(const Card *card)
{
    return ROW_HEIGHT * card->n_rows + 24;
}

static void paint_card(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Card *card = panel->content;
    /* Small print needs a ground that the town does not show through. */
    odd_path_rounded(cr, (OddBounds){.max = size}, ODD_THEME_RADIUS);
    odd_fill(cr, ODD_THEME_GROUND);
    odd_paint_side_symbol(cr, card->side, odd_vec(PAD + 7, 20), 8);
    for (guint i = 0; i < card->n_rows; i++) {
        const Row *row = &card->rows[i];
        double y = 20 + ROW_HEIGHT * i + (i > 0 ? 6 : 0);
        double left = PAD + (row->kind == ROW_TITLE ? 22 : row->kind == ROW_SECTION ? 0 : 10);
        OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(1, 0.5));
        style.size = 13;
        double right = odd_text_draw(cr, row->note, odd_vec(size.x - PAD, y), &style).min.x;

        style.anchor.x = 0;
        style.size = row->kind == ROW_TITLE ? 16 : 13;
        style.bold = row->kind != ROW_PLAIN;
        style.colour = row->kind == ROW_SECTION ? ODD_THEME_ACCENT : ODD_THEME_TEXT;
        style.width = right - left - 6;
        style.shrinks = true;
        odd_text_draw(cr, row->text, odd_vec(left, y), &style);
    }
    OddTextStyle style = note_style(card);
    odd_text_draw(cr, panel->text, odd_vec(PAD, rows_height(card) - 4), &style);
}

void odd_mind_cards_show(const OddMoment *moment)
{
    const OddTownMatch *match = moment->match;
    OddPlayCanvas *canvas = moment->context->canvas;
    OddVec corner = {odd_play_canvas_size(canvas).x - ODD_THEME_MARGIN - ODD_MIND_CARD_WIDTH,
                     ODD_THEME_MARGIN};
    ODD_EACH_SEAT (side, match->setup) {
        const OddPerson *leader = &match->people[side];
        const OddSeat *seat = &match->setup->seats[side];
        if (seat->skill == ODD_NO_LEVEL || seat->player.kind == ODD_PLAYER_HUMAN)
            continue;
        const OddStrategist *ai = (const OddStrategist *)odd_match_ai(moment->context->match, side);
        const OddNotes *notes = odd_match_notes(moment->context->match, side);
        const char *note = notes && notes->note ? notes->note : "";
        Card card = {side, .note_lines = is_crowded(match) ? FEW_NOTE_LINES : MOST_NOTE_LINES};
        g_autofree char *title = odd_seat_title(seat);
        add_row(&card, ROW_TITLE, title, leader->alive ? odd_person_activity(leader) : _("down"));
        if (ai)
            add_plan(&card, match, &ai->plan);
        if (!leader->steered)
            add_tasks(&card, match, leader);
        OddTextStyle style = note_style(&card);
        OddVec size = {ODD_MIND_CARD_WIDTH,
                       rows_height(&card) +
                           (*note ? ceil(odd_text_measure(note, &style).y) + 6 : 0)};
        odd_play_canvas_show(
            canvas,
            &(OddPanel){{corner, odd_vec_add(corner, size)}, paint_card, note, ODD_CONTENT(card)});
        corner.y += size.y + 6;
    }
}
