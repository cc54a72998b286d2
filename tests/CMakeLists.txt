find_package(Qt6 REQUIRED COMPONENTS Test)

# Makes the current folder the program test-<folder>, linked to the targets given.
# Each file SomethingTest.cpp in it is one test for ctest, named <folder>/SomethingTest.
function(stowpix_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    add_executable(test-${folder})
    stowpix_sources(test-${folder})
    target_link_libraries(test-${folder} PRIVATE stowpix-test-support ${ARGN})
    target_compile_options(test-${folder} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # They build sooner.
    file(GLOB tests CONFIGURE_DEPENDS *Test.cpp)
    foreach(test IN LISTS tests)
        cmake_path(GET test STEM name)
        add_test(NAME ${folder}/${name} COMMAND test-${folder} ${name})
    endforeach()
endfunction()

stowpix_subfolders()
