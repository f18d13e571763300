// A decal's picture and its tint. Both are premultiplied by their opacity.

uniform sampler2D picture;

in vec2 place;
flat in vec4 tint;

out vec4 colour;

void main()
{
    colour = tint * texture(picture, place);
}
