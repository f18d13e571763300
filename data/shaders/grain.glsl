// Comes before every fragment shader. A pattern is rows of cells that each have their own tint.

float scatter(vec2 cell)
{
    vec2 seed = fract(cell * vec2(0.3719, 0.2137));
    return fract((seed.x + 0.31) * (seed.y + 0.57) * 97.3) - 0.5;
}

// What a colour is multiplied by, at a place that is counted in cells. `pattern` has how dark the
// joints are, how far the tints vary, each row's offset, and half a joint's width. Cells with no
// joints are cut into triangles. It is alike to the left and right, as the sky's light is.
float grain(vec2 cells, vec4 pattern)
{
    vec2 blur = fwidth(cells) + 1e-5;
    vec2 at = vec2(abs(cells.x) + floor(cells.y) * pattern.z, cells.y);
    vec2 cell = floor(at), within = at - cell;
    vec2 joint = clamp((pattern.w - min(within, 1.0 - within)) / blur + 0.5, 0.0, 1.0) *
                 min(2.0 * pattern.w / blur, 1.0);
    float tint = scatter(cell + 17.0 * step(pattern.w, 0.0) * step(within.x, within.y));
    // Cells as small as pixels would twinkle.
    float clear = clamp(1.2 - 1.6 * max(blur.x, blur.y), 0.0, 1.0);
    return 1.0 + clear * (tint * pattern.y - max(joint.x, joint.y) * pattern.x);
}
