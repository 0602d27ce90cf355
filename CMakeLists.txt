cmake_minimum_required(VERSION 3.22)
project(hangman-lobby VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Terminal game lobby for Hangman and NumLock")

set(HANGMAN_LOBBY_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if GoogleTest is there")
option(HANGMAN_LOBBY_WERROR "Treat compiler warnings as errors; the environment sets the default"
       $ENV{HANGMAN_LOBBY_WERROR})
option(HANGMAN_LOBBY_SELF_CONTAINED "Link everything but the C library into the programs (Linux)" OFF)
option(HANGMAN_LOBBY_HEADER_ONLY "Compile fmt and spdlog from their headers" OFF)
option(CMAKE_UNITY_BUILD "Compile files in batches, which share the parsing of their headers" ON)
set(HANGMAN_LOBBY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# At -O3, GCC 12 builds more slowly and warns falsely about std::string.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    -Wformat=2 -fstack-protector-strong)
# Bounds checks in the standard library: a slip ends in a clear abort, never in stale memory.
add_compile_definitions(_GLIBCXX_ASSERTIONS HANGMAN_LOBBY_VERSION="${PROJECT_VERSION}")
if(HANGMAN_LOBBY_WERROR)
  add_compile_options(-Werror)
endif()
if(HANGMAN_LOBBY_SANITIZE)
  # The vptr check opens a pipe, so it reports falsely in the test that uses up the descriptors.
  add_compile_options(-fsanitize=${HANGMAN_LOBBY_SANITIZE} -fno-sanitize=vptr
                      -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HANGMAN_LOBBY_SANITIZE})
endif()

include(GNUInstallDirs)
include(config/deploy/dependencies.cmake)
add_compile_definitions(ASIO_STANDALONE ASIO_NO_DEPRECATED ASIO_SEPARATE_COMPILATION)

# Self-contained programs run where nothing has been installed. The C library stays shared, since
# a static one cannot safely look names up the way that its host is set up to.
if(HANGMAN_LOBBY_SELF_CONTAINED)
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--as-needed LINKER:--gc-sections)
endif()
set(fmt_library fmt::fmt)
set(spdlog_library spdlog::spdlog)
if(HANGMAN_LOBBY_SELF_CONTAINED OR HANGMAN_LOBBY_HEADER_ONLY)
  set(fmt_library fmt::fmt-header-only)
  set(spdlog_library spdlog::spdlog_header_only)
endif()
if(HANGMAN_LOBBY_SANITIZE MATCHES thread)
  # ThreadSanitizer does not support fences. Asio's locks order everything that we hand over.
  add_compile_definitions(ASIO_DISABLE_FENCED_BLOCK)
  # Nor can it see the atomics inside a library that was built without it.
  set(spdlog_library spdlog::spdlog_header_only)
endif()

# Asio's own code, compiled once for every program.
file(CONFIGURE OUTPUT asio.cpp CONTENT "#include <asio/impl/src.hpp>\n")
add_library(asio STATIC ${PROJECT_BINARY_DIR}/asio.cpp)
target_link_libraries(asio PUBLIC Threads::Threads)

add_subdirectory(lobby)
add_subdirectory(config)
add_subdirectory(server)
add_subdirectory(client)
include(config/deploy/packaging.cmake)

enable_testing()
add_subdirectory(tests)
