stowpix_tests(stowpix-pixels)
