file(GLOB_RECURSE sources CONFIGURE_DEPENDS reader/*.cpp system/*.cpp)
add_library(config STATIC ${sources})
target_link_libraries(config
  PUBLIC lobby CLI11::CLI11
  PRIVATE nlohmann_json::nlohmann_json Iconv::Iconv ${csv_library})
