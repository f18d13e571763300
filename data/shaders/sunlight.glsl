// Comes before every fragment shader, after the haze. Directions are in the eye's level frame.

uniform vec3 sun; // towards it
uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow_map; // from a ray's end
uniform float shadow_reach; // from the eye; shadows fade out on the way there
uniform vec2 shadow_blur;   // in the map's coordinates

// Shade is lit by the sky alone, so it is bluish.
const vec3 SHADE = vec3(0.68, 0.72, 0.83);
const vec3 SUNSHINE = vec3(1.05, 1.02, 0.96);

// From 0 in a shadow to 1 outside all.
float exposure(vec3 ray)
{
    vec3 at = (to_shadow_map * vec4(ray, 1.0)).xyz;
    float open = texture(shadow_map, at);
#ifdef SOFT_SHADOWS
    vec2 a = shadow_blur * vec2(1.0, 0.4), b = shadow_blur * vec2(-0.4, 1.0);
    open += texture(shadow_map, vec3(at.xy + a, at.z)) + texture(shadow_map, vec3(at.xy - a, at.z));
    open += texture(shadow_map, vec3(at.xy + b, at.z)) + texture(shadow_map, vec3(at.xy - b, at.z));
    open = smoothstep(0.0, 5.0, open);
#endif
    return max(open, clamp(4.0 * length(ray) / shadow_reach - 3.0, 0.0, 1.0));
}
