uniform mat4 to_eye;     // from a quarter to the eye's level frame
uniform mat4 projection; // takes in the pitch
uniform vec4 bounds;     // the quarter's least x and z, then its greatest
uniform vec3 cuts[2];    // upright planes, as OddCut has them
uniform vec3 flattening; // what each metre of height adds to a position; zero but for shadows

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec2 vertex_texel;
layout(location = 3) in uint finish;

out vec3 ray;
out vec4 colour;
out vec2 texel;
out vec2 cells;
flat out vec4 pattern;
flat out float glow;
out float gl_ClipDistance[6];

// Both by OddFinish. See ground.frag for the second.
const uint GLOWING = 1u;
const vec2 CELL_METRES[] = vec2[](vec2(1.0), vec2(1.0), vec2(1.0), vec2(1.25, 0.8), vec2(0.4, 0.3),
                                  vec2(2.5), vec2(4.0));
const vec4 PATTERNS[] = vec4[](vec4(0.0), vec4(0.0), vec4(0.15, 0.06, 0.0, 0.0),
                               vec4(0.13, 0.09, 0.5, 0.0), vec4(0.25, 0.17, 0.5, 0.0),
                               vec4(0.0, 0.09, 0.0, 1.0), vec4(0.0, 0.045, 0.0, 1.0));

void main()
{
    vec3 at = position + flattening * position.y;
    ray = (to_eye * vec4(at, 1.0)).xyz;
    colour = vertex_colour;
    texel = vertex_texel;
    cells = at.xz / CELL_METRES[finish];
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
