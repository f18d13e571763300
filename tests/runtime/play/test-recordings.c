/* A modder's sounds, from the rules folder through a pack to the mixed samples. */
#include "runtime/games/lanes.h"
#include "runtime/play/sound/synth.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/runtime/play/player.h"
#include "tests/runtime/play/quick-rules.h"
#include "tests/runtime/play/sound/ear.h"
#include "tests/shared/assets/sound-files.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <SDL_mixer.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define PLAY " --yellow idle --reload"

/* A sine's mean magnitude is 2/π of its peak, and in the middle each ear has half of the power. */
static Heard tone_heard(double seconds, double volume)
{
    double sum =
        volume * TEST_TONE_PEAK * G_MAXINT16 * M_2_PI * seconds * ODD_SAMPLE_RATE / G_SQRT2;
    return (Heard){sum, sum};
}

/* The pistol's shot and a purchase each get a file, at half volume. */
static void put_content(const char *shot, const char *purchase)
{
    g_autofree char *gun = g_strdup_printf("sound='%s' volume='0.5'", shot);
    g_autofree char *cue = g_strdup_printf("sound='%s' volume='0.5'", purchase);
    put_rule_file("rules/content.xml",
                  (const char *[]){"sound=\"pistol\" volume=\"0.8\"", gun,
                                   "sound=\"coins\" volume=\"0.45\"", cue, NULL});
}

/* It holds "ring" and "duel". */
static void put_pack(const char *audio_driver)
{
    g_setenv("SDL_AUDIODRIVER", audio_driver, TRUE);
    g_autoptr(OddTown) town = test_ring(4, 40);
    put_town("ring.town.json", town);
    put_duel();
    put_quick_rules();
    put_streamed_wav("rules/sounds/bang.wav", 0.2, G_MAXUINT32);
    put_ogg("rules/sounds/till.ogg", 0.3);
    put_content("sounds/bang.wav", "sounds/till.ogg");
    program_succeeds("pack ring.town.json duel.tmx --rules rules -o mod.oddpack");
}

static void buy(TestPlayer *player)
{
    test_player_tap(player, "1");
    const OddBattle *battle = odd_lane_game_match(test_player_match(player))->battle;
    test_play_until(player, battle->camps[ODD_BLUE].money < 1000);
}

static void shoot(TestPlayer *player)
{
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    test_play_until(player, test_player_blue(player)->last_shot >= 0);
}

static Heard hear(const char *arguments, void (*deed)(TestPlayer *player))
{
    g_autoptr(TestPlayer) player = test_player_new(arguments);
    odd_sound_set_volume(player->app->context.sound, 1);
    Heard ear = {0};
    listen_out(&ear);
    deed(player);
    Heard heard = listen_out(&ear);
    Mix_SetPostMix(NULL, NULL);
    return heard;
}

static void a_shot_is_a_packs_wav(void)
{
    put_pack("dummy");
    assert_like(hear("mod.oddpack --map ring" PLAY, shoot), tone_heard(0.2, 0.5));
}

static void a_purchase_is_a_packs_ogg(void)
{
    put_pack("dummy");
    assert_like(hear("mod.oddpack --map duel" PLAY, buy), tone_heard(0.3, 0.5));
}

static bool has_device(void)
{
    return Mix_QuerySpec(NULL, NULL, NULL) > 0;
}

static void play_in_silence(const char *arguments, void (*deed)(TestPlayer *player))
{
    g_autoptr(TestPlayer) player = test_player_new(arguments);
    g_assert_false(has_device());
    deed(player);
    g_assert_null(player->app->notice.text);
}

static void both_games_run_with_no_device(void)
{
    put_pack("absent");
    play_in_silence("mod.oddpack --map ring" PLAY, shoot);
    play_in_silence("mod.oddpack --map duel" PLAY, buy);
}

static void send_sound_to(const char *name)
{
    g_autofree char *path = test_path(name);
    g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
}

/* SDL's disk driver loses its device when a write fails, and has none while its file will not
 * open. */
static void a_lost_device_is_taken_up_again(void)
{
    put_pack("disk");
    g_autofree char *speaker = test_path("speaker");
    g_assert_cmpint(mkfifo(speaker, 0600), ==, 0);
    int listener = open(speaker, O_RDONLY | O_NONBLOCK);
    (void)signal(SIGPIPE, SIG_IGN);
    send_sound_to("speaker");
    g_setenv("SDL_DISKAUDIODELAY", "1", TRUE);
    g_autoptr(TestPlayer) player = test_player_new("mod.oddpack --map duel" PLAY);
    g_assert_true(has_device());
    send_sound_to("rules");
    close(listener);
    test_play_until(player, !has_device());
    odd_sound_set_volume(player->app->context.sound, 0.5);
    buy(player);
    g_assert_false(has_device());

    send_sound_to("sound.raw");
    test_play_until(player, has_device());
    Heard ear = {0};
    listen_out(&ear);
    OddSoundContent till = {.volume = 1, .file = g_intern_string("sounds/till.ogg")};
    odd_sound_play(player->app->context.sound, &till, 1, 0);
    assert_like(listen_out(&ear), tone_heard(0.3, 0.25));
    Mix_SetPostMix(NULL, NULL);
}

static void a_device_that_is_plugged_in_is_taken_up(void)
{
    put_pack("disk");
    send_sound_to("rules");
    g_autoptr(TestPlayer) player = test_player_new("mod.oddpack --map duel" PLAY);
    g_assert_false(has_device());
    send_sound_to("sound.raw");
    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    test_player_pass(player, 0);
    g_assert_true(has_device());
}

static void a_replay_without_its_files_plays(void)
{
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_autofree char *replay = g_shell_quote(OLD_REPLAY);
    g_autoptr(TestPlayer) player = test_player_new(replay);
    test_play_until(player, test_player_match(player)->standing.tick > 0);
    const OddSoundContent *capture = &player->app->session->content.cues[ODD_CUE_CAPTURE];
    g_assert_cmpint(capture->clip, ==, ODD_CLIP_FANFARE);
}

static void pack_refuses_what_is_no_sound(void)
{
    static const char *const mistakes[][2] = {
        {"gone.wav", "sound: the rules folder has no file “gone.wav”"},
        {"../bang.wav", "“../bang.wav” is not a plain path within the rules folder"},
        {"song.mp3", "“song.mp3” does not end in .wav or .ogg"},
        {"empty.wav", "empty.wav: this is not in the WAV format"},
        {"renamed.ogg", "renamed.ogg: this is not in the Ogg format"},
    };
    put_duel();
    put_file("rules/empty.wav", "");
    put_wav("rules/renamed.ogg", 0.01, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        put_content("none", mistakes[i][0]);
        program_fails("pack " TEST_DUEL " -o mod.oddpack", 1, mistakes[i][1]);
    }
}

static bool load(OddSound *sound, const char *purchase, OddContent *content, GError **error)
{
    put_content("none", purchase);
    g_autofree char *folder = test_path("rules");
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, NULL, NULL, NULL);
    g_assert_true(odd_content_read(set, content, NULL));
    return odd_sound_load(sound, set, content, error);
}

static void a_bad_file_is_named_and_the_old_sounds_stay(void)
{
    static const char *const mistakes[][2] = {
        {"coded.wav", "coded.wav: the sound cannot be decoded: "},
        {"cut.ogg", "cut.ogg: the sound cannot be decoded: "},
        {"long.wav", "long.wav: the sound is longer than 30 s"},
        {"long.ogg", "long.ogg: the sound is longer than 30 s"},
    };
    put_wav("rules/good.wav", 0.1, 1);
    put_wav("rules/coded.wav", 0.1, 99);
    put_file("rules/cut.ogg", "OggS");
    put_wav("rules/long.wav", 31, 1);
    put_ogg("rules/long.ogg", 31);
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_autoptr(OddSound) sound = odd_sound_new();
    OddContent good, bad;
    g_assert_true(load(sound, "good.wav", &good, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(load(sound, mistakes[i][0], &bad, &error));
        assert_contains(error->message, mistakes[i][1]);
    }

    Heard ear = {0};
    listen_out(&ear);
    odd_sound_play(sound, &good.cues[ODD_CUE_PURCHASE], 1, 0);
    assert_like(listen_out(&ear), tone_heard(0.1, 0.5));
    Mix_SetPostMix(NULL, NULL);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/play/recordings/a-shot-in-a-town-is-a-packs-streamed-wav",
                    a_shot_is_a_packs_wav);
    g_test_add_func("/play/recordings/a-purchase-is-a-packs-ogg", a_purchase_is_a_packs_ogg);
    g_test_add_func("/play/recordings/both-games-run-with-no-device",
                    both_games_run_with_no_device);
    g_test_add_func("/play/recordings/pack-refuses-what-is-no-sound",
                    pack_refuses_what_is_no_sound);
    g_test_add_func("/play/recordings/a-bad-file-is-named-and-the-old-sounds-stay",
                    a_bad_file_is_named_and_the_old_sounds_stay);
    g_test_add_func("/play/recordings/a-lost-device-is-taken-up-again",
                    a_lost_device_is_taken_up_again);
    g_test_add_func("/play/recordings/a-device-that-is-plugged-in-is-taken-up",
                    a_device_that_is_plugged_in_is_taken_up);
    g_test_add_func("/play/recordings/a-replay-without-its-files-plays",
                    a_replay_without_its_files_plays);
    return g_test_run();
}
