/* Listens to the samples that the mixer hands to the device. */
#pragma once

/* The sums of their magnitudes. */
typedef struct {
    double left, right;
} Heard;

/* Waits for silence, and returns all that was mixed since the last call. The mixer's thread adds to
 * `ear` from then on, until Mix_SetPostMix() is given NULL. */
Heard listen_out(Heard *ear);

double loudness(Heard heard);

/* Within a hundredth. What is expected is not silence. */
void assert_like(Heard heard, Heard expected);
