#version 440

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 texCoord;
layout(location = 2) in vec4 bounds;
layout(location = 3) in vec4 color;
layout(location = 4) in float flash;

layout(location = 0) out vec2 vTexCoord;
layout(location = 1) out vec4 vBounds;
layout(location = 2) out vec4 vColor;
layout(location = 3) out float vFlash;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    vec2 texelSize;
    float opacity;
};

void main()
{
    vTexCoord = texCoord * texelSize;
    // The centres of the outermost texels: a sample between them takes nothing from a neighbour in the page.
    vBounds = (bounds + vec4(0.5, 0.5, -0.5, -0.5)) * texelSize.xyxy;
    vColor = vec4(color.rgb, color.a * opacity);
    vFlash = flash;
    gl_Position = matrix * position;
}
