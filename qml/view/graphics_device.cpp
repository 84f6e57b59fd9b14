#include "view/graphics_device.h"

#include "render/emulated_opengl.h"

#include <QQuickWindow>
#include <QSGRendererInterface>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define WAGGLE_HAS_VULKAN
#include <QVulkanInstance>
#endif

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <d3d11.h>
#include <wrl/client.h>
#endif

namespace waggle::qml {
namespace {

template <class T>
T *resourceOf(QQuickWindow &window, QSGRendererInterface::Resource resource)
{
    return static_cast<T *>(window.rendererInterface()->getResource(&window, resource));
}

#if QT_CONFIG(opengl)
GraphicsDevice openGLDevice()
{
    GraphicsDevice device;
    if (const QOpenGLContext *context = QOpenGLContext::currentContext()) {
        device.isGpu = !detail::isEmulated(*context);
        context->functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &device.largestTexture);
    }
    return device;
}
#endif

#ifdef WAGGLE_HAS_VULKAN
GraphicsDevice vulkanDevice(QQuickWindow &window)
{
    auto *instance = resourceOf<QVulkanInstance>(window, QSGRendererInterface::VulkanInstanceResource);
    const auto *physical = resourceOf<VkPhysicalDevice>(window, QSGRendererInterface::PhysicalDeviceResource);
    if (!instance || !physical)
        return {};
    VkPhysicalDeviceProperties properties{};
    // Qt 6.4 on Linux exports QVulkanFunctions as private.
    const PFN_vkVoidFunction getProperties = instance->getInstanceProcAddr("vkGetPhysicalDeviceProperties");
    reinterpret_cast<PFN_vkGetPhysicalDeviceProperties>(getProperties)(*physical, &properties);
    return {properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU, int(properties.limits.maxImageDimension2D)};
}
#endif

#ifdef Q_OS_WIN
GraphicsDevice direct3DDevice(QQuickWindow &window)
{
    auto *device = resourceOf<ID3D11Device>(window, QSGRendererInterface::DeviceResource);
    Microsoft::WRL::ComPtr<IDXGIDevice> dxgi;
    Microsoft::WRL::ComPtr<IDXGIAdapter> adapter;
    DXGI_ADAPTER_DESC description{};
    if (!device || FAILED(device->QueryInterface(IID_PPV_ARGS(&dxgi))) || FAILED(dxgi->GetAdapter(&adapter))
        || FAILED(adapter->GetDesc(&description)))
        return {};
    // These are the numbers of the Microsoft Basic Render Driver, also known as WARP.
    return {.isGpu = !(description.VendorId == 0x1414 && description.DeviceId == 0x8c)};
}
#endif

} // namespace

GraphicsDevice GraphicsDevice::of(QQuickWindow &window)
{
    const QSGRendererInterface::GraphicsApi api = window.rendererInterface()->graphicsApi();
#if QT_CONFIG(opengl)
    if (api == QSGRendererInterface::OpenGL)
        return openGLDevice();
#endif
#ifdef WAGGLE_HAS_VULKAN
    if (api == QSGRendererInterface::Vulkan)
        return vulkanDevice(window);
#endif
#ifdef Q_OS_WIN
    if (api == QSGRendererInterface::Direct3D11)
        return direct3DDevice(window);
#endif
    return {.isGpu = QSGRendererInterface::isApiRhiBased(api)};
}

} // namespace waggle::qml
