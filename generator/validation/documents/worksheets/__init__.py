"""Reads each kind of student page, and its key."""
