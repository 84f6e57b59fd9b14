#version 440

// SpriteVertex in batch_node.cpp says what the bytes of these inputs mean.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 sourceStart;
layout(location = 2) in vec4 sourceEnd;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 details;

layout(location = 0) out vec2 vTexCoord;
layout(location = 1) out vec4 vBounds;
layout(location = 2) out vec4 vColor;
layout(location = 3) out vec3 vFlashSlotAndMode;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    vec4 texelSizes[8];
    float opacity;
    float multiplies;
};

vec4 bytesOf(vec4 normalised)
{
    return floor(normalised * 255.0 + 0.5);
}

vec2 pointOf(vec4 normalised)
{
    vec4 bytes = bytesOf(normalised);
    return bytes.xz + 256.0 * bytes.yw;
}

void main()
{
    vec2 start = pointOf(sourceStart);
    vec2 end = pointOf(sourceEnd);
    vec4 bytes = bytesOf(details);
    vec2 texel = mix(start + bytes.zw, end + bytes.zw - 255.0, step(128.0, bytes.zw));
    float slot = floor(bytes.y / 4.0);
    vec2 isMirrored = mod(floor(bytes.y / vec2(1.0, 2.0)), 2.0);
    vec2 texelSize = texelSizes[int(slot)].xy;

    // A pixel whose centre falls between two texels takes the one to its left or above it, as in QPainter.
    vTexCoord = (texel + (2.0 * isMirrored - 1.0) / 1024.0) * texelSize;
    // The centres of the outermost texels: a sample between them takes nothing from a neighbour in the page.
    vBounds = vec4(start + 0.5, end - 0.5) * texelSize.xyxy;
    // It is premultiplied and rounded as the painter's is, so that the two agree under many faint layers.
    vColor = bytesOf(vec4(color.bgr, 1.0) * color.a) / 255.0 * opacity;
    vFlashSlotAndMode = vec3(details.x, slot, multiplies);
    gl_Position = matrix * position;
}
