"""Reading PDFs back and judging them."""
