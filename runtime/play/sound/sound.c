#include "runtime/play/sound/sound.h"

#include "runtime/play/sound/synth.h"
#include "shared/assets/recording.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <errno.h>
#include <math.h>

/* Seconds between looks for a device after a loss. The pause doubles each time. */
#define FIRST_PAUSE 0.25
#define LONGEST_PAUSE 8.0

enum {
    N_CHANNELS = 32,
    BUFFER_SAMPLES = 1024,
    FULL_PAN = 255,
};

/* Its samples are in the mixer's format, which is the same for every device. */
typedef struct {
    Mix_Chunk chunk;
    GBytes *samples;
} Clip;

struct OddSound {
    bool has_driver, has_device;
    double pause,
        wait; /* before the next look, in all and still to go; 0 unless a device is lost */
    int volume;
    Clip *clips[ODD_N_CLIPS]; /* NULL until there is a device */
    GHashTable *recordings;   /* Clip, by the interned name of its file */
    double gains[N_CHANNELS]; /* of what each channel last played */
};

static bool is_audible(const OddSound *sound)
{
    return sound && sound->has_device;
}

/* Takes the samples. */
static Clip *clip_new(GBytes *samples)
{
    Clip clip = {{.abuf = (Uint8 *)g_bytes_get_data(samples, NULL),
                  .alen = (Uint32)g_bytes_get_size(samples),
                  .volume = MIX_MAX_VOLUME},
                 samples};
    return g_memdup2(&clip, sizeof clip);
}

static void clip_free(void *data)
{
    Clip *clip = data;
    g_bytes_unref(clip->samples);
    g_free(clip);
}

static GHashTable *recordings_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, clip_free);
}

/* The driver stays without a device, since it tells when one is plugged in. */
static void open_device(OddSound *sound)
{
    sound->has_driver = sound->has_driver || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    /* No change of format is allowed, so SDL converts to whatever the device needs. */
    sound->has_device = sound->has_driver && Mix_OpenAudioDevice(ODD_SAMPLE_RATE, AUDIO_S16SYS, 2,
                                                                 BUFFER_SAMPLES, NULL, 0) == 0;
    if (!sound->has_device)
        return;
    sound->pause = 0;
    Mix_AllocateChannels(N_CHANNELS);
    Mix_Volume(-1, sound->volume);
    for (OddClip clip = ODD_CLIP_NONE + 1; clip < ODD_N_CLIPS; clip++)
        if (!sound->clips[clip])
            sound->clips[clip] = clip_new(odd_synthesise(clip));
}

static void close_driver(OddSound *sound)
{
    if (sound->has_device)
        Mix_CloseAudio();
    if (sound->has_driver)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    sound->has_driver = sound->has_device = false;
}

OddSound *odd_sound_new(void)
{
    OddSound *sound = g_new(OddSound, 1);
    *sound = (OddSound){.volume = MIX_MAX_VOLUME, .recordings = recordings_new()};
    open_device(sound);
    return sound;
}

void odd_sound_free(OddSound *sound)
{
    if (!sound)
        return;
    close_driver(sound);
    for (OddClip clip = 0; clip < ODD_N_CLIPS; clip++)
        g_clear_pointer(&sound->clips[clip], clip_free);
    g_hash_table_unref(sound->recordings);
    g_free(sound);
}

/* SDL reports the removal only of a device that is open. */
void odd_sound_note_event(OddSound *sound, const SDL_Event *event)
{
    if (is_audible(sound) && event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        Mix_CloseAudio();
        sound->has_device = false;
        sound->wait = sound->pause = FIRST_PAUSE;
    } else if (sound && !sound->has_device && event->type == SDL_AUDIODEVICEADDED &&
               !event->adevice.iscapture) {
        open_device(sound);
    }
}

/* A sound server that has started again says nothing to the old driver, so that starts anew too. */
void odd_sound_keep_up(OddSound *sound, double seconds)
{
    if (!sound || sound->pause == 0)
        return;
    sound->wait -= seconds;
    if (sound->wait > 0)
        return;
    sound->wait = sound->pause = MIN(2 * sound->pause, LONGEST_PAUSE);
    close_driver(sound);
    open_device(sound);
}

/* To the mixer's format, or NULL if there is no memory for it. */
static GBytes *convert(const OddRecording *recording)
{
    SDL_AudioCVT conversion;
    gsize size = recording->samples->len * sizeof(gint16);
    if (size == 0)
        return g_bytes_new(NULL, 0);
    if (SDL_BuildAudioCVT(&conversion, AUDIO_S16SYS, (Uint8)recording->channels, recording->rate,
                          AUDIO_S16SYS, 2, ODD_SAMPLE_RATE) < 0)
        return NULL;
    g_autofree Uint8 *buffer = g_try_malloc_n(size, conversion.len_mult);
    if (!buffer)
        return NULL;
    conversion.buf = memcpy(buffer, recording->samples->data, size);
    conversion.len = (int)size;
    if (SDL_ConvertAudio(&conversion) < 0)
        return NULL;
    return g_bytes_new_take(g_realloc(g_steal_pointer(&buffer), conversion.len_cvt),
                            conversion.len_cvt);
}

bool odd_sound_load(OddSound *sound, const OddRuleSet *set, const OddContent *content,
                    GError **error)
{
    if (!sound)
        return true;
    g_autoptr(GHashTable) recordings = recordings_new();
    g_autoptr(GPtrArray) names = odd_content_sound_files(content);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(OddRecording) recording =
            odd_recording_load(set, names->pdata[i], sound->has_device ? error : NULL);
        if (!recording && sound->has_device)
            return false;
        if (!recording)
            continue;
        GBytes *samples = convert(recording);
        if (!samples)
            return odd_fail(error, ODD_ERROR_LIMIT, "%s: %s", (char *)names->pdata[i],
                            g_strerror(ENOMEM));
        g_hash_table_insert(recordings, names->pdata[i], clip_new(samples));
    }
    /* The mixer may be reading an old one. */
    if (g_hash_table_size(sound->recordings) > 0)
        odd_sound_stop(sound);
    g_hash_table_unref(sound->recordings);
    sound->recordings = g_steal_pointer(&recordings);
    return true;
}

void odd_sound_set_volume(OddSound *sound, double volume)
{
    g_assert(volume >= 0 && volume <= 1);
    if (sound)
        sound->volume = (int)ceil(volume * volume * MIX_MAX_VOLUME);
    if (is_audible(sound))
        Mix_Volume(-1, sound->volume);
}

/* A free channel, else the faintest if it is no louder than `gain`, else -1. */
static int choose_channel(const OddSound *sound, double gain)
{
    int faintest = 0;
    for (int channel = 0; channel < N_CHANNELS; channel++) {
        if (!Mix_Playing(channel))
            return channel;
        if (sound->gains[channel] < sound->gains[faintest])
            faintest = channel;
    }
    return sound->gains[faintest] <= gain ? faintest : -1;
}

/* The two ears' powers add up to the same wherever the sound is. */
static Uint8 ear_level(double gain, double pan_toward_ear)
{
    return (Uint8)lround(FULL_PAN * MIN(gain, 1) * sqrt((1 + CLAMP(pan_toward_ear, -1, 1)) / 2));
}

void odd_sound_play(OddSound *sound, const OddSoundContent *what, double gain, double pan)
{
    if (!is_audible(sound))
        return;
    Clip *clip =
        what->file ? g_hash_table_lookup(sound->recordings, what->file) : sound->clips[what->clip];
    gain *= what->volume;
    int channel = clip && clip->chunk.alen > 0 && gain > 0 ? choose_channel(sound, gain) : -1;
    if (channel < 0)
        return;
    /* The end of a sound clears its channel's panning, so the old one must end first. */
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, ear_level(gain, -pan), ear_level(gain, pan));
    Mix_PlayChannel(channel, &clip->chunk, 0);
    sound->gains[channel] = gain;
}

void odd_sound_stop(OddSound *sound)
{
    if (is_audible(sound))
        Mix_HaltChannel(-1);
}
