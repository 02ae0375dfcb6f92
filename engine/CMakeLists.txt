landfall_layer(landfall_core core Qt6::Core tl::expected nlohmann_json::nlohmann_json PkgConfig::sodium)

landfall_layer(landfall_solana solana landfall_core PkgConfig::gmp)

find_library(CSV_LIBRARY csv REQUIRED)
landfall_layer(landfall_files files landfall_solana ${CSV_LIBRARY})

find_package(yaml-cpp REQUIRED)
landfall_layer(landfall_keys keys landfall_solana yaml-cpp)
landfall_layer(landfall_ledger ledger landfall_solana SQLiteCpp SQLite::SQLite3)
landfall_layer(landfall_sandbox sandbox landfall_solana SQLiteCpp)
landfall_layer(landfall_reports reports landfall_ledger landfall_files)

landfall_layer(landfall_rpc rpc landfall_solana Qt6::Network)
landfall_layer(landfall_sender sender landfall_rpc landfall_ledger)
landfall_layer(landfall_intake intake landfall_sender landfall_files)
landfall_layer(landfall_facade facade landfall_intake landfall_sandbox)
find_package(Boost 1.81 REQUIRED)
landfall_layer(landfall_api api landfall_facade landfall_keys Boost::headers)
set_source_files_properties(api/HttpServer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
qt_add_resources(landfall_api api PREFIX /api BASE ../resources FILES ../resources/openapi.json)
