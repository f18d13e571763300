uniform sampler2D lettering;

in vec3 ray;
in vec4 colour; // the board's; its alpha is the brightness of the letters
in vec2 texel;

out vec4 pixel;

void main()
{
    float ink = texture(lettering, texel, -0.5).r;
    pixel = vec4(hazed(mix(colour.rgb, vec3(colour.a), ink), ray), 1.0);
}
