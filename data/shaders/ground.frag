// Level ground in the sun, laid in cells that each have their own tint.

in vec3 ray;
in vec4 colour;
in vec2 cells; // a place, counted in cells
// How dark the joints are, how far the tints vary, each row's offset, and 1 to halve the cells.
flat in vec4 pattern;

out vec4 pixel;

float scatter(vec2 cell)
{
    vec2 seed = fract(cell * vec2(0.3719, 0.2137));
    return fract((seed.x + 0.31) * (seed.y + 0.57) * 97.3) - 0.5;
}

float grain()
{
    vec2 blur = fwidth(cells) + 1e-5;
    vec2 at = vec2(cells.x + floor(cells.y) * pattern.z, cells.y);
    vec2 cell = floor(at), within = at - cell;
    vec2 joint = clamp((0.016 - min(within, 1.0 - within)) / blur + 0.5, 0.0, 1.0) *
                 min(0.032 / blur, 1.0);
    float tint = scatter(cell + 17.0 * pattern.w * step(within.x, within.y));
    // Cells as small as pixels would twinkle.
    float clear = clamp(1.2 - 1.6 * max(blur.x, blur.y), 0.0, 1.0);
    return 1.0 + clear * (tint * pattern.y - max(joint.x, joint.y) * pattern.x);
}

void main()
{
    pixel = vec4(hazed(colour.rgb * grain() * mix(SHADE, SUNSHINE, exposure(ray)), ray), 1.0);
}
