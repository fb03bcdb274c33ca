"""The class page: result codes in, and who needs what out. It is fetched with the teacher's."""
