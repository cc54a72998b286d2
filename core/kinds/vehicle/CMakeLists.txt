stowpix_library(stowpix-vehicle stowpix-model)
stowpix_resources(stowpix-vehicle vehicle)
