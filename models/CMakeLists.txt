landfall_layer(landfall_models . landfall_ledger)
set_target_properties(landfall_models PROPERTIES AUTOMOC ON)
