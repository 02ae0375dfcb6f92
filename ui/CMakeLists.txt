landfall_layer(landfall_kit kit landfall_models Qt6::Widgets)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB artwork CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/*.qss)
qt_add_resources(landfall_kit artwork PREFIX / BASE ${resources} FILES ${artwork})

landfall_layer(landfall_records records landfall_kit)
set_target_properties(landfall_kit landfall_records PROPERTIES AUTOMOC ON)
