/* A message from the application, over whatever else is on show. */
#pragma once

#include "runtime/play/kit/canvas.h"

typedef enum {
    ODD_NOTICE_NEWS,    /* it soon fades */
    ODD_NOTICE_FAULT,   /* it stays for longer, and is also printed on standard error */
    ODD_NOTICE_LASTING, /* a fault that stays until it is replaced or cleared */
} OddPlayNoticeKind;

/* All zeros is none. */
typedef struct {
    OddPlayNoticeKind kind;
    char *heading, *text;
    double age; /* seconds */
} OddPlayNotice;

/* `text` may have several lines. */
void odd_play_notice_post(OddPlayNotice *notice, OddPlayNoticeKind kind, const char *heading,
                          const char *text);
void odd_play_notice_clear(OddPlayNotice *notice);

/* At the top of `room`. */
void odd_play_notice_show(const OddPlayNotice *notice, OddPlayCanvas *canvas, OddBounds room,
                          int most_lines);

/* Likewise with a few lines, and it ages by the `seconds` since the last frame. */
void odd_play_notice_draw(OddPlayNotice *notice, OddPlayCanvas *canvas, OddBounds room,
                          double seconds);
