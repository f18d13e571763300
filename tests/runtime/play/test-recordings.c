/* A modder's sounds, from the rules folder through a pack to the mixed samples. */
#include "runtime/lanes/game.h"
#include "runtime/play/sound/synth.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/runtime/play/player.h"
#include "tests/runtime/play/quick-rules.h"
#include "tests/runtime/play/sound/ear.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <SDL_mixer.h>
#include <vorbis/vorbisenc.h>

/* The files are mono, at another rate than the mixer's. */
#define RATE 16000
#define PEAK 0.5
#define PLAY " --yellow idle --reload"

static double tone(int sample)
{
    return PEAK * sin(2 * G_PI * 440 * sample / RATE);
}

/* A sine's mean magnitude is 2/π of its peak, and in the middle each ear has half of the power. */
static Heard tone_heard(double seconds, double volume)
{
    double sum = volume * PEAK * G_MAXINT16 * M_2_PI * seconds * ODD_SAMPLE_RATE / G_SQRT2;
    return (Heard){sum, sum};
}

/* Coding 1 is plain samples. */
static void put_wav(const char *name, double seconds, guint16 coding)
{
    guint32 count = (guint32)(seconds * RATE), size = 2 * count;
    const guint32 head[] = {0x46464952, 36 + size, 0x45564157, 0x20746d66, 16,  0x10000 | coding,
                            RATE,       2 * RATE,  0x100002,   0x61746164, size};
    g_autoptr(GString) wav = g_string_new_len((const char *)head, sizeof head);
    for (guint32 i = 0; i < count; i++)
        g_string_append_len(wav, (const char *)&(gint16){(gint16)(G_MAXINT16 * tone((int)i))}, 2);
    put_bytes(name, wav->str, wav->len);
}

static void add_page(GString *file, ogg_stream_state *stream, ogg_packet *packet)
{
    ogg_stream_packetin(stream, packet);
    for (ogg_page page; ogg_stream_flush(stream, &page);) {
        g_string_append_len(file, (const char *)page.header, page.header_len);
        g_string_append_len(file, (const char *)page.body, page.body_len);
    }
}

static void encode(GString *file, ogg_stream_state *stream, vorbis_dsp_state *encoder, int count)
{
    float *samples = vorbis_analysis_buffer(encoder, count)[0];
    for (int i = 0; i < count; i++)
        samples[i] = (float)tone(i);
    vorbis_analysis_wrote(encoder, count);
    vorbis_analysis_wrote(encoder, 0);
    vorbis_block block;
    vorbis_block_init(encoder, &block);
    for (ogg_packet packet; vorbis_analysis_blockout(encoder, &block) == 1;) {
        vorbis_analysis(&block, &packet);
        add_page(file, stream, &packet);
    }
    vorbis_block_clear(&block);
}

static void put_ogg(const char *name, double seconds)
{
    vorbis_info info;
    vorbis_info_init(&info);
    g_assert_cmpint(vorbis_encode_init_vbr(&info, 1, RATE, 1), ==, 0);
    vorbis_dsp_state encoder;
    vorbis_analysis_init(&encoder, &info);
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);

    g_autoptr(GString) file = g_string_new(NULL);
    ogg_packet heads[3];
    vorbis_analysis_headerout(&encoder, &(vorbis_comment){0}, &heads[0], &heads[1], &heads[2]);
    for (size_t i = 0; i < G_N_ELEMENTS(heads); i++)
        add_page(file, &stream, &heads[i]);
    encode(file, &stream, &encoder, (int)(seconds * RATE));
    put_bytes(name, file->str, file->len);

    ogg_stream_clear(&stream);
    vorbis_dsp_clear(&encoder);
    vorbis_info_clear(&info);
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
    put_wav("rules/sounds/bang.wav", 0.2, 1);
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

static void play_in_silence(const char *arguments, void (*deed)(TestPlayer *player))
{
    g_autoptr(TestPlayer) player = test_player_new(arguments);
    g_assert_cmpint(Mix_QuerySpec(NULL, NULL, NULL), ==, 0);
    deed(player);
    g_assert_null(player->app->notice.text);
}

static void both_games_run_with_no_device(void)
{
    put_pack("absent");
    play_in_silence("mod.oddpack --map ring" PLAY, shoot);
    play_in_silence("mod.oddpack --map duel" PLAY, buy);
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
    g_test_add_func("/play/recordings/a-shot-in-a-town-is-a-packs-wav", a_shot_is_a_packs_wav);
    g_test_add_func("/play/recordings/a-purchase-is-a-packs-ogg", a_purchase_is_a_packs_ogg);
    g_test_add_func("/play/recordings/both-games-run-with-no-device",
                    both_games_run_with_no_device);
    g_test_add_func("/play/recordings/pack-refuses-what-is-no-sound",
                    pack_refuses_what_is_no_sound);
    g_test_add_func("/play/recordings/a-bad-file-is-named-and-the-old-sounds-stay",
                    a_bad_file_is_named_and_the_old_sounds_stay);
    return g_test_run();
}
