file(GLOB sources CONFIGURE_DEPENDS reader/*.cpp storage/*.cpp)
add_library(config STATIC ${sources})
target_link_libraries(config
  PUBLIC lobby CLI11::CLI11
  PRIVATE nlohmann_json::nlohmann_json Iconv::Iconv ${csv_library})
