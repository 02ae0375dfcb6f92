cmake_minimum_required(VERSION 3.25)
project(Landfall VERSION 0.2.0 DESCRIPTION "Pays people on Solana exactly once" LANGUAGES CXX)

option(LANDFALL_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g1")
set(CMAKE_CXX_FLAGS_SANITIZE "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all")
set(CMAKE_CXX_FLAGS_THREADS "-O0 -g1 -fsanitize=thread")

# Qt's and the JSON library's headers cost more than our code, so the compiler and clang-tidy read files in groups.
# File-local names must therefore be unique within a target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile files in groups")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8)

# Qt 6.4's moc cannot parse the standard <concepts> and <coroutine>, so it is told that it has read them.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_GLIBCXX_COROUTINE)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Test LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(p11 REQUIRED IMPORTED_TARGET p11-kit-1)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
# Debian's shared SQLite makes even its own calls through the dynamic linker's table, which slows every write.
find_library(SQLite3_LIBRARY libsqlite3.a REQUIRED)
find_package(SQLite3 3.40 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_KEYWORDS QT_RESTRICTED_CAST_FROM_ASCII _GLIBCXX_ASSERTIONS)
add_compile_options(-fno-semantic-interposition) # Lets position-independent code be inlined.
add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    $<$<BOOL:${LANDFALL_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ 12 raises these inside the standard library on correct code (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# One layer: every source in a folder, linked to the layers that it may use.
function(landfall_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

enable_testing()
if(CMAKE_BUILD_TYPE STREQUAL Threads)
    add_subdirectory(tests/threads)
    link_libraries(landfall_handovers)
else()
    add_subdirectory(tests/threads EXCLUDE_FROM_ALL) # Lint reads it all the same.
endif()

add_subdirectory(engine)
add_subdirectory(models)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/packaging)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
