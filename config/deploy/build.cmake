# The build of ./run. This is a CMake script because CMake can lock a file on every system, and the
# kernel frees that lock however its holder ends.
#
#   cmake -DSOURCE=FOLDER -DBUILD=FOLDER -DLOG=FILE -DJOBS=N "-DTARGETS=A B" [-DOPTION=FLAG] -P build.cmake
#
# ./run appends the output to LOG, and shows the lines that begin with "tell: ".

file(LOCK "${BUILD}/.lock" TIMEOUT 0 RESULT_VARIABLE is_taken)
if(is_taken)
  message("tell: Waiting for another ./run to finish building...")
  file(LOCK "${BUILD}/.lock")
endif()
file(WRITE "${LOG}" "")

if(NOT EXISTS "${BUILD}/Makefile" AND NOT EXISTS "${BUILD}/build.ninja")
  message("tell: Building for the first time, which takes about a minute (log: ${LOG})...")
  set(is_first ON)
  find_program(ninja ninja)
  if(ninja)
    set(ENV{CMAKE_GENERATOR} Ninja)
  endif()
endif()
if(is_first OR OPTION)
  execute_process(COMMAND "${CMAKE_COMMAND}" -S "${SOURCE}" -B "${BUILD}" ${OPTION}
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
separate_arguments(TARGETS)
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${BUILD}" --parallel ${JOBS} --target ${TARGETS}
                COMMAND_ERROR_IS_FATAL ANY)
