file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(landfall-simulate ${sources})
set_target_properties(landfall-simulate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(landfall-simulate PRIVATE landfall_api landfall_sandbox SQLite::SQLite3)
target_compile_options(landfall-simulate PRIVATE $<$<CONFIG:Release>:-O1>) # The time goes to the engine and to SQLite.

# In two halves, for two cores. An unoptimised build is many times slower, so it gets a sample.
set(halves 1-250 251-500)
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
    set(halves 1-10 11-20)
endif()
foreach(seeds IN LISTS halves)
    add_test(NAME simulation-${seeds} COMMAND landfall-simulate ${seeds})
endforeach()

add_test(NAME simulation-same-trace COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/same-trace $<TARGET_FILE:landfall-simulate>)
