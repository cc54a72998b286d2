stowpix_library(stowpix-code stowpix-model)
stowpix_resources(stowpix-code models)
