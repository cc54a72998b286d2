stowpix_library(stowpix-library stowpix-model)
target_link_libraries(stowpix-library PRIVATE Qt6::Sql)
