uniform mat4 to_shadow_map; // from a quarter

layout(location = 0) in vec3 position;

void main()
{
    gl_Position = vec4(2.0 * (to_shadow_map * vec4(position, 1.0)).xyz - 1.0, 1.0);
}
