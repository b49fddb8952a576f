"""Pure geometry: sheets, duplex, booklets and nets."""
