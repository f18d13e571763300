/* Decodes a modder's WAV or Ogg file, for the game and for the check of a pack alike. */
#pragma once

#include "shared/rules/rule-set.h"

typedef struct {
    int rate, channels; /* from 1 to 8 channels */
    GArray *samples;    /* gint16, the channels of one moment together; it may be empty */
    bool has_gaps;      /* an Ogg file is cut short or damaged, and the samples are what is left */
} OddRecording;

/* The asset of that name. An error names the file and the cause. */
OddRecording *odd_recording_load(const OddRuleSet *set, const char *name, GError **error);
void odd_recording_free(OddRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRecording, odd_recording_free)
