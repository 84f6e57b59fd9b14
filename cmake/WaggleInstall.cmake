# A prefix that can be moved, and a .deb of it. Everything finds everything else by a relative path.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Waggle)
# With the prefix /usr, this is where Debian's Qt looks for modules.
set(module_dir ${CMAKE_INSTALL_LIBDIR}/qt6/qml/Waggle)

function(waggle_find_libraries_from target folder)
    file(RELATIVE_PATH way /${folder} /${CMAKE_INSTALL_LIBDIR})
    if(APPLE)
        set_target_properties(${target} PROPERTIES INSTALL_RPATH "@loader_path/${way}")
    else()
        set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${way}")
    endif()
endfunction()

# Each component has a file of targets, so that a project finds only the parts of Qt that it uses.
foreach(component IN LISTS WAGGLE_COMPONENTS)
    waggle_find_libraries_from(Waggle${component} ${CMAKE_INSTALL_LIBDIR})
    install(TARGETS Waggle${component} EXPORT Waggle${component} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT Waggle${component} NAMESPACE Waggle:: FILE Waggle${component}Targets.cmake DESTINATION ${package_dir})
endforeach()
install(DIRECTORY engine/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(WAGGLE_BUILD_WIDGETS)
    install(DIRECTORY app/widgets/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()

if(WAGGLE_BUILD_QML)
    install(DIRECTORY qml/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    # qt_add_qml_module() installs nothing.
    install(DIRECTORY ${PROJECT_BINARY_DIR}/qml/Waggle/ DESTINATION ${module_dir}
        FILES_MATCHING PATTERN qmldir PATTERN *.qmltypes PATTERN *.qml)
    if(WAGGLE_STATIC)
        get_target_property(resources WaggleQml WAGGLE_RESOURCE_TARGETS)
        install(TARGETS ${resources} WaggleQmlPlugin EXPORT WaggleQml
            ARCHIVE DESTINATION ${module_dir} OBJECTS DESTINATION ${module_dir})
    else()
        waggle_find_libraries_from(WaggleQmlPlugin ${module_dir})
        install(TARGETS WaggleQmlPlugin DESTINATION ${module_dir})
    endif()
    if(TARGET WaggleTransitions AND NOT WAGGLE_STATIC)
        # Nothing links it. WaggleQml looks for it in its own folder.
        waggle_find_libraries_from(WaggleTransitions ${CMAKE_INSTALL_LIBDIR})
        install(TARGETS WaggleTransitions LIBRARY RUNTIME)
    endif()
endif()

configure_package_config_file(cmake/WaggleConfig.cmake.in ${PROJECT_BINARY_DIR}/WaggleConfig.cmake
    INSTALL_DESTINATION ${package_dir} PATH_VARS module_dir)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/WaggleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/WaggleConfig.cmake ${PROJECT_BINARY_DIR}/WaggleConfigVersion.cmake
    DESTINATION ${package_dir})

if(WAGGLE_BUILD_APP)
    waggle_find_libraries_from(waggle ${CMAKE_INSTALL_BINDIR})
    install(TARGETS waggle)
    install(FILES app/waggle.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps RENAME waggle.png)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME waggle)
set(CPACK_PACKAGE_CONTACT "The Waggle developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-controls qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-base-dev, qt6-declarative-dev")
include(CPack)
