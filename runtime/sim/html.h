/* The pieces of an HTML page, appended to a GString and alike in every locale. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* These two enclose a report. The second writes it atomically. */
void odd_html_begin_page(GString *out, const char *title);
bool odd_html_save_page(GString *out, const char *path, GError **error);

/* The format is markup, and each argument is escaped as text. */
void odd_html(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* An element that holds only text. `tag` is its name, and `class` may be NULL. */
void odd_html_text(GString *out, const char *tag, const char *class, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Appends a "data:" URL of the image surface. */
void odd_html_image_url(GString *out, cairo_surface_t *surface);

/* A length for CSS or SVG, whose `text` lasts to the end of the expression. */
typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} OddHtmlNumber;

OddHtmlNumber odd_html_number(double value);

#define ODD_NUMBER(value) odd_html_number(value).text
#define ODD_PERCENT(share) ODD_NUMBER(100 * (share))
