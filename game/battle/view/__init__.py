"""The battle's part of the page."""
