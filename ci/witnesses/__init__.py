"""Judges of the bridge that are not compat itself: another project's Thrift classes, and real files."""
