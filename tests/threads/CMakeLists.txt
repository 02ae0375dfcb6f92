# For ThreadSanitizer. Every program that is declared after this gets the wrappers in Handovers.cpp.
add_library(landfall_handovers STATIC Handovers.cpp)
target_link_libraries(landfall_handovers PRIVATE Qt6::Core)

file(READ Handovers.cpp source)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Handovers.cpp)
string(REGEX MATCHALL "_ZN[A-Za-z0-9]+" symbols "${source}")
list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
target_link_options(landfall_handovers INTERFACE ${symbols})

# The wrappers and the suppressions must pass a safe handover, and must not hide a race.
add_executable(threads-race Race.cpp)
target_link_libraries(threads-race PRIVATE landfall_handovers Qt6::Core)
if(CMAKE_BUILD_TYPE STREQUAL Threads)
    add_test(NAME threads-handover COMMAND threads-race)
    add_test(NAME threads-race COMMAND threads-race race)
    set_tests_properties(threads-race PROPERTIES PASS_REGULAR_EXPRESSION "ThreadSanitizer: data race")
endif()
