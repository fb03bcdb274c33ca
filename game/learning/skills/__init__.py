"""One file a skill: it poses a question, lists what each habit would answer, explains and draws."""
