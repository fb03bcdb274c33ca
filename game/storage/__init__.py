"""Keeping pupils, in the browser's storage or an LMS, and the formats that they are kept in."""
