# With no test at all, ctest would report success.
function(add_failing_test explanation)
  add_test(NAME "${explanation}" COMMAND ${CMAKE_COMMAND} -E false)
endfunction()

if(NOT HANGMAN_LOBBY_TESTS)
  add_failing_test("The tests are switched off: configure with -DHANGMAN_LOBBY_TESTS=ON")
  return()
endif()
find_package(GTest CONFIG QUIET)
if(NOT TARGET GTest::gmock)
  set(advice "The tests need GoogleTest and GoogleMock, which ./run test installs")
  if(NOT HANGMAN_LOBBY_TESTS STREQUAL "AUTO")
    message(FATAL_ERROR ${advice})
  endif()
  message(STATUS ${advice})
  add_failing_test(${advice})
  return()
endif()
include(GoogleTest)

set(skip_reasons ${CMAKE_CURRENT_BINARY_DIR}/skip-reasons.txt)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/CTestCustom.cmake @ONLY CONTENT [=[
set(CTEST_CUSTOM_PRE_TEST [["@CMAKE_COMMAND@" -E rm -f "@skip_reasons@"]])
set(CTEST_CUSTOM_POST_TEST
    [["@CMAKE_COMMAND@" "-DREASONS=@skip_reasons@" -P "@CMAKE_CURRENT_SOURCE_DIR@/list_skips.cmake"]])
]=])

set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
add_compile_definitions(PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  BENCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  SKIP_REASONS_FILE="${skip_reasons}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC server client GTest::gmock)
find_library(VTERM_LIBRARY vterm)
if(VTERM_LIBRARY)
  target_link_libraries(test_support PRIVATE ${VTERM_LIBRARY})
  target_compile_definitions(test_support PRIVATE HAS_LIBVTERM)
endif()
# Optimising GoogleTest's templates takes far longer than running them does.
target_compile_options(test_support PRIVATE -O0)

function(add_test_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    # These watch and hinder the programs by Linux's own means, or test what runs only there.
    list(FILTER sources EXCLUDE REGEX "/e2e/(ssh/|faults_test|haproxy_test)")
  endif()
  add_executable(${name} ${sources} main.cpp)
  target_link_libraries(${name} PRIVATE test_support)
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 180 LABELS ${name})
endfunction()

add_test_program(unit_tests client/*.cpp config/*.cpp lobby/*.cpp server/*.cpp)
add_test_program(e2e_tests e2e/*.cpp)
add_dependencies(e2e_tests lobby-server hangman-client numlock-client)

file(GLOB sources CONFIGURE_DEPENDS simulation/*.cpp)
add_executable(lobby-simulation ${sources})
target_link_libraries(lobby-simulation PRIVATE client)
set(steps 4000000)
if(HANGMAN_LOBBY_SANITIZE)
  set(steps 400000)  # each takes over ten times as long
endif()
add_test(NAME Simulation COMMAND lobby-simulation ${steps})
set_tests_properties(Simulation PROPERTIES TIMEOUT 600 COST 100)
foreach(seed 1694 7700157) # each of which has found a fault
  add_test(NAME Simulation.Seed${seed} COMMAND lobby-simulation 5000 ${seed})
endforeach()

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
list(FILTER sources EXCLUDE REGEX floor_server)
add_executable(floor-server EXCLUDE_FROM_ALL bench/floor_server.cpp)
add_executable(lobby-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(lobby-bench PRIVATE test_support)
add_dependencies(lobby-bench floor-server lobby-server)
if(TARGET lobby-ssh)
  add_dependencies(e2e_tests lobby-ssh)
  add_dependencies(lobby-bench lobby-ssh)
endif()

# With fuzzer-no-link among Clang's sanitizers, these are fuzzers. With any other sanitizer they
# replay their corpus as tests. They are declared in every build, so that the linters see them.
add_custom_target(fuzzers)
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL fuzz/entry.cpp)
target_link_options(fuzz_entry INTERFACE -fsanitize=fuzzer)
add_library(fuzz_replay OBJECT EXCLUDE_FROM_ALL fuzz/replay.cpp)
target_link_libraries(fuzz_replay PRIVATE ${fmt_library})
set(fuzz_main fuzz_replay)
if(HANGMAN_LOBBY_SANITIZE MATCHES fuzzer)
  set(fuzz_main fuzz_entry)
endif()
set(corpus ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus)
file(GLOB fuzz_targets CONFIGURE_DEPENDS RELATIVE ${corpus} ${corpus}/*)
foreach(name ${fuzz_targets})
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL fuzz/${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE client ${fuzz_main})
  add_dependencies(fuzzers fuzz_${name})
  if(HANGMAN_LOBBY_SANITIZE AND fuzz_main STREQUAL "fuzz_replay")
    set_target_properties(fuzz_${name} PROPERTIES EXCLUDE_FROM_ALL OFF)
    add_test(NAME Corpus.${name} COMMAND fuzz_${name} ${corpus}/${name})
  endif()
endforeach()
