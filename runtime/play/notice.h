/* A message from the application, over whatever else is on show. */
#pragma once

#include "runtime/play/kit/canvas.h"

typedef enum {
    ODD_NOTICE_NEWS,    /* it soon fades */
    ODD_NOTICE_FAULT,   /* it stays for longer, and is also printed on standard error */
    ODD_NOTICE_LASTING, /* a fault that stays until it is replaced or cleared */
} OddNoticeKind;

/* All zeros is none. */
typedef struct {
    OddNoticeKind kind;
    char *heading, *text;
    double age; /* seconds */
} OddNotice;

/* `text` may have several lines. */
void odd_notice_post(OddNotice *notice, OddNoticeKind kind, const char *heading, const char *text);
void odd_notice_clear(OddNotice *notice);

/* At the top of `room`. `seconds` have passed since the last frame. */
void odd_notice_draw(OddNotice *notice, OddCanvas *canvas, OddBounds room, double seconds);
