"""The page that `tenfold serve` opens. Its routes serve that page alone and are not public."""
