/* What a shot leaves in the air for a moment: its tracer, and sparks where it lands. */
#pragma once

#include "runtime/play/town/moment.h"

typedef struct OddEffects OddEffects;

OddEffects *odd_effects_new(void);
void odd_effects_free(OddEffects *effects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddEffects, odd_effects_free)

void odd_effects_see_tick(OddEffects *effects, const OddTownMatch *match);

/* Appends one quarter's OddSceneLine. */
void odd_effects_fill(const OddEffects *effects, const OddMoment *moment, guint quarter,
                      GArray *lines);
