"""What the manual and a report tell users to do, done as it is printed."""
