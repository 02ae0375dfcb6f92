find_library(CSV_LIBRARY csv REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)

# From the bottom up. `.ci/layers` holds the includes to the same order.
landfall_layer(landfall_core core Qt6::Core tl::expected nlohmann_json::nlohmann_json PkgConfig::sodium)
# SQLite and JSON make many small allocations, and jemalloc is much quicker at those. Sanitizers bring their own.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    find_library(JEMALLOC_LIBRARY jemalloc REQUIRED)
    target_link_libraries(landfall_core PUBLIC ${JEMALLOC_LIBRARY})
endif()
landfall_layer(landfall_platform platform landfall_core)
landfall_layer(landfall_solana solana landfall_core PkgConfig::gmp Boost::headers)
landfall_layer(landfall_domain domain landfall_solana)

landfall_layer(landfall_files files landfall_domain landfall_platform ${CSV_LIBRARY} ${ZIP_LIBRARY})
landfall_layer(landfall_signers signers landfall_domain landfall_platform yaml-cpp PkgConfig::p11)
landfall_layer(landfall_ledger ledger landfall_domain landfall_platform SQLiteCpp SQLite::SQLite3)
landfall_layer(landfall_sandbox sandbox landfall_domain SQLiteCpp)
landfall_layer(landfall_rpc rpc landfall_domain Qt6::Network)

landfall_layer(landfall_rails rails landfall_rpc landfall_ledger)
landfall_layer(landfall_dispatch dispatch landfall_rails)
landfall_layer(landfall_intake intake landfall_dispatch landfall_files)
landfall_layer(landfall_text text landfall_intake)
landfall_layer(landfall_service service landfall_text landfall_sandbox landfall_signers)

landfall_layer(landfall_api api landfall_service Boost::headers Qt6::Network)
set_source_files_properties(api/http/HttpServer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
qt_add_resources(landfall_api api PREFIX /api BASE ../resources FILES ../resources/openapi.json)
