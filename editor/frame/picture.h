/* The pixels of a view's map, kept between frames. Panning shifts them and an edit spoils a part,
 * so that only what is new gets painted. */
#pragma once

#include "editor/frame/view.h"

typedef struct OddPicture OddPicture;

/* What a picture shows. A place p on the map is at p * scale - (left, top), in pixels. */
typedef struct {
    int left, top, width, height;
    double scale;
    int density; /* the screen's pixels to one of these */
    bool dark;
} OddOutlook;

OddPicture *odd_picture_new(void);
void odd_picture_free(OddPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPicture, odd_picture_free)

/* The map has changed: all over; or within `margin` pixels of an area in the map's units. */
void odd_picture_spoil(OddPicture *picture);
void odd_picture_spoil_area(OddPicture *picture, OddBounds area, double margin);

/* Has the view paint what is missing. The surface is borrowed until the next call. */
cairo_surface_t *odd_picture_update(OddPicture *picture, OddView *view, const OddOutlook *outlook);

/* The same for a picture of the view's overlay. */
cairo_surface_t *odd_picture_update_overlay(OddPicture *picture, OddView *view,
                                            const OddOutlook *outlook);

/* Turns a context that counts a picture's pixels into one that counts the map's units. */
void odd_outlook_enter(const OddOutlook *outlook, cairo_t *cr);
