#include "runtime/play/sound/sound.h"

#include "runtime/play/sound/synth.h"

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

OddSound *odd_sound_new(void)
{
    OddSound *sound = g_new0(OddSound, 1);
    sound->has_device = open_device();
    if (!sound->has_device)
        return sound;
    Mix_AllocateChannels(N_CHANNELS);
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
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    g_free(sound);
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

void odd_sound_play(OddSound *sound, OddClip clip, double gain, double pan)
{
    if (!is_audible(sound) || clip == ODD_CLIP_NONE || gain <= 0)
        return;
    int channel = choose_channel(sound, gain);
    if (channel < 0)
        return;
    /* The end of a sound clears its channel's panning, so the old one must end first. */
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, ear_level(gain, -pan), ear_level(gain, pan));
    Mix_PlayChannel(channel, sound->chunks[clip], 0);
    sound->gains[channel] = gain;
}

void odd_sound_stop(OddSound *sound)
{
    if (is_audible(sound))
        Mix_HaltChannel(-1);
}
