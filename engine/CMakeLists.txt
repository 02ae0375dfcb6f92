landfall_layer(landfall_core core Qt6::Core tl::expected nlohmann_json::nlohmann_json PkgConfig::sodium)

landfall_layer(landfall_solana solana landfall_core)
