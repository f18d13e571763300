// The sky, and the open country that shows past a quarter's edge.

uniform float eye_height;

in vec3 ray;

out vec4 pixel;

const vec3 COUNTRY = vec3(0.56, 0.68, 0.45);

void main()
{
    float sine = ray.y * inversesqrt(dot(ray, ray));
    float reach = eye_height / max(-sine, 1e-6);
    float clear = max(1.0 - reach / range, 0.0);
    pixel = vec4(mix(sky_colour(sine), COUNTRY, clear * clear), 1.0);
}
