file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(lobby STATIC ${sources})
target_link_libraries(lobby PUBLIC ${fmt_library} PRIVATE ${utf8proc_library})

# Unoptimised, and under a sanitizer, Hard would take most of a second for each move.
set_source_files_properties(numlock/search.cpp PROPERTIES COMPILE_OPTIONS -O2)
