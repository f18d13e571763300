#include "runtime/play/sound/synth.h"

#include "shared/base/random.h"

#include <math.h>

/* Of the greatest sample. The rest is room for several sounds at once. */
#define PEAK 0.7

/* How hard a bang is overdriven. Without that it is all peak, and faint beside a tune. */
#define BANG_DRIVE 3.0

/* Pitches, in hertz. */
#define C3 130.81
#define C4 261.63
#define D4 293.66
#define E_FLAT4 311.13
#define F4 349.23
#define G4 392.00
#define B_FLAT4 466.16
#define C5 523.25
#define E5 659.26
#define G5 783.99
#define C6 1046.50
#define E6 1318.51

enum {
    MAX_LAYERS = 8
};

typedef enum {
    BURST, /* noise below the pitch, struck */
    SWISH, /* the same, swelling */
    BELL,  /* a pure tone, struck */
    GLOW,  /* the same, swelling */
    HORN,  /* a bright tone, held */
} Voice;

typedef struct {
    bool noise;
    double brightness; /* the strength of each harmonic, as a share of the one before */
    double attack;     /* seconds to full strength */
    double decay;      /* the power of the time left by which it dies away */
} Timbre;

static const Timbre timbres[] = {
    [BURST] = {true, 0, 0.001, 4},     [SWISH] = {true, 0, 0.05, 2},
    [BELL] = {false, 0, 0.002, 3},     [GLOW] = {false, 0.15, 0.12, 2},
    [HORN] = {false, 0.5, 0.015, 0.8},
};

typedef struct {
    Voice voice;
    double start, length; /* seconds */
    double level;
    double pitch, end_pitch; /* it glides to the second, unless that is 0 */
} Layer;

/* A shot is a crack, a thump below it and a duller echo. */
static const Layer clips[ODD_N_CLIPS][MAX_LAYERS] = {
    [ODD_CLIP_PUNCH] = {{SWISH, 0, 0.18, 1, 500, 2200}},
    [ODD_CLIP_PISTOL] = {{BURST, 0, 0.12, 1, 7000, 1500},
                         {BELL, 0, 0.1, 0.7, 260, 70},
                         {BURST, 0.02, 0.4, 0.3, 1500, 300}},
    [ODD_CLIP_SHOTGUN] = {{BURST, 0, 0.3, 1, 4500, 500},
                          {BELL, 0, 0.22, 0.9, 140, 40},
                          {BURST, 0.03, 0.6, 0.4, 900, 150},
                          {BURST, 0.45, 0.06, 0.2, 3000},
                          {BURST, 0.58, 0.06, 0.25, 4500}},
    [ODD_CLIP_RIFLE] = {{BURST, 0, 0.09, 1, 5500, 1200},
                        {BELL, 0, 0.09, 0.9, 190, 55},
                        {BURST, 0.01, 0.25, 0.3, 1200, 300}},
    [ODD_CLIP_LONG_RIFLE] = {{BURST, 0, 0.1, 1, 12000, 3000},
                             {BELL, 0, 0.25, 0.9, 170, 35},
                             {BURST, 0.02, 1.1, 0.45, 2000, 150},
                             {BURST, 0.28, 0.7, 0.12, 900, 150}},
    [ODD_CLIP_STEP] = {{BURST, 0, 0.07, 1, 1100, 400},
                       {BELL, 0, 0.06, 0.5, 110, 60},
                       {BURST, 0.04, 0.06, 0.3, 2200, 900}},
    [ODD_CLIP_TICK] = {{BELL, 0, 0.07, 1, 1900}, {BELL, 0, 0.04, 0.4, 3100}},
    [ODD_CLIP_THUD] = {{BELL, 0, 0.16, 1, 170, 60}, {BURST, 0, 0.09, 0.8, 1400, 300}},
    [ODD_CLIP_FALL] = {{HORN, 0, 0.4, 0.4, 280, 70},
                       {BELL, 0.36, 0.22, 1, 110, 45},
                       {BURST, 0.36, 0.25, 0.8, 800, 150}},
    [ODD_CLIP_SHIMMER] = {{GLOW, 0, 0.6, 1, C4, C6}, {GLOW, 0.08, 0.6, 0.6, G4, E6}},
    [ODD_CLIP_CHIME] = {{BELL, 0, 0.35, 1, G5},
                        {BELL, 0.08, 0.4, 1, C6},
                        {BELL, 0.16, 0.55, 1, E6}},
    [ODD_CLIP_RELOAD] = {{BURST, 0, 0.05, 0.8, 3500},
                         {BELL, 0, 0.05, 0.3, 900},
                         {SWISH, 0.05, 0.1, 0.5, 2000, 5000},
                         {BURST, 0.16, 0.07, 1, 6000},
                         {BELL, 0.16, 0.09, 0.4, 1400}},
    [ODD_CLIP_CRASH] = {{BURST, 0, 0.35, 1, 3500, 600},
                        {BELL, 0, 0.12, 0.6, 320, 180},
                        {BELL, 0.11, 0.07, 0.35, 540},
                        {BELL, 0.2, 0.06, 0.25, 430},
                        {BURST, 0.19, 0.2, 0.3, 2500, 800}},
    [ODD_CLIP_FANFARE] = {{HORN, 0, 0.13, 1, G4},
                          {HORN, 0.13, 0.13, 1, C5},
                          {HORN, 0.26, 0.55, 0.8, E5},
                          {HORN, 0.26, 0.55, 0.5, C5}},
    [ODD_CLIP_ALARM] = {{HORN, 0, 0.2, 1, B_FLAT4},
                        {HORN, 0.2, 0.2, 1, F4},
                        {HORN, 0.4, 0.45, 1, E_FLAT4}},
    [ODD_CLIP_TRIUMPH] = {{HORN, 0, 0.17, 1, G4},
                          {HORN, 0.17, 0.17, 1, C5},
                          {HORN, 0.34, 0.17, 1, E5},
                          {HORN, 0.51, 0.32, 1, G5},
                          {HORN, 0.85, 0.15, 1, E5},
                          {HORN, 1, 1.2, 0.7, G5},
                          {HORN, 1, 1.2, 0.4, E5},
                          {HORN, 1, 1.2, 0.5, C4}},
    [ODD_CLIP_LAMENT] = {{HORN, 0, 0.4, 1, G4},
                         {HORN, 0.4, 0.4, 1, E_FLAT4},
                         {HORN, 0.8, 0.4, 1, D4},
                         {HORN, 1.2, 1.2, 0.8, C4},
                         {HORN, 1.2, 1.2, 0.6, C3}},
    [ODD_CLIP_CANNON] = {{BURST, 0, 0.2, 1, 2600, 300},
                         {BELL, 0, 0.3, 1, 110, 32},
                         {BURST, 0.03, 0.6, 0.35, 600, 100}},
    [ODD_CLIP_ROCKET] = {{SWISH, 0, 0.45, 1, 4200, 700}, {BURST, 0, 0.06, 0.6, 2500}},
    [ODD_CLIP_BLAST] = {{BURST, 0, 0.8, 1, 2200, 120},
                        {BELL, 0, 0.45, 0.9, 90, 28},
                        {BURST, 0.16, 0.3, 0.25, 3500, 900}},
    [ODD_CLIP_RUMBLE] = {{BURST, 0, 1.8, 1, 1500, 60},
                         {BELL, 0, 0.9, 0.9, 70, 24},
                         {BURST, 0.25, 0.9, 0.6, 2000, 120},
                         {BURST, 0.55, 1.2, 0.5, 1100, 80}},
    [ODD_CLIP_COINS] = {{BELL, 0, 0.12, 0.8, E6}, {BELL, 0.07, 0.4, 1, 2 * C6}},
    [ODD_CLIP_BUZZ] = {{HORN, 0, 0.08, 1, C3}, {HORN, 0.11, 0.12, 1, C3}},
};

static guint samples_in(double seconds)
{
    return (guint)lround(seconds * ODD_SAMPLE_RATE);
}

/* The sum of all harmonics, each `brightness` times as strong as the one before. */
static double tone(double angle, double brightness)
{
    return sin(angle) / (1 + brightness * (brightness - 2 * cos(angle)));
}

static void add_layer(double *mix, const Layer *layer, OddRandom *random)
{
    const Timbre *timbre = &timbres[layer->voice];
    guint count = samples_in(layer->length);
    double glide = layer->end_pitch > 0 ? pow(layer->end_pitch / layer->pitch, 1.0 / count) : 1;
    double step = 2 * G_PI * layer->pitch / ODD_SAMPLE_RATE;
    double angle = 0, hiss = 0, rumble = 0;
    mix += samples_in(layer->start);
    for (guint i = 0; i < count; i++) {
        /* Two low-pass filters in a row; the root makes up for the power that they take. */
        double openness = step / (1 + step);
        hiss += openness * (odd_random_real(random, -1, 1) - hiss);
        rumble += openness * (hiss - rumble);
        double wave = timbre->noise ? rumble / sqrt(openness) : tone(angle, timbre->brightness);
        double rise = MIN(i / (timbre->attack * ODD_SAMPLE_RATE), 1);
        mix[i] += layer->level * wave * rise * pow(1 - (i + 1.0) / count, timbre->decay);
        angle += step;
        step *= glide;
    }
}

GBytes *odd_synthesise(OddClip clip)
{
    const Layer *layers = clips[clip];
    guint n_layers = 0, count = 0;
    for (; n_layers < MAX_LAYERS && layers[n_layers].length > 0; n_layers++)
        count =
            MAX(count, samples_in(layers[n_layers].start) + samples_in(layers[n_layers].length));
    g_assert(count > 0);

    g_autofree double *mix = g_new0(double, count);
    OddRandom random = odd_random_stream(0, "sound", clip);
    for (guint i = 0; i < n_layers; i++)
        add_layer(mix, &layers[i], &random);

    double peak = 0;
    for (guint i = 0; i < count; i++)
        peak = MAX(peak, fabs(mix[i]));
    size_t n_samples = 2 * (size_t)count;
    gint16 *samples = g_new(gint16, n_samples);
    for (size_t i = 0; i < n_samples; i++) {
        double sample = mix[i / 2] / peak;
        if (layers[0].voice == BURST)
            sample = tanh(BANG_DRIVE * sample) / tanh(BANG_DRIVE);
        samples[i] = (gint16)lround(sample * PEAK * G_MAXINT16);
    }
    return g_bytes_new_take(samples, n_samples * sizeof *samples);
}
