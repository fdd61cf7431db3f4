past: What happened?
present: What does the picture show?
future: What will happen?
ending: The end. Well told!
