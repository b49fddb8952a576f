"""What the student pages and their keys ask and answer."""
