#include "runtime/bot/bot.h"

#include "runtime/bot/process.h"
#include "runtime/bot/protocol.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

#define STARTING_FACTOR 3
/* For a program to end by itself. */
#define GRACE (G_TIME_SPAN_SECOND)
/* Of the time between two calls. A longer gap is a pause, in which nothing was sent or read. */
#define LONGEST_GAP (G_TIME_SPAN_SECOND / 4)

enum {
    QUOTED_CHARACTERS = 120,
    MOST_UNREAD_BYTES = 1 << 20,
};

typedef struct {
    OddController controller;
    const OddGame *game;
    const char *map;
    OddBotProcess *process;
    bool has_answered;
    OddTick next_question;
    OddCommand held;

    bool is_asked;
    OddBotStatus status;
    gint64 patience, last_call; /* in microseconds */
} Bot;

/* Takes `cause`. */
static void forfeit(Bot *bot, char *cause)
{
    OddForfeit *forfeit = &bot->controller.forfeit;
    forfeit->cause = g_utf8_make_valid(cause, -1);
    forfeit->log = bot->process ? odd_bot_process_log(bot->process) : g_strdup("");
    g_free(cause);
    g_clear_pointer(&bot->process, odd_bot_process_free);
}

static double timeout_of(const Bot *bot)
{
    double given = bot->controller.setup->bots.timeout;
    return (given > 0 ? given : ODD_BOT_TIMEOUT) * (bot->has_answered ? 1 : STARTING_FACTOR);
}

static bool start(Bot *bot, const void *state)
{
    const OddSetup *setup = bot->controller.setup;
    OddSide side = bot->controller.side;
    g_autoptr(GError) error = NULL;
    g_autofree char *prefix =
        setup->bots.logs
            ? g_strdup_printf("seed %" G_GUINT64_FORMAT ", %s: ", setup->seed, odd_seat_names[side])
            : NULL;
    bot->process = odd_bot_process_new(setup->seats[side].player.command, prefix, &error);
    if (!bot->process) {
        forfeit(bot, g_strdup_printf(_("it could not be started: %s"), error->message));
        return false;
    }
    GString *out = odd_bot_process_outbox(bot->process);
    odd_protocol_write_start(bot->game, state, bot->map, setup, side, out);
    g_string_append_c(out, '\n');
    return true;
}

static void ask(Bot *bot, const void *state)
{
    GString *out = odd_bot_process_outbox(bot->process);
    odd_protocol_write_observation(bot->game, state, bot->controller.side, out);
    g_string_append_c(out, '\n');
    bot->is_asked = true;
    bot->patience = (gint64)(timeout_of(bot) * G_TIME_SPAN_SECOND);
    bot->last_call = g_get_monotonic_time();
}

static bool await(OddController *controller, const OddObservation *observation, gint64 deadline)
{
    Bot *bot = (Bot *)controller;
    if (observation->tick < bot->next_question || controller->forfeit.cause ||
        (!bot->process && !start(bot, observation->state)))
        return true;
    if (!bot->is_asked)
        ask(bot, observation->state);
    gint64 now = g_get_monotonic_time();
    bot->patience -= MIN(now - bot->last_call, LONGEST_GAP);
    bot->status = odd_bot_process_exchange(bot->process, MIN(deadline, now + bot->patience));
    bot->last_call = g_get_monotonic_time();
    bot->patience -= bot->last_call - now;
    return bot->status != ODD_BOT_BUSY || bot->patience <= 0;
}

/* To g_free(). */
static char *explain_silence(Bot *bot)
{
    if (bot->status == ODD_BOT_BUSY)
        return g_strdup_printf(_("it gave no answer within %g s. A bot must end each answer with a "
                                 "line break, and flush its output"),
                               timeout_of(bot));
    if (bot->status == ODD_BOT_LINE_TOO_LONG)
        return g_strdup_printf(_("it wrote a line of more than %d KiB"),
                               ODD_MAX_ANSWER_BYTES >> 10);
    if (bot->status == ODD_BOT_LOG_TOO_LONG)
        return g_strdup_printf(_("it wrote more than %d MiB to standard error for one answer"),
                               ODD_MAX_LOG_BYTES >> 20);
    char *end = odd_bot_process_close(bot->process, g_get_monotonic_time() + GRACE);
    return end ? end : g_strdup(_("it closed its standard output"));
}

/* To g_free(). */
static char *explain_nonsense(GBytes *line, const char *fault)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(line, &size);
    g_autofree char *text = g_strchomp(g_utf8_make_valid(size ? data : "", (gssize)size));
    bool is_long = g_utf8_strlen(text, -1) > QUOTED_CHARACTERS;
    if (is_long)
        *g_utf8_offset_to_pointer(text, QUOTED_CHARACTERS) = '\0';
    if (*text != '{')
        return g_strdup_printf(_("it wrote “%s%s”, which is no JSON object. Standard output is for "
                                 "answers alone, so print anything else to standard error"),
                               text, is_long ? "…" : "");
    if (!is_long && !g_str_has_suffix(text, "}"))
        return g_strdup_printf(_("it wrote “%s”, but an answer must be whole on one line"), text);
    return g_strdup_printf(_("%s. It wrote: %s%s"), fault, text, is_long ? "…" : "");
}

static bool check_tick(const OddAnswer *answer, OddTick tick, GError **error)
{
    if (answer->tick < 0)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("an answer must repeat the observation’s “tick”"));
    return answer->tick == tick ||
           odd_fail(error, ODD_ERROR_INVALID,
                    _("it answered tick %d when it was asked about tick %d. A bot writes one line "
                      "for each observation, and no more"),
                    answer->tick, tick);
}

static void trace_answer(const Bot *bot, OddTick tick, GBytes *line)
{
    GString *trace = odd_trace_open(&bot->controller, tick);
    if (!trace)
        return;
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(line, "", NULL);
    odd_json_key(trace, "answer");
    odd_json_copy_value(reader, trace);
    odd_trace_close(trace);
}

static void take_answer(Bot *bot, const OddObservation *observation, OddIntent *intent)
{
    g_autoptr(GBytes) line = odd_bot_process_take_line(bot->process);
    g_autoptr(GError) error = NULL;
    OddAnswer answer;
    bool is_read = odd_protocol_read_answer(bot->game, observation->state, bot->controller.side,
                                            line, _("answer"), &answer, &error);
    bot->controller.notes = answer.notes;
    if (!is_read || !check_tick(&answer, observation->tick, &error)) {
        forfeit(bot, explain_nonsense(line, error->message));
        return;
    }
    if (bot->has_answered && odd_bot_process_outbox(bot->process)->len > MOST_UNREAD_BYTES) {
        forfeit(bot, g_strdup(_("it answers without reading its observations")));
        return;
    }
    *intent = answer.intent;
    bot->has_answered = true;
    odd_intent_hold(&answer.intent);
    bot->held = answer.intent.command;
    bot->next_question = observation->tick + answer.wait;
    if (intent->n_orders > 0 || intent->command.steers || intent->command.buy.kind || answer.notes)
        trace_answer(bot, observation->tick, line);
}

static void decide(OddController *controller, const OddObservation *observation, OddIntent *intent)
{
    Bot *bot = (Bot *)controller;
    while (!await(controller, observation, G_MAXINT64))
        continue;
    intent->command = bot->held;
    if (!bot->is_asked)
        return;
    bot->is_asked = false;
    if (bot->status == ODD_BOT_ANSWERED)
        take_answer(bot, observation, intent);
    else
        forfeit(bot, explain_silence(bot));
}

static void finish(OddController *controller, OddTick tick, OddOutcome outcome)
{
    Bot *bot = (Bot *)controller;
    if (!bot->process)
        return;
    GString *out = odd_bot_process_outbox(bot->process);
    odd_protocol_write_end(controller->setup, controller->side, tick, outcome, out);
    g_string_append_c(out, '\n');
    g_free(odd_bot_process_close(bot->process, g_get_monotonic_time() + GRACE));
    g_clear_pointer(&bot->process, odd_bot_process_free);
}

OddController *odd_bot_new(const OddGame *game, const char *map, const OddSetup *setup,
                           OddSide side)
{
    static const OddControllerType type = {decide, await, finish};
    Bot *bot = odd_controller_new(sizeof(Bot), &type, setup, side);
    bot->game = game;
    bot->map = map;
    return &bot->controller;
}
