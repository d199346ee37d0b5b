"""What a reader sees and taps: panels, the widget that runs them, and charts."""
