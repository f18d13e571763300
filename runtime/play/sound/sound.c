#include "runtime/play/sound/sound.h"

#include "runtime/play/sound/synth.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

enum {
    N_CHANNELS = 32,
    BUFFER_SAMPLES = 1024,
    FULL_PAN = 255,
};

struct OddSound {
    bool has_device;
    GBytes *samples[ODD_N_CLIPS];
    Mix_Chunk *chunks[ODD_N_CLIPS]; /* they point into the samples */
    GHashTable *recordings;         /* Mix_Chunk, by the interned name of its file */
    double gains[N_CHANNELS];       /* of what each channel last played */
};

static bool is_audible(const OddSound *sound)
{
    return sound && sound->has_device;
}

static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    /* No change of format is allowed, so SDL converts to whatever the device needs. */
    if (Mix_OpenAudioDevice(ODD_SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static GHashTable *recordings_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)Mix_FreeChunk);
}

OddSound *odd_sound_new(void)
{
    OddSound *sound = g_new0(OddSound, 1);
    sound->has_device = open_device();
    if (!sound->has_device)
        return sound;
    Mix_AllocateChannels(N_CHANNELS);
    sound->recordings = recordings_new();
    for (OddClip clip = ODD_CLIP_NONE + 1; clip < ODD_N_CLIPS; clip++) {
        gsize size = 0;
        sound->samples[clip] = odd_synthesise(clip);
        const void *data = g_bytes_get_data(sound->samples[clip], &size);
        sound->chunks[clip] = Mix_QuickLoad_RAW((Uint8 *)data, (Uint32)size);
    }
    return sound;
}

void odd_sound_free(OddSound *sound)
{
    if (is_audible(sound)) {
        for (OddClip clip = 0; clip < ODD_N_CLIPS; clip++) {
            Mix_FreeChunk(sound->chunks[clip]);
            g_bytes_unref(sound->samples[clip]);
        }
        g_hash_table_unref(sound->recordings);
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    g_free(sound);
}

/* The caller closes it, since SDL_mixer 2.6 forgets to after some of its errors. */
static SDL_RWops *open_bytes(GBytes *bytes)
{
    return SDL_RWFromConstMem(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes));
}

/* As a stream it tells its length without being decoded, which could fill the memory. */
static bool check_length(const OddRuleFile *file, GError **error)
{
    SDL_RWops *source = open_bytes(file->text);
    Mix_Music *stream = Mix_LoadMUS_RW(source, false);
    double seconds = stream ? Mix_MusicDuration(stream) : 0;
    Mix_FreeMusic(stream);
    SDL_RWclose(source);
    return seconds <= ODD_MAX_SOUND_SECONDS ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: the sound is longer than %d s"), file->source,
                    ODD_MAX_SOUND_SECONDS);
}

static bool load_recording(GHashTable *recordings, const OddRuleSet *set, const char *name,
                           GError **error)
{
    if (!name || g_hash_table_contains(recordings, name))
        return true;
    const OddRuleFile *file = odd_rule_set_asset(set, name, error);
    if (!file || !check_length(file, error))
        return false;
    SDL_RWops *source = open_bytes(file->text);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(source, false);
    SDL_RWclose(source);
    if (!chunk)
        return odd_fail(error, ODD_ERROR_SYNTAX, _("%s: the sound cannot be decoded: %s"),
                        file->source, Mix_GetError());
    g_hash_table_insert(recordings, (void *)name, chunk);
    return true;
}

bool odd_sound_load(OddSound *sound, const OddRuleSet *set, const OddContent *content,
                    GError **error)
{
    if (!is_audible(sound))
        return true;
    g_autoptr(GHashTable) recordings = recordings_new();
    for (guint i = 0; i < content->n_guns; i++)
        if (!load_recording(recordings, set, content->guns[i].shot.file, error))
            return false;
    for (OddCue cue = 0; cue < ODD_N_CUES; cue++)
        if (!load_recording(recordings, set, content->cues[cue].file, error))
            return false;
    g_hash_table_unref(sound->recordings);
    sound->recordings = g_steal_pointer(&recordings);
    return true;
}

void odd_sound_set_volume(OddSound *sound, double volume)
{
    g_assert(volume >= 0 && volume <= 1);
    if (is_audible(sound))
        Mix_Volume(-1, (int)ceil(volume * volume * MIX_MAX_VOLUME));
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
    Mix_Chunk *chunk =
        what->file ? g_hash_table_lookup(sound->recordings, what->file) : sound->chunks[what->clip];
    gain *= what->volume;
    int channel = chunk && gain > 0 ? choose_channel(sound, gain) : -1;
    if (channel < 0)
        return;
    /* The end of a sound clears its channel's panning, so the old one must end first. */
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, ear_level(gain, -pan), ear_level(gain, pan));
    Mix_PlayChannel(channel, chunk, 0);
    sound->gains[channel] = gain;
}

void odd_sound_stop(OddSound *sound)
{
    if (is_audible(sound))
        Mix_HaltChannel(-1);
}
