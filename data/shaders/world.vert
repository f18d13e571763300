uniform mat4 to_eye;     // from a quarter to the eye's level frame
uniform mat4 projection; // takes in the pitch
uniform vec4 bounds;     // the quarter's least x and z, then its greatest
uniform vec3 cuts[2];    // upright planes, as OddCut has them
uniform vec3 flattening; // what each metre of height adds to a position; zero but for shadows

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec2 vertex_texel;
layout(location = 3) in uint finish;
layout(location = 4) in float along;

out vec3 ray;
out vec4 colour;
out vec2 texel;
out vec2 cells;
flat out vec4 pattern;
flat out float glow;
out float gl_ClipDistance[6];

// By OddFinish: the size of a cell in metres, and the pattern as grain.glsl takes it.
const uint GLOWING = 1u, PLANKS = 11u, FIRST_UPRIGHT = 12u;
const vec2 CELL_METRES[] = vec2[](
    vec2(1.0), vec2(1.0), vec2(1.0),
    vec2(1.0), vec2(1.25, 0.8), vec2(0.34, 0.25), vec2(2.5), vec2(4.0), vec2(4.0), vec2(0.11),
    vec2(1.1, 0.8), vec2(1.0, 0.28),
    vec2(0.42, 0.24), vec2(0.42, 0.17), vec2(0.9, 0.42), vec2(0.36, 0.3));
const vec4 PATTERNS[] = vec4[](
    vec4(0.0), vec4(0.0), vec4(0.0),
    vec4(0.15, 0.06, 0.0, 0.016), // slabs
    vec4(0.13, 0.09, 0.5, 0.016), // flagstones
    vec4(0.22, 0.2, 0.43, 0.05),  // cobbles
    vec4(0.0, 0.09, 0.0, 0.0),    // turf
    vec4(0.0, 0.045, 0.0, 0.0),   // grit
    vec4(0.0, 0.045, 0.0, 0.0),   // earth
    vec4(0.0, 0.24, 0.37, 0.0),   // gravel
    vec4(0.0, 0.12, 0.37, 0.0),   // dirt
    vec4(0.45, 0.2, 0.0, 0.05),   // planks
    vec4(0.2, 0.14, 0.5, 0.06),   // tiles
    vec4(-0.12, 0.13, 0.5, 0.04), // bricks
    vec4(0.2, 0.13, 0.43, 0.025), // ashlar
    vec4(0.0, 0.26, 0.37, 0.0));  // leaves

void main()
{
    vec3 at = position + flattening * position.y;
    ray = (to_eye * vec4(at, 1.0)).xyz;
    colour = vertex_colour;
    texel = vertex_texel;
    vec2 level = finish == PLANKS ? vec2(0.5, along / 50.0) : at.xz;
    cells = (finish < FIRST_UPRIGHT ? level : vec2(along / 50.0, at.y)) / CELL_METRES[finish];
    pattern = PATTERNS[finish];
    glow = float(finish == GLOWING);
    gl_Position = projection * vec4(ray, 1.0);
    gl_ClipDistance[0] = at.x - bounds.x;
    gl_ClipDistance[1] = at.z - bounds.y;
    gl_ClipDistance[2] = bounds.z - at.x;
    gl_ClipDistance[3] = bounds.w - at.z;
    gl_ClipDistance[4] = dot(cuts[0].xy, at.xz) - cuts[0].z;
    gl_ClipDistance[5] = dot(cuts[1].xy, at.xz) - cuts[1].z;
}
