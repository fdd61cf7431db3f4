past: Was ist passiert?
present: Was zeigt das Bild?
future: Was wird passieren?
ending: Ende. Gut erzählt!
