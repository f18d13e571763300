/* The parts of one quarter between which a walker cannot get without leaving it. */
#pragma once

#include "shared/town/quarter.h"

/* A place where a walker can stand. */
typedef struct {
    OddVec at;
    double worth; /* the metres of street, path or gate that it stands for */
    guint part;
} OddFoothold;

typedef struct {
    guint n_parts;
    GArray *footholds;
    int gate_parts[]; /* by index; -1 where nothing leads to the gate */
} OddPockets;

/* By its open ground, as it would be with nothing before its gates. */
OddPockets *odd_pockets_by_ground(const OddQuarter *quarter);

OddPockets *odd_pockets_by_paths(const OddQuarter *quarter);
void odd_pockets_free(OddPockets *pockets);
