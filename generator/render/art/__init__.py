"""Illustrations and symbols, drawn as vectors."""
