landfall_layer(landfall_models . landfall_text)
set_target_properties(landfall_models PROPERTIES AUTOMOC ON)
