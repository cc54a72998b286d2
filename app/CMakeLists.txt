stowpix_subfolders()
