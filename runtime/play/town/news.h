/* What the user is told of recent events: messages, and the hits that leaders gave and took. */
#pragma once

#include "runtime/town/match.h"
#include "shared/rules/content.h"

#define ODD_MESSAGE_SECONDS 6.0

enum {
    ODD_MOST_MESSAGES = 4
};

typedef struct {
    char *text;
    OddSide side; /* whose doing it was */
    OddTick tick;
} OddMessage;

typedef struct {
    OddTick gave, took; /* the last of each, or ODD_NEVER */
    bool killed;        /* by the last that it gave */
    double bearing;     /* of the last that it took: degrees to the leader's own right, as now */
} OddHits;

typedef struct {
    const OddContent *content;
    OddSide reader;   /* who is "you"; ODD_NO_SIDE for somebody who watches */
    GArray *messages; /* OddMessage, the oldest first */
    OddHits hits[ODD_MAX_SEATS];
} OddNews;

OddNews *odd_news_new(const OddContent *content, OddSide reader);
void odd_news_free(OddNews *news);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddNews, odd_news_free)

/* `turns` are the degrees that each leader turned in the tick, to its own right. */
void odd_news_see_tick(OddNews *news, const OddTownMatch *match, const double turns[ODD_MAX_SEATS]);
