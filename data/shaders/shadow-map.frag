// A shadow map holds only depths.

void main()
{
}
