#include "shared/base/colour.h"

OddColour odd_side_colour(OddSide side)
{
    static const guint32 colours[ODD_MAX_SEATS] = {0x2468e0, 0xf7c21b, 0xe0382e, 0x1fb84a};
    return odd_rgb(side == ODD_NO_SIDE ? 0x8f9399 : colours[side]);
}

OddColour odd_colour_mix(OddColour a, OddColour b, double share)
{
    return (OddColour){(float)(a.red + (b.red - a.red) * share),
                       (float)(a.green + (b.green - a.green) * share),
                       (float)(a.blue + (b.blue - a.blue) * share)};
}

OddColour odd_colour_shade(OddColour colour, double amount)
{
    return odd_colour_mix(colour, amount > 0 ? ODD_WHITE : odd_rgb(0),
                          amount > 0 ? amount : -amount);
}

OddColour odd_colour_legible_on(OddColour ground)
{
    double luma = 0.299 * ground.red + 0.587 * ground.green + 0.114 * ground.blue;
    return luma > 0.6 ? ODD_INK : ODD_WHITE;
}
