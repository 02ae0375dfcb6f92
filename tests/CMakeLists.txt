add_library(landfall_test_main STATIC support/TestMain.cpp)
target_link_libraries(landfall_test_main PUBLIC Qt6::Test landfall_text)

# One program for each folder of tests. `test-NAME Class [function]` runs a part of it.
function(landfall_test folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(test-${folder} ${sources})
    set_target_properties(test-${folder} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(test-${folder} PRIVATE landfall_test_main ${ARGN})
    target_compile_options(test-${folder} PRIVATE $<$<CONFIG:Release>:-O0>) # Optimising tests costs more than it saves.
    add_test(NAME ${folder} COMMAND test-${folder} -silent)
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
endfunction()

landfall_test(core landfall_core)

landfall_test(solana landfall_solana)

landfall_test(sandbox landfall_sandbox)

file(GLOB conformance_sources CONFIGURE_DEPENDS conformance/*.cpp conformance/*.h)
add_executable(conformance-cases ${conformance_sources})
set_target_properties(conformance-cases PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(conformance-cases PRIVATE landfall_sandbox)
landfall_test(files landfall_files)

landfall_test(keys landfall_signers)

landfall_test(reports landfall_text)
landfall_test(api landfall_api)
add_executable(bench-api bench/api/main.cpp bench/api/Load.cpp)
target_link_libraries(bench-api PRIVATE landfall_api)
set_target_properties(bench-api PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_library(landfall_test_ledger STATIC support/ScribedLedger.cpp)
target_link_libraries(landfall_test_ledger PUBLIC landfall_ledger)
landfall_test(models landfall_models landfall_test_ledger)
landfall_test(records landfall_records landfall_test_ledger)
landfall_layer(landfall_fuzz_targets fuzz/targets landfall_files landfall_signers landfall_rpc)
target_compile_options(landfall_fuzz_targets PRIVATE $<$<CONFIG:Release>:-O0>)
landfall_test(fuzz landfall_fuzz_targets)
add_executable(landfall-fuzzer EXCLUDE_FROM_ALL fuzz/libfuzzer/Main.cpp) # Needs clang: fuzz/run builds it.
target_link_libraries(landfall-fuzzer PRIVATE landfall_fuzz_targets -fsanitize=fuzzer)

landfall_test(cli landfall_sandbox landfall_signers landfall_ledger Qt6::Network)
add_dependencies(test-cli landfall-cli)
target_compile_definitions(test-cli PRIVATE LANDFALL_CLI="$<TARGET_FILE:landfall-cli>"
                                            LANDFALL_DOCS="${PROJECT_SOURCE_DIR}/docs")
add_subdirectory(simulation)
landfall_test(durability landfall_ledger)
target_sources(test-durability PRIVATE simulation/Disk.cpp simulation/Vfs.cpp)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/run ${PROJECT_BINARY_DIR})
landfall_test(ledger landfall_test_ledger)
landfall_test(rpc landfall_rpc landfall_sandbox)
landfall_test(engine landfall_service)
add_executable(bench-engine bench/engine/main.cpp)
set_target_properties(bench-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench-engine PRIVATE landfall_service)
landfall_layer(landfall_console_user console/support landfall_console Qt6::Network Qt6::Test)
landfall_test(console landfall_console_user)
target_compile_definitions(test-console PRIVATE TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations"
                           CONSOLE="$<TARGET_FILE:landfall>")
add_dependencies(test-console landfall)
add_executable(take-screenshots screenshots/Screenshots.cpp)
target_link_libraries(take-screenshots PRIVATE landfall_console_user)
target_compile_definitions(take-screenshots PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/resources/samples")
set_target_properties(take-screenshots PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_executable(bench-console bench/console/main.cpp)
target_link_libraries(bench-console PRIVATE landfall_console landfall_test_ledger)
set_target_properties(bench-console PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

landfall_layer(landfall_specimen compat/specimen landfall_api landfall_text landfall_test_ledger)
target_compile_options(landfall_specimen PRIVATE $<$<CONFIG:Release>:-O0>)
landfall_test(compat landfall_specimen)
target_compile_definitions(test-compat PRIVATE LANDFALL_SPECIMENS="${CMAKE_CURRENT_SOURCE_DIR}/compat")
add_executable(write-specimen EXCLUDE_FROM_ALL compat/writer/main.cpp)
set_target_properties(write-specimen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(write-specimen PRIVATE landfall_specimen)
add_custom_target(specimen write-specimen ${CMAKE_CURRENT_SOURCE_DIR}/compat/${PROJECT_VERSION} VERBATIM)
