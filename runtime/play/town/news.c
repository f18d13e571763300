#include "runtime/play/town/news.h"

#include "runtime/play/town/moment.h"
#include "shared/base/i18n.h"
#include "shared/base/trig.h"

static void message_clear(void *message)
{
    g_free(((OddMessage *)message)->text);
}

OddNews *odd_news_new(const OddContent *content, OddSide reader)
{
    OddHits none = {.gave = ODD_NEVER, .took = ODD_NEVER};
    OddNews *news = g_new(OddNews, 1);
    *news = (OddNews){
        content, reader, g_array_new(false, false, sizeof(OddMessage)), {none, none, none, none}};
    g_array_set_clear_func(news->messages, message_clear);
    return news;
}

void odd_news_free(OddNews *news)
{
    g_array_unref(news->messages);
    g_free(news);
}

static char *capture_text(OddSide side, bool own, const char *name)
{
    return own ? g_strdup_printf(_("You captured %s"), name)
               : g_strdup_printf(_("%s captured %s"), odd_side_title(side), name);
}

static char *death_text(OddSide side, bool own, int lost)
{
    if (lost == 0)
        return own ? g_strdup(_("You were killed"))
                   : g_strdup_printf(_("%s was killed"), odd_side_title(side));
    if (own)
        return g_strdup_printf(
            P_("You were killed and lost %d quarter", "You were killed and lost %d quarters", lost),
            lost);
    return g_strdup_printf(
        P_("%s was killed and lost %d quarter", "%s was killed and lost %d quarters", lost),
        odd_side_title(side), lost);
}

/* Of an event that befell a leader; NULL if it is not worth a message. */
static char *text_of(const OddNews *news, const OddTownMatch *match, const OddTownEvent *event)
{
    bool own = event->who == news->reader;
    int amount = event->amount;
    if (event->kind == ODD_EVENT_CAPTURE)
        return capture_text(event->who, own, odd_quarter_name(match, event->place.quarter));
    if (event->kind == ODD_EVENT_DEATH)
        return death_text(event->who, own, amount);
    if (event->kind == ODD_EVENT_HEAL && own)
        return g_strdup_printf(_("Health +%d"), amount);
    if (event->kind == ODD_EVENT_GUN && own)
        return g_strdup_printf(
            P_("%s: +%d bullet", "%s: +%d bullets", amount),
            odd_content_gun(news->content, match->rules->guns[event->gun].name).title, amount);
    return NULL;
}

static bool is_leader(const OddTownMatch *match, OddPersonId id)
{
    return (guint)id < match->n_seats;
}

static void note_hit(OddNews *news, const OddTownMatch *match, const OddTownEvent *event)
{
    if (is_leader(match, event->by)) {
        news->hits[event->by].gave = match->tick;
        news->hits[event->by].killed = !match->people[event->who].alive;
    }
    if (is_leader(match, event->who)) {
        const OddBody *body = &match->people[event->who].body;
        news->hits[event->who].took = match->tick;
        news->hits[event->who].bearing =
            odd_atan2(odd_vec_dot(event->direction, odd_body_right(body)),
                      odd_vec_dot(event->direction, body->facing));
    }
}

static void note_leader(OddNews *news, const OddTownMatch *match, const OddTownEvent *event)
{
    OddMessage message = {text_of(news, match, event), event->who, match->tick};
    if (event->kind == ODD_EVENT_DEATH)
        message.side = match->people[event->by].side;
    if (message.text)
        g_array_append_val(news->messages, message);
}

void odd_news_see_tick(OddNews *news, const OddTownMatch *match, const double turns[ODD_MAX_SEATS])
{
    ODD_EACH_SEAT (side, match->setup)
        news->hits[side].bearing = odd_wrap_degrees(news->hits[side].bearing - turns[side]);
    ODD_EACH (const OddTownEvent, event, match->events) {
        if (event->kind == ODD_EVENT_HIT)
            note_hit(news, match, event);
        else if (is_leader(match, event->who))
            note_leader(news, match, event);
    }
    GArray *messages = news->messages;
    OddTick stale = match->tick - odd_ticks(ODD_MESSAGE_SECONDS);
    while (messages->len > ODD_MOST_MESSAGES ||
           (messages->len && g_array_index(messages, OddMessage, 0).tick < stale))
        g_array_remove_index(messages, 0);
}
