// An upright rectangle of the 2D layer, as a strip of four corners that needs no buffer.

uniform vec4 area; // its top left corner and its size, in the picture's own coordinates

out vec2 place;

void main()
{
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(area.xy + area.zw * place, 0.0, 1.0);
}
