#include "tests/runtime/play/sound/ear.h"

#include <SDL_mixer.h>
#include <glib.h>
#include <math.h>

static void add_samples(void *data, Uint8 *stream, int size)
{
    Heard *heard = data;
    const gint16 *samples = (const void *)stream;
    for (size_t i = 0; i < size / sizeof *samples; i += 2) {
        heard->left += abs(samples[i]);
        heard->right += abs(samples[i + 1]);
    }
}

Heard listen_out(Heard *ear)
{
    while (Mix_Playing(-1))
        g_usleep(1000);
    Mix_SetPostMix(NULL, NULL);
    Heard heard = *ear;
    *ear = (Heard){0};
    Mix_SetPostMix(add_samples, ear);
    return heard;
}

double loudness(Heard heard)
{
    return hypot(heard.left, heard.right);
}

void assert_like(Heard heard, Heard expected)
{
    g_assert_cmpfloat(loudness(expected), >, 0);
    g_assert_cmpfloat_with_epsilon(heard.left, expected.left, 0.01 * loudness(expected));
    g_assert_cmpfloat_with_epsilon(heard.right, expected.right, 0.01 * loudness(expected));
}
