// A figure's shadow, which multiplies the ground. Ground that is already in shade stays as it is.

in vec3 ray;

out vec4 pixel;

void main()
{
    float strength = exposure(ray) * max(1.0 - length(ray) / shadow_reach, 0.0);
    pixel = vec4(mix(vec3(1.0), SHADE / SUNSHINE, strength), 1.0);
}
