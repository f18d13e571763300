/* Records a match as it is played, and saves it as a replay. */
#pragma once

#include "runtime/match/match.h"

#define ODD_REPLAY_ENDING ".oddreplay"

typedef struct OddRecorder OddRecorder;

/* The match has not begun, and must outlive the recorder. */
OddRecorder *odd_recorder_new(OddMatch *match);
void odd_recorder_free(OddRecorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRecorder, odd_recorder_free)

/* In place of odd_match_step(). Past a replay's longest the match goes on unrecorded. */
void odd_recorder_step(OddRecorder *recorder, const OddCommand commands[ODD_N_SIDES]);

/* Atomic. The match need not be over, and may go on. */
bool odd_recorder_save(const OddRecorder *recorder, const char *path, GError **error);
