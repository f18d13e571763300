#include "tests/shared/assets/sound-files.h"

#include "tests/support/environment.h"
#include "tests/support/program.h"

#include <math.h>
#include <sndfile.h>

static gint16 tone(guint32 sample)
{
    return (gint16)(G_MAXINT16 * TEST_TONE_PEAK * sin(2 * G_PI * 440 * sample / TEST_TONE_RATE));
}

static void put_riff(const char *name, double seconds, guint16 coding, const guint32 *length)
{
    guint32 rate = TEST_TONE_RATE, count = (guint32)(seconds * rate);
    guint32 size = length ? *length : 2 * count, whole = length ? *length : 36 + size;
    const guint32 head[] = {0x46464952, whole,    0x45564157, 0x20746d66, 16,  0x10000 | coding,
                            rate,       2 * rate, 0x100002,   0x61746164, size};
    g_autoptr(GString) wav = g_string_new_len((const char *)head, sizeof head);
    for (guint32 i = 0; i < count; i++)
        g_string_append_len(wav, (const char *)&(gint16){tone(i)}, 2);
    put_bytes(name, wav->str, wav->len);
}

void put_wav(const char *name, double seconds, guint16 coding)
{
    put_riff(name, seconds, coding, NULL);
}

void put_streamed_wav(const char *name, double seconds, guint32 length)
{
    put_riff(name, seconds, 1, &length);
}

void put_ogg(const char *name, double seconds)
{
    g_autofree char *path = test_path(name);
    SF_INFO info = {
        .samplerate = TEST_TONE_RATE, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    g_assert_nonnull(file);
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &(double){1}, sizeof(double));
    for (guint32 i = 0; i < seconds * TEST_TONE_RATE; i++)
        sf_write_short(file, &(gint16){tone(i)}, 1);
    sf_close(file);
}
