stowpix_tests(stowpix-exchange stowpix-kinds)
