find_package(Qt6 REQUIRED COMPONENTS QuickWidgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
if(NOT WAGGLE_BUILD_APP)
    list(FILTER sources EXCLUDE REGEX "/tst_program\\.cpp$")
endif()
# The library does not export the texture store.
add_executable(tst_render ${sources} ${PROJECT_SOURCE_DIR}/qml/view/texture_store.cpp)
waggle_configure(tst_render)
target_include_directories(tst_render PRIVATE ${PROJECT_SOURCE_DIR}/qml)
target_link_libraries(tst_render PRIVATE WaggleTestSupport WaggleQml Qt6::QuickWidgets)
target_compile_definitions(tst_render PRIVATE WAGGLE_QML_DIR="${PROJECT_BINARY_DIR}/qml")
add_dependencies(tst_render WaggleQmlPlugin)
if(WAGGLE_BUILD_APP)
    target_compile_definitions(tst_render PRIVATE WAGGLE_PROGRAM="$<TARGET_FILE:waggle>")
    add_dependencies(tst_render waggle)
endif()

# The test render.<name> runs a suite with the environment variables given after it.
function(waggle_add_software_test name suite)
    add_test(NAME render.${name} COMMAND tst_render ${suite})
    set_property(TEST render.${name} PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software ${ARGN})
endfunction()

# The same on Mesa's OpenGL, in an X server of its own. Two that start at once could pick one display number.
function(waggle_add_opengl_test name suite)
    add_test(NAME render.${name} COMMAND xvfb-run -a -s "-screen 0 1280x1024x24" $<TARGET_FILE:tst_render> ${suite})
    set_property(TEST render.${name} PROPERTY ENVIRONMENT
        QT_QPA_PLATFORM=xcb QSG_RHI_BACKEND=opengl LIBGL_ALWAYS_SOFTWARE=1 QT_FONT_DPI=96 ${ARGN})
    set_property(TEST render.${name} PROPERTY RESOURCE_LOCK xvfb)
endfunction()

foreach(ratio 1 1.25 2)
    waggle_add_software_test(software_${ratio}x software QT_SCALE_FACTOR=${ratio})
endforeach()
waggle_add_software_test(drivers drivers)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(ratio 1 1.25 2)
        waggle_add_opengl_test(backends_${ratio}x backends QT_SCALE_FACTOR=${ratio} QSG_RENDER_LOOP=basic)
    endforeach()
    foreach(ratio 1 1.25)
        waggle_add_opengl_test(effects_${ratio}x effects QT_SCALE_FACTOR=${ratio} QSG_RENDER_LOOP=basic)
    endforeach()
    waggle_add_opengl_test(backends_threaded backends QSG_RENDER_LOOP=threaded)
    waggle_add_opengl_test(drivers_threaded drivers QSG_RENDER_LOOP=threaded)
    waggle_add_opengl_test(vulkan "backends;autoPaintsWhereTheGpuIsEmulated"
        QSG_RHI_BACKEND=vulkan VK_LOADER_DRIVERS_SELECT=*lvp*)
    if(WAGGLE_BUILD_APP)
        waggle_add_opengl_test(program program)
    endif()
endif()
