"""Generates the settings and classes of each release from its jars."""
