"""Things for the reader to do: generated drills, and coding exercises."""
