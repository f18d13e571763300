// Flat polygons in the picture's own coordinates: the sky, and the windows of gates.

uniform mat3 to_ray;

layout(location = 0) in vec3 position;

out vec3 ray;

void main()
{
    ray = to_ray * vec3(position.xy, 1.0);
    gl_Position = vec4(position, 1.0);
}
