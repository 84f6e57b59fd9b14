# WaggleAnimation and WaggleSpring. This plugin alone uses Qt's private headers, so it fits one version of Qt,
# which is part of its name. WaggleQml loads it at run time: see script/transitions_loader.cpp. In a static
# build its objects become part of WaggleQml.
set(module_folder ${PROJECT_BINARY_DIR}/qml/Waggle/Transitions)
set(plugin_prefix ${CMAKE_SHARED_LIBRARY_PREFIX}WaggleTransitions-${PROJECT_VERSION}-qt)
target_compile_definitions(WaggleQml PRIVATE
    "WAGGLE_TRANSITIONS_FILE=\"${plugin_prefix}%1${CMAKE_SHARED_LIBRARY_SUFFIX}\"")
target_link_libraries(WaggleQml PRIVATE ${CMAKE_DL_LIBS})

if(WAGGLE_BUILD_TRANSITIONS)
    # Newer Qt has a package for the headers. Older Qt has the target whether or not they are installed.
    if(NOT TARGET Qt6::QuickPrivate)
        set(QT_NO_PRIVATE_MODULE_WARNING ON)
        find_package(Qt6 QUIET COMPONENTS CorePrivate QmlPrivate QuickPrivate)
    endif()
    set(has_headers ON)
    foreach(header Core/qobject_p.h Qml/qabstractanimationjob_p.h Quick/qquickanimation_p.h)
        cmake_path(GET header PARENT_PATH module)
        cmake_path(GET header FILENAME name)
        unset(found)
        find_file(found private/${name} NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS ${Qt6${module}_INCLUDE_DIRS} PATH_SUFFIXES ${Qt6_VERSION}/Qt${module})
        if(NOT found OR NOT TARGET Qt6::${module}Private)
            set(has_headers OFF)
        endif()
    endforeach()
    if(NOT has_headers)
        message(NOTICE "Qt's private headers were not found, so Waggle will lack WaggleAnimation and WaggleSpring.")
    endif()
endif()
if(NOT WAGGLE_BUILD_TRANSITIONS OR NOT has_headers)
    file(CONFIGURE OUTPUT ${module_folder}/qmldir CONTENT "module Waggle.Transitions\n")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.h *.cpp)
if(WAGGLE_STATIC)
    add_library(WaggleTransitions STATIC ${sources})
    target_sources(WaggleQml PRIVATE $<TARGET_OBJECTS:WaggleTransitions>)
    target_compile_definitions(WaggleQml PRIVATE WAGGLE_CONTAINS_TRANSITIONS)
else()
    add_library(WaggleTransitions SHARED ${sources})
    set_target_properties(WaggleTransitions PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${plugin_prefix}${Qt6_VERSION}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    target_link_libraries(WaggleTransitions PRIVATE WaggleQml)
endif()
waggle_configure(WaggleTransitions)
waggle_limit_exports(WaggleTransitions)
set_target_properties(WaggleTransitions PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The private headers use this keyword.
target_compile_definitions(WaggleTransitions PRIVATE emit=)
target_include_directories(WaggleTransitions PRIVATE . .. ../include)
target_link_libraries(WaggleTransitions PRIVATE WaggleEnginePrivate Qt6::QmlPrivate Qt6::QuickPrivate)
add_dependencies(WaggleQmlPlugin WaggleTransitions)

# The module is here to describe the types to tools. Its generated code is left out, because WaggleQml has
# registered the module's name already.
qt_add_qml_module(WaggleTransitions
    URI Waggle.Transitions
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${module_folder}
    NO_PLUGIN NO_GENERATE_QMLDIR NO_LINT NO_CACHEGEN)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/waggletransitions_qmltyperegistrations.cpp
    PROPERTIES HEADER_FILE_ONLY ON)
file(CONFIGURE OUTPUT ${module_folder}/qmldir
    CONTENT "module Waggle.Transitions\ntypeinfo WaggleTransitions.qmltypes\ndepends QtQuick\n")
