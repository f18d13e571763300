// A corner of a decal.

uniform vec2 pixels; // of the framebuffer

layout(location = 0) in vec4 corner; // in pixels from the top left, and then in the texture
layout(location = 1) in vec4 corner_tint;

out vec2 place;
flat out vec4 tint;

void main()
{
    place = corner.zw;
    tint = corner_tint;
    gl_Position = vec4(2.0 * corner.x / pixels.x - 1.0, 1.0 - 2.0 * corner.y / pixels.y, 0.0, 1.0);
}
