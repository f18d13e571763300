// Comes before every fragment shader. A ray runs from the eye, with y up. Only its length and its
// height count, so the air looks the same whichever way a link turns a quarter.

uniform float range; // at which the haze is complete

const vec3 HORIZON = vec3(0.85, 0.90, 0.94);
const vec3 ZENITH = vec3(0.33, 0.57, 0.88);

vec3 sky_colour(float sine)
{
    float low = 1.0 - max(sine, 0.0);
    return mix(ZENITH, HORIZON, low * low * low);
}

vec3 hazed(vec3 colour, vec3 ray)
{
    float reach = length(ray);
    float clear = max(1.0 - reach / range, 0.0);
    return mix(sky_colour(ray.y / reach), colour, clear * clear);
}
