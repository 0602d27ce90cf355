cmake_minimum_required(VERSION 3.22)
project(hangman-lobby VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Terminal game lobby for Hangman and NumLock")

set(HANGMAN_LOBBY_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if their packages are there")
option(HANGMAN_LOBBY_WERROR "Treat compiler warnings as errors" $ENV{HANGMAN_LOBBY_WERROR})
option(HANGMAN_LOBBY_SELF_CONTAINED "Link everything but the C library into the programs" ON)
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
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    -Wformat=2 -fstack-protector-strong)
# Bounds checks in the standard library: a slip ends in a clear abort, never in stale memory.
add_compile_definitions(_GLIBCXX_ASSERTIONS)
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
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(spdlog REQUIRED)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)

# Self-contained programs run where nothing has been installed. The C library stays shared, since
# a static one cannot safely look names up the way that its host is set up to.
if(HANGMAN_LOBBY_SELF_CONTAINED AND NOT HANGMAN_LOBBY_SANITIZE)
  set(fmt_library fmt::fmt-header-only)
  set(spdlog_library spdlog::spdlog_header_only)
  find_library(NCURSESW_LIBRARY NAMES libncursesw.a ncursesw REQUIRED)
  find_library(TINFO_LIBRARY NAMES libtinfo.a tinfo ncursesw REQUIRED)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static-libstdc++ HAS_STATIC_LIBSTDCXX)
  if(HAS_STATIC_LIBSTDCXX)
    string(APPEND CMAKE_EXE_LINKER_FLAGS " -static-libstdc++ -static-libgcc")
  endif()
  add_link_options(LINKER:--as-needed LINKER:--gc-sections)
else()
  set(fmt_library fmt::fmt)
  set(spdlog_library spdlog::spdlog)
  find_library(NCURSESW_LIBRARY ncursesw REQUIRED)
  find_library(TINFO_LIBRARY NAMES tinfo ncursesw REQUIRED)
endif()

add_library(asio INTERFACE)
target_include_directories(asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
target_compile_definitions(asio INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED)
target_link_libraries(asio INTERFACE Threads::Threads)
if(HANGMAN_LOBBY_SANITIZE MATCHES thread)
  # ThreadSanitizer does not support fences. Asio's locks order everything that we hand over.
  target_compile_definitions(asio INTERFACE ASIO_DISABLE_FENCED_BLOCK)
  # Nor can it see the atomics inside a library that was built without it.
  set(spdlog_library spdlog::spdlog_header_only)
endif()

add_subdirectory(lobby)
add_subdirectory(config)
add_subdirectory(server)
add_subdirectory(client)
include(config/packaging.cmake)

if(HANGMAN_LOBBY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
