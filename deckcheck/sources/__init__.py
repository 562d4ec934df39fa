"""Opens files, folders, archives, documents and forms, and finds the lists in them."""
