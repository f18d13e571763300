// Level ground in the sun.

in vec3 ray;
in vec4 colour;
in vec2 cells;
flat in vec4 pattern;

out vec4 pixel;

void main()
{
    vec3 paint = colour.rgb * grain(cells, pattern);
    pixel = vec4(hazed(paint * mix(SHADE, SUNSHINE, exposure(ray)), ray), 1.0);
}
