file(GLOB sources CONFIGURE_DEPENDS *.cpp net/*.cpp storage/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|options)\\.cpp$")
add_library(server STATIC ${sources})
target_link_libraries(server PUBLIC config asio ${spdlog_library})

add_executable(lobby-server main.cpp options.cpp)
target_link_libraries(lobby-server PRIVATE server)
# These run once, and CLI11 takes several times as long to optimise.
target_compile_options(lobby-server PRIVATE -O0)
