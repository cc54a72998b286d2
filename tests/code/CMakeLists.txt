stowpix_tests(stowpix-code stowpix-kinds)
