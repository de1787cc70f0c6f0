"""What each address answers. Each is a plain function of a `Call`, run in a worker thread."""
