"""Controls. Each draws itself into a frame and registers what it reacts to."""
