landfall_layer(landfall_models . landfall_api)
set_target_properties(landfall_models PROPERTIES AUTOMOC ON)
