stowpix_tests(stowpix-library Qt6::Sql)
