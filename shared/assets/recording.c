#include "shared/assets/recording.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/memory.h"

#include <math.h>
#include <sndfile.h>

enum {
    /* What SDL can convert. */
    MOST_CHANNELS = 8,
    HIGHEST_RATE = 4000000,
    BITE = 4096, /* samples */
    PAGE_HEADER = 27,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SNDFILE, sf_close)

typedef struct {
    const guint8 *data;
    sf_count_t size, position;
} Stream;

static sf_count_t stream_size(void *data)
{
    return ((Stream *)data)->size;
}

static sf_count_t stream_tell(void *data)
{
    return ((Stream *)data)->position;
}

static sf_count_t stream_seek(sf_count_t offset, int origin, void *data)
{
    Stream *stream = data;
    sf_count_t start = origin == SEEK_SET   ? 0
                       : origin == SEEK_CUR ? stream->position
                                            : stream->size;
    return stream->position = start + CLAMP(offset, -start, stream->size - start);
}

static sf_count_t stream_read(void *buffer, sf_count_t count, void *data)
{
    Stream *stream = data;
    count = CLAMP(count, 0, stream->size - stream->position);
    if (count > 0)
        memcpy(buffer, stream->data + stream->position, count);
    stream->position += count;
    return count;
}

static guint32 length_at(const guint8 *data)
{
    guint32 length;
    memcpy(&length, data, sizeof length);
    return GUINT32_FROM_LE(length);
}

/* A program that writes a WAV file to a pipe cannot know its lengths. libsndfile reads to the end
 * where it put a large one, but believes a zero, so that is made large. */
static GBytes *fill_in_length(GBytes *file)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file, &size);
    if (size < 12 || memcmp(data, "RIFF", 4) != 0 || length_at(data + 4) == size - 8)
        return g_bytes_ref(file);
    for (gsize at = 12; at + 8 < size; at += 8 + ((gsize)length_at(data + at + 4) + 1) / 2 * 2) {
        if (memcmp(data + at, "data\0\0\0", 8) == 0) {
            guint8 *mended = g_memdup2(data, size);
            memset(mended + at + 4, 0xff, 4);
            return g_bytes_new_take(mended, size);
        }
    }
    return g_bytes_ref(file);
}

/* An Ogg page has a header that ends in the count of its segments, then their lengths, then them.
 */
static bool ends_within_page(const Stream *ogg)
{
    sf_count_t at = 0;
    while (at + PAGE_HEADER <= ogg->size && memcmp(ogg->data + at, "OggS", 4) == 0) {
        sf_count_t lengths = at + PAGE_HEADER, count = ogg->data[lengths - 1];
        at = lengths + count;
        for (sf_count_t i = lengths; i < MIN(lengths + count, ogg->size); i++)
            at += ogg->data[i];
    }
    return at > ogg->size;
}

static bool fail_to_decode(const char *source, const char *cause, GError **error)
{
    return odd_fail(error, ODD_ERROR_SYNTAX, _("%s: the sound cannot be decoded: %s"), source,
                    cause);
}

/* libsndfile keeps the cause of a failure to open in a global. */
static SNDFILE *open_stream(Stream *stream, SF_INFO *info, const char *source, GError **error)
{
    G_LOCK_DEFINE_STATIC(opening);
    SF_VIRTUAL_IO io = {stream_size, stream_seek, stream_read, NULL, stream_tell};
    G_LOCK(opening);
    SNDFILE *sound = sf_open_virtual(&io, SFM_READ, info, stream);
    if (!sound)
        fail_to_decode(source, sf_strerror(NULL), error);
    G_UNLOCK(opening);
    return sound;
}

/* The header's length may be unknown or wrong, so the samples are counted as they come. */
static bool read_samples(SNDFILE *sound, OddRecording *recording, const char *source,
                         GError **error)
{
    guint64 most = (guint64)ODD_MAX_SOUND_SECONDS * recording->rate * recording->channels;
    GArray *samples = recording->samples;
    float bite[BITE];
    for (sf_count_t frames; (frames = sf_readf_float(sound, bite, BITE / MOST_CHANNELS)) > 0;) {
        guint start = samples->len, count = (guint)frames * recording->channels;
        if (start + count > most)
            return odd_fail(error, ODD_ERROR_INVALID, _("%s: the sound is longer than %d s"),
                            source, ODD_MAX_SOUND_SECONDS);
        if (start + count > ODD_MAX_ASSET_BYTES)
            return fail_to_decode(source, _("it has too many samples"), error);
        /* The array doubles as it grows. */
        if (g_bit_storage(start) < g_bit_storage(start + count) &&
            !odd_memory_require((guint64)4 * sizeof(gint16) * start, source, error))
            return false;
        g_array_set_size(samples, start + count);
        for (guint i = 0; i < count; i++)
            g_array_index(samples, gint16, start + i) =
                (gint16)lrintf(fminf(fmaxf(bite[i] * -G_MININT16, G_MININT16), G_MAXINT16));
    }
    return sf_error(sound) == SF_ERR_NO_ERROR || fail_to_decode(source, sf_strerror(sound), error);
}

OddRecording *odd_recording_load(const OddRuleSet *set, const char *name, GError **error)
{
    const OddRuleFile *file = odd_rule_set_asset(set, name, error);
    if (!file || !odd_memory_require(g_bytes_get_size(file->text), file->source, error))
        return NULL;
    g_autoptr(GBytes) bytes = fill_in_length(file->text);
    Stream stream = {g_bytes_get_data(bytes, NULL), (sf_count_t)g_bytes_get_size(bytes)};
    SF_INFO info = {0};
    g_autoptr(SNDFILE) sound = open_stream(&stream, &info, file->source, error);
    if (!sound)
        return NULL;
    if (info.channels > MOST_CHANNELS || info.samplerate > HIGHEST_RATE) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_LIMIT,
                    _("%s: the sound is past the limit of %d channels or %d samples a second"),
                    file->source, MOST_CHANNELS, HIGHEST_RATE);
        return NULL;
    }
    g_autoptr(OddRecording) recording = g_new(OddRecording, 1);
    *recording =
        (OddRecording){info.samplerate, info.channels, g_array_new(false, false, sizeof(gint16))};
    if (!read_samples(sound, recording, file->source, error))
        return NULL;
    sf_count_t missing = info.frames - recording->samples->len / info.channels;
    recording->has_gaps = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG &&
                          (missing > BITE || ends_within_page(&stream));
    return g_steal_pointer(&recording);
}

void odd_recording_free(OddRecording *recording)
{
    g_array_unref(recording->samples);
    g_free(recording);
}
