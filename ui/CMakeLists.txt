landfall_layer(landfall_kit kit landfall_models Qt6::Widgets)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB artwork CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/*.qss)
qt_add_resources(landfall_kit artwork PREFIX / BASE ${resources} FILES ${artwork})

landfall_layer(landfall_records records landfall_kit)
set_target_properties(landfall_kit landfall_records PROPERTIES AUTOMOC ON)

# The window, and the pages that act.
file(GLOB console_sources CONFIGURE_DEPENDS session/* dialogs/* approvals/* pay/* quarantine/* keys/* api/* shell/* statement/*)
list(FILTER console_sources INCLUDE REGEX "\\.(cpp|h)$")
add_library(landfall_console STATIC ${console_sources})
target_link_libraries(landfall_console PUBLIC landfall_records landfall_api PkgConfig::qrencode)
set_target_properties(landfall_console PROPERTIES AUTOMOC ON)
qt_add_resources(landfall_console sample PREFIX / BASE ${resources} FILES ${resources}/samples/payouts.csv)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(landfall_console manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(catalogs ${translations} OPTIONS -silent)
qt_add_resources(landfall_console catalogs PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})
