stowpix_library(stowpix-vehicle stowpix-model stowpix-pixels)
stowpix_resources(stowpix-vehicle vehicle)
