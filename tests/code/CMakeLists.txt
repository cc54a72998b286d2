stowpix_tests(stowpix-code stowpix-exchange stowpix-kinds)
