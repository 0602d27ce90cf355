# Runs on installing and on packaging, with `folder` set. It adds Debian's copyright files for the
# libraries that are compiled in, GCC's among them, and the licences that those files only name.

set(destination "${CMAKE_INSTALL_PREFIX}/${folder}")
file(INSTALL /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/LGPL-2.1
     DESTINATION "${destination}" OPTIONAL)
foreach(library libasio-dev libcli11-dev libcsv-dev libfmt-dev libgcc-s1 libncurses-dev libspdlog-dev
                libstdc++6 libutf8proc-dev nlohmann-json3-dev)
  if(EXISTS /usr/share/doc/${library}/copyright)
    file(REAL_PATH /usr/share/doc/${library}/copyright notice)
    file(INSTALL ${notice} DESTINATION "${destination}" RENAME ${library})
  endif()
endforeach()
