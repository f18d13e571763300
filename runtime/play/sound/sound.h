/* Plays sounds, for any game. With no sound device, or with NULL for the player, every call is
 * silent and harmless. A process has one mixer, so it has at most one player at a time. */
#pragma once

#include "shared/rules/content.h"

#include <SDL_events.h>

typedef struct OddSound OddSound;

/* Starts SDL's audio, at full volume. Free it before SDL_Quit(). */
OddSound *odd_sound_new(void);
void odd_sound_free(OddSound *sound);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSound, odd_sound_free)

/* Give it every event, and once a frame the seconds that have passed. It lets go of a device that
 * is lost, and takes one up when there is one. */
void odd_sound_note_event(OddSound *sound, const SDL_Event *event);
void odd_sound_keep_up(OddSound *sound, double seconds);

/* From 0 to 1, in steps that sound even. It also changes what is playing. */
void odd_sound_set_volume(OddSound *sound, double volume);

/* Decodes the files that `content`, which was read from `set`, names. They take the place of the
 * earlier ones. An error names the file and the cause, and changes nothing. While there is no
 * device, a file that does not decode is passed over. */
bool odd_sound_load(OddSound *sound, const OddRuleSet *set, const OddContent *content,
                    GError **error);

/* `gain` is a share of its own volume, and `pan` from -1, left, to 1, right. When too much is
 * playing, the faintest sound gives way. */
void odd_sound_play(OddSound *sound, const OddSoundContent *what, double gain, double pan);

/* Cuts off all that is playing. */
void odd_sound_stop(OddSound *sound);
