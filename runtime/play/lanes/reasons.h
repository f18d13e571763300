/* Pictures of how an AI came to its last choice. Both fill `room`. */
#pragma once

#include "runtime/ai/lanes/fuzzy.h"
#include "runtime/ai/lanes/minimax.h"
#include "runtime/play/lanes/desk.h"

/* For each question: how far each input belongs to each of its sets, and the rules that fired. */
void odd_paint_fuzzy_reasons(cairo_t *cr, OddBounds room, const OddAgent *agent,
                             const OddFuzzyDecision *decision);

/* The best line, and the first moves that were weighed by `side`. */
void odd_paint_minimax_reasons(cairo_t *cr, OddBounds room, const OddBattlefield *field,
                               OddSide side, const OddDeliberation *deliberation);
