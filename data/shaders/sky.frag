// The sky, and the open country that shows past a quarter's edge.

uniform float eye_height;

in vec3 ray;

out vec4 pixel;

const vec3 COUNTRY = vec3(0.56, 0.68, 0.45);
const vec3 GLARE = vec3(1.0, 0.98, 0.9);

void main()
{
    vec3 way = normalize(ray);
    float sine = way.y;
    float reach = eye_height / max(-sine, 1e-6);
    float clear = max(1.0 - reach / range, 0.0);
    float off_sun = 1.0 - dot(way, sun);
    float glare = max(0.012 / (off_sun + 0.011) - 0.03, 0.0) * clamp(4.0 * sine, 0.0, 1.0);
    vec3 sky = mix(sky_colour(sine), GLARE, min(glare, 1.0));
    pixel = vec4(mix(sky, COUNTRY, clear * clear), 1.0);
}
