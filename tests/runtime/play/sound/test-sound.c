#include "runtime/play/sound/lane-sound.h"
#include "runtime/play/sound/synth.h"
#include "runtime/play/sound/town-sound.h"
#include "tests/runtime/play/sound/ear.h"
#include "tests/support/battles.h"
#include "tests/support/environment.h"
#include "tests/support/matches.h"
#include "tests/support/towns.h"

#include <SDL_mixer.h>

/* A ring of four corridors, 40 m long. The listener stands in the middle of the first, and faces
 * north. */
typedef struct {
    OddSound *sound;
    Heard heard;
    OddWorld *world;
    OddTownRules rules;
    OddContent content;
    OddSetup setup;
    OddTownMatch *match;
    OddBody listener;
} Fixture;

static void set_up(Fixture *f, const void *mirror)
{
    /* Unlike the dummy driver, this one can run faster than real time. */
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_autofree char *samples = test_path("samples.raw");
    g_setenv("SDL_DISKAUDIOFILE", samples, true);
    g_setenv("SDL_DISKAUDIODELAY", "1", true);
    f->sound = odd_sound_new();
    listen_out(&f->heard);

    g_autoptr(OddTown) town = test_ring(4, 40);
    g_array_index(town->links, OddLink, 0).mirror = mirror != NULL;
    f->world = odd_world_new(town, odd_town_rules_default().cover_height, "ring", NULL);
    f->rules = odd_town_rules_default();
    f->rules.walkers = 0;
    f->content = odd_content_default();
    f->setup = test_setup(0, ODD_MAP_TOWN, "human", "human");
    f->match =
        test_town_match_new(f->world, &f->rules, &f->setup, (OddController *[ODD_MAX_SEATS]){0});
    f->listener = (OddBody){.place = {0, {20, 10}}, .facing = {0, -1}};
    g_array_set_size(f->match->events, 0);
}

static void tear_down(Fixture *f, const void *unused)
{
    Mix_SetPostMix(NULL, NULL);
    odd_sound_free(f->sound);
    odd_town_match_free(f->match);
    odd_world_free(f->world);
}

static Heard hear_clip(Fixture *f, OddClip clip, double gain, double pan)
{
    odd_sound_play(f->sound, &(OddSoundContent){clip, .volume = 1}, gain, pan);
    return listen_out(&f->heard);
}

static Heard hear_cue(Fixture *f, OddCue cue)
{
    return hear_clip(f, f->content.cues[cue].clip, f->content.cues[cue].volume, 0);
}

static Heard hear_tick(Fixture *f, OddSide side)
{
    odd_town_sound_play_tick(f->sound, &f->content, f->match, &f->listener, side);
    g_array_set_size(f->match->events, 0);
    return listen_out(&f->heard);
}

static void happen(Fixture *f, OddTownEvent event)
{
    g_array_append_val(f->match->events, event);
}

static Heard hear_shot(Fixture *f, guint quarter, double x, double y)
{
    int pistol = odd_town_rules_find_gun(&f->rules, "pistol");
    happen(f, (OddTownEvent){ODD_EVENT_SHOT, {quarter, {x, y}}, .gun = pistol});
    return hear_tick(f, ODD_BLUE);
}

static void test_clips(void)
{
    for (OddClip clip = ODD_CLIP_NONE + 1; clip < ODD_N_CLIPS; clip++) {
        g_autoptr(GBytes) bytes = odd_synthesise(clip);
        const gint16 *samples = g_bytes_get_data(bytes, NULL);
        size_t count = g_bytes_get_size(bytes) / sizeof *samples;
        int peak = 0;
        for (size_t i = 0; i < count; i++)
            peak = MAX(peak, abs(samples[i]));
        g_assert_cmpint(peak, >, G_MAXINT16 / 2);
        g_assert_cmpint(samples[0], ==, 0);
        g_assert_cmpint(samples[count - 1], ==, 0);
    }
}

static void test_no_device(void)
{
    g_setenv("SDL_AUDIODRIVER", "absent", true);
    g_autoptr(OddSound) sound = odd_sound_new();
    odd_sound_set_volume(sound, 0.5);
    odd_sound_play(sound, &(OddSoundContent){ODD_CLIP_PISTOL, .volume = 1}, 1, 0);
    odd_sound_stop(sound);
    g_assert_cmpint(Mix_QuerySpec(NULL, NULL, NULL), ==, 0);
}

static void test_volume(Fixture *f, const void *unused)
{
    Heard full = hear_clip(f, ODD_CLIP_THUD, 1, 0);
    assert_like(hear_clip(f, ODD_CLIP_THUD, 0.5, 0), (Heard){full.left / 2, full.left / 2});
    assert_like(hear_clip(f, ODD_CLIP_THUD, 1, 1), (Heard){0, loudness(full)});
    g_assert_cmpfloat(loudness(hear_clip(f, ODD_CLIP_NONE, 1, 0)), ==, 0);
    odd_sound_set_volume(f->sound, 0.5);
    assert_like(hear_clip(f, ODD_CLIP_THUD, 1, 0), (Heard){full.left / 4, full.left / 4});
    odd_sound_set_volume(f->sound, 0);
    g_assert_cmpfloat(loudness(hear_shot(f, 0, 18, 10)), ==, 0);
}

static void test_crowding(Fixture *f, const void *unused)
{
    for (int i = 0; i < 100; i++)
        odd_sound_play(f->sound, &f->content.cues[ODD_CUE_DEFEAT], 0.01, -1);
    double crowded = hear_clip(f, ODD_CLIP_THUD, 1, 1).right;
    g_assert_cmpfloat(crowded, >, 0);
    g_assert_cmpfloat(crowded, ==, hear_clip(f, ODD_CLIP_THUD, 1, 1).right);
}

static void test_sides(Fixture *f, const void *unused)
{
    Heard west = hear_shot(f, 0, 10, 10);
    g_assert_cmpfloat(west.left, >, 3 * west.right);
    assert_like(hear_shot(f, 0, 30, 10), (Heard){west.right, west.left});
    g_assert_cmpfloat(loudness(hear_shot(f, 0, 1, 10)), <, 0.9 * loudness(west));
    f->listener.mirrored = true;
    assert_like(hear_shot(f, 0, 10, 10), (Heard){west.right, west.left});
}

static void test_gates(Fixture *f, const void *unused)
{
    /* 5 m beyond the east gate is 15 m to the right, and as loud as 15 m to the left. */
    f->listener.place.at.x = 30;
    Heard west = hear_shot(f, 0, 15, 10);
    assert_like(hear_shot(f, 1, 5, 10), (Heard){west.right, west.left});
    g_assert_cmpfloat(loudness(hear_shot(f, 2, 5, 10)), ==, 0);

    /* The gate spans y = 4 to 16. From behind its south post, the way is 3 m and then 5 m. */
    f->listener.place.at = odd_vec(37, 16);
    west = hear_shot(f, 0, 29, 16);
    assert_like(hear_shot(f, 1, 4, 19), (Heard){west.right, west.left});
}

static void test_mirror_link(Fixture *f, const void *unused)
{
    /* Through a mirror link the next quarter's north lies south: on the right, facing east. */
    f->listener = (OddBody){.place = {0, {38, 10}}, .facing = {1, 0}};
    Heard heard = hear_shot(f, 1, 2, 5);
    g_assert_cmpfloat(heard.right, >, 2 * heard.left);
}

static void test_news(Fixture *f, const void *unused)
{
    OddTownEvent capture = {ODD_EVENT_CAPTURE, {2, {20, 6}}, .who = ODD_YELLOW};
    happen(f, capture);
    Heard heard = hear_tick(f, ODD_BLUE);
    assert_like(heard, hear_cue(f, ODD_CUE_ENEMY_CAPTURE));
    happen(f, capture);
    heard = hear_tick(f, ODD_NO_SIDE);
    assert_like(heard, hear_cue(f, ODD_CUE_CAPTURE));

    f->match->outcome = (OddOutcome){ODD_END_VICTORY, ODD_YELLOW};
    heard = hear_tick(f, ODD_YELLOW);
    assert_like(heard, hear_cue(f, ODD_CUE_VICTORY));
    heard = hear_tick(f, ODD_BLUE);
    assert_like(heard, hear_cue(f, ODD_CUE_DEFEAT));
}

static void test_hits(Fixture *f, const void *unused)
{
    happen(f, (OddTownEvent){ODD_EVENT_HIT, f->listener.place, ODD_BLUE, ODD_YELLOW});
    Heard heard = hear_tick(f, ODD_BLUE);
    assert_like(heard, hear_cue(f, ODD_CUE_HIT));
    happen(f, (OddTownEvent){ODD_EVENT_HIT, {2, {20, 10}}, ODD_YELLOW, ODD_BLUE});
    heard = hear_tick(f, ODD_BLUE);
    assert_like(heard, hear_cue(f, ODD_CUE_HIT_SCORED));
}

static int count_steps(Fixture *f, OddCommand command, int ticks)
{
    int steps = 0;
    for (int i = 0; i < ticks; i++) {
        test_town_step(f->match, (OddController *[ODD_MAX_SEATS]){0},
                       (OddCommand[ODD_N_SIDES]){command});
        g_array_set_size(f->match->events, 0);
        f->listener = f->match->people[ODD_BLUE].body;
        steps += loudness(hear_tick(f, ODD_BLUE)) > 0;
    }
    return steps;
}

static void test_steps(Fixture *f, const void *unused)
{
    f->match->people[ODD_BLUE].body = (OddBody){.place = {0, {10, 10}}, .facing = {1, 0}};
    g_assert_cmpint(count_steps(f, (OddCommand){0}, 60), ==, 0);
    /* 170 ticks at 1.25 m/s are 3.54 m, or four steps of 0.75 m. */
    g_assert_cmpint(count_steps(f, (OddCommand){.forward = ODD_FULL_STICK}, 170), ==, 4);
}

/* A unit falls or shoots so many pixels along a lane, of which the view shows from 1000 to 2000. */
static Heard hear_unit(Fixture *f, OddBattleEventKind kind, double x)
{
    g_autoptr(OddLayout) layout = test_layout(1, 4000);
    OddLaneRules rules = odd_lane_rules_default();
    g_autoptr(OddBattlefield) field = odd_battlefield_new(layout, &rules);
    g_autofree OddBattle *battle = odd_battle_new(field);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(OddBattleEvent));
    OddPiece unit = {ODD_PIECE_UNIT, .place = (OddSpan)(x * ODD_SPAN_PER_PIXEL)};
    odd_battle_tell(events, (OddBattleEvent){kind, unit, .target = {ODD_PIECE_BASE, ODD_YELLOW}});
    OddLaneSounds sounds = {0};
    odd_lane_sounds_hear_tick(&sounds, &f->content, battle, events,
                              (OddBounds){{1000, -500}, {2000, 500}}, ODD_BLUE);
    odd_lane_sounds_play(&sounds, f->sound, &f->content);
    return listen_out(&f->heard);
}

static void test_lane_sides(Fixture *f, const void *unused)
{
    Heard left = hear_unit(f, ODD_BATTLE_FALL, 1100);
    g_assert_cmpfloat(left.left, >, 2 * left.right);
    assert_like(hear_unit(f, ODD_BATTLE_FALL, 1900), (Heard){left.right, left.left});
    assert_like(hear_unit(f, ODD_BATTLE_FALL, 1500), hear_cue(f, ODD_CUE_UNIT_LOST));
    g_assert_cmpfloat(loudness(hear_unit(f, ODD_BATTLE_FALL, 600)), <, 0.6 * loudness(left));
    g_assert_cmpfloat(loudness(hear_unit(f, ODD_BATTLE_FALL, 3000)), ==, 0);
}

static void test_lane_shots(Fixture *f, const void *unused)
{
    Heard left = hear_unit(f, ODD_BATTLE_SHOT, 1100);
    g_assert_cmpfloat(left.left, >, 2 * left.right);
    assert_like(hear_unit(f, ODD_BATTLE_SHOT, 1900), (Heard){left.right, left.left});
}

static void test_pickups(Fixture *f, const void *unused)
{
    happen(f, (OddTownEvent){ODD_EVENT_HEAL, f->listener.place});
    Heard heard = hear_tick(f, ODD_BLUE);
    assert_like(heard, hear_cue(f, ODD_CUE_HEAL_PICKUP));
    happen(f, (OddTownEvent){ODD_EVENT_GUN, f->listener.place});
    heard = hear_tick(f, ODD_BLUE);
    assert_like(heard, hear_cue(f, ODD_CUE_GUN_PICKUP));
}

static void add_test(const char *path, void (*test)(Fixture *, const void *), const void *data)
{
    g_test_add(path, Fixture, data, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sound/every-clip-is-audible-and-starts-and-ends-at-rest", test_clips);
    g_test_add_func("/sound/no-device-is-harmless", test_no_device);
    add_test("/sound/gain-pan-and-volume-scale-the-samples", test_volume, NULL);
    add_test("/sound/faint-sounds-give-way-to-a-loud-one", test_crowding, NULL);
    add_test("/sound/town/a-shot-is-louder-on-its-side-as-the-view-has-it", test_sides, NULL);
    add_test("/sound/town/a-neighbour-is-heard-through-the-gate", test_gates, NULL);
    add_test("/sound/town/a-mirror-link-swaps-the-sides", test_mirror_link, "mirror");
    add_test("/sound/town/good-and-bad-news-are-heard-everywhere", test_news, NULL);
    add_test("/sound/town/only-the-users-own-hits-are-confirmed", test_hits, NULL);
    add_test("/sound/town/each-pickup-has-its-sound", test_pickups, NULL);
    add_test("/sound/town/steps-follow-the-distance-walked", test_steps, NULL);
    add_test("/sound/lanes/a-blast-is-louder-on-its-side-and-fades-outside-the-view",
             test_lane_sides, NULL);
    add_test("/sound/lanes/a-shot-is-louder-on-its-side", test_lane_shots, NULL);
    return g_test_run();
}
