"""Every ReportLab call."""
