/* Files of one steady tone in the scratch folder. They are mono, at another rate than the mixer's.
 */
#pragma once

#include <glib.h>

#define TEST_TONE_RATE 16000
#define TEST_TONE_PEAK 0.5

/* Coding 1 is plain samples. */
void put_wav(const char *name, double seconds, guint16 coding);

/* Plain samples, with `length` where the header should have the file's and the samples'. */
void put_streamed_wav(const char *name, double seconds, guint32 length);

void put_ogg(const char *name, double seconds);
