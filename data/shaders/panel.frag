// A panel's picture, or a plain colour. Both are premultiplied by their opacity.

uniform sampler2D picture;
uniform vec4 tint;
uniform bool textured;

in vec2 place;

out vec4 colour;

void main()
{
    colour = textured ? tint * texture(picture, place) : tint;
}
