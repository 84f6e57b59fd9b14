# From Qt 6.8 a QML file in a subfolder of its module sees the whole module, as it would at the top.
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

# Without WAGGLE_BUILD_LOTTIE, takes out of a list the files that have "lottie" in their path within the project.
function(waggle_filter_sources list)
    if(WAGGLE_BUILD_LOTTIE)
        return()
    endif()
    set(kept)
    foreach(file IN LISTS ${list})
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${file})
        if(NOT path MATCHES "lottie")
            list(APPEND kept ${file})
        endif()
    endforeach()
    set(${list} ${kept} PARENT_SCOPE)
endfunction()

# Settings shared by every target that Waggle builds. None of them reaches a project that uses it.
function(waggle_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS WAGGLE_HAS_LOTTIE=$<BOOL:${WAGGLE_BUILD_LOTTIE}>)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        AUTOGEN_ORIGIN_DEPENDS OFF # moc need not wait for the libraries that the target links.
        CXX_EXTENSIONS OFF
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(NOT DEFINED CMAKE_UNITY_BUILD)
        # Parsing Qt's headers takes longer than compiling most of the sources.
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
    endif()
    if(MSVC)
        # 4251 and 4275 warn of exported classes that hold or extend the standard library's, as Qt's own do.
        target_compile_options(${target} PRIVATE /utf-8 /bigobj /wd4251 /wd4275)
    elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${WAGGLE_WERROR}>:-Werror>)
    endif()
endfunction()

# Has a shared library export only what exports.map.in names.
function(waggle_limit_exports target)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT WAGGLE_STATIC)
        set(exports ${PROJECT_BINARY_DIR}/exports.map)
        configure_file(${PROJECT_SOURCE_DIR}/cmake/exports.map.in ${exports} @ONLY)
        target_link_options(${target} PRIVATE LINKER:--version-script=${exports})
        set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports})
        if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
            # A name that the engine does not export must fail the build, not the first call.
            target_link_options(${target} PRIVATE LINKER:--no-undefined)
        endif()
    endif()
endfunction()

# A library Waggle<name>, known to its users as Waggle::<name>.
function(waggle_add_library name)
    if(WAGGLE_STATIC)
        add_library(Waggle${name} STATIC ${ARGN})
        target_compile_definitions(Waggle${name} PUBLIC WAGGLE_STATIC)
    else()
        add_library(Waggle${name} SHARED ${ARGN})
    endif()
    add_library(Waggle::${name} ALIAS Waggle${name})
    waggle_configure(Waggle${name})
    waggle_limit_exports(Waggle${name})
    # Lets the compiler inline a library's calls of its own exported functions.
    target_compile_options(Waggle${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    set_target_properties(Waggle${name} PROPERTIES
        EXPORT_NAME ${name}
        POSITION_INDEPENDENT_CODE ON
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

# Has every program that links `target` keep a function with C linkage, even if the program names nothing in it.
function(waggle_keep_function target function)
    if(APPLE OR (WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 4))
        string(PREPEND function _)
    endif()
    if(MSVC)
        target_link_options(${target} INTERFACE LINKER:/INCLUDE:${function})
    elseif(WAGGLE_STATIC OR WIN32)
        target_link_options(${target} INTERFACE LINKER:-u,${function})
    elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # Naming a function of a shared library is not enough for GNU ld.
        target_link_options(${target} INTERFACE LINKER:--no-as-needed)
    endif()
endfunction()

# In a static build Qt puts resources into targets of their own, which must be installed with Waggle::Qml.
function(waggle_note_resource_targets)
    set_property(TARGET WaggleQml APPEND PROPERTY WAGGLE_RESOURCE_TARGETS ${ARGN})
endfunction()
