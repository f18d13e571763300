uniform mat4 to_eye;     // from a quarter to the eye's level frame
uniform mat4 projection; // takes in the pitch
uniform vec4 bounds;     // the quarter's least x and z, then its greatest

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec2 vertex_texel;

out vec3 ray;
out vec4 colour;
out vec2 texel;
out float gl_ClipDistance[4];

void main()
{
    ray = (to_eye * vec4(position, 1.0)).xyz;
    colour = vertex_colour;
    texel = vertex_texel;
    gl_Position = projection * vec4(ray, 1.0);
    gl_ClipDistance[0] = position.x - bounds.x;
    gl_ClipDistance[1] = position.z - bounds.y;
    gl_ClipDistance[2] = bounds.z - position.x;
    gl_ClipDistance[3] = bounds.w - position.z;
}
