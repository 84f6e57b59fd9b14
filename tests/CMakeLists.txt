find_package(Qt6 REQUIRED COMPONENTS Test)

# The tests of the demo's Panel page and of the manual's recipes skip themselves without the plugin.
add_compile_definitions(WAGGLE_HAS_TRANSITIONS=$<TARGET_EXISTS:WaggleTransitions>)

add_library(WaggleTestSupport OBJECT support/suite.h support/suite.cpp support/sanitizer.cpp)
waggle_configure(WaggleTestSupport)
target_include_directories(WaggleTestSupport PUBLIC .)
target_link_libraries(WaggleTestSupport PUBLIC Qt6::Test Qt6::Widgets WaggleEnginePrivate)

# Builds the suites of a folder into one program, tst_<folder>. Each tst_NAME.cpp is the test <folder>.NAME,
# which runs with the variables in `env`.
function(waggle_add_suites folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    waggle_filter_sources(sources)
    add_executable(tst_${folder} ${sources})
    waggle_configure(tst_${folder})
    target_link_libraries(tst_${folder} PRIVATE WaggleTestSupport ${ARGN})
    foreach(source IN LISTS sources)
        if(source MATCHES "/tst_([a-z0-9_]+)\\.cpp$")
            add_test(NAME ${folder}.${CMAKE_MATCH_1} COMMAND tst_${folder} ${CMAKE_MATCH_1})
            set_tests_properties(${folder}.${CMAKE_MATCH_1} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;${env}")
        endif()
    endforeach()
endfunction()

waggle_add_suites(engine)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME engine.wrong_types COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER}
        "-DINCLUDES=$<TARGET_PROPERTY:WaggleEngine,INTERFACE_INCLUDE_DIRECTORIES>"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/engine/wrong_types/check.cmake)
endif()

waggle_add_suites(import)
qt_add_resources(tst_import art PREFIX /art BASE ../resources FILES
    ../resources/bee.json ../resources/bee.png
    ../resources/meadow.tmx ../resources/meadow.tsx ../resources/meadow.png ../resources/clouds.png)

if(NOT WAGGLE_BUILD_QML)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS QuickTest QuickWidgets)
add_subdirectory(qml)

add_executable(released_program released/program.cpp)
waggle_configure(released_program)
target_link_libraries(released_program PRIVATE WaggleWidgets)
add_test(NAME released.cpp COMMAND released_program WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/released)
add_test(NAME released.qml COMMAND tst_qml -import ${PROJECT_BINARY_DIR}/qml -input ${CMAKE_CURRENT_SOURCE_DIR}/released)
set_tests_properties(released.cpp released.qml PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software")

waggle_add_suites(inspector WaggleQml Qt6::QuickWidgets)
add_dependencies(tst_inspector WaggleQmlPlugin)
add_test(NAME inspector.views
    COMMAND tst_qml -import ${PROJECT_BINARY_DIR}/qml -input ${CMAKE_CURRENT_SOURCE_DIR}/inspector/tst_views.qml)
set_tests_properties(inspector.views PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software")
add_test(NAME inspector.includes
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/inspector/check_includes.cmake)

if(TARGET WaggleTransitions)
    waggle_add_suites(transitions WaggleQml)
    add_dependencies(tst_transitions WaggleTransitions)
endif()

if(WAGGLE_BUILD_APP)
    waggle_add_suites(embedding WaggleDashboard WaggleQml)
    add_dependencies(tst_embedding WaggleQmlPlugin)

    # The README's C++ example, for a test to include.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../README.md)
    file(READ ../README.md readme)
    string(REGEX MATCH "```cpp\n([^`]*)" example "${readme}")
    file(CONFIGURE OUTPUT examples/readme.inc CONTENT "@CMAKE_MATCH_1@" @ONLY)
    target_include_directories(tst_embedding PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/examples)
    target_compile_definitions(tst_embedding PRIVATE
        WAGGLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WAGGLE_QML_DIR="${PROJECT_BINARY_DIR}/qml")

    # The program's scenes have Image items.
    set(env LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/qt_image_leak.supp)
    waggle_add_suites(app WaggleProgram)
    target_compile_definitions(tst_app PRIVATE
        WAGGLE_PROGRAM="$<TARGET_FILE:waggle>" WAGGLE_VERSION="${PROJECT_VERSION}")
    add_dependencies(tst_app waggle)
    waggle_add_suites(demo WaggleProgram)

    add_executable(waggle-pictures EXCLUDE_FROM_ALL pictures/main.cpp pictures/examples.cpp pictures/programs.cpp)
    waggle_configure(waggle-pictures)
    target_include_directories(waggle-pictures PRIVATE .)
    target_compile_definitions(waggle-pictures PRIVATE WAGGLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(waggle-pictures PRIVATE WaggleDashboard WaggleProgram Qt6::Test)
endif()

add_subdirectory(render)

# These two replace functions of glibc.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(bench)
    add_subdirectory(fuzz)
endif()

# `./dev package` builds these in a project of their own. They are here for the linter.
foreach(consumer from_cpp from_engine from_qml)
    add_library(consumer_${consumer} OBJECT EXCLUDE_FROM_ALL package/${consumer}.cpp)
    target_link_libraries(consumer_${consumer} PRIVATE WaggleQml WaggleWidgets)
endforeach()
