"""Cities, by Martyn F."""
