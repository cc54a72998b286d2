stowpix_tests(stowpix-desktop Qt6::Sql)
add_dependencies(test-window stowpix)
