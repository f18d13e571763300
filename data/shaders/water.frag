// Level water, whose ripples mirror the sky and glint in the sun.

uniform float time; // in seconds

in vec3 ray;
in vec4 colour;
in vec2 cells; // a place, in metres

out vec4 pixel;

// Like sines, and cheaper. Each has a period of 1.
vec4 waves(vec4 phases)
{
    vec4 saw = abs(2.0 * fract(phases) - 1.0);
    return saw * saw * (6.0 - 4.0 * saw) - 1.0;
}

// Four trains of waves that cross. A long swell bends their crests, so that no grid shows. Every
// speed is a whole number of waves in 100 seconds, so the time may wrap round then.
vec2 ripples()
{
    vec4 swell = waves(cells.x * vec4(0.043, -0.071, 0.11, 0.023) +
                       cells.y * vec4(0.087, 0.052, -0.031, 0.13) + time * vec4(0.05, 0.04, -0.06, 0.03));
    vec4 phases = cells.x * vec4(0.31, -0.47, 0.83, -0.19) + cells.y * vec4(0.22, 0.38, -0.41, -1.13) +
                  time * vec4(0.23, 0.31, 0.42, 0.53) + 0.45 * swell;
    // Waves as small as pixels would twinkle.
    vec4 slopes = waves(phases) * clamp(1.1 - 2.2 * fwidth(phases), 0.0, 1.0);
    return 0.035 * vec2(slopes.x - slopes.y + 0.8 * slopes.z, slopes.x + slopes.y - 0.8 * slopes.w);
}

void main()
{
    vec2 slope = ripples();
    vec3 way = normalize(ray), normal = normalize(vec3(slope.x, 1.0, slope.y));
    vec3 mirrored = reflect(way, normal);
    float sunny = exposure(ray + vec3(slope.x, 0.0, slope.y) * 3.0);
    float grazing = 1.0 - max(dot(-way, normal), 0.0);
    vec3 depths = colour.rgb * (0.74 + 0.9 * slope.y) * mix(SHADE, SUNSHINE, sunny);
    vec3 sky = sky_colour(abs(mirrored.y)) * mix(0.72, 0.95, sunny);
    float glint = clamp(dot(mirrored, sun) * 90.0 - 89.0, 0.0, 1.0) * sunny;
    vec3 water = mix(depths, sky, 0.06 + 0.62 * grazing * grazing * grazing) + 0.55 * glint * glint;
    pixel = vec4(hazed(water, ray), 1.0);
}
