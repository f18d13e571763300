in vec3 ray;
in vec4 colour;

out vec4 pixel;

void main()
{
    pixel = vec4(hazed(colour.rgb, ray), colour.a);
}
