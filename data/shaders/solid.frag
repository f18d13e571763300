// Flat faces in the sun.

uniform float shadow_texel; // in metres
uniform float fade_reach;   // from the eye; the opacity falls to nothing on the way there

in vec3 ray;
in vec4 colour;
in vec2 cells;
flat in vec4 pattern;
flat in float glow;

out vec4 pixel;

#ifdef TEXTURED
uniform sampler2D image;
uniform float cutoff; // where the image is less opaque than this, there is a hole

in vec2 texel;
#endif

const vec3 BOUNCE = vec3(0.15, 0.11, 0.05); // off the sunlit ground, onto what does not face up

void main()
{
    vec3 normal = normalize(cross(dFdx(ray), dFdy(ray)));
    float facing = clamp(1.9 * dot(normal, sun), 0.0, 1.0);
    // A face looks for shadow a little way off itself, so as not to find its own.
    float lit = facing * exposure(ray + normal * (2.2 * shadow_texel));
    vec3 light = max(mix(SHADE + BOUNCE * (1.0 - max(normal.y, 0.0)), SUNSHINE, lit), glow);
    float opacity = clamp(3.0 - 3.0 * length(ray) / fade_reach, 0.0, 1.0);
    vec3 paint = colour.rgb * grain(cells, pattern);
#ifdef TEXTURED
    vec4 sampled = texture(image, texel);
    if (sampled.a < cutoff)
        discard;
    paint = min(sampled.rgb * colour.rgb / colour.a, 1.0);
#endif
    pixel = vec4(hazed(paint * light, ray), opacity);
}
