stowpix_tests(stowpix-model)
