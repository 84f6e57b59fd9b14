#version 440

layout(location = 0) in vec2 vTexCoord;
layout(location = 1) in vec4 vBounds;
layout(location = 2) in vec4 vColor;
layout(location = 3) in float vFlash;

layout(location = 0) out vec4 fragColor;

layout(binding = 1) uniform sampler2D page;

void main()
{
    vec4 texel = texture(page, clamp(vTexCoord, vBounds.xy, vBounds.zw));
    // The texel is premultiplied, so its alpha is also its white.
    vec3 shade = mix(texel.rgb * vColor.rgb, vec3(texel.a), vFlash);
    fragColor = vec4(shade, texel.a) * vColor.a;
}
