# Finds the libraries of packages.txt, or stops with the command that installs the missing ones.

# As in ./run, the first of these that is on the PATH is the system's.
find_program(package_manager NAMES apt-get dnf brew PATHS ENV PATH NO_DEFAULT_PATH NO_CACHE)
cmake_path(GET package_manager FILENAME package_manager)
if(package_manager STREQUAL "brew")
  # Homebrew keeps its ncurses out of the usual folders, so as not to hide the system's older one.
  execute_process(COMMAND brew --prefix OUTPUT_VARIABLE homebrew OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND CMAKE_PREFIX_PATH ${homebrew}/opt/ncurses ${homebrew})
endif()

find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(CLI11 QUIET)
find_package(fmt QUIET)
find_package(nlohmann_json 3.9 QUIET)
find_package(spdlog QUIET)
find_path(ASIO_INCLUDE_DIR asio.hpp)
find_path(CSV_INCLUDE_DIR csv.h)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h)

# These are not cached, so that they follow the option, and the header goes with its library.
set(usual_suffixes ${CMAKE_FIND_LIBRARY_SUFFIXES})
if(HANGMAN_LOBBY_SELF_CONTAINED)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
find_library(csv_library csv NO_CACHE)
find_library(utf8proc_library utf8proc NO_CACHE)
find_path(curses_include_dir curses.h NO_CACHE)
find_library(curses_library NAMES ncursesw ncurses NO_CACHE)  # on macOS, ncurses is the wide one
find_library(tinfo_library NAMES tinfow tinfo ncursesw ncurses NAMES_PER_DIR NO_CACHE)
set(CMAKE_FIND_LIBRARY_SUFFIXES ${usual_suffixes})

# A library counts as missing until a line below has found it, by its name in apt.
file(STRINGS ${PROJECT_SOURCE_DIR}/packages.txt missing REGEX "^library ")
function(found_if package)
  if(NOT missing MATCHES " ${package} ")
    message(FATAL_ERROR "packages.txt does not list ${package}")
  elseif(${ARGN})
    list(FILTER missing EXCLUDE REGEX " ${package} ")
    set(missing ${missing} PARENT_SCOPE)
  endif()
endfunction()
found_if(libasio-dev ASIO_INCLUDE_DIR)
found_if(libcli11-dev CLI11_FOUND)
found_if(libcsv-dev CSV_INCLUDE_DIR AND csv_library)
found_if(libfmt-dev fmt_FOUND)
found_if(libncurses-dev curses_include_dir AND curses_library AND tinfo_library)
found_if(libspdlog-dev spdlog_FOUND)
found_if(libutf8proc-dev UTF8PROC_INCLUDE_DIR AND utf8proc_library)
found_if(nlohmann-json3-dev nlohmann_json_FOUND)

function(names_of_missing result column separator)
  list(TRANSFORM missing REPLACE "^library +([^ ]+) +([^ ]+) +([^ ]+) +(.+)$" "\\${column}")
  list(JOIN missing "${separator}" names)
  set(${result} "${names}" PARENT_SCOPE)
endfunction()
if(missing)
  set(managers_by_column none apt-get brew dnf)
  list(FIND managers_by_column "${package_manager}" column)
  if(column EQUAL -1)
    names_of_missing(names 4 ", ")
    message(FATAL_ERROR "Libraries are missing. Install these, with their headers:\n  ${names}\n")
  endif()
  names_of_missing(names ${column} " ")
  if(NOT package_manager STREQUAL "brew")
    set(as_root " as root")
  endif()
  message(FATAL_ERROR "Libraries are missing. Install them${as_root} with:\n"
                      "  ${package_manager} install ${names}\n"
                      "./run does that by itself, and then builds.")
endif()
include_directories(SYSTEM ${curses_include_dir} ${ASIO_INCLUDE_DIR} ${CSV_INCLUDE_DIR}
                    ${UTF8PROC_INCLUDE_DIR})
