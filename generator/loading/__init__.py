"""Files, as people type them, into the model."""
