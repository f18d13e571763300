/* The few hints that explain the lane game to a new player: one at a time, each when it matters. */
#pragma once

#include "runtime/play/lanes/desk.h"

/* All zeros to begin with. */
typedef struct {
    guint shown;    /* counts from 1; 0 for none */
    double seconds; /* of real time for which it has shown */
} OddLessons;

/* A hint is noted in the settings once it has had its time, and never comes again. */
void odd_lessons_pass(OddLessons *lessons, const OddDesk *desk, double seconds);

/* Ends the one on show. */
void odd_lessons_dismiss(OddLessons *lessons);

/* What the one on show needs below a battle of that width, so as to hide none of it; or 0. */
double odd_lessons_height(const OddLessons *lessons, const OddDesk *desk, double width);

/* In what the camera's room leaves below it. */
void odd_lessons_show(const OddLessons *lessons, OddDesk *desk);
