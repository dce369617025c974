"""Long runs that try to break the firmware and the readers: `make soak`."""
