# Fails if the inspector in ROOT reaches the engine other than through its public headers and src/inspection.
file(GLOB_RECURSE sources ${ROOT}/qml/inspector/*.h ${ROOT}/qml/inspector/*.cpp)
if(NOT sources)
    message(FATAL_ERROR "There are no sources in ${ROOT}/qml/inspector")
endif()

foreach(source IN LISTS sources)
    file(READ ${source} text)
    string(REGEX MATCHALL "#include [\"<][^\">]+" includes "${text}")
    list(TRANSFORM includes REPLACE "#include ." "")
    foreach(header IN LISTS includes)
        if(EXISTS ${ROOT}/engine/src/${header} AND NOT header MATCHES "^inspection/")
            message(SEND_ERROR "${source} includes ${header}. Add what it needs to engine/src/inspection.")
        endif()
    endforeach()

    # The QML module's own headers bring in private types too.
    string(REGEX MATCHALL "detail::[A-Za-z]+" names "${text}")
    list(REMOVE_ITEM names detail::inspection)
    if(names)
        message(SEND_ERROR "${source} names ${names}. Add what it needs to engine/src/inspection.")
    endif()
endforeach()
