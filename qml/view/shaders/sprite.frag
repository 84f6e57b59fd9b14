#version 440

layout(location = 0) in vec2 vTexCoord;
layout(location = 1) in vec4 vBounds;
layout(location = 2) in vec4 vColor;
layout(location = 3) in vec3 vFlashSlotAndMode;

layout(location = 0) out vec4 fragColor;

layout(binding = 1) uniform sampler2D page0;
#ifdef SEVERAL_PAGES
layout(binding = 2) uniform sampler2D page1;
layout(binding = 3) uniform sampler2D page2;
layout(binding = 4) uniform sampler2D page3;
layout(binding = 5) uniform sampler2D page4;
layout(binding = 6) uniform sampler2D page5;
layout(binding = 7) uniform sampler2D page6;
layout(binding = 8) uniform sampler2D page7;
#endif

vec4 texelAt(vec2 place)
{
#ifdef SEVERAL_PAGES
    // Older shader languages cannot index an array of samplers by a variable.
    float slot = vFlashSlotAndMode.y;
    if (slot > 5.5)
        return slot > 6.5 ? texture(page7, place) : texture(page6, place);
    if (slot > 3.5)
        return slot > 4.5 ? texture(page5, place) : texture(page4, place);
    if (slot > 1.5)
        return slot > 2.5 ? texture(page3, place) : texture(page2, place);
    if (slot > 0.5)
        return texture(page1, place);
#endif
    return texture(page0, place);
}

void main()
{
    vec4 texel = texelAt(clamp(vTexCoord, vBounds.xy, vBounds.zw)) * vColor;
    // The texel is premultiplied, so its alpha is also its white.
    texel = mix(texel, texel.aaaa, vFlashSlotAndMode.x);
    // To multiply, it is laid over white here. The blend is then one product, and rounds once as QPainter's does.
    fragColor = texel + (1.0 - texel.a) * vFlashSlotAndMode.z;
}
