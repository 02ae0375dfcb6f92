if(TARGET landfall_service)
    find_package(CLI11 REQUIRED)
    file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h cli/commands/*.cpp)
    add_executable(landfall-cli ${cli_sources})
    target_link_libraries(landfall-cli PRIVATE landfall_api landfall_text landfall_signers landfall_sandbox CLI11::CLI11)
    set_source_files_properties(cli/Parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                COMPILE_DEFINITIONS LANDFALL_VERSION="${PROJECT_VERSION}")
endif()

find_package(Qt6 REQUIRED COMPONENTS DBus)
add_executable(landfall console/main.cpp console/Desktop.cpp)
target_link_libraries(landfall PRIVATE landfall_console Qt6::DBus)
target_compile_definitions(landfall PRIVATE LANDFALL_VERSION="${PROJECT_VERSION}")
